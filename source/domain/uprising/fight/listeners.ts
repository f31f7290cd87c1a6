// Who has a rule for a trigger, in the order in which they fire.

import {weakMemo} from '../../memo.js';
import type {Draft} from '../draft.js';
import {type Content, entryOf, foeOf} from '../entries.js';
import {followerOf, powerOfRank, tradeOf, unitOf} from '../queries.js';
import type {Follower, Run, Source} from '../shapes.js';
import type {Rule, Trigger} from '../vocabulary.js';

export type Listener = {
	readonly kind: Source['kind'];
	readonly id: string;
	readonly rule: Rule;
	readonly follower?: Follower;
};

type Index = Partial<Record<Trigger, Listener[]>>;

const statusIndexes = weakMemo<Index>();
const ownIndexes = weakMemo<Map<string, Index>>();

/** Statuses first; then the knight's rule and the relics, or the foe's own; the difficulty's; the followers called. */
export function listenersOf(draft: Draft, who: number, trigger: Trigger): Listener[] {
	const {content, run, battle} = draft;
	const {statuses, kind} = unitOf(battle, who);
	const listeners: Listener[] = [];
	for (const listener of statusIndex(content)[trigger] ?? []) if (statuses[listener.id]) listeners.push(listener);
	for (const listener of ownIndex(content, run, who === 0 ? '' : kind)[trigger] ?? []) listeners.push(listener);
	if (who === 0) for (const id of battle.called) listeners.push(...rulesOf(content, followerOf(run, id), trigger));
	return listeners;
}

export function rulesOf(content: Content, follower: Follower, trigger: Trigger): Listener[] {
	const listeners: Listener[] = [];
	for (const rule of tradeOf(content, follower).rules) {
		if (rule.on === trigger) listeners.push({kind: 'follower', id: follower.trade, rule, follower});
	}
	return listeners;
}

/** What the numbers that a listener states are multiplied by. */
export function powerOf(draft: Draft, who: number, {kind, follower}: Listener): number {
	if (follower) return powerOfRank(follower.rank);
	return kind === 'foe' ? unitOf(draft.battle, who).power / 100 : 1;
}

function statusIndex(content: Content): Index {
	return statusIndexes(content, () =>
		indexOf(Object.entries(content.statuses).map(([id, {rules}]) => ['status', id, rules])),
	);
}

/** A list of relics belongs to one run, so it also stands for that run's content, knight and difficulty. */
function ownIndex(content: Content, run: Run, foe: string): Index {
	const indexes = ownIndexes(run.relics, () => new Map());
	let index = indexes.get(foe);
	if (!index) indexes.set(foe, (index = indexOf(foe === '' ? yourRules(content, run) : foeRules(content, run, foe))));
	return index;
}

type Owner = readonly [kind: Source['kind'], id: string, rules: readonly Rule[] | undefined];

function yourRules(content: Content, run: Run): Owner[] {
	return [
		['knight', run.knight, entryOf(content.knights, run.knight).rules],
		...run.relics.map(({id}): Owner => ['relic', id, entryOf(content.relics, id).rules]),
		...difficultyRules(content, run, 'you'),
	];
}

function foeRules(content: Content, run: Run, kind: string): Owner[] {
	return [['foe', kind, foeOf(content, kind).rules], ...difficultyRules(content, run, 'foes')];
}

function difficultyRules({difficulties}: Content, {difficulty}: Run, side: 'you' | 'foes'): Owner[] {
	return difficulties.slice(0, difficulty).map((entry, place) => ['difficulty', String(place + 1), entry[side]]);
}

function indexOf(owners: readonly Owner[]): Index {
	const index: Index = {};
	for (const [kind, id, rules = []] of owners) for (const rule of rules) (index[rule.on] ??= []).push({kind, id, rule});
	return index;
}
