import {type Abilities, type AbilityName, totalOf} from '../../domain/arena/abilities.js';
import {abilitiesWith, fits} from '../../domain/arena/gear.js';
import type {Gear} from '../../domain/arena/shapes.js';
import type {WeaponName} from '../../domain/arena/weapons.js';
import {bestBy, itemAt, opposite, type Side, sumOf} from '../../domain/lists.js';
import {isKept, rollsLeft, unplacedOf, weaponsLeft} from '../../domain/seated-arena/building.js';
import {abilitiesInStance, type Move, swingsOf} from '../../domain/seated-arena/moves.js';
import type {SeatedArenaView} from '../../domain/seated-arena/shapes.js';
import {meanDamage} from './forecast.js';
import {bestTactic} from './tactics.js';

/** A player as they will enter the battle, with the abilities of its early and its late rounds. */
type Build = {readonly health: number; readonly charisma: number; readonly rounds: readonly Abilities[]};

const SAMPLED_ROUNDS = [1, 5];
/** A usual run of moves, each with that of the defender. */
const EXCHANGES: readonly (readonly [Move, Move])[] = [
	['strike', 'strike'],
	['press', 'strike'],
	['strike', 'cover'],
];
/** Where a player who is still placing is expected to put the rest. */
const USUAL_ORDER: readonly AbilityName[] = ['strength', 'constitution', 'dexterity', 'charisma'];
/** What a point of lead in Charisma is worth beside the ratios of health and damage, up to a lead that is safe. */
const DAZZLE = {worth: 0.04, safeLead: 3};

/** The choice of `best`, who declines a rematch. */
export function bestInArena(view: SeatedArenaView): string {
	if (view.phase === 'decided') return 'n';
	switch (view.step) {
		case 'place':
			return bestPlace(view);
		case 'draft':
			return String(view.table.indexOf(bestItem(view)) + 1);
		case 'arm':
			return bestWeapon(view);
		default:
			return bestTactic(view).id;
	}
}

function buildOf(view: SeatedArenaView, side: Side, {item, order}: {item?: Gear; order?: AbilityName[]} = {}): Build {
	const player = view.bout.players[side];
	const basic = {...player.basic};
	const rest = order ?? USUAL_ORDER.filter(name => unplacedOf(player).includes(name));
	for (const [place, value] of rollsLeft(view, side).entries()) basic[itemAt(rest, place)] = value;
	const gear = item && fits(item, player.gear) ? [...player.gear, item] : player.gear;
	const opening = abilitiesWith(basic, item && isKept(item) ? player.gear : gear, 1);
	const rounds = SAMPLED_ROUNDS.map(round => abilitiesWith(basic, [...gear, ...view.flasks[side]], round));
	return {health: totalOf(opening), charisma: opening.charisma, rounds};
}

function damageWith(weapon: WeaponName, mine: Abilities, theirs: Abilities): number {
	const damages = EXCHANGES.map(([move, guard]) => {
		const attacker = abilitiesInStance({move, cheered: false}, mine);
		const defender = abilitiesInStance({move: guard, cheered: false}, theirs);
		return meanDamage({attacker, weapon, swings: swingsOf(move, weapon), defender});
	});
	return sumOf(damages, damage => damage) / EXCHANGES.length;
}

function threatOf(weapon: WeaponName, mine: Build, theirs: Build): number {
	return 1 + sumOf([...mine.rounds.entries()], ([at, now]) => damageWith(weapon, now, itemAt(theirs.rounds, at)));
}

/** Above 0 if the first should beat the second. */
function edgeOf(view: SeatedArenaView, mine: Build, theirs: Build): number {
	const mightOf = (one: Build, other: Build): number =>
		one.health * Math.max(...weaponsLeft(view).map(weapon => threatOf(weapon, one, other)));
	const lead = Math.max(-DAZZLE.safeLead, Math.min(DAZZLE.safeLead, mine.charisma - theirs.charisma));
	return Math.log(mightOf(mine, theirs) / mightOf(theirs, mine)) + DAZZLE.worth * lead;
}

function ordersOf(names: readonly AbilityName[]): AbilityName[][] {
	if (names.length === 0) return [[]];
	return names.flatMap(first => ordersOf(names.filter(name => name !== first)).map(rest => [first, ...rest]));
}

function bestPlace(view: SeatedArenaView): AbilityName {
	const {turn, bout} = view;
	const theirs = buildOf(view, opposite(turn));
	const orders = ordersOf(unplacedOf(bout.players[turn]));
	return itemAt(
		bestBy(orders, order => edgeOf(view, buildOf(view, turn, {order}), theirs)),
		0,
	);
}

/** An item that is left may go to the opponent, so its worth to them counts too. */
function bestItem(view: SeatedArenaView): Gear {
	const [me, them] = [view.turn, opposite(view.turn)];
	const [mine, theirs] = [buildOf(view, me), buildOf(view, them)];
	return bestBy(
		view.table,
		item => edgeOf(view, buildOf(view, me, {item}), theirs) - edgeOf(view, mine, buildOf(view, them, {item})),
	);
}

function bestWeapon(view: SeatedArenaView): WeaponName {
	const [mine, theirs] = [buildOf(view, view.turn), buildOf(view, opposite(view.turn))];
	const weapons = weaponsLeft(view);
	const isFirst = view.bout.players[opposite(view.turn)].weapon === 'bare hands';
	const answerTo = (taken: WeaponName): number =>
		Math.max(...weapons.filter(weapon => weapon !== taken).map(weapon => threatOf(weapon, theirs, mine)));
	return bestBy(weapons, weapon => threatOf(weapon, mine, theirs) / (isFirst ? answerTo(weapon) : 1));
}
