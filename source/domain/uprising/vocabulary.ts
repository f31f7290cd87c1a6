// The words in which every call, relic, status, foe and difficulty is written. Packs use them, so they are only added to.

export const FAMILIES = ['archer', 'barbarian', 'civilian'] as const;
export const FIGHT_KINDS = ['minions', 'elite', 'boss', 'duel', 'war'] as const;
export const RARITIES = ['common', 'uncommon', 'rare'] as const;

/** Moments at which a number is being worked out, and can still be changed. */
export const NUMBER_TRIGGERS = ['attacking', 'dealing', 'taking', 'giving'] as const;
export const TRIGGERS = [
	'call',
	'waiting',
	'fightStart',
	'turnStart',
	'turnEnd',
	'called',
	'guarded',
	'attacked',
	'hit',
	'struck',
	'blocked',
	'wounded',
	'killed',
	'fell',
	'won',
	...NUMBER_TRIGGERS,
] as const;

/** What can be counted, besides the stacks of a status. */
export const COUNTS = [
	'amount',
	'stacks',
	'growth',
	'followers',
	'archers',
	'barbarians',
	'civilians',
	'promotions',
	'departed',
	'relics',
	'gold',
	'act',
	'turn',
	'calls',
	'hits',
	'wounds',
	'healthPercent',
	'clanAttack',
] as const;

/** The largest number that an entry may state. */
export const MOST_STATED = 9999;

export type Family = (typeof FAMILIES)[number];
export type FightKind = (typeof FIGHT_KINDS)[number];
export type Rarity = (typeof RARITIES)[number];
export type Trigger = (typeof TRIGGERS)[number];
export type Count = (typeof COUNTS)[number];
export type {Amount, Condition, Effect, Outcome, Rule, Target} from './rule-shapes.js';

/** The member of a union that has this verb. */
export type WithVerb<Union extends {readonly verb: string}, Verb> = Union extends unknown
	? Verb extends Union['verb']
		? Union
		: never
	: never;

const COUNT_WORDS: ReadonlySet<string> = new Set(COUNTS);

export function isCount(word: string): word is Count {
	return COUNT_WORDS.has(word);
}
