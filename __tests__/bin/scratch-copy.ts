import {cpSync, mkdirSync, writeFileSync} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {expect} from '@jest/globals';
import type {Variables} from '../../scripts/support/environment.js';
import {runPiped, temporaryFolder} from '../support/terminal.js';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

export const INK_PARTS = ['./output.js', './measure-text.js', './sanitize-ansi.js', 'widest-line', 'yoga-layout'];

export const inkImporting = (parts: string[]) => parts.map(part => `import '${part}';`).join('');

const TINY_GAME = {
	'node_modules/ink/build/index.js': inkImporting(INK_PARTS),
	...Object.fromEntries(INK_PARTS.map(part => [`source/ui/ink/${basename(part, '.js')}.ts`, ''])),
	'package.json': '{"type": "module"}',
	'source/analysis/simulation/worker.ts': '',
	'source/cli/word.ts': 'export const word = "scone";',
	'source/cli/main.ts': `import 'ink/build/index.js';
	export async function main(commandLine: string[], keepCompiledCode: () => void) {
		keepCompiledCode();
		if (commandLine[0] === 'wait') {
			console.log('waiting');
			for await (const _ of process.stdin) break;
		}
		console.log((await import('./word.js')).word, ...commandLine);
	}`,
};

/** The real launcher and the real esbuild, around a game that prints one word and its arguments. */
export function scratchCopy() {
	const root = join(temporaryFolder(), 'a copy #1');
	const launcher = join(root, 'bin', 'crumbfall.js');
	const write = (path: string, text: string) => {
		mkdirSync(dirname(join(root, path)), {recursive: true});
		writeFileSync(join(root, path), text);
	};
	for (const path of ['bin', 'node_modules/esbuild', 'node_modules/@esbuild']) {
		cpSync(join(CHECKOUT, path), join(root, path), {recursive: true});
	}
	for (const [path, text] of Object.entries(TINY_GAME)) write(path, text);
	return {
		root,
		launcher,
		write,
		say: (word: string) => write('source/cli/word.ts', `export const word = "${word}";`),
		start: (env: Variables = {}, ...commandLine: string[]) => runPiped(commandLine, {launcher, env}),
	};
}

export const printed = (line: string) => ({code: 0, stdout: `${line}\n`, stderr: ''});

export const failedWith = (message: RegExp) => ({code: 1, stdout: '', stderr: expect.stringMatching(message)});
