import {healthAfter} from '../amounts.js';
import type {Abilities} from '../arena/abilities.js';
import {MAX_ROUNDS} from '../arena/arena.js';
import {abilitiesIn, abilitiesWith, lastPotionRound} from '../arena/gear.js';
import type {Outcome} from '../arena/shapes.js';
import {AVOIDANCE_DIE, canWound, damageOf, lands, STRIKING_DIE} from '../arena/swing.js';
import {handledRoll, WEAPONS} from '../arena/weapons.js';
import {roll} from '../dice.js';
import {opposite, pairOf, type Side, SIDES} from '../lists.js';
import type {Play} from '../open-game.js';
import {abilitiesInStance, AT_EASE, type Move, movesAfter, stanceOf, swingsOf} from './moves.js';
import type {Potion, SeatedArenaTypes, SeatedArenaView} from './shapes.js';

type ArenaPlay = Play<SeatedArenaTypes>;

/** What a player does with a turn. A potion goes with a plain strike. */
export type Tactic = {readonly id: string; readonly move: Move; readonly potion?: Potion};

export function tacticsOf({turn, stances, flasks}: SeatedArenaView): Tactic[] {
	return [
		...movesAfter(stances[turn]).map(move => ({id: move, move})),
		...flasks[turn].map((potion, place) => ({id: `drink${place + 1}`, move: 'strike' as const, potion})),
	];
}

/** The abilities of the player whose turn it is, with this potion and before any move. */
export function abilitiesOnDrinking({bout, turn}: SeatedArenaView, potion: Potion | undefined): Abilities {
	const {basic, gear} = bout.players[turn];
	return abilitiesWith(basic, potion ? [...gear, {...potion, rounds: bout.round}] : gear, bout.round);
}

export function makeMove(play: ArenaPlay, {move, potion}: Tactic): void {
	const {turn: player, bout} = play.view;
	const stance = stanceOf(move, bout.health, player);
	const abilities = abilitiesInStance(stance, abilitiesOnDrinking(play.view, potion));
	const drink = potion ? {item: potion, lastRound: bout.round + potion.rounds - 1} : null;
	play.emit({type: 'move', player, stance, abilities, drink});
}

/** Makes the swings that the move still owes, and passes the turn. Returns how the battle has ended, if it has. */
export function swingAndPass(play: ArenaPlay): Outcome | undefined {
	const {turn: player, bout, stances} = play.view;
	const other = opposite(player);
	const isDown = (): boolean => play.view.bout.health[other] === 0;
	const swings = swingsOf(stances[player].move, bout.players[player].weapon);
	for (let nth = bout.swings[player] + 1; nth <= swings && !isDown(); nth++) swing(play, player, nth);
	if (isDown()) return {winner: player, reason: 'knockout'};
	if (player === bout.first)
		play.emit({type: 'ready', player: other, abilities: abilitiesIn(bout.players[other], bout.round)});
	else if (isStalemate(play.view)) return {winner: null, reason: 'stalemate'};
	else if (bout.round >= MAX_ROUNDS) return {winner: null, reason: 'roundLimit'};
	else nextRound(play);
	return undefined;
}

function swing(play: ArenaPlay, attacker: Side, nth: number): void {
	const {abilities, players, round, health: before} = play.view.bout;
	const [mine, theirs] = [abilities[attacker], abilities[opposite(attacker)]];
	const {weapon} = players[attacker];
	const strikingPower = mine.strength + roll(STRIKING_DIE, play.dice);
	const avoidance = theirs.dexterity + roll(AVOIDANCE_DIE, play.dice);
	const hit = lands(strikingPower, avoidance);
	const weaponRoll = hit ? handledRoll(weapon, mine, roll(WEAPONS[weapon].damage, play.dice)) : 0;
	const damage = hit ? damageOf(mine, weaponRoll, theirs) : 0;
	const health = healthAfter(before[opposite(attacker)], damage);
	play.emit({type: 'swing', round, attacker, nth, strikingPower, avoidance, hit, weaponRoll, damage, health});
}

/** With no potion left, a player who cannot be wounded has no reason to press and be left open. */
function isStalemate({bout: {players, round}, flasks}: SeatedArenaView): boolean {
	if (SIDES.some(side => flasks[side].length > 0 || lastPotionRound(players[side].gear) > round)) return false;
	const lasting = pairOf(side => abilitiesIn(players[side], round + 1));
	return SIDES.every(side => !canWound(lasting[side], players[side].weapon, lasting[opposite(side)]));
}

function nextRound(play: ArenaPlay): void {
	const {bout, stances} = play.view;
	const {players, round} = bout;
	play.emit({
		type: 'round',
		round: round + 1,
		abilities: pairOf(side =>
			abilitiesInStance(side === bout.first ? AT_EASE : stances[side], abilitiesIn(players[side], round + 1)),
		),
		wornOff: pairOf(side =>
			players[side].gear.filter(item => item.kind === 'potion' && item.rounds === round).map(item => item.name),
		),
	});
}
