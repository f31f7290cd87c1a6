// What a command line can say about packs. Reading a pack is left until it is needed, and the YAML parser with it.

import {listed} from '../domain/words.js';
import type {CommandPlan} from './commands.js';
import {oneOf, PLAIN, readPath} from './common-flags.js';
import {UsageError} from './failures.js';
import type {Flag, ParsedFlags} from './flags.js';
import type {PackArguments} from './request.js';

const ACTIONS = ['new', 'check', 'ids', 'schema'] as const;

export const PACK_FLAGS: readonly Flag[] = [
	{name: 'pack', value: 'file', help: 'play with this pack; give it once for each'},
	{name: 'start-with', value: 'name', help: 'a follower or relic to begin with, by its id or name'},
];

export function readPackArguments(parsed: ParsedFlags): {packArguments?: PackArguments} {
	const files = parsed.all('pack').flatMap(file => readPath(file) ?? []);
	const gifts = parsed.all('start-with');
	return files.length + gifts.length > 0 ? {packArguments: {files, gifts}} : {};
}

export const PACK_COMMAND: CommandPlan = {
	name: 'pack',
	summary: 'Write or check a pack: your own followers, relics and monsters for the Uprising',
	operands: [
		{name: '<action>', help: 'new or check, with a file; ids, for the built-in ids; or schema, for the JSON Schema'},
		{name: '[file]', help: 'the pack, a YAML file'},
	],
	flags: {Options: [{...PLAIN, help: 'no pictures and no questions'}]},
	examples: ['new pies.yaml', 'check pies.yaml', 'ids'],
	read(parsed, word, path) {
		const action = oneOf(ACTIONS, word, 'action');
		const file = readPath(path);
		if (!action) throw new UsageError(`pack needs an action; add ${listed(ACTIONS, 'or')}`);
		if (action === 'ids' || action === 'schema') {
			if (file !== undefined) throw new UsageError(`pack ${action} takes no file; send what it prints to one with >`);
			return {kind: 'pack', task: {action}};
		}
		if (file === undefined) throw new UsageError(`pack ${action} needs a file; add one such as pies.yaml`);
		return {kind: 'pack', task: {action, file, plain: parsed.has('plain')}};
	},
};
