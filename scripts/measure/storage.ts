// The cost of storage in docs/performance.md: npx tsx scripts/measure/storage.ts

import {copyFileSync, readdirSync, statSync, utimesSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {MAX_BATTLES} from '../../source/domain/arena/game.js';
import {RULES} from '../../source/domain/catalogue.js';
import {itemAt, sumOf} from '../../source/domain/lists.js';
import type {Setup} from '../../source/domain/recording.js';
import {Session} from '../../source/domain/session.js';
import {Store} from '../../source/storage/store.js';
import {cpuMilliseconds} from '../support/cpu.js';
import {makeTemporaryFolder, removeFolder} from '../support/environment.js';

const CHOICES_AVERAGED = 25;
const GAMES_STORED = 10_000;
const LINES_IN_A_BAD_FILE = 575_000;

const home = makeTemporaryFolder();
const open = (): Store => new Store({CRUMBFALL_HOME: home});

function cpuTimeOf(action: () => unknown): number {
	const start = cpuMilliseconds();
	action();
	return cpuMilliseconds() - start;
}

function timed(action: () => unknown): string {
	return `${cpuTimeOf(action).toFixed(0)} ms`;
}

function measureSaving(name: string, setup: Setup, isDone: (choices: number, session: Session) => boolean): void {
	const session = Session.begin(setup);
	const costs: number[] = [];
	let start = 0;
	session.afterEachChoice(() => (start = cpuMilliseconds()));
	const kept = open().keep(session, 'fresh');
	session.afterEachChoice(() => costs.push(cpuMilliseconds() - start));
	while (!isDone(costs.length, session)) session.choose(session.prompt()?.default ?? 'y');
	kept.release();

	const saving = sumOf(costs.slice(-CHOICES_AVERAGED), cost => cost) / CHOICES_AVERAGED;
	const kilobytes = statSync(join(home, 'saves', `${setup.game}.json`)).size / 1000;
	const summary = timed(() => open().saveOf(setup.game));
	const resuming = timed(() => open().resume(setup.game)?.release());
	console.log(
		`${name}: ${kilobytes.toFixed(0)} kB, save ${saving.toFixed(1)} ms, sum up ${summary}, resume ${resuming}`,
	);
}

function measureHistory(): void {
	const {session} = open().keep(Session.begin({game: 'knight', seed: 'a', options: RULES.knight.defaults}), 'fresh');
	while (session.prompt()) session.choose(session.result().victories < 3 ? 'y' : 'n');
	const folder = join(home, 'replays');
	const replay = join(folder, itemAt(readdirSync(folder), 0));
	for (let copy = 1; copy < GAMES_STORED; copy++) {
		copyFileSync(replay, join(folder, `20260101-000000-knight-${String(copy).padStart(8, '0')}.json`));
	}
	utimesSync(folder, 0, 0);

	const store = open();
	const rebuilding = timed(() => open().history());
	const opening = timed(() => store.history());
	const ranking = timed(() => store.hallOfFame('knight'));
	console.log(`${store.history().length} games: rebuild ${rebuilding}, open ${opening}, rank ${ranking}`);
}

function measureRefusing(): void {
	const path = join(home, 'bad.json');
	const lines = '{"type":"welcome","number":100},\n'.repeat(LINES_IN_A_BAD_FILE);
	const sound = `[${lines}0]`;
	writeFileSync(path, `[${lines}oops]`);
	const least = (action: () => unknown): number => Math.min(...Array.from({length: 5}, () => cpuTimeOf(action)));
	const ratio = least(() => open().replayAt(path)) / least(() => JSON.parse(sound));
	console.log(`Refusing ${(sound.length / 1e6).toFixed(0)} MB with a bad last line: ${ratio.toFixed(1)} parses`);
}

const arena: Setup<'arena'> = {game: 'arena', seed: 'a', options: {...RULES.arena.defaults, even: true}};
const clans = Array.from({length: 10}, (_, index) => ({name: `Clan ${index}`, citizens: 'B'.repeat(1000)}));

measureSaving('One battle', arena, choices => choices === CHOICES_AVERAGED);
measureSaving('99 even battles', arena, (_, session) => (session as Session<'arena'>).view().battle === MAX_BATTLES);
measureSaving('10 clans of 1,000', {game: 'clans', seed: 'a', options: {clans}}, choices => choices === 50);
measureHistory();
measureRefusing();
removeFolder(home);
