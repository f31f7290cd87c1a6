import * as z from 'zod';
import {count, nameShape, type Shaped, smallCount, type TypesOf} from '../shapes.js';

const knight = z.object({name: nameShape, health: smallCount, damage: smallCount.min(1)});
const minion = z.object({level: count.min(1), health: count, damage: count.min(1)});
const minionInView = minion.extend({maxHealth: count, reward: count});
const blow = {hit: z.boolean(), damage: count, health: smallCount};

/** `road` is before and between encounters; `home` and `fallen` end the game. */
const phase = z.enum(['road', 'fight', 'home', 'fallen']);

const view = z.object({
	phase,
	encounter: smallCount,
	victories: count,
	gold: count,
	knight: knight.extend({maxHealth: smallCount}),
	/** The latest minion, which stays in view when it is beaten or escaped. */
	minion: minionInView.nullable(),
});

const event = z.discriminatedUnion('type', [
	z.object({type: z.literal('welcome')}),
	z.object({type: z.literal('encounter'), number: smallCount, minion: minionInView}),
	z.object({type: z.literal('knightAttack'), ...blow, health: count}),
	z.object({type: z.literal('minionAttack'), ...blow}),
	z.object({type: z.literal('flee'), escaped: z.boolean()}),
	z.object({type: z.literal('victory'), reward: count, gold: count, victories: count}),
	z.object({type: z.literal('rest'), health: smallCount}),
	z.object({type: z.literal('fallen')}),
	z.object({type: z.literal('home')}),
]);

const options = z.object({name: nameShape});
const result = z.object({finished: z.boolean(), gold: count, alive: z.boolean(), encounters: count, victories: count});
const state = z.object({
	phase,
	encounter: smallCount,
	victories: count,
	gold: count,
	knight,
	minion: minion.nullable(),
});

export const knightShapes = {options, view, event, result, state};

export type KnightTypes = TypesOf<typeof knightShapes>;
export type KnightView = KnightTypes['view'];
export type KnightEvent = KnightTypes['event'];
export type KnightState = Shaped<typeof knight>;
export type MinionState = Shaped<typeof minion>;
export type MinionView = Shaped<typeof minionInView>;
