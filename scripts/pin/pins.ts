// What a release is held to. The script beside this records it, and the tests read it.

import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath, pathToFileURL} from 'node:url';
import {brotliDecompressSync} from 'node:zlib';

/** One run of the command, with what it printed. */
export type PinnedRun = {
	readonly name: string;
	readonly args: readonly string[];
	readonly input: string;
	/** The text of each file in the home before the run, by its path there. */
	readonly files: Readonly<Record<string, string>>;
	readonly stdout: string;
};

type Tables = Readonly<Record<string, unknown>>;

export type Pins = {readonly runs: readonly PinnedRun[]; readonly tables: Tables};

export function pinsPath(version: string): string {
	return fileURLToPath(new URL(`../../__tests__/fixtures/release-${version}.json.br`, import.meta.url));
}

export function readPins(version: string): Pins {
	return JSON.parse(brotliDecompressSync(readFileSync(pinsPath(version))).toString()) as Pins;
}

/** The data that the campaign's tables export, by name, in the copy of Crumbfall at `root`. */
export async function campaignTablesIn(root: string): Promise<Tables> {
	const folder = join(root, 'source', 'domain', 'campaign', 'content');
	const tables: Record<string, unknown> = {};
	for (const file of readdirSync(folder)) Object.assign(tables, await import(pathToFileURL(join(folder, file)).href));
	return JSON.parse(JSON.stringify(tables)) as Tables;
}
