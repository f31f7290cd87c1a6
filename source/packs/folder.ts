import {readdirSync} from 'node:fs';
import {join} from 'node:path';
import {quietly} from '../storage/problems.js';
import {type PackReading, readPack} from './read.js';

export type FoundPack = PackReading & {readonly path: string; readonly file: string};

/** A folder that is missing or closed has none. Hidden files are what editors and macOS leave behind. */
export function packsIn(folder: string): FoundPack[] {
	return (quietly(() => readdirSync(folder)) ?? [])
		.filter(file => /^[^.].*\.ya?ml$/i.test(file))
		.sort()
		.map(file => ({file, path: join(folder, file), ...readPack(join(folder, file))}));
}
