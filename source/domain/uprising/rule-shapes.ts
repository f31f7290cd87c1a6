// The schema of rules. It stands apart from the vocabulary, since zod is slow to build it and a game can start without.

import * as z from 'zod';
import {ABILITY_NAMES} from '../arena/abilities.js';
import type {Shaped} from '../shapes.js';
import {FAMILIES, FIGHT_KINDS, MOST_STATED, RARITIES, TRIGGERS} from './vocabulary.js';

const MOST_EFFECTS = 12;
const MOST_RULES = 12;

export const idShape = z
	.string()
	.regex(/^[a-z][A-Za-z\d]{0,31}$/, 'an id is up to 32 letters and digits, and starts with a small letter')
	.refine(id => !(id in Object.prototype), 'this word cannot be an id');

const whole = z.int().min(0).max(MOST_STATED);
const few = z.int().min(1).max(9);
const whose = z.enum(['self', 'foe']);
const target = z.enum(['self', 'foe', 'back', 'all']);

/** `per` is one of `COUNTS` or a status. */
const amount = z.union([
	whole,
	z.strictObject({
		per: idShape,
		of: whose.optional(),
		times: z.number().min(-100).max(100).optional(),
		plus: whole.optional(),
	}),
]);

/** All that it states must hold. */
const condition = z.strictObject({
	fight: z.array(z.enum(FIGHT_KINDS)).min(1).max(FIGHT_KINDS.length).optional(),
	family: z.enum(FAMILIES).optional(),
	status: idShape.optional(),
	every: few.optional(),
	count: idShape.optional(),
	of: whose.optional(),
	atLeast: whole.optional(),
	atMost: whole.optional(),
});

const blow = {times: amount.optional(), to: target.optional(), pierce: z.boolean().optional()};

const effect = z.discriminatedUnion('verb', [
	z.strictObject({verb: z.literal('deal'), amount, ...blow}),
	z.strictObject({verb: z.literal('attack'), amount: amount.optional(), ...blow}),
	z.strictObject({verb: z.literal('give'), status: idShape, amount, to: target.optional()}),
	z.strictObject({verb: z.literal(['clear', 'keep']), status: idShape, to: target.optional()}),
	z.strictObject({verb: z.literal(['heal', 'lose', 'bleed', 'fade', 'add', 'subtract', 'limit', 'ration']), amount}),
	z.strictObject({verb: z.literal(['earn', 'spend', 'grow', 'toughen']), amount}),
	z.strictObject({verb: z.literal(['draw', 'scare', 'callAgain']), amount: few}),
	z.strictObject({verb: z.literal('multiply'), by: z.number().min(0).max(100)}),
	z.strictObject({verb: z.literal('forbid'), act: z.enum(['guard', 'flee'])}),
	z.strictObject({verb: z.literal('summon'), minion: idShape}),
	z.strictObject({verb: z.literal(['absorb', 'repeat', 'swallow', 'leave'])}),
]);

export const effectsShape = z.array(effect).max(MOST_EFFECTS);

const rule = z.strictObject({on: z.enum(TRIGGERS), if: condition.optional(), do: effectsShape.min(1)});

export const rulesShape = z.array(rule).max(MOST_RULES);

/** What happens outside a fight: at an event, or on finding a relic. */
const outcome = z.discriminatedUnion('verb', [
	z.strictObject({verb: z.literal(['earn', 'spend', 'heal', 'bleed', 'toughen', 'weaken']), amount: whole}),
	z.strictObject({verb: z.literal('train'), ability: z.enum(ABILITY_NAMES), amount: few}),
	z.strictObject({verb: z.literal('recruit'), trade: idShape}),
	z.strictObject({verb: z.literal('find'), relic: idShape}),
	z.strictObject({verb: z.literal(['offerFollowers', 'offerRelics']), rarity: z.enum(RARITIES)}),
	z.strictObject({verb: z.literal(['promote', 'dismiss', 'copy', 'relight', 'snuff'])}),
]);

export const outcomesShape = z.array(outcome).max(MOST_EFFECTS);

export type Target = z.infer<typeof target>;
export type Amount = Shaped<typeof amount>;
export type Condition = Shaped<typeof condition>;
export type Rule = Shaped<typeof rule>;
export type Effect = Shaped<typeof effect>;
export type Outcome = Shaped<typeof outcome>;
