// What an author looks up. Both are made from what the game really uses.

import * as z from 'zod';
import {BUILT_IN} from '../domain/uprising/content/built-in.js';
import {PACK_TABLES, packShape} from '../domain/uprising/packs/format.js';

export const REFERENCES = {ids: builtInIds, schema: jsonSchema};

function builtInIds(): string {
	return PACK_TABLES.flatMap(table => [
		`${table}:\n`,
		...Object.entries<{name: string}>(BUILT_IN[table]).map(([id, {name}]) => `  ${id}: ${name}\n`),
	]).join('');
}

/** For editors. Draft 7 is the latest that they all know. It cannot tell whether a name exists. */
function jsonSchema(): string {
	const schema = z.toJSONSchema(packShape, {target: 'draft-7', io: 'input', reused: 'ref'});
	return `${JSON.stringify({title: 'A pack for Crumbfall', ...schema}, null, '\t')}\n`;
}
