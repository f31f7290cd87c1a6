import {spawnSync} from 'node:child_process';
import {
	chmodSync,
	cpSync,
	existsSync,
	readdirSync,
	readFileSync,
	renameSync,
	rmSync,
	statSync,
	utimesSync,
	writeFileSync,
} from 'node:fs';
import {delimiter, dirname, join} from 'node:path';
import {describe, expect, test} from '@jest/globals';
import {share, UNPRIVILEGED, whileReadOnly} from '../../scripts/support/read-only.js';
import {runPiped, startProgram, temporaryFolder, testOnLinux, testOnPosix} from '../support/terminal.js';
import {failedWith, INK_PARTS, inkImporting, printed, scratchCopy} from './scratch-copy.js';

type Copy = ReturnType<typeof scratchCopy>;

const before = (code: string) => ({NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}`});
/** The launcher stamps only sources that have been left alone for a while. */
const AN_HOUR_LATER = before('const now = Date.now(); Date.now = () => now + 3_600_000');

const bundlesOn = (cache: string) =>
	readdirSync(cache)
		.filter(name => !name.startsWith('.'))
		.map(name => join(cache, name));
const bundlesOf = ({root}: Copy) => bundlesOn(join(root, 'dist'));

describe('bundling', () => {
	test('the first start bundles, and later ones go by the stamp', async () => {
		const copy = scratchCopy();
		expect(await copy.start(AN_HOUR_LATER, '--name', 'Sir Crumb')).toEqual(printed('scone --name Sir Crumb'));
		rmSync(join(copy.root, 'bin', 'prepare.js'));
		expect(await copy.start()).toEqual(printed('scone'));
	});

	test('an edit is run, even one that keeps the size and the modification time', async () => {
		const copy = scratchCopy();
		const word = join(copy.root, 'source', 'cli', 'word.ts');
		utimesSync(word, 1000, 1000);
		await copy.start(AN_HOUR_LATER);
		copy.say('torte');
		utimesSync(word, 1000, 1000);
		expect(await copy.start()).toEqual(printed('torte'));
	});

	test('sources are not stamped while an edit could share their tick of the clock', async () => {
		const copy = scratchCopy();
		await copy.start(before(`Date.now = () => ${statSync(join(copy.root, 'source', 'cli', 'word.ts')).ctimeMs}`));
		expect(existsSync(join(copy.root, 'dist', '.stamp'))).toBe(false);
	});

	test('a source that is missing or broken is named in one line, and the old bundle is not run', async () => {
		const copy = scratchCopy();
		await copy.start(AN_HOUR_LATER);
		rmSync(join(copy.root, 'source', 'cli', 'word.ts'));
		expect(await copy.start()).toEqual(failedWith(/^crumbfall: cannot bundle the game: .*"\.\/word\.js"; .*\n$/));
		copy.write('source/cli/word.ts', '\nexport const = 1;');
		expect(await copy.start()).toEqual(failedWith(/^crumbfall: cannot bundle the game: source.cli.word.ts:2: .*\n$/));
	});

	test.each(INK_PARTS)('an Ink that no longer imports %s is refused', async part => {
		const copy = scratchCopy();
		copy.write('node_modules/ink/build/index.js', inkImporting(INK_PARTS.filter(other => other !== part)));
		expect(await copy.start()).toEqual(failedWith(new RegExp(`Ink does not import ${part}, so .* was not swapped in`)));
	});

	test('a package that is installed beside its libraries bundles', async () => {
		const {root} = scratchCopy();
		const installed = join(root, 'node_modules', 'crumbfall');
		for (const path of ['bin', 'source', 'package.json'])
			cpSync(join(root, path), join(installed, path), {recursive: true});
		expect(await runPiped([], {launcher: join(installed, 'bin', 'crumbfall.js')})).toEqual(printed('scone'));
	});

	test('compiled code is kept once, and again when V8 refuses it', async () => {
		const copy = scratchCopy();
		const kept = () => statSync(join(bundlesOf(copy)[0], 'compiled.cache')).mtimeMs;
		await copy.start();
		const first = kept();
		await copy.start();
		expect(kept()).toBe(first);
		expect(await copy.start({NODE_OPTIONS: '--max-old-space-size=99'})).toEqual(printed('scone'));
		expect(kept()).toBeGreaterThan(first);
	});

	test('an old Node is told what to install', async () => {
		const oldNode = before('Object.defineProperty(process.versions, "node", {value: "20.18.3"})');
		expect(await scratchCopy().start(oldNode)).toEqual(failedWith(/Node 20\.18\.3 is too old; install Node 20\.19/));
	});
});

describe('a broken install', () => {
	test.each([
		['deleted', path => rmSync(path)],
		['emptied', path => writeFileSync(path, '')],
		['cut short', path => writeFileSync(path, readFileSync(path).subarray(0, 9))],
		['zeroed at its end', path => writeFileSync(path, readFileSync(path).fill(0, statSync(path).size >> 1))],
	])('repairs any file of its bundle that is %s', async (_, damage) => {
		const copy = scratchCopy();
		copy.write('source/analysis/simulation/worker.ts', 'console.log("a worker");');
		await copy.start(AN_HOUR_LATER);
		const [bundle] = bundlesOf(copy);
		for (const name of ['game.js', 'worker.js', 'checksums.json', 'compiled.cache', '../.stamp']) {
			const path = join(bundle, name);
			damage(path);
			const damaged = existsSync(path) ? readFileSync(path) : undefined;
			expect(await copy.start(AN_HOUR_LATER)).toEqual(printed('scone'));
			expect(readFileSync(path)).not.toEqual(damaged);
		}
	});

	test.each(['bin/launch.js', 'bin/bundles.js', 'source/cli/main.ts', 'node_modules/esbuild/lib/main.js'])(
		'says what to do when %s is emptied',
		async path => {
			const copy = scratchCopy();
			copy.write(path, '');
			expect(await copy.start()).toEqual(failedWith(/^crumbfall: .*; .*a copy #1.* install Crumbfall again\n$/));
			for (const lockfile of ['package-lock.json', 'node_modules/.package-lock.json'])
				copy.write(lockfile, '{"packages": {}}');
			expect(await copy.start()).toEqual(failedWith(/^crumbfall: .*; .*"git status".*"npm ci".*\n$/));
		},
	);
});

describe('several copies at once', () => {
	test('they share one bundle and leave no drafts', async () => {
		const copy = scratchCopy();
		const results = await Promise.all([1, 2, 3].map(() => copy.start()));
		expect(results).toEqual([1, 2, 3].map(() => printed('scone')));
		expect(readdirSync(join(copy.root, 'dist')).filter(name => !/^\.(npmignore|stamp)$/.test(name))).toHaveLength(1);
	});

	test('a running game outlives an edit, and the removal of its bundle', async () => {
		const copy = scratchCopy();
		const game = startProgram(process.execPath, [copy.launcher, 'wait']);
		await game.waitFor('waiting');
		const [first] = bundlesOf(copy);
		copy.say('torte');
		expect(await copy.start(AN_HOUR_LATER)).toEqual(printed('torte'));
		expect(bundlesOf(copy)).toEqual([expect.not.stringContaining(first)]);
		game.press('enter');
		await game.waitFor('scone wait');
	});

	test('an old bundle that was started just now is not removed', async () => {
		const copy = scratchCopy();
		await copy.start();
		utimesSync(bundlesOf(copy)[0], 1000, 1000);
		await copy.start();
		copy.say('torte');
		await copy.start();
		expect(bundlesOf(copy)).toHaveLength(2);
	});
});

testOnPosix('a read-only install bundles into the cache, or else a temporary folder, or says why not', async () => {
	const copy = scratchCopy();
	const [open, closed] = [temporaryFolder(), dirname(copy.root)];
	share(open, 'writable');
	const startWith = (home: string, temporary: string) =>
		copy.start({...UNPRIVILEGED, CRUMBFALL_HOME: home, TMPDIR: temporary});
	await whileReadOnly(closed, async () => {
		expect(await startWith(closed, closed)).toEqual(failedWith(/cannot write to .*EACCES.*set CRUMBFALL_HOME.*\n$/));
		expect(await startWith(closed, open)).toEqual(printed('scone'));
		expect(readdirSync(open).filter(name => name.startsWith('crumbfall'))).toEqual([]);
		expect(await startWith(open, closed)).toEqual(printed('scone'));
		expect(bundlesOn(join(open, 'cache'))).toHaveLength(1);
	});
});

testOnLinux('a read-only install starts though its home is in /proc', async () => {
	const copy = scratchCopy();
	const temporary = temporaryFolder();
	share(temporary, 'writable');
	const env = {...UNPRIVILEGED, CRUMBFALL_HOME: '/proc/x/y', TMPDIR: temporary};
	const start = () =>
		whileReadOnly(dirname(copy.root), async () => expect(await copy.start(env)).toEqual(printed('scone')));
	await start();
	// With a bundle of its own, only V8's compiled code goes to the home.
	await copy.start();
	await start();
});

describe('installing', () => {
	const lockfile = (version: string) =>
		JSON.stringify({packages: {'': {}, 'node_modules/esbuild': {version}, 'node_modules/jest': {version, dev: true}}});

	/** A checkout whose `npm` is the given shell script. */
	function checkout(npm = 'echo added; cp package-lock.json node_modules/.package-lock.json') {
		const copy = scratchCopy();
		copy.write('package-lock.json', lockfile('1.0.0'));
		copy.write('tools/npm', `#!/bin/sh\necho "$@" >> calls\n${npm}\n`);
		chmodSync(join(copy.root, 'tools', 'npm'), 0o755);
		return {
			...copy,
			start: () => copy.start({PATH: `${join(copy.root, 'tools')}${delimiter}${process.env.PATH}`}),
			calls: () => readFileSync(join(copy.root, 'calls'), 'utf8').trim().split('\n'),
		};
	}

	testOnPosix('copies that start together install once, without the tools, and keep npm off stdout', async () => {
		const copy = checkout();
		const results = await Promise.all([copy.start(), copy.start()]);
		expect(results.map(({stdout}) => stdout)).toEqual(['scone\n', 'scone\n']);
		expect(copy.calls()).toEqual([expect.stringMatching(/^ci .*--omit=dev$/)]);
	});

	testOnPosix('outdated libraries are replaced, despite the lock of an install that was killed', async () => {
		const copy = checkout();
		copy.write('node_modules/.package-lock.json', lockfile('0.9.0'));
		copy.write('node_modules/jest/package.json', '{}');
		copy.write('dist/.installing', String(spawnSync('true').pid));
		expect(await copy.start()).toMatchObject({code: 0, stdout: 'scone\n'});
		expect(copy.calls()).toEqual([expect.stringMatching(/^ci .*--include=dev$/)]);
	});

	testOnPosix('a library that has been deleted is installed again', async () => {
		const copy = checkout('mv esbuild node_modules');
		copy.write('node_modules/.package-lock.json', lockfile('1.0.0'));
		renameSync(join(copy.root, 'node_modules', 'esbuild'), join(copy.root, 'esbuild'));
		expect(await copy.start()).toMatchObject({code: 0, stdout: 'scone\n'});
	});

	testOnPosix("a failure shows npm's reason and what to do, and holds up no later start", async () => {
		const copy = checkout('echo no network; exit 1');
		expect(await copy.start()).toEqual(
			failedWith(/needs the network.*\nno network\ncrumbfall: "npm ci" failed in .*start again\n$/),
		);
		expect(readdirSync(join(copy.root, 'dist'))).toEqual([]);
	});
});
