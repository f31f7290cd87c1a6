import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {beforeEach, describe, expect, test} from '@jest/globals';
import {FOE_IDS, FOES} from '../../source/domain/campaign/content/foes.js';
import {Store} from '../../source/storage/store.js';
import {type CommandOptions, endlessly, jsonLines, runCommand} from '../support/command.js';
import {temporaryFolder} from '../support/terminal.js';

let home: string;
let file: string;

beforeEach(() => {
	home = temporaryFolder();
	file = join(temporaryFolder(), 'game.json');
});

type Input = CommandOptions['input'];

const typed = (call: string, input?: Input) =>
	runCommand(call.split(' ').filter(Boolean), {home, input, terminal: 'dumb'});
const piped = (call: string | string[], input?: Input) =>
	runCommand(typeof call === 'string' ? call.split(' ') : call, {home, input});
const store = () => new Store({CRUMBFALL_HOME: home});
const lastLine = (text: string) => text.trimEnd().split('\n').at(-1);

test('a pipe, a program and a bot store nothing', async () => {
	await piped('knight --daily', endlessly('y'));
	await typed('knight --json', 'y\n');
	await typed('knight --bot random');
	expect(readdirSync(home)).toEqual([]);
});

describe('a saved game', () => {
	test('goes on exactly as it would have, and saves in any mode', async () => {
		const left = await typed('knight --seed fig', 'y\n');
		expect(lastLine(left.stderr)).toBe('Your game is saved. Go on with: crumbfall resume knight');
		const [start] = jsonLines((await piped('resume --json', 'y\n')).stdout);
		expect(start).toMatchObject({type: 'start', seed: 'fig', resumed: true, view: {phase: 'fight'}});
		const {stdout} = await piped('resume knight', endlessly('y'));
		expect(stdout).toMatch(/^Encounter \d, with /);

		const unbroken = await piped('knight --seed fig --json', endlessly('y'));
		const told = jsonLines(unbroken.stdout).filter(({type}) => type !== 'prompt');
		expect(jsonLines((await piped('replay --json')).stdout)).toEqual(told);
		expect(store().saves()).toEqual([]);
	});

	test.each([
		['y\n', 'new', 'Welcome'],
		['what\nn\n', 'old', 'Answer y, n or r.'],
		['r\n', 'old', 'Encounter 1, with'],
		['', 'old', 'Replace it?'],
	])('is asked about before a new one starts: %j keeps the %s one', async (input, seed, shown) => {
		await typed('knight --seed old');
		const {code, stdout} = await typed('knight --seed new', input);
		expect(stdout).toMatch(/^The Cupcake Singularity has a saved game: On the road .*\nReplace it\? /);
		expect(stdout).toContain(shown);
		expect({code, seed: store().saveOf('knight')?.seed}).toEqual({code: 0, seed});
	});

	test('is not replaced by a game whose --record is refused', async () => {
		await typed('knight --seed old');
		writeFileSync(file, 'my novel');
		const {code} = await runCommand(['knight', '--record', file], {home, input: 'y\n', terminal: 'dumb'});
		expect([code, store().saveOf('knight')?.seed, readFileSync(file, 'utf8')]).toEqual([1, 'old', 'my novel']);
	});

	test('that is damaged is explained', async () => {
		await typed('knight');
		writeFileSync(join(home, 'saves', 'knight.json'), '');
		const {code, stderr} = await piped('resume');
		expect(stderr).toMatch(/^Cannot read .*knight\.json: .*\ncrumbfall: there is no saved game; /);
		expect(code).toBe(1);
	});

	test.each([
		['resume', 'dumb', 'the saved game cannot be resumed'],
		['resume knight', 'dumb', 'the saved game of knight cannot be resumed'],
		['resume', 'xterm', 'the saved game cannot be resumed'],
		['resume knight', 'xterm', 'the saved game of knight cannot be resumed'],
	])('with newer rules is not called missing by "%s" on a %s terminal', async (call, terminal, last) => {
		await typed('knight');
		const path = join(home, 'saves', 'knight.json');
		writeFileSync(path, readFileSync(path, 'utf8').replace('"rulesVersion":1', '"rulesVersion":2'));
		const {code, stdout, stderr} = await runCommand(call.split(' '), {home, terminal});
		expect(stdout + stderr).toMatch(/^Cannot read .*from a newer Crumbfall/);
		expect([code, stderr.includes('no saved game'), lastLine(stderr)]).toEqual([1, false, `crumbfall: ${last}`]);
	});
});

describe('a replay', () => {
	test('tells the game without its questions, finished or not', async () => {
		const played = await piped(['knight', '--record', file], 'y\n');
		const {stdout, stderr} = await piped(['replay', file]);
		expect(stdout).toBe(played.stdout.replaceAll(/^Do you .*\n/gm, ''));
		expect(stderr).toBe(played.stderr);
		expect(readdirSync(home)).toEqual([]);
	});

	test('opens the full screen on a terminal', async () => {
		await piped(['arena', '--seed', 'fig', '--record', file], 'n\n');
		const {launches} = await runCommand(['replay', file, '--speed', 'slow'], {terminal: 'xterm'});
		expect(launches).toMatchObject([{kind: 'replay', speed: 'slow', recording: {game: 'arena', seed: 'fig'}}]);
	});

	test.each([
		['verified', 0, () => {}, 'Verified: '],
		['differs', 1, replay => replay.recording.events[0][1].minion.reward++, 'minion.reward'],
		['differs', 1, replay => replay.result.gold++, 'in its result'],
		['otherRules', 1, replay => replay.recording.rulesVersion++, 'Cannot verify'],
	])('%#: is found %s', async (verdict, code, edit, words) => {
		await piped(['knight', '--bot', 'random', '--record', file]);
		const replay = JSON.parse(readFileSync(file, 'utf8'));
		edit(replay);
		writeFileSync(file, JSON.stringify(replay));
		const message = expect.stringContaining(words);
		expect(await piped(['replay', file, '--verify'])).toMatchObject({code, stdout: message});
		const json = await piped(['replay', file, '--verify', '--json']);
		expect(jsonLines(json.stdout)).toEqual([{type: 'verification', verdict, message}]);
		expect((await piped(['replay', file])).code).toBe(words === 'in its result' ? 1 : 0);
	});

	test.each([
		['missing', undefined],
		['empty', ''],
		['cut short', '{"format":1,"kind":"replay","recor'],
		['of something else', '{"name":"crumbfall"}'],
		['from a newer version', '{"format":99,"kind":"replay"}'],
	])('that is %s exits 1 with one line', async (_fault, text) => {
		if (text !== undefined) writeFileSync(file, text);
		const {code, stdout, stderr} = await piped(['replay', file]);
		expect(stderr).toMatch(/^crumbfall: Cannot read .*game\.json: .+\n$/);
		expect({code, stdout}).toEqual({code: 1, stdout: ''});
	});

	test.each([
		['replay', 'there is no replay yet'],
		['replay 20260101-000000-knight-0123abcd', 'no finished game has the id'],
		['resume arena', 'there is no saved game of arena'],
	])('or a save that is not there fails %s', async (call, message) => {
		expect(await piped(call)).toMatchObject({code: 1, stderr: expect.stringContaining(message)});
	});
});

describe('scores', () => {
	test('list a finished game with its seed, and an id that replays it', async () => {
		await typed('arena --seed first', 'n\n');
		await typed('arena --seed second', 'y\nn\n');
		const {stdout} = await piped('scores arena');
		expect(stdout).toMatch(/^The Arena\nGames finished: 2\. Battles: 3\. .*seed second, .*seed first, /s);
		const id = /seed first, replay (\S+)/.exec(stdout)?.[1];
		expect((await piped(`replay ${id} --plain`)).stderr).toBe('Seed: first\n');
	});

	test("rank the day's first attempt and no other, and each ends with a line to share", async () => {
		// Whatever today's dice are, they may kill even a knight who only flees.
		const first = await typed('knight --daily', endlessly('n'));
		const {history, hallOfFame} = jsonLines((await piped('scores --json')).stdout)[0].games.knight;
		const [{result, seed}] = history;
		expect(hallOfFame).toEqual(result.alive ? [{place: 1, score: 0, ...history[0]}] : []);
		expect(Object.keys(history[0])).toEqual(['id', 'time', 'seed', 'origin', 'options', 'result']);
		expect(lastLine(first.stderr)).toMatch(`Crumbfall knight ${seed.replace('daily-', '')}: `);

		const second = await typed('knight --daily', endlessly('n'));
		expect(second.stderr).toMatch(/^You have tried today's game already.*only the day's first attempt counts/s);
	});

	test('say that a chosen seed does not rank', async () => {
		const {stderr} = await typed('knight --seed fig', endlessly('n'));
		expect(lastLine(stderr)).toBe('Not ranked: the seed was chosen.');
		expect((await piped('scores knight')).stdout).toContain('Hall of fame: nobody yet.');
	});
});

test('the menu offers to continue, and comes back after each entry', async () => {
	const {code, stdout} = await typed('', 'chess\nknight\nquit\n1\nquit\nscores\nq\nknight\n');
	expect(stdout).toMatch(
		/^Crumbfall\n1\. .*"chess" is not.*Welcome.*1\. Continue The Cupcake Singularity.*Encounter 1, with.*No game is finished yet.*\): $/s,
	);
	expect(stdout.match(/Welcome/g)).toHaveLength(1);
	expect(code).toBe(0);
});

test('the menu lists later games under a heading of their own', async () => {
	expect((await typed('', 'q\n')).stdout).toContain('9. Quit.\n\nMore to play:\n10. The Uprising');
});

test('the menu is read again on help', async () => {
	const {stdout} = await typed('', 'help\nq\n');
	expect(stdout.match(/^9\. Quit\.$/gm)).toHaveLength(2);
});

test.each([
	['campaign\n2\n3\nfig', /You are Dame Brioche.*Difficulty 3/s],
	['1\n\n\n', /You are Sir Duncan.*Difficulty 1/s],
	['clans\nA\nA:1\nA:1, B:BB\nyes\n', /needs a colon.*not 1\..*Clan B:.*Who attacks next/s],
	['arena\nAda\nAda, ada\nhelp\nAda, Bo\n\ny\n', /Ada enters.*Bo enters.*Deal the gear/s],
	['clans computer\nA:5, B\nA, B\n', /give only the name "A".*Barbarian/s],
	['knight\n--json\n', /Welcome to the Cupcake Singularity --json/],
	['knight\nquit\n', /name\? [^\n]*$/],
])('the menu sets up a game from %j', async (answers, told) => {
	expect(await typed('', `setup\n${answers}\n`)).toMatchObject({code: 0, stdout: expect.stringMatching(told)});
});

test('whoever asked for line mode is told how to resume in it', async () => {
	expect(lastLine((await typed('knight --plain')).stderr)).toMatch(/crumbfall resume knight --plain$/);
});

test('a war that was left between attacks goes on between attacks', async () => {
	expect(lastLine((await typed('clans --step', '\n')).stderr)).toMatch(/crumbfall resume clans --step$/);
	expect((await typed('', 'continue\n')).stdout).toContain('Who attacks next?');
});

test('a tip is given once, and only to a person', async () => {
	const [person, pipe] = [await typed('clans --step', '\n\n'), await piped('clans --step', '\n\n')];
	expect(person.stderr.match(/3 for Hordes\.\nType help for more/g)).toHaveLength(1);
	expect(pipe.stderr).toMatch(/^Seed: \S+\n$/);
});

describe('simulate', () => {
	test('with --plain has sentences in place of columns and bars', async () => {
		const {stdout} = await piped('simulate arena --runs 50 --seed fig --plain');
		expect(stdout).toMatch(/^Draws: [\d.]+%, give or take [\d.]+\.$.*^ {2}\d+ to \d+: \d+ runs, /ms);
		expect(stdout).not.toMatch(/[#+<]/);
	});

	test('prints one object with the shares of the clans that are given', async () => {
		const {code, stdout} = await piped('simulate clans --clan Few:A --clan Many:BBBBB --runs 50 --seed fig --json');
		const report = {game: 'clans', runs: 50, seed: 'fig', winsByClan: {Few: 0, Many: 1}, noSurvivor: 0};
		expect(jsonLines(stdout)).toMatchObject([report]);
		expect(code).toBe(0);
	});

	test('prints what it has on Ctrl-C', async () => {
		const {code, stdout} = await runCommand(['simulate', 'knight', '--runs', '10000000', '--bot', 'random'], {
			interrupted: true,
		});
		expect(stdout).toMatch(/: [\d,]{3,5} runs, bot random.*\nInterrupted.*\+\/- .*###/s);
		expect(code).toBe(130);
	});
});

describe('the campaign', () => {
	test('is saved, and what it has met is in the bestiary', async () => {
		await typed('campaign --knight ginger --difficulty 2 --seed fig');
		const [start] = jsonLines((await piped('resume campaign --json')).stdout);
		const {kind} = start.view.fight.foe;
		expect(start.options).toEqual({knight: 'ginger', difficulty: 2});
		expect(jsonLines((await piped('scores --json')).stdout)[0].games.campaign.bestiary).toEqual([kind]);
		expect((await piped('scores campaign')).stdout).toMatch(`of ${FOE_IDS.length} met.\n  ${FOES[kind].name}: `);
	});

	test("ranks the day's run, won or lost, and ends with a line to share", async () => {
		writeFileSync(join(home, 'settings.json'), '{"odds": false}');
		const {stdout, stderr} = await typed('campaign --daily', endlessly('flee\nhome\nleave\nsteady\nhold\nstrike'));
		const [{score, result}] = store().hallOfFame('campaign');
		expect([score, stdout.includes('% to win')]).toEqual([result.score, false]);
		expect(lastLine(stderr)).toMatch(/^Crumbfall campaign [\d-]+: Sir Duncan (won|lost): [\d,]+ at difficulty 1$/);
	});

	test.each([
		['--daily --knight ginger', 'the daily game is the same for everyone; drop --knight or --daily'],
		['--daily --difficulty 2', 'the daily game is the same for everyone; drop --difficulty or --daily'],
		['--difficulty 6', '--difficulty cannot be "6"; use a whole number from 1 to 5'],
		['--knight bob', 'there is no knight "bob"; use duncan, brioche or ginger'],
	])('refuses %s', async (flags, message) => {
		expect(await piped(`campaign ${flags}`)).toMatchObject({code: 2, stderr: `crumbfall: ${message}\n`});
	});

	test('gives the odds beside each choice on a terminal, and on a pipe when asked', async () => {
		expect((await typed('campaign --seed fig')).stdout).toMatch(/% to win\. Next it .*\n {2}strike: /);
		const [unasked, asked] = (await piped('campaign --seed fig', 'odds\n')).stdout.split('? odds');
		expect([unasked, asked].map(text => text.includes('% to win'))).toEqual([false, true]);
	});
});

describe('the full screen', () => {
	const opened = (call: string[]) => runCommand(call, {home, terminal: 'xterm'});
	const refusal = (words: string) => ({
		code: 1,
		launches: [],
		stderr: expect.stringMatching(`^crumbfall: ${words}.*\n$`),
	});

	test('opens to resume only a game that is saved', async () => {
		expect(await opened(['resume'])).toMatchObject(refusal('there is no saved game;'));
		await typed('knight');
		expect(await opened(['resume', 'arena'])).toMatchObject(refusal('there is no saved game of arena;'));
		expect((await opened(['resume'])).launches).toHaveLength(1);
	});

	test('opens to record only where it can write, and writes nothing to find out', async () => {
		expect((await opened(['knight', '--record', join(home, 'game.json')])).launches).toHaveLength(1);
		expect(readdirSync(home)).toEqual([]);
		writeFileSync(file, 'my novel');
		for (const path of [file, join(file, 'game.json'), home, `${home}/new/`]) {
			expect(await opened(['knight', '--record', path])).toMatchObject(refusal('Cannot write '));
		}
	});
});
