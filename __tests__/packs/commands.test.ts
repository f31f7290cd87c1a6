import {mkdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from '@jest/globals';
import {starterPack, STARTERS} from '../../source/packs/starter.js';
import {Store} from '../../source/storage/store.js';
import {runCommand} from '../support/command.js';
import {temporaryFolder, testOnLinux} from '../support/terminal.js';
import {EXAMPLE, EXAMPLE_TEXT, fileWith, HEADING, mistakesIn, packOf, playOut, runWith} from './support.js';

const launch = (...flags: string[]) => runCommand(['uprising', ...flags], {terminal: 'xterm'});

describe('pack new', () => {
	test('writes a pack, and the commands that it suggests work', async () => {
		const file = join(temporaryFolder(), 'new', 'meat-pies.yaml');
		const {code, stdout} = await runCommand(['pack', 'new', file]);
		expect(code).toBe(0);
		const [check, play] = [...stdout.matchAll(/^ {2}crumbfall (.*)/gm)].map(([, call]) => call.split(' '));
		expect((await runCommand(check)).stdout).toContain('It adds 1 trade and 1 relic.');
		const {launches} = await runCommand(play, {terminal: 'xterm'});
		expect(launches[0].setup.options.packs).toEqual(['Meat pies', 'Head start']);
	});

	test('never overwrites', async () => {
		const file = fileWith('mine');
		expect(await runCommand(['pack', 'new', file])).toMatchObject({
			code: 1,
			stderr: expect.stringContaining('is there already'),
		});
		expect(readFileSync(file, 'utf8')).toBe('mine');
	});

	testOnLinux('refuses a folder that cannot be made', async () => {
		expect(await runCommand(['pack', 'new', '/proc/x/pies.yaml'])).toMatchObject({
			code: 1,
			stderr: expect.stringMatching(/^crumbfall: cannot write \/proc\/x\/pies.yaml: /),
		});
	});

	test.each(Object.keys(STARTERS))('can start with a %s alone, under any name', starter => {
		expect(mistakesIn(starterPack('#1: "yes"', [starter]))).toEqual([]);
	});
});

describe('pack check', () => {
	test("lists the entries in the game's words, with pictures only on a terminal", async () => {
		const piped = await runCommand(['pack', 'check', EXAMPLE]);
		expect(piped.stdout).toContain('Brewer (trade brewer)\n  Yeast 4\n');
		expect(piped.stdout).not.toContain('\u001B');
		const shown = await runCommand(['pack', 'check', EXAMPLE], {terminal: 'xterm', env: {COLORTERM: 'truecolor'}});
		// The green of the Brewer's cap.
		expect(shown.stdout).toContain('2;108;197;81');
		expect([piped.code, shown.code]).toEqual([0, 0]);
	});

	test('fails with the mistakes, or with why the file cannot be read', async () => {
		const file = fileWith(`${HEADING}relic:`);
		const stderr = `${file}:3: there is no field "relic" here; did you mean "relics"?\n`;
		expect(await runCommand(['pack', 'check', file])).toMatchObject({code: 1, stdout: '', stderr});
		const missing = 'none.yaml: cannot be read: there is no such file or folder\n';
		expect(await runCommand(['pack', 'check', 'none.yaml'])).toMatchObject({code: 1, stderr: missing});
	});
});

describe('--pack and --start-with', () => {
	test('a gift is named by its id or its name, and a file given twice counts once', async () => {
		const {launches} = await launch(
			'--pack',
			EXAMPLE,
			'--pack',
			`./${EXAMPLE}`,
			'--start-with',
			'kneader',
			'--start-with',
			'damp tea towel',
		);
		const {content, knight, packs} = launches[0].setup.options;
		expect(packs).toEqual(['Wild Yeast', 'Head start']);
		expect([content.knights[knight].clan.at(-1), content.knights[knight].relics.at(-1)]).toEqual([
			'kneader',
			'teaTowel',
		]);
	});

	test('a misspelt gift gets the nearest id', async () => {
		const stderr = 'crumbfall: there is no follower or relic "pikemen"; did you mean "pikeman"?\n';
		expect(await launch('--start-with', 'pikemen')).toMatchObject({code: 2, stderr, launches: []});
	});

	test('a clash names both packs and their files', async () => {
		const other = fileWith(`${HEADING}relics: {teaTowel: {name: Towel}}`);
		const {code, stderr} = await launch('--pack', EXAMPLE, '--pack', other);
		expect(stderr).toContain(`"Wild Yeast" (${EXAMPLE}) and "Test" (${other}) clash: both add the relic "teaTowel"`);
		expect(code).toBe(1);
	});

	test('a simulation counts the runs in which each entry was taken and won', async () => {
		const file = fileWith(`${HEADING}relics:
  doom: {name: Doom, rules: [{on: turnStart, do: [{verb: deal, amount: 9999, times: 9, to: all}, {verb: give, status: burn, amount: 9999}]}]}
  dust: {name: Dust}`);
		const call = ['simulate', 'uprising', '--pack', file, '--start-with', 'doom', '--bot', 'random', '--runs', '3'];
		expect(JSON.parse((await runCommand([...call, '--json'])).stdout).entries).toEqual([
			{kind: 'relic', id: 'doom', name: 'Doom', offered: 0, taken: 3, won: 3},
			{kind: 'relic', id: 'dust', name: 'Dust', offered: 0, taken: 0, won: 0},
		]);
		expect((await runCommand(call)).stdout).toMatch(/ 0 +3 +3 {2}Doom \(relic\)/);
	});

	test('a replay verifies after its pack is gone', async () => {
		const [file, record] = [fileWith(EXAMPLE_TEXT), join(temporaryFolder(), 'run.json')];
		await runCommand(['uprising', '--pack', file, '--bot', 'random', '--seed', 'gone', '--record', record]);
		rmSync(file);
		expect(await runCommand(['replay', record, '--verify'])).toMatchObject({code: 0, stderr: ''});
		expect((await runCommand(['replay', record])).stdout).toContain('Brewer');
	});
});

test('a run with a pack is marked in the history, and does not rank', async () => {
	const home = temporaryFolder();
	const kept = new Store({CRUMBFALL_HOME: home}).keep(runWith(packOf(EXAMPLE_TEXT), 'ranked'), 'fresh');
	playOut(kept.session, 'random');
	expect(kept.standing).toMatchObject({ranked: false, reason: 'packs'});
	expect((await runCommand(['scores', 'uprising'], {home})).stdout).toContain('with Wild Yeast');
});

test("line mode's set-up offers the packs beside the settings", async () => {
	const home = temporaryFolder();
	mkdirSync(join(home, 'packs'));
	writeFileSync(join(home, 'packs', 'bad.yml'), 'format: 1');
	writeFileSync(join(home, 'packs', 'yeast.yaml'), EXAMPLE_TEXT);
	const input = ['setup', 'uprising', '', '', 'y', '', 'quit', 'quit', ''].join('\n');
	const {stdout} = await runCommand(['--plain'], {home, input, terminal: 'dumb'});
	expect(stdout).toContain('bad.yml has mistakes');
	expect(new Store({CRUMBFALL_HOME: home}).saveOf('uprising').options.packs).toEqual(['Wild Yeast']);
});
