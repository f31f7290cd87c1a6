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
const INK_SWAPS = ['./output.js', './measure-text.js', './sanitize-ansi.js', 'widest-line', 'yoga-layout'];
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

/** These load Unicode tables or large parts of Node, for a function that most games never call. */
const SLOW_LIBRARIES = /^(string-width|wrap-ansi|cli-truncate|terminal-size)$/;
/** Only stored files need it. An import of any other name fails the build. */
const CRYPTO = {filter: /^node:crypto$/, names: ['createHash', 'randomBytes', 'randomUUID']};
const IN_STORAGE = /[\\/]source[\\/]storage[\\/][\w-]+\.ts$/;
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
		onResolve({filter: SLOW_LIBRARIES}, request => standIn(root, namespace, request));
		onResolve({filter: LATER_SCREENS}, request =>
			FIRST_SCREENS.test(request.importer) ? standIn(root, namespace, request) : undefined,
		);
		onResolve({filter: CRYPTO.filter}, request =>
			IN_STORAGE.test(request.importer) ? standIn(root, namespace, request) : undefined,
		);
		onLoad({filter: /./, namespace}, ({path, pluginData: resolveDir}) => {
			const names = functionsOf(path, resolveDir);
			return {contents: forwarding(path, names, name => `(...all) => load().${name}(...all)`), resolveDir};
		});
	},
});

/**
 * @param {string} path
 * @param {string} folder
 */
function functionsOf(path, folder) {
	if (SLOW_LIBRARIES.test(path)) return ['default'];
	return CRYPTO.filter.test(path) ? CRYPTO.names : exportsOf(join(folder, path.replace(/js$/, 'tsx')), 'function');
}

/** A game's shapes and validation check stored files, and zod is slow to build them. Their users only read fields. */
const FILE_CHECKS = /^\.\/(shapes|validation)\.js$/;
/** Only an object can be stood in for, so an import of any other name, such as a number's, fails the build. */
const CHECK_NAMES = /(Shapes|Validation)$/;
const GAME_RULES = /[\\/]source[\\/]domain[\\/][\w-]+[\\/]rules\.ts$/;

/**
 * Puts off running a module until a field of one of its objects is read.
 * @param {string} root
 * @returns {Plugin}
 */
const loadedAtFirstRead = root => ({
	name: 'loaded-at-first-read',
	setup({onResolve, onLoad}) {
		const namespace = 'first-read';
		onResolve({filter: FILE_CHECKS}, request =>
			GAME_RULES.test(request.importer) ? standIn(root, namespace, request) : undefined,
		);
		onLoad({filter: /./, namespace}, ({path, pluginData: resolveDir}) => {
			const names = exportsOf(join(resolveDir, path.replace(/js$/, 'ts')), 'const').filter(name =>
				CHECK_NAMES.test(name),
			);
			const forward = name => `new Proxy({}, {get: (_, field) => load().${name}[field]})`;
			return {contents: forwarding(path, names, forward), resolveDir};
		});
	},
});

/**
 * The suffix keeps apart the modules that one path names from different folders.
 * @param {string} root
 * @param {string} namespace
 * @param {OnResolveArgs} request
 */
const standIn = (root, namespace, {path, kind, resolveDir}) =>
	kind === 'import-statement'
		? {path, suffix: `?${relative(root, resolveDir)}`, namespace, pluginData: resolveDir}
		: undefined;

/**
 * The code of a stand-in, whose exports reach the real module through `load()`.
 * @param {string} path
 * @param {string[]} names
 * @param {(name: string) => string} forward
 */
function forwarding(path, names, forward) {
	const exported = names.map(name => `const _${name} = ${forward(name)}; export {_${name} as ${name}};`);
	return `let loaded; const load = () => (loaded ??= require('${path}')); ${exported.join('')}`;
}

/**
 * @param {string} path
 * @param {'function' | 'const'} kind
 */
const exportsOf = (path, kind) =>
	Array.from(readFileSync(path, 'utf8').matchAll(new RegExp(`^export ${kind} (\\w+)`, 'gm')), ([, name]) => name);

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

/**
 * esbuild leaves other letters in regular expressions, and a single one doubles the memory that the whole text takes.
 * @param {string} code
 */
const asAscii = code =>
	code.replace(/[\u0080-\uFFFF]/g, letter => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);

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
		const game = await build({...shared, ...GAME_OPTIONS, plugins: [...shared.plugins, loadedAtFirstRead(root)]});
		assertSwapped(root, game.metafile);
		const worker = await build({...shared, ...WORKER_OPTIONS});
		return new Map([
			[GAME, asAscii(game.outputFiles[0].text)],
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
