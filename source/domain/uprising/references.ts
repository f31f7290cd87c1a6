// What a schema cannot say of content: that every id which is named exists, and that a run can be dealt from it.

import {type Content, type Foe, type Table} from './entries.js';
import {type Amount, COUNTS, type Effect, isCount, NUMBER_TRIGGERS, type Outcome, type Rule} from './vocabulary.js';

export type ContentProblem = {
	/** The keys that lead to the fault, from the top of the content. */
	readonly path: readonly (string | number)[];
	readonly message: string;
	/** For a name that does not exist: it, and those that would do. */
	readonly unknown?: {readonly name: string; readonly known: readonly string[]};
};

type Path = ContentProblem['path'];
type Problems = Generator<ContentProblem, void, undefined>;
type Bearer = 'trade' | 'status' | 'other';

const NUMBER_VERBS: readonly Effect['verb'][] = ['add', 'subtract', 'multiply', 'limit'];
const FOE_TABLES = ['minions', 'elites', 'bosses', 'champions', 'clans'] as const;

export function* contentProblems(content: Content): Problems {
	for (const [id, {rules}] of Object.entries(content.statuses)) {
		if (isCount(id)) yield {path: ['statuses', id], message: `"${id}" is the name of a count`};
		yield* inRules(content, rules, ['statuses', id, 'rules'], 'status');
	}
	for (const [id, {rules}] of Object.entries(content.trades)) {
		yield* inRules(content, rules, ['trades', id, 'rules'], 'trade');
	}
	for (const [id, {rules, whenFound}] of Object.entries(content.relics)) {
		yield* inRules(content, rules, ['relics', id, 'rules']);
		yield* inOutcomes(content, whenFound, ['relics', id, 'whenFound']);
	}
	for (const [id, {rules, guard, clan, relics = []}] of Object.entries(content.knights)) {
		yield* inRules(content, rules, ['knights', id, 'rules']);
		yield* inEffects(content, guard, ['knights', id, 'guard']);
		for (const trade of clan) yield* named(trade, content.trades, 'trade', ['knights', id, 'clan']);
		for (const relic of relics) yield* named(relic, content.relics, 'relic', ['knights', id, 'relics']);
	}
	for (const [id, {options}] of Object.entries(content.events)) {
		for (const [place, option] of options.entries()) {
			yield* inOutcomes(content, option.do, ['events', id, 'options', place, 'do']);
		}
	}
	for (const [place, {you, foes, start}] of content.difficulties.entries()) {
		yield* inRules(content, you, ['difficulties', place, 'you']);
		yield* inRules(content, foes, ['difficulties', place, 'foes']);
		yield* inOutcomes(content, start, ['difficulties', place, 'start']);
	}
	yield* inFoes(content);
	yield* gaps(content);
}

export function optionsProblem(options: {knight: string; difficulty: number; content: Content}): string | undefined {
	const {knight, difficulty, content} = options;
	const [problem] = contentProblems(content);
	if (problem) return `${problem.path.join('.')}: ${problem.message}`;
	if (!content.knights[knight]) return `there is no knight "${knight}"`;
	return difficulty > content.difficulties.length ? `there is no difficulty ${difficulty}` : undefined;
}

function* inFoes(content: Content): Problems {
	const seen = new Set<string>();
	for (const table of FOE_TABLES) {
		for (const [id, {moves, rules}] of Object.entries<Foe>(content[table])) {
			if (seen.has(id)) yield {path: [table, id], message: `another kind of foe has the id "${id}"`};
			seen.add(id);
			yield* inRules(content, rules, [table, id, 'rules']);
			for (const [place, move] of moves.entries())
				yield* inEffects(content, move.do, [table, id, 'moves', place, 'do']);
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

function* inRules(content: Content, rules: readonly Rule[] = [], path: Path, bearer: Bearer = 'other'): Problems {
	for (const [place, rule] of rules.entries()) {
		const here = [...path, place];
		if (bearer !== 'trade' && (rule.on === 'call' || rule.on === 'waiting')) {
			yield {path: [...here, 'on'], message: `only a trade can have a rule on "${rule.on}"`};
		}
		const {status, count, atLeast, atMost} = rule.if ?? {};
		if (status !== undefined) yield* named(status, content.statuses, 'status', [...here, 'if', 'status']);
		if (count !== undefined) yield* countable(content, count, [...here, 'if', 'count']);
		if ((count === undefined) !== ((atLeast ?? atMost) === undefined)) {
			yield {path: [...here, 'if'], message: '"count" goes with "atLeast" or "atMost"'};
		}
		const reckons = (NUMBER_TRIGGERS as readonly string[]).includes(rule.on);
		yield* inEffects(content, rule.do, [...here, 'do'], bearer, reckons);
	}
}

function* inEffects(
	content: Content,
	effects: readonly Effect[],
	path: Path,
	bearer: Bearer = 'other',
	reckons = false,
): Problems {
	for (const [place, effect] of effects.entries()) {
		const here = [...path, place];
		const {verb} = effect;
		if (NUMBER_VERBS.includes(verb) && !reckons) {
			yield {path: [...here, 'verb'], message: `"${verb}" needs a rule on one of ${NUMBER_TRIGGERS.join(', ')}`};
		}
		if ((verb === 'fade' || verb === 'absorb') && bearer !== 'status') {
			yield {path: [...here, 'verb'], message: `only a status can ${verb}`};
		}
		if ('status' in effect) yield* named(effect.status, content.statuses, 'status', [...here, 'status']);
		if ('minion' in effect) yield* named(effect.minion, content.minions, 'minion', [...here, 'minion']);
		if ('amount' in effect) yield* inAmount(content, effect.amount, [...here, 'amount']);
		if ('times' in effect) yield* inAmount(content, effect.times, [...here, 'times']);
	}
}

function* inOutcomes(content: Content, outcomes: readonly Outcome[] = [], path: Path): Problems {
	for (const [place, outcome] of outcomes.entries()) {
		if ('trade' in outcome) yield* named(outcome.trade, content.trades, 'trade', [...path, place, 'trade']);
		if ('relic' in outcome) yield* named(outcome.relic, content.relics, 'relic', [...path, place, 'relic']);
	}
}

function* inAmount(content: Content, amount: Amount | undefined, path: Path): Problems {
	if (typeof amount === 'object') yield* countable(content, amount.per, [...path, 'per']);
}

function* countable({statuses}: Content, name: string, path: Path): Problems {
	if (isCount(name) || statuses[name]) return;
	yield {
		path,
		message: `there is no count or status "${name}"`,
		unknown: {name, known: [...COUNTS, ...Object.keys(statuses)]},
	};
}

function* named(name: string, table: Table<unknown>, noun: string, path: Path): Problems {
	if (table[name] !== undefined) return;
	yield {path, message: `there is no ${noun} "${name}"`, unknown: {name, known: Object.keys(table)}};
}
