import {readFileSync} from 'node:fs';
import {basename, join, relative, resolve, sep} from 'node:path';
import {build, stop} from 'esbuild';
import {GAME} from './bundles.js';

/** @import {BuildFailure, BuildOptions, Metafile, OnResolveArgs, Plugin} from 'esbuild' */
/** @import {Sources} from './sources.js' */

/** @satisfies {BuildOptions} */
const OPTIONS = {
	write: false,
	bundle: true,
	metafile: true,
	platform: 'node',
	target: 'node20.19',
	// Names stay, so that a profile can be read.
	minifySyntax: true,
	minifyWhitespace: true,
	// An installed package has no tsconfig.json, and must not pick up that of the project around it.
	tsconfigRaw: {compilerOptions: {jsx: 'react-jsx', verbatimModuleSyntax: true, useDefineForClassFields: true}},
	logLevel: 'silent',
};

/**
 * One function, for load.js to call. A module behind `import()` is still run only when it is asked for.
 * @satisfies {BuildOptions}
 */
const GAME_OPTIONS = {
	entryPoints: ['source/cli/main.ts'],
	format: 'cjs',
	banner: {js: '(function (module, require, importMetaUrl) {"use strict";'},
	footer: {js: '})'},
	supported: {'dynamic-import': false},
	define: {
		'import.meta.url': 'importMetaUrl',
		// React's development build leaks.
		'process.env.NODE_ENV': '"production"',
		// Yoga would load all of Node's HTTP client to fetch its own WebAssembly from a data URL.
		fetch: 'undefined',
	},
};

/** @satisfies {BuildOptions} */
const WORKER_OPTIONS = {entryPoints: ['source/analysis/simulation/worker.ts'], format: 'esm'};

/** What Ink imports that is swapped for the file of the same name in source/ui/ink, which says why. */
const INK_SWAPS = ['./output.js', './measure-text.js', 'widest-line', 'yoga-layout'];
const IN_INK = /[\\/]node_modules[\\/]ink[\\/]build[\\/]/;

/** @param {string} path */
const swapFor = path => `source/ui/ink/${basename(path, '.js')}.ts`;

/**
 * The changes suit the exact version of Ink that is pinned.
 * @param {string} root
 * @returns {Plugin}
 */
const lighterInk = root => ({
	name: 'lighter-ink',
	setup({onResolve, onLoad}) {
		onResolve({filter: new RegExp(`^(${INK_SWAPS.join('|')})$`)}, ({path, importer}) =>
			IN_INK.test(importer) ? {path: join(root, swapFor(path))} : undefined,
		);
		// With DEV=true in the environment, Ink would look for React DevTools and its own package.json.
		onLoad({filter: IN_INK}, ({path}) => ({contents: readFileSync(path, 'utf8').replaceAll('isDev()', 'false')}));
	},
});

/**
 * An Ink that had renamed one of these parts would still run, but slowly and with a growing heap.
 * @param {string} root
 * @param {Metafile} metafile
 */
function assertSwapped(root, {inputs}) {
	const importedByInk = Object.entries(inputs)
		.filter(([path]) => IN_INK.test(resolve(root, path)))
		.flatMap(([, {imports}]) => imports.map(({path}) => path));
	const missed = INK_SWAPS.find(path => !importedByInk.includes(swapFor(path)));
	if (missed) throw new Error(`Ink does not import ${missed}, so ${swapFor(missed)} was not swapped in`);
}

/** These build Unicode tables as they load, for a function that most games never call. */
const SLOW_LIBRARIES = /^(string-width|wrap-ansi|cli-truncate)$/;
/** These screens bring in the art of every game, which the title does not need. The importers take only components. */
const LATER_SCREENS = /\/(screens\/(game|replay|set-up|records\/records)|play\/readers)\.js$/;
const FIRST_SCREENS = /[\\/]ui[\\/](shell[\\/]app|screens[\\/]title)\.tsx$/;

/**
 * Puts off running a module until one of its functions is called. Unlike `import()`, this needs no waiting.
 * @param {string} root
 * @returns {Plugin}
 */
const loadedAtFirstCall = root => ({
	name: 'loaded-at-first-call',
	setup({onResolve, onLoad}) {
		const namespace = 'first-call';
		/**
		 * The suffix keeps apart the modules that one path names from different folders.
		 * @param {OnResolveArgs} request
		 */
		const standIn = ({path, kind, resolveDir}) =>
			kind === 'import-statement'
				? {path, suffix: `?${relative(root, resolveDir)}`, namespace, pluginData: resolveDir}
				: undefined;
		onResolve({filter: SLOW_LIBRARIES}, standIn);
		onResolve({filter: LATER_SCREENS}, request =>
			FIRST_SCREENS.test(request.importer) ? standIn(request) : undefined,
		);
		onLoad({filter: /./, namespace}, ({path, pluginData: resolveDir}) => {
			const names = SLOW_LIBRARIES.test(path) ? ['default'] : functionsOf(join(resolveDir, path.replace(/js$/, 'tsx')));
			const forward = name => `const _${name} = (...all) => (loaded ??= require('${path}')).${name}(...all);`;
			const exported = names.map(name => `_${name} as ${name}`);
			return {contents: `let loaded; ${names.map(forward).join('')} export {${exported.join()}};`, resolveDir};
		});
	},
});

/** @param {string} path */
const functionsOf = path =>
	Array.from(readFileSync(path, 'utf8').matchAll(/^export function (\w+)/gm), ([, name]) => name);

/**
 * Compiles the very bytes that were hashed, even if a file is edited meanwhile.
 * @param {string} root
 * @param {Sources} sources
 * @returns {Plugin}
 */
const fromMemory = (root, sources) => ({
	name: 'from-memory',
	setup({onLoad}) {
		onLoad({filter: /\.(tsx?|json)$/}, ({path}) => {
			const contents = sources.get(relative(root, path).replaceAll(sep, '/'));
			return contents && {contents, loader: 'default'};
		});
	},
});

/** @param {Partial<BuildFailure>} failure */
function explain({errors: [first] = [], message}) {
	const place = first?.location ? `${first.location.file}:${first.location.line}: ` : '';
	return `cannot bundle the game: ${place}${first?.text ?? message}`;
}

/**
 * @param {string} root
 * @param {Sources} sources
 * @returns {Promise<Map<string, string | Uint8Array>>} The bundle's files by name, for one flat folder.
 */
export async function compile(root, sources) {
	try {
		const shared = {
			...OPTIONS,
			absWorkingDir: root,
			plugins: [lighterInk(root), loadedAtFirstCall(root), fromMemory(root, sources)],
		};
		const game = await build({...shared, ...GAME_OPTIONS});
		assertSwapped(root, game.metafile);
		const worker = await build({...shared, ...WORKER_OPTIONS});
		return new Map([
			[GAME, game.outputFiles[0].text],
			['worker.js', worker.outputFiles[0].text],
			// In the user's cache nothing else says that the worker is an ES module.
			['package.json', '{"type": "module"}\n'],
		]);
	} catch (error) {
		throw new Error(explain(/** @type {Error} */ (error)), {cause: error});
	} finally {
		// Or esbuild's helper process would last as long as the game.
		await stop();
	}
}
