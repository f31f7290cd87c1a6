import * as z from 'zod';
import {
	count,
	nameShape,
	pairShape,
	type Shaped,
	sideShape,
	smallCount,
	textShape,
	type TypesOf,
	without,
} from '../shapes.js';
import {quoted, repeatedName} from '../text.js';
import {WEAPON_NAMES} from './weapons.js';

const ability = z.int().min(-1000).max(1000);
const abilitiesShape = z.object({
	strength: ability,
	constitution: ability,
	dexterity: ability,
	charisma: ability,
});
export const weaponShape = z.enum(WEAPON_NAMES);

const item = {name: textShape, effects: abilitiesShape};
export const gearShape = z.discriminatedUnion('kind', [
	z.object({kind: z.enum(['headgear', 'footwear']), ...item}),
	z.object({kind: z.literal('belt'), ...item, size: z.enum(['small', 'medium', 'large'])}),
	z.object({kind: z.literal('potion'), ...item, rounds: smallCount}),
]);
const gearList = z.array(gearShape).max(100);

export const playerShape = z.object({name: nameShape, basic: abilitiesShape, gear: gearList, weapon: weaponShape});
const outcome = z.object({winner: sideShape.nullable(), reason: z.enum(['knockout', 'stalemate', 'roundLimit'])});

const swing = z.object({
	round: smallCount,
	attacker: sideShape,
	/** Which swing of the turn this is; katanas have a second. */
	nth: smallCount,
	strikingPower: count,
	avoidance: count,
	hit: z.boolean(),
	weaponRoll: count,
	damage: count,
	/** What the defender has left. */
	health: smallCount,
});

const arenaStateShape = z.object({
	players: pairShape(playerShape),
	health: pairShape(smallCount),
	swings: pairShape(smallCount),
	round: smallCount,
	first: sideShape,
	turn: sideShape,
	begun: z.boolean(),
	outcome: outcome.nullable(),
});

/** One battle as a spectator sees it. */
export const boutShape = z.object({
	players: pairShape(playerShape),
	/** With gear, and the potions that still work. */
	abilities: pairShape(abilitiesShape),
	health: pairShape(smallCount),
	maxHealth: pairShape(smallCount),
	round: smallCount,
	swings: pairShape(smallCount),
	first: sideShape.nullable(),
	outcome: outcome.nullable(),
});

export const boutEventShapes = [
	z.object({type: z.literal('dazzle'), first: sideShape, coinToss: z.boolean()}),
	swing.extend({type: z.literal('swing')}),
	z.object({
		type: z.literal('round'),
		round: smallCount,
		abilities: pairShape(abilitiesShape),
		wornOff: pairShape(z.array(textShape)),
	}),
	outcome.extend({type: z.literal('battleOver'), rounds: smallCount}),
] as const;

/** Everyone who has fought in the series, in order of appearance. */
const tally = z.object({players: z.array(z.object({name: nameShape, wins: count})), draws: count});
const phase = z.enum(['bare', 'equipped', 'fighting', 'decided', 'closed']);

const view = z.object({phase, battle: count, bout: boutShape, unworn: pairShape(gearList), tally});

const event = z.discriminatedUnion('type', [
	z.object({type: z.literal('enter'), battle: count, bout: boutShape, tally}),
	z.object({type: z.literal('gear'), player: sideShape, item: gearShape, worn: z.boolean(), abilities: abilitiesShape}),
	z.object({type: z.literal('weapon'), player: sideShape, weapon: weaponShape}),
	z.object({type: z.literal('equipped'), health: pairShape(smallCount)}),
	...boutEventShapes,
	z.object({type: z.literal('tally'), tally}),
	z.object({type: z.literal('seriesOver')}),
]);

function twinProblem(names: readonly string[]): string | undefined {
	const twin = repeatedName(names);
	return twin === undefined ? undefined : `both players are named ${quoted(twin)}; give each their own name`;
}

const options = z.object({players: pairShape(nameShape).superRefine(without(twinProblem)), even: z.boolean()});
const result = tally.extend({finished: z.boolean(), battles: count});
const state = z.object({
	phase,
	battle: count,
	/** Whether every deal of the series, and whether the coming one, is made even. */
	alwaysEven: z.boolean(),
	even: z.boolean(),
	arena: arenaStateShape,
	unworn: pairShape(gearList),
	tally,
});

export const arenaShapes = {options, view, event, result, state};

export type ArenaTypes = TypesOf<typeof arenaShapes>;
export type ArenaView = ArenaTypes['view'];
export type ArenaEvent = ArenaTypes['event'];
export type ArenaState = Shaped<typeof arenaStateShape>;
export type Bout = Shaped<typeof boutShape>;
export type BoutEvent = Shaped<(typeof boutEventShapes)[number]>;
export type Gear = Shaped<typeof gearShape>;
export type Outcome = Shaped<typeof outcome>;
export type PlayerState = Shaped<typeof playerShape>;
export type Swing = Shaped<typeof swing>;
export type Tally = Shaped<typeof tally>;
