// What a schema cannot say of content: that every id which is named exists, that every word stands where it has a
// meaning, and that a run can be dealt.

import {listed} from '../words.js';
import {type Content, type Foe, type Table} from './entries.js';
import {
	type Amount,
	type Condition,
	type Count,
	COUNTS,
	type Effect,
	isCount,
	NUMBER_TRIGGERS,
	type Outcome,
	type Rule,
	type Trigger,
} from './vocabulary.js';

export type Path = readonly (string | number)[];

export type ContentProblem = {
	/** The keys that lead to the fault, from the top of the content. */
	readonly path: Path;
	readonly message: string;
	/** For a name that does not exist: it, and those that would do. */
	readonly unknown?: {readonly name: string; readonly known: readonly string[]};
};

type Problems = Generator<ContentProblem, void, undefined>;
type Bearer = 'trade' | 'relic' | 'status' | 'knight' | 'foe';

/** Where a word stands. A move and a Guard have no trigger. */
type Site = {readonly content: Content; readonly bearer: Bearer; readonly on?: Trigger};

/** Where a word has a meaning, if that is not everywhere. */
type Scope = {readonly bearers?: readonly Bearer[]; readonly triggers?: readonly Trigger[]};
type Scopes<Word extends string> = Readonly<Partial<Record<Word, Scope>>>;

const OF_A_NUMBER: Scope = {triggers: NUMBER_TRIGGERS};
const YOURS: Scope = {bearers: ['trade', 'relic', 'status', 'knight']};
/** A follower's rules hold only from its call to the end of that turn. */
const BEFORE_ANY_CALL: Scope = {bearers: ['relic', 'status', 'knight', 'foe']};

const SCOPES: {
	readonly triggers: Scopes<Trigger>;
	readonly conditions: Scopes<keyof Condition>;
	readonly verbs: Scopes<Effect['verb']>;
	readonly counts: Scopes<Count>;
} = {
	triggers: {
		call: {bearers: ['trade']},
		waiting: {bearers: ['trade']},
		fightStart: BEFORE_ANY_CALL,
		turnStart: BEFORE_ANY_CALL,
		won: YOURS,
	},
	conditions: {family: {triggers: ['called']}, status: {triggers: ['giving']}},
	verbs: {
		add: OF_A_NUMBER,
		subtract: OF_A_NUMBER,
		multiply: OF_A_NUMBER,
		limit: OF_A_NUMBER,
		ration: {bearers: ['foe'], triggers: ['taking']},
		fade: {bearers: ['status']},
		absorb: {bearers: ['status'], triggers: ['taking']},
		grow: {bearers: ['trade', 'relic']},
		summon: {bearers: ['foe', 'status']},
		leave: {bearers: ['foe', 'status']},
	},
	counts: {
		amount: {triggers: ['attacked', 'hit', 'struck', 'blocked', 'wounded', ...NUMBER_TRIGGERS]},
		stacks: {bearers: ['status']},
		growth: {bearers: ['trade', 'relic']},
	},
};

const FOE_TABLES = ['minions', 'elites', 'bosses', 'champions', 'clans'] as const;

export function* contentProblems(content: Content): Problems {
	const of = (bearer: Bearer): Site => ({content, bearer});
	for (const [id, {rules}] of Object.entries(content.statuses)) {
		if (isCount(id)) yield {path: ['statuses', id], message: `"${id}" is the name of a count`};
		yield* inRules(of('status'), rules, ['statuses', id, 'rules']);
	}
	for (const [id, {rules}] of Object.entries(content.trades)) {
		yield* inRules(of('trade'), rules, ['trades', id, 'rules']);
	}
	for (const [id, {rules, whenFound}] of Object.entries(content.relics)) {
		yield* inRules(of('relic'), rules, ['relics', id, 'rules']);
		yield* inOutcomes(content, whenFound, ['relics', id, 'whenFound']);
	}
	for (const [id, {rules, guard, clan, relics = []}] of Object.entries(content.knights)) {
		const here = ['knights', id];
		yield* inRules(of('knight'), rules, [...here, 'rules']);
		yield* inEffects(of('knight'), guard, [...here, 'guard']);
		for (const [place, trade] of clan.entries()) yield* named(trade, content.trades, 'trade', [...here, 'clan', place]);
		for (const [place, relic] of relics.entries()) {
			yield* named(relic, content.relics, 'relic', [...here, 'relics', place]);
		}
	}
	for (const [id, {options}] of Object.entries(content.events)) {
		for (const [place, option] of options.entries()) {
			yield* inOutcomes(content, option.do, ['events', id, 'options', place, 'do']);
		}
	}
	for (const [place, {you, foes, start}] of content.difficulties.entries()) {
		yield* inRules(of('knight'), you, ['difficulties', place, 'you']);
		yield* inRules(of('foe'), foes, ['difficulties', place, 'foes']);
		yield* inOutcomes(content, start, ['difficulties', place, 'start']);
	}
	yield* inEffects(of('knight'), content.holdTheLine, ['holdTheLine']);
	yield* inFoes(of('foe'));
	yield* sharedIds(content, FOE_TABLES, 'foe');
	yield* sharedIds(content, ['relics'], 'relic');
	yield* gaps(content);
}

export function optionsProblem(options: {knight: string; difficulty: number; content: Content}): string | undefined {
	const {knight, difficulty, content} = options;
	const [problem] = contentProblems(content);
	if (problem) return `${problem.path.join('.')}: ${problem.message}`;
	if (!content.knights[knight]) return `there is no knight "${knight}"`;
	return difficulty > content.difficulties.length ? `there is no difficulty ${difficulty}` : undefined;
}

function* inFoes(site: Site): Problems {
	for (const table of FOE_TABLES) {
		for (const [id, {moves, rules}] of Object.entries<Foe>(site.content[table])) {
			yield* inRules(site, rules, [table, id, 'rules']);
			for (const [place, move] of moves.entries()) yield* inEffects(site, move.do, [table, id, 'moves', place, 'do']);
		}
	}
}

/** A foe is looked up in every table, and a relic is chosen by its id in small letters. */
function* sharedIds(
	content: Content,
	tables: readonly ('relics' | (typeof FOE_TABLES)[number])[],
	noun: string,
): Problems {
	const seen = new Map<string, string>();
	for (const table of tables) {
		for (const id of Object.keys(content[table])) {
			const twin = seen.get(id.toLowerCase());
			if (twin !== undefined) yield {path: [table, id], message: `another ${noun} has the id "${twin}"`};
			seen.set(id.toLowerCase(), id);
		}
	}
}

function* gaps(content: Content): Problems {
	for (const table of ['bosses', 'champions', 'clans', 'events'] as const) {
		if (Object.keys(content[table]).length === 0) yield {path: [table], message: `a run needs one of the ${table}`};
	}
	for (const table of ['minions', 'elites'] as const) {
		for (let act = 1; act <= content.acts.length; act++) {
			if (Object.values(content[table]).some(foe => foe.act === act)) continue;
			yield {path: [table], message: `act ${act} needs one of the ${table}`};
		}
	}
}

function* inRules(owner: Site, rules: readonly Rule[] = [], path: Path): Problems {
	for (const [place, rule] of rules.entries()) {
		const here = [...path, place];
		const site = {...owner, on: rule.on};
		yield* inScope(site, rule.on, SCOPES.triggers, [...here, 'on']);
		if (rule.if) yield* inCondition(site, rule.if, [...here, 'if']);
		yield* inEffects(site, rule.do, [...here, 'do']);
	}
}

function* inCondition(site: Site, condition: Condition, path: Path): Problems {
	const {status, count, atLeast, atMost} = condition;
	for (const word of Object.keys(condition)) yield* inScope(site, word, SCOPES.conditions, [...path, word]);
	if (status !== undefined) yield* named(status, site.content.statuses, 'status', [...path, 'status']);
	if (count !== undefined) yield* countable(site, count, [...path, 'count']);
	if ((count === undefined) !== ((atLeast ?? atMost) === undefined)) {
		yield {path, message: '"count" goes with "atLeast" or "atMost"'};
	}
	if ((atLeast ?? 0) > (atMost ?? Infinity)) yield {path, message: '"atLeast" is more than "atMost"'};
}

function* inEffects(site: Site, effects: readonly Effect[], path: Path): Problems {
	const {statuses, minions} = site.content;
	for (const [place, effect] of effects.entries()) {
		const here = [...path, place];
		yield* inScope(site, effect.verb, SCOPES.verbs, [...here, 'verb']);
		if ('status' in effect) yield* named(effect.status, statuses, 'status', [...here, 'status']);
		if ('minion' in effect) yield* named(effect.minion, minions, 'minion', [...here, 'minion']);
		if ('amount' in effect) yield* inAmount(site, effect.amount, [...here, 'amount']);
		if ('times' in effect) yield* inAmount(site, effect.times, [...here, 'times']);
	}
}

function* inOutcomes(content: Content, outcomes: readonly Outcome[] = [], path: Path): Problems {
	for (const [place, outcome] of outcomes.entries()) {
		if ('trade' in outcome) yield* named(outcome.trade, content.trades, 'trade', [...path, place, 'trade']);
		if ('relic' in outcome) yield* named(outcome.relic, content.relics, 'relic', [...path, place, 'relic']);
	}
}

function* inAmount(site: Site, amount: Amount | undefined, path: Path): Problems {
	if (typeof amount === 'object') yield* countable(site, amount.per, [...path, 'per']);
}

function* countable(site: Site, name: string, path: Path): Problems {
	const {statuses} = site.content;
	if (isCount(name)) return yield* inScope(site, name, SCOPES.counts, path);
	if (statuses[name]) return;
	const known = [...COUNTS, ...Object.keys(statuses)];
	yield {path, message: `there is no count or status "${name}"`, unknown: {name, known}};
}

function* inScope({bearer, on}: Site, word: string, scopes: Scopes<string>, path: Path): Problems {
	const {bearers, triggers} = scopes[word] ?? {};
	if (bearers && !bearers.includes(bearer)) {
		yield {path, message: `"${word}" is for a ${listed(bearers, 'or')}, not a ${bearer}`};
	} else if (triggers && !(on && triggers.includes(on))) {
		yield {path, message: `"${word}" needs a rule on ${listed(triggers, 'or')}`};
	}
}

export function* named(name: string, table: Table<unknown>, noun: string, path: Path): Problems {
	if (table[name] !== undefined) return;
	yield {path, message: `there is no ${noun} "${name}"`, unknown: {name, known: Object.keys(table)}};
}
