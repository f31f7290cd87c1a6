// Records what a release does, for the tests to hold later versions to: npx tsx scripts/pin/main.ts FOLDER
// FOLDER is a checkout of the release, with its dependencies installed.

import {spawnSync} from 'node:child_process';
import {existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {dirname, join, resolve} from 'node:path';
import {brotliCompressSync} from 'node:zlib';
import type {CampaignView} from '../../source/domain/campaign/shapes.js';
import {refuse} from '../support/command.js';
import {campaignTablesIn, type PinnedRun, pinsPath} from './pins.js';

type Files = PinnedRun['files'];
type Line = {readonly type: string; readonly view: CampaignView};

/** The last of each game is also played to the end from saves. */
const GAMES: Readonly<Record<string, readonly string[]>> = {
	campaign: ['--seed fig --knight ginger --difficulty 5', '--seed oak --knight brioche --difficulty 3', '--seed plum'],
	clans: ['--seed Fig', '--seed oak --clan Bakers:12 --clan Raiders:BBCAB --clan Monks:9 --clan Owls:AAAC'],
	arena: ['--seed fig', '--seed oak --even --player Ada --player Bo'],
	knight: ['--seed fig --name Éclair', '--seed daily-2026-12-25', '--seed oak', '--seed maple-otter-drum'],
};

/** Where the campaign is saved. The other games are saved two thirds of the way through. */
const CAMPAIGN_SAVES: Readonly<Record<string, (view: CampaignView) => boolean>> = {
	'in a raid, with relics': ({phase, relics}) => phase === 'fight' && relics.length > 1,
	'at the doors': ({phase, act}) => phase === 'doors' && act === 3,
	'in camp, with a purchase to undo': ({camp, act}) => act === 2 && Boolean(camp?.bought.length),
	'in a duel': ({phase, act}) => phase === 'tactic' && act > 1,
	'in a war': ({phase, act}) => phase === 'order' && act > 1,
	'at the boss': ({phase, step, knight}) => phase === 'fight' && step === 'boss' && knight.last !== null,
};

const root = resolve(process.argv[2] ?? refuse('Name the folder of a release.'));
const {version} = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as {version: string};
if (existsSync(pinsPath(version))) refuse(`${pinsPath(version)} exists, and a release is pinned only once.`);

const home = mkdtempSync(join(tmpdir(), 'crumbfall-pin-'));
const runs: PinnedRun[] = [];

/** Runs the release in a home that holds just these files. */
function run(args: readonly string[], answers: readonly string[] = [], files: Files = {}): Omit<PinnedRun, 'name'> {
	rmSync(home, {recursive: true, force: true});
	mkdirSync(home);
	for (const [path, text] of Object.entries(files)) {
		mkdirSync(dirname(join(home, path)), {recursive: true});
		writeFileSync(join(home, path), text);
	}
	const input = answers.map(answer => `${answer}\n`).join('');
	const {stdout, stderr} = spawnSync(process.execPath, [join(root, 'bin', 'crumbfall.js'), ...args], {
		input,
		env: {...process.env, CRUMBFALL_HOME: home},
		encoding: 'utf8',
		maxBuffer: Infinity,
	});
	if (stdout === '') throw new Error(`${args.join(' ')} printed nothing: ${stderr}`);
	return {args, input, files, stdout};
}

function pin(name: string, ...call: Parameters<typeof run>): string {
	const pinned = {name, ...run(...call)};
	runs.push(pinned);
	return pinned.stdout;
}

function filesIn(folder: string): Files {
	const paths = readdirSync(join(home, folder)).map(name => `${folder}/${name}`);
	return Object.fromEntries(paths.map(path => [path, readFileSync(join(home, path), 'utf8')]));
}

/** A piped game stores nothing, so the release's own store is asked to begin the save. */
function saveAfter(setup: unknown, answers: readonly string[]): Files {
	const script = `
		import {Session} from './source/domain/session.ts';
		import {Store} from './source/storage/store.ts';
		const kept = new Store().keep(Session.begin(${JSON.stringify(setup)}), 'fresh');
		for (const id of ${JSON.stringify(answers)}) kept.session.choose(id);
		kept.release();`;
	rmSync(home, {recursive: true});
	const env = {...process.env, CRUMBFALL_HOME: home};
	spawnSync(process.execPath, ['--import=tsx', '--input-type=module', '--eval', script], {cwd: root, env});
	return filesIn('saves');
}

function pinSaves(game: string, setup: unknown, answers: readonly string[], stdout: string): Files {
	const lines = stdout.trimEnd().split('\n');
	const views = lines.map(line => JSON.parse(line) as Line).flatMap(line => (line.type === 'prompt' ? line.view : []));
	const places: [string, number][] =
		game === 'campaign'
			? Object.entries(CAMPAIGN_SAVES).map(([name, isThere]) => [name, views.findIndex(isThere)])
			: [['late in the game', Math.floor((2 * answers.length) / 3)]];
	for (const [name, place] of places) {
		if (place < 0) throw new Error(`The ${game} is never ${name}.`);
		const save = saveAfter(setup, answers.slice(0, place));
		pin(`a save of ${game} ${name}`, ['resume', game, '--json', '--step'], answers.slice(place), save);
	}
	return filesIn('replays');
}

const replays: Record<string, string> = {};
for (const [game, flagSets] of Object.entries(GAMES)) {
	for (const flags of flagSets) {
		for (const bot of game === 'campaign' ? ['random', 'habit', 'best'] : ['random', 'best']) {
			const args = [game, ...flags.split(' ')];
			const name = `${game} ${flags}, by ${bot}`;
			pin(`${name}, watched`, [...args, '--json', '--bot', bot]);
			const record = join(home, 'record.json');
			run([...args, '--json', '--bot', bot, '--record', record]);
			const {recording} = JSON.parse(readFileSync(record, 'utf8')) as {recording: {choices: string[]} & Files};
			const {choices, seed, options} = recording;
			const stdout = pin(`${name}, answered`, [...args, '--json', '--step'], choices);
			if (game !== 'campaign') {
				pin(`${name}, watched in line mode`, [...args, '--plain', '--bot', bot]);
				pin(`${name}, answered in line mode`, [...args, '--plain', '--step'], ['nonsense', ...choices]);
			}
			if (flags === flagSets.at(-1) && bot === 'best') {
				Object.assign(replays, pinSaves(game, {game, seed, options}, choices, stdout));
			}
		}
	}
}
pin('the scores', ['scores', '--json'], [], replays);
for (const [path, text] of Object.entries(replays)) {
	const id = path.slice('replays/'.length, -'.json'.length);
	pin(`the replay ${id}`, ['replay', id, '--json'], [], {[path]: text});
}
rmSync(home, {recursive: true});

writeFileSync(pinsPath(version), brotliCompressSync(JSON.stringify({runs, tables: await campaignTablesIn(root)})));
console.log(`Wrote ${runs.length} runs to ${pinsPath(version)}`);
