// The table of growth in docs/stored-files.md: npx tsx --expose-gc scripts/measure/growth.ts

import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {Readable} from 'node:stream';
import {botFor} from '../../source/analysis/player-bot.js';
import {RULES} from '../../source/domain/catalogue.js';
import {beatsOf, type Setup} from '../../source/domain/recording.js';
import {Session} from '../../source/domain/session.js';
import {readLines} from '../../source/plain/read-lines.js';
import {textOf} from '../../source/storage/format.js';
import {Store} from '../../source/storage/store.js';
import {cpuMilliseconds} from '../support/cpu.js';
import {makeTemporaryFolder, removeFolder} from '../support/environment.js';

const REPEATS = 7;
const MEGABYTE = 1_000_000;

/** Prepares an input of so many times the usual size, and returns what reads it. */
type Input = (scale: number) => () => unknown;

const home = makeTemporaryFolder();
const open = (): Store => new Store({CRUMBFALL_HOME: home});

function heapBytes(): number {
	if (!globalThis.gc) throw new Error('Run this with --expose-gc.');
	globalThis.gc();
	return process.memoryUsage().heapUsed;
}

async function costOf(read: () => unknown): Promise<string> {
	const kept: unknown[] = [];
	const times: number[] = [];
	await read();
	const heap = heapBytes();
	for (let repeat = 0; repeat < REPEATS; repeat++) {
		const start = cpuMilliseconds();
		kept.push(await read());
		times.push(cpuMilliseconds() - start);
	}
	return `${Math.min(...times).toFixed(1)} ms, ${((heapBytes() - heap) / kept.length / MEGABYTE).toFixed(2)} MB`;
}

/** `stall` may give a choice that makes the game longer; otherwise the bot plays. */
function replayOf(setup: Setup, stall: (session: Session) => string | false = () => false): () => unknown {
	const session = Session.begin(setup);
	const bot = botFor(session, 'best');
	for (let prompt = session.prompt(); prompt; prompt = session.prompt()) session.choose(stall(session) || bot(prompt));
	const path = join(home, 'game.json');
	open().record(session, path);
	return () => {
		const replay = open().replayAt(path);
		if (!replay.ok) throw new Error(replay.problem);
		return beatsOf(replay.recording);
	};
}

const INPUTS: Readonly<Record<string, Input>> = {
	'9 arena battles'(scale) {
		let rematches = 9 * scale - 1;
		const setup = {game: 'arena', seed: 'a', options: RULES.arena.defaults} as const;
		return replayOf(setup, session => session.prompt()?.id === 'rematch' && rematches-- > 0 && 'y');
	},
	'10 clans of 100'(scale) {
		const clans = Array.from({length: 10}, (_, place) => ({name: `Clan ${place}`, citizens: 100 * scale}));
		return replayOf({game: 'clans', seed: 'a', options: {clans}});
	},
	'A campaign with 500 trades'(scale) {
		let trades = 500 * scale;
		return replayOf({game: 'campaign', seed: 'a', options: RULES.campaign.defaults}, session => {
			const trade = ['undo', 'archer'].find(id => session.prompt()?.choices.some(choice => choice.id === id));
			return trade !== undefined && trades-- > 0 && trade;
		});
	},
	'5,000 things seen'(scale) {
		const ids = Array.from({length: 5000 * scale}, (_, place) => `hint:${place}`);
		writeFileSync(join(home, 'seen.json'), textOf('seen', {ids}));
		return () => open().seen();
	},
	'10,000 lines of answers': scale => async () => {
		let lines = 0;
		for await (const line of readLines(Readable.from([Buffer.from('strike\n'.repeat(10_000 * scale))]))) {
			if (line) lines++;
		}
		return lines;
	},
};

for (const [name, input] of Object.entries(INPUTS)) {
	console.log(`${name}: ${await costOf(input(1))}; ten times: ${await costOf(input(10))}`);
}
removeFolder(home);
