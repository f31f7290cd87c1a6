// What only real processes and a real disk can show.
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {chmodSync, existsSync, symlinkSync} from 'node:fs';
import {join} from 'node:path';
import {text} from 'node:stream/consumers';
import {fileURLToPath} from 'node:url';
import {afterAll, beforeAll, expect, test} from '@jest/globals';
import {build} from 'esbuild';
import {makeTemporaryFolder, removeFolder} from '../../scripts/support/environment.js';
import {verify} from '../../source/domain/verification.js';
import {testOnPosix} from '../support/terminal.js';
import {begin, type Home, leaveSave, newHome} from './support.js';

const PLAYER = `
	import {writeSync} from 'node:fs';
	import {RULES} from './domain/catalogue.js';
	import {Session} from './domain/session.js';
	import {Store} from './storage/store.js';

	const [task, name] = process.argv.slice(2);
	// No folder is read-only to root.
	if (name === 'nobody' && process.getuid() === 0) process.setuid(65534);
	// Games of one seed that end in the same millisecond count as copies, so no two racers' clocks ever agree.
	const lane = Math.max(0, ['a', 'b', 'c'].indexOf(name));
	const store = new Store(process.env, () => new Date(3 * Math.floor(Date.now() / 3) + lane));
	const keep = (game, seed, origin) => store.keep(Session.begin({game, seed, options: RULES[game].defaults}), origin);
	const finish = kept => {
		while (kept.session.prompt()) kept.session.choose('y');
		return kept.session.result().finished;
	};

	if (task === 'fight') {
		const {session} = store.resume('arena') ?? keep('arena', 'endless', 'fresh');
		while (session.prompt()) {
			session.choose(session.prompt().default ?? 'y');
			writeSync(1, session.recording().choices.length + ' ');
		}
	} else if (task === 'race') {
		finish(keep('knight', 'daily-2026-12-25', 'daily'));
		for (let game = 0; game < 10; game++) finish(keep('knight', name + game, 'fresh')) && store.history();
	} else {
		const finished = [store.resume('knight')].filter(Boolean).map(finish);
		finished.push(finish(keep('knight', 'daily-2026-12-25', 'daily')));
		store.markSeen('hint:flee');
		writeSync(1, JSON.stringify({finished, notices: store.takeNotices()}));
	}
`;

const folder = makeTemporaryFolder();
const player = join(folder, 'player.mjs');

beforeAll(() =>
	build({
		stdin: {contents: PLAYER, resolveDir: fileURLToPath(new URL('../../source', import.meta.url))},
		banner: {js: `import {createRequire} from 'node:module'; const require = createRequire(import.meta.url);`},
		outfile: player,
		bundle: true,
		format: 'esm',
		platform: 'node',
	}),
);
afterAll(() => removeFolder(folder));

function start(home: Home, task: string[], wrapper: string[] = []) {
	const [program, ...rest] = [...wrapper, process.execPath, player, ...task];
	return spawn(program!, rest, {
		env: {...process.env, CRUMBFALL_HOME: home.folder},
		stdio: ['ignore', 'pipe', 'inherit'],
	});
}

test('kill -9 at any moment loses no choice that was seen, and leaves no lock in the way', async () => {
	const home = newHome();
	for (const bursts of [1, 3, 5, 8]) {
		const child = start(home, ['fight']);
		const said: string[] = [];
		child.stdout.on('data', data => said.push(String(data)) === bursts && child.kill('SIGKILL'));
		await once(child, 'close');
		const seen = Number(said.join('').trim().split(' ').at(-1));

		const store = home.open();
		const kept = store.resume('arena')!;
		kept.release();
		expect([seen, seen + 1]).toContain(kept.session.recording().choices.length);
		expect([kept.saved, store.takeNotices()]).toEqual([true, []]);
		expect(verify(kept.session.recording()).verdict).toBe('verified');
	}
});

test('copies that run at once lose no finished game, and one of them has the first daily attempt', async () => {
	const home = newHome();
	await Promise.all(['a', 'b', 'c'].map(name => once(start(home, ['race', name]), 'close')));
	const store = home.open();
	const games = store.history();
	expect(games).toHaveLength(33);
	expect(games.filter(game => game.origin === 'daily' && game.unranked === null)).toHaveLength(1);
	expect(store.takeNotices()).toEqual([]);
});

testOnPosix.each([
	['read-only', 0o555, [true, true]],
	['closed', 0o000, [true]],
])('with a %s home the games play, with one notice', async (_, mode, finished) => {
	const home = newHome();
	leaveSave(home);
	const folders = [home.path('saves'), home.folder];
	for (const path of folders) chmodSync(path, mode);
	const report = await text(start(home, ['play', 'nobody']).stdout);
	for (const path of folders.reverse()) chmodSync(path, 0o755);
	const notice = `Cannot save in ${home.folder}: permission is denied. The game plays on unsaved.`;
	expect(JSON.parse(report)).toEqual({finished, notices: [notice]});
});

testOnPosix.each([0, 1])(
	'with room for %i blocks a file the games play, with one notice, and nothing is cut short',
	async blocks => {
		const home = newHome();
		const session = leaveSave(home);
		const report = await text(start(home, ['play'], ['sh', '-c', `ulimit -f ${blocks}; exec "$@"`, 'sh']).stdout);
		expect(JSON.parse(report)).toEqual({finished: [true, true], notices: [expect.stringMatching(/^Cannot save in /)]});
		const store = home.open();
		expect(store.resume('knight')?.session.snapshot()).toEqual(session.snapshot());
		expect([store.history(), store.takeNotices()]).toEqual([[], []]);
	},
);

(existsSync('/dev/full') ? test : test.skip)(
	'a disk that fills costs one notice, and saving starts again with room',
	() => {
		const home = newHome();
		const store = home.open();
		const kept = store.keep(begin('arena'), 'fresh');
		const before = home.read('saves/arena.json');
		for (let choice = 0; choice < 2; choice++) {
			symlinkSync('/dev/full', home.path('saves/arena.draft'));
			kept.session.choose('next');
		}
		expect([kept.saved, home.read('saves/arena.json')]).toEqual([false, before]);
		expect(store.takeNotices()).toEqual([
			`Cannot save in ${home.folder}: the disk is full. The game plays on unsaved.`,
		]);

		kept.session.choose('next');
		kept.release();
		expect(home.open().resume('arena')?.session.snapshot()).toEqual(kept.session.snapshot());
	},
);

test('the settings for the first frame need neither zod nor the rules', async () => {
	const {metafile} = await build({
		entryPoints: [fileURLToPath(new URL('../../source/storage/first-settings.ts', import.meta.url))],
		external: ['./settings-file.js'],
		bundle: true,
		format: 'esm',
		platform: 'node',
		write: false,
		metafile: true,
	});
	expect(Object.keys(metafile.inputs).filter(path => /zod|source\/domain/.test(path))).toEqual([]);
	const imports = Object.values(metafile.outputs).flatMap(output => output.imports);
	expect(imports.filter(({path}) => path.includes('settings-file'))).toMatchObject([{kind: 'dynamic-import'}]);
});
