// Before the battle: placing the abilities, drafting the gear and picking the weapons.

import {ABILITY_NAMES, type AbilityName} from '../arena/abilities.js';
import {BAG} from '../arena/bag.js';
import {abilitiesWith, diminishes, fits, startingHealthOf} from '../arena/gear.js';
import type {Gear, PlayerState} from '../arena/shapes.js';
import {WEAPON_NAMES, type WeaponName} from '../arena/weapons.js';
import {shuffled} from '../dice.js';
import {itemAt, opposite, pairOf, type Side} from '../lists.js';
import type {Play} from '../open-game.js';
import type {Potion, SeatedArenaTypes, SeatedArenaView} from './shapes.js';

type ArenaPlay = Play<SeatedArenaTypes>;

/** A quarter of a table harms, as a quarter of the bag does. */
export const TABLE = {helpful: 6, harmful: 2};

export function unplacedOf({basic}: PlayerState): AbilityName[] {
	return ABILITY_NAMES.filter(name => basic[name] === 0);
}

/** The rolls that a player has still to place, the next one first. */
export function rollsLeft({bout, rolls}: SeatedArenaView, side: Side): number[] {
	return rolls.slice(rolls.length - unplacedOf(bout.players[side]).length);
}

export function place(play: ArenaPlay, ability: AbilityName): void {
	const player = play.view.turn;
	const put = (name: AbilityName): void =>
		play.emit({type: 'place', player, ability: name, value: itemAt(rollsLeft(play.view, player), 0)});
	put(ability);
	const left = unplacedOf(play.view.bout.players[player]);
	if (left.length === 1) left.forEach(put);
	const isDone = play.view.bout.players.every(each => unplacedOf(each).length === 0);
	if (isDone) layTable(play);
	else play.emit({type: 'turn', step: 'place', seat: opposite(player)});
}

function layTable(play: ArenaPlay): void {
	const bag = shuffled(BAG, play.dice);
	const helpful = bag.filter(item => !diminishes(item)).slice(0, TABLE.helpful);
	play.emit({type: 'table', items: [...helpful, ...bag.filter(diminishes).slice(0, TABLE.harmful)]});
	play.emit({type: 'turn', step: 'draft', seat: play.view.opener});
}

/** A potion that harms is drunk on the spot, or nobody ever would. */
export function isKept(item: Gear): item is Potion {
	return item.kind === 'potion' && !diminishes(item);
}

/** The opener takes one item, and then each takes two: with one each, the opener would win most battles. */
export function draft(play: ArenaPlay, item: Gear): void {
	take(play, item);
	const {table, turn} = play.view;
	if (table.length % 2 === 1) play.emit({type: 'turn', step: 'draft', seat: opposite(turn)});
	if (table.length > 1) return;
	for (const last of table) take(play, last);
	openArmory(play);
}

function take(play: ArenaPlay, item: Gear): void {
	const {turn: player, bout} = play.view;
	if (isKept(item)) {
		play.emit({type: 'keep', player, item});
		return;
	}
	const {basic, gear} = bout.players[player];
	const worn = fits(item, gear);
	play.emit({type: 'gear', player, item, worn, abilities: abilitiesWith(basic, worn ? [...gear, item] : gear, 1)});
}

function charismaLead({bout: {abilities}}: SeatedArenaView): number {
	return abilities[0].charisma - abilities[1].charisma;
}

function openArmory(play: ArenaPlay): void {
	const lead = charismaLead(play.view);
	const seat = lead > 0 || (lead === 0 && play.dice.between(0, 1) === 0) ? 0 : 1;
	play.emit({type: 'turn', step: 'arm', seat});
}

/** The armory holds one of each. */
export function weaponsLeft({bout}: SeatedArenaView): WeaponName[] {
	return WEAPON_NAMES.filter(name => name !== 'bare hands' && bout.players.every(({weapon}) => weapon !== name));
}

/** Whoever picked first also strikes first. */
export function arm(play: ArenaPlay, weapon: WeaponName): void {
	const player = play.view.turn;
	const other = opposite(player);
	play.emit({type: 'weapon', player, weapon});
	const {players} = play.view.bout;
	if (players[other].weapon === 'bare hands') {
		play.emit({type: 'turn', step: 'arm', seat: other});
		return;
	}
	play.emit({type: 'equipped', health: pairOf(side => startingHealthOf(players[side]))});
	play.emit({type: 'dazzle', first: other, coinToss: charismaLead(play.view) === 0});
}
