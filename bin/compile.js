import {basename, join, relative, sep} from 'node:path';
import {build, stop} from 'esbuild';

/** @import {BuildFailure, BuildOptions, Plugin} from 'esbuild' */
/** @import {Sources} from './sources.js' */

/** @satisfies {BuildOptions} */
const OPTIONS = {
	entryPoints: {main: 'source/cli/main.ts', worker: 'source/analysis/simulation/worker.ts'},
	outdir: 'dist',
	write: false,
	bundle: true,
	splitting: true,
	format: 'esm',
	platform: 'node',
	target: 'node20.19',
	// Names stay, so that a profile can be read.
	minifySyntax: true,
	minifyWhitespace: true,
	// React's development build leaks.
	define: {'process.env.NODE_ENV': '"production"'},
	// Libraries written as CommonJS require Node's own modules.
	banner: {
		js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
	},
	// An installed package has no tsconfig.json, and must not pick up that of the project around it.
	tsconfigRaw: {compilerOptions: {jsx: 'react-jsx', verbatimModuleSyntax: true, useDefineForClassFields: true}},
	logLevel: 'silent',
};

/** @type {Plugin} With DEV=true in the environment, Ink would look for React DevTools and its own package.json. */
const withoutDevtools = {
	name: 'without-devtools',
	setup({onLoad}) {
		onLoad({filter: /[\\/]ink[\\/]build[\\/]devtools\.js$/}, () => ({contents: ''}));
		onLoad({filter: /[\\/]ink[\\/]build[\\/]utils\.js$/}, () => ({contents: 'export const isDev = () => false;'}));
	},
};

/**
 * Swaps three small parts of Ink for those in source/ui/ink, which say why. They suit the exact version that is pinned.
 * @param {string} root
 * @returns {Plugin}
 */
const lighterInk = root => ({
	name: 'lighter-ink',
	setup({onResolve}) {
		onResolve({filter: /^(\.\/output\.js|\.\/measure-text\.js|widest-line)$/}, ({path, importer}) =>
			/[\\/]node_modules[\\/]ink[\\/]build[\\/]/.test(importer)
				? {path: join(root, 'source', 'ui', 'ink', `${basename(path, '.js')}.ts`)}
				: undefined,
		);
	},
});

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
		const plugins = [withoutDevtools, lighterInk(root), fromMemory(root, sources)];
		const {outputFiles} = await build({...OPTIONS, absWorkingDir: root, plugins});
		/** @type {Map<string, string | Uint8Array>} */
		const files = new Map(outputFiles.map(({path, contents}) => [basename(path), contents]));
		// In the cache folder nothing else says that these are ES modules.
		return files.set('package.json', '{"type": "module"}\n');
	} catch (error) {
		throw new Error(explain(/** @type {Error} */ (error)), {cause: error});
	} finally {
		// Or esbuild's helper process would last as long as the game.
		await stop();
	}
}
