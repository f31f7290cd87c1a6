// What Crumbfall 1.0 understands. It may share a home with this version, and it renames a file of format 1 that it
// cannot make sense of, so nothing else is ever written in that format. These lists never change.

import * as z from 'zod';
import {memo} from '../domain/memo.js';
import type {Recording} from '../domain/recording.js';
import {FORMAT} from './format.js';
import type {Fields} from './json.js';
import type {Keys, Settings} from './settings.js';
import type {GameRecord} from './shapes.js';

/** Each is built at its first use, since a start needs none. */
const OPTIONS: Readonly<Record<string, () => z.ZodType>> = {
	campaign: () => z.strictObject({knight: z.enum(['duncan', 'brioche', 'ginger']), difficulty: z.int().max(5)}),
	clans: () =>
		z.strictObject({
			clans: z
				.array(
					z.strictObject({
						name: z.string(),
						citizens: z
							.int()
							.max(1000)
							.or(z.string().regex(/^[ABC]+$/)),
					}),
				)
				.max(10),
		}),
	arena: () => z.strictObject({players: z.tuple([z.string(), z.string()]), even: z.boolean()}),
	knight: () => z.strictObject({name: z.string()}),
};

const SETTINGS = ['speed', 'reducedMotion', 'colours', 'colourBlind', 'ascii', 'odds'];
const SETTING_VALUES = [true, false, 'slow', 'normal', 'fast', 'instant', 'auto', 'truecolor', '256', '16', 'none'];
const ACTIONS = ['up', 'down', 'yes', 'no', 'pause', 'faster', 'slower', 'log', 'details', 'help', 'again', 'quit'];

const optionShapes = memo<z.ZodType>();

type Head = Pick<Recording, 'game' | 'options' | 'rulesVersion'>;

export function isGameOfFirstRelease({game, options, rulesVersion}: Head): boolean {
	const build = OPTIONS[game];
	return rulesVersion === 1 && build !== undefined && optionShapes(game, build).safeParse(options).success;
}

/** The fields with which a save or a replay begins, in the lowest format that can hold its game. */
export function openingFields(kind: 'save' | 'replay', head: Head, record?: GameRecord): Fields {
	if (!isGameOfFirstRelease(head)) return {format: FORMAT, kind, record};
	return {format: 1, kind, ticket: record && {id: record.id, origin: record.origin, bar: record.unranked}};
}

/** The settings that it can read, and the rest. Each part has its share of the `keys`. */
export function splitSettings({keys, ...settings}: Settings): [first: Fields, later: Fields] {
	const isKnown = (name: string, value: unknown): boolean =>
		SETTINGS.includes(name) && SETTING_VALUES.some(known => known === value);
	const part = (known: boolean): Fields => ({
		...Object.fromEntries(Object.entries(settings).filter(([name, value]) => isKnown(name, value) === known)),
		keys: Object.fromEntries(Object.entries(keys).filter(([action]) => ACTIONS.includes(action) === known)),
	});
	return [part(true), part(false)];
}

/** Its players may have chosen the key of a later action for something else. That action then gets a free letter. */
export function withFreeKeys(keys: Keys, chosen: Partial<Keys>): Keys {
	const free: Record<string, string> = {...keys};
	for (const [action, key] of Object.entries(keys)) {
		if (ACTIONS.includes(action) || action in chosen) continue;
		const taken = Object.entries(free).flatMap(([other, used]) => (other === action ? [] : used));
		free[action] = [key, ...Array.from('abcdefghijklmnopqrstuvwxyz')].find(letter => !taken.includes(letter)) ?? key;
	}
	return free as Keys;
}
