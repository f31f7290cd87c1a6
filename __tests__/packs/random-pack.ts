// Random packs, drawn from the schema itself, so that a new word of the vocabulary is tried with no work here.
import {stringify} from 'yaml';
import * as z from 'zod';
import {pick, SeededDice} from '../../source/domain/dice.js';
import {BUILT_IN} from '../../source/domain/uprising/content/built-in.js';
import {LARGEST_SPRITE} from '../../source/domain/uprising/entries.js';
import {PACK_FORMAT, packShape} from '../../source/domain/uprising/packs/format.js';
import {packProblems, SMALLER_SPRITES} from '../../source/domain/uprising/packs/problems.js';
import {COUNTS} from '../../source/domain/uprising/vocabulary.js';

const SCHEMA = z.toJSONSchema(packShape, {io: 'input'});
const IDS = {
	trades: ['t1', 't2', 't3', 't4'],
	relics: ['r1', 'r2', 'r3'],
	statuses: ['s1', 's2'],
	minions: ['m1', 'm2', 'm3'],
	elites: ['e1'],
	bosses: ['b1'],
	events: ['v1', 'v2'],
};
const STATUSES = [...IDS.statuses, ...IDS.statuses, ...Object.keys(BUILT_IN.statuses)];
const NAMES = [
	'X',
	'Plain Name',
	'W'.repeat(40),
	'菓'.repeat(40),
	'🥐'.repeat(40),
	'Хлебопёк (1) $&',
	'حلواني',
	'a '.repeat(19) + 'z',
];
const WORDS = {
	name: NAMES,
	label: NAMES,
	command: NAMES,
	text: ['', '菓'.repeat(200), 'word '.repeat(39) + 'end'],
	greeting: ['', '菓'.repeat(200), 'WORD '.repeat(39) + 'END'],
	build: ['burn', 'own'],
	status: STATUSES,
	per: [...COUNTS, ...STATUSES],
	count: [...COUNTS, ...STATUSES],
	minion: IDS.minions,
	trade: IDS.trades,
	relic: IDS.relics,
};

function spriteFrom(dice, largest) {
	const [width, height] = [largest.width, largest.height].map(most => pick([1, 2, 9, most, most], dice));
	const letters = Array.from(pick(['RGB', 'Rk..', '.'], dice));
	return Array.from({length: height}, () => Array.from({length: width}, () => pick(letters, dice)).join('')).join('\n');
}

/** Mostly small and short; one in `rarely` is as large or as long as is allowed. */
function sample(schema, field: string, dice, rarely: number) {
	const isExtreme = dice.between(1, rarely) === 1;
	const part = (each, name = field) => sample(each, name, dice, rarely);
	if (schema.anyOf ?? schema.oneOf) return part(pick(schema.anyOf ?? schema.oneOf, dice));
	if (schema.enum ?? schema.const) return pick(schema.enum ?? [schema.const], dice);
	if (schema.type === 'boolean') return dice.between(0, 1) === 1;
	if (schema.type === 'string') return pick(WORDS[field], dice);
	if (schema.type === 'array') {
		const length = isExtreme ? schema.maxItems : dice.between(schema.minItems ?? 0, 3);
		return Array.from({length}, () => part(schema.items));
	}
	if (schema.type === 'object') {
		const isGiven = name =>
			schema.required?.includes(name) ||
			(!['looks', 'sprite'].includes(name) && dice.between(0, 2) > Number(field === 'if'));
		const fields = Object.entries(schema.properties).filter(([name]) => isGiven(name));
		return Object.fromEntries(fields.map(([name, each]) => [name, part(each, name)]));
	}
	if (isExtreme) return pick([schema.minimum, schema.maximum], dice);
	const small = schema.type === 'integer' ? dice.between(0, 9) : dice.between(-4, 30) / 10;
	return Math.min(schema.maximum, Math.max(schema.minimum, small));
}

function stepInto(schema, step) {
	const solid = schema.anyOf?.[0] ?? schema;
	return solid.items ?? solid.properties?.[step] ?? solid.additionalProperties;
}

/** The text of a pack that passes the check. Its boss and events are the only ones, so that a run meets them. */
export function randomPack(seed: string, rarely = 12): string {
	const dice = new SeededDice(seed);
	const withdraw = {bosses: Object.keys(BUILT_IN.bosses), events: Object.keys(BUILT_IN.events)};
	const pack = {format: PACK_FORMAT, name: pick(NAMES, dice), withdraw};
	const roll = path => {
		const holder = path.slice(0, -1).reduce((value, step) => (value[step] ??= {}), pack);
		const field = path.findLast(step => typeof step === 'string');
		holder[path.at(-1)] = sample(path.reduce(stepInto, SCHEMA), field, dice, rarely);
	};
	for (const [table, ids] of Object.entries(IDS)) {
		for (const id of ids) {
			roll([table, id]);
			const isDrawn = table !== 'statuses' && dice.between(0, 3) > 0;
			if (isDrawn) pack[table][id].sprite = spriteFrom(dice, SMALLER_SPRITES[table] ?? LARGEST_SPRITE);
		}
	}
	for (;;) {
		// Each rule or effect that is at fault is drawn again.
		const faults = [...packProblems(BUILT_IN, packShape.parse(pack))].map(({path}) =>
			path.slice(0, path.findLastIndex(step => typeof step === 'number') + 1),
		);
		if (faults.length === 0) return stringify(pack);
		for (const path of faults.sort((one, other) => other.length - one.length)) roll(path);
	}
}
