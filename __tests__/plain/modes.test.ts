import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {PassThrough, Readable, Writable} from 'node:stream';
import {describe, expect, test} from '@jest/globals';
import fc from 'fast-check';
import {type GameName, MAIN_GAMES, RULES} from '../../source/domain/catalogue.js';
import {Session} from '../../source/domain/session.js';
import {NARRATORS} from '../../source/narration/narrators.js';
import {Dialogue} from '../../source/plain/dialogue.js';
import {lineMode} from '../../source/plain/line-mode.js';
import {Output} from '../../source/plain/output.js';
import {ProgressBar} from '../../source/plain/progress-bar.js';
import {endlessly, jsonLines, runCommand} from '../support/command.js';
import {temporaryFolder} from '../support/terminal.js';

const KNIGHT = ['knight', '--seed', 'fig'];
const ATTACK = 'Do you attack? (y = attack, n = flee): ';
const OWN_TYPES = ['start', 'prompt', 'error', 'choice', 'result'];

const knightEvents = async (input: Parameters<typeof runCommand>[1]['input']) =>
	jsonLines((await runCommand([...KNIGHT, '--json'], {input})).stdout);

/** Takes the nth choice at each prompt, for as long as the picks last. */
function bareSession(game: GameName, seed: string, picks: number[]) {
	const session = Session.begin({game, seed, options: RULES[game].defaults});
	for (const pick of picks) {
		const choices = session.prompt()?.choices;
		if (choices) session.choose(choices[pick % choices.length].id);
	}
	return session;
}

test.each(MAIN_GAMES)(
	'a seed and its choices give one game of %s in line mode, JSON mode and a session',
	async game => {
		const record = join(temporaryFolder(), 'game.json');
		const picks = fc.array(fc.nat(), {maxLength: 60, size: 'max'});
		const property = fc.asyncProperty(fc.stringMatching(/^[a-z]{1,8}$/), picks, async (seed, picks) => {
			const session = bareSession(game, seed, picks);
			const input = session.recording().choices.map(id => `${id}\n`);
			const call = [game, '--seed', seed, '--step'];

			const json = jsonLines((await runCommand([...call, '--json'], {input})).stdout);
			expect(json.filter(({type}) => !OWN_TYPES.includes(type))).toEqual(session.beats.map(beat => beat.event));
			expect(json.at(-1)).toEqual({type: 'result', ...session.result()});

			const {stdout} = await runCommand([...call, '--record', record], {input});
			expect(JSON.parse(readFileSync(record, 'utf8')).recording).toEqual(session.recording());
			const told = session.beats.flatMap(beat => NARRATORS[game].transcript(beat));
			const printed = stdout.split('\n');
			expect(told.every(line => printed.splice(0, printed.indexOf(line) + 1).length > 0)).toBe(true);
		});
		await fc.assert(property, {seed: 2, numRuns: 6});
	},
);

describe('line mode', () => {
	test('writes a whole war unasked, and the seed aside', async () => {
		const {code, stdout, stderr} = await runCommand(['clans', '--seed', 'fig']);
		expect(stdout).toMatch(/^There are 3 clans in the world\.\n.* is wiped out!!\n.*\n\nGame Over\.\n$/s);
		expect(stdout).not.toContain('?');
		expect({code, stderr}).toEqual({code: 0, stderr: 'Seed: fig\n'});
	});

	test('fights to the death on yes, and never asks the dead to continue', async () => {
		const {stdout} = await runCommand(KNIGHT, {input: endlessly('y')});
		expect(stdout).toContain(`\n${ATTACK}y\n`);
		expect(stdout).toContain('\nDo you want to continue the adventure? (y/n): y\n');
		expect(stdout).toMatch(/has fallen\.\nYou earned \d+ gold for the Kingdoms treasury\.\n$/);
	});

	test('asks only for the rematch in the arena', async () => {
		const {stdout} = await runCommand(['arena'], {input: 'y\nn\n'});
		expect(stdout.match(/.*\?.*/g)).toEqual(['Do you want a rematch? (y/n): y', 'Do you want a rematch? (y/n): n']);
	});

	test.each(['', 'quit\ny\n'])('closes an unfinished game on %j', async input => {
		const {code, stdout} = await runCommand(KNIGHT, {input});
		expect(stdout).toMatch(/flee\): (quit)?\nYou earned 0 gold for the Kingdoms treasury\.\n$/);
		expect(code).toBe(0);
	});

	test('asks again after a bad answer, which stays text', async () => {
		const {stdout} = await runCommand(KNIGHT, {input: `\x1b[2Jmaybe\n\n${'x'.repeat(4097)}\n`});
		expect(stdout.split(ATTACK).slice(1, -1)).toEqual([
			'?[2Jmaybe\n"?[2Jmaybe" is not one of the choices. Answer y or n. Type help for more.\n',
			'\nAnswer y or n. Type help for more.\n',
			'...\nThat line is too long. Keep an answer within 4096 bytes.\n',
		]);
	});

	test.each([
		['?', /odds: .*y: Attack\.\n {2}n: Flee\.\n$/s],
		[' STATUS ', /20 of 20 health/],
		['odds', /to win\.\n.*to get away/],
		['trend', /The odds have not moved yet/],
		['rules', /You have 20 health/],
		['seed', /Seed: fig/],
	])('answers %j and leaves the game as it was', async (inquiry, reply) => {
		const asked = await runCommand(KNIGHT, {input: `${inquiry}\ny\ny\n`});
		const [opening, answer, ...rest] = asked.stdout.split(ATTACK);
		expect(answer).toMatch(reply);
		expect([opening, ...rest].join(ATTACK)).toBe((await runCommand(KNIGHT, {input: 'y\ny\n'})).stdout);
	});

	test('gives the odds of a war and of a battle when it steps', async () => {
		const war = await runCommand(['clans', '--step', '--clan=A:A', '--clan=B:BBBBB'], {input: 'odds\n'});
		expect(war.stdout).toContain('Clan A: under 1%\nClan B: over 99%\n');
		const battle = await runCommand(['arena', '--step'], {input: 'odds\n\nodds\n'});
		expect(battle.stdout).toMatch(/no odds until the gear is dealt.*Ysolde: .+% to win, .+% to hit/s);
	});

	test('lists the choices of a question that does not name them', async () => {
		const stdout = new PassThrough({encoding: 'utf8'});
		const stdin = Readable.from([Buffer.from('left\n')]);
		const session = bareSession('knight', 'fig', []);
		const gameInterface = lineMode(session.setup, new Dialogue({stdin, stdout, stderr: stdout, env: {}}));
		await gameInterface.ask(session, {id: 'door', text: 'Which way? ', choices: [{id: 'left', label: 'Eclair'}]});
		expect(stdout.read()).toBe('  left: Eclair.\nWhich way? left\n');
	});

	test('says why an offer cannot be bought', async () => {
		const {stdout} = await runCommand(['campaign', '--seed', 'fig'], {input: 'flee\narcher\n'});
		expect(stdout).toContain('archer\nThat costs 14 gold, and you have 0. Type help for more.\n');
	});

	test("shows a bot's answers, and the seed decides them", async () => {
		const {stdout} = await runCommand([...KNIGHT, '--bot', 'random']);
		const input = [...stdout.matchAll(/\): (\w)$/gm)].map(([, id]) => `${id}\n`);
		expect(input.length).toBeGreaterThan(0);
		expect((await runCommand(KNIGHT, {input})).stdout).toBe(stdout);
		expect((await runCommand([...KNIGHT, '--bot', 'random'])).stdout).toBe(stdout);
	});
});

describe('answers', () => {
	const utf16 = Buffer.from('\uFEFFy\r\nn\r\n', 'utf16le');

	test.each([
		['other letter case and spaces', '  Y\t\n NO \n'],
		['labels and numbers', 'attack\n2\n'],
		['a byte-order mark and CRLF', '\uFEFFy\r\nn\r\n'],
		['lone returns', 'y\rn\r'],
		['no last line break', 'y\nn'],
		['full-width letters', 'ｙ\nｎ\n'],
		['UTF-16', utf16],
		['UTF-16, a byte at a time', [...utf16].map(byte => Buffer.of(byte))],
		['a line at the limit', `${'y'.padEnd(4096)}\nn\n`],
	])('may have %s', async (_form, input) => {
		expect(await knightEvents(input)).toEqual(await knightEvents('y\nn\n'));
	});

	test('past the limit are refused once, and the next line counts', async () => {
		const lines = await knightEvents([...Array(200).fill('y'.repeat(10_000)), '\ny\n']);
		expect(lines.filter(({type}) => type === 'error')).toEqual([
			{type: 'error', message: 'That line is too long. Keep an answer within 4096 bytes.'},
		]);
		expect(lines.filter(({type}) => type === 'knightAttack')).toHaveLength(1);
	});
});

describe('JSON mode', () => {
	test('starts, prompts, asks again after an error, and ends with the result', async () => {
		const [start, , , prompt, error, again, result, ...rest] = await knightEvents('maybe\n');
		expect(start).toMatchObject({type: 'start', protocol: 1, game: 'knight', seed: 'fig', resumed: false});
		expect(prompt).toMatchObject({type: 'prompt', id: 'attack', text: ATTACK, view: {phase: 'fight'}});
		expect(prompt.choices).toEqual([
			{id: 'y', label: 'Attack'},
			{id: 'n', label: 'Flee'},
		]);
		expect(error).toEqual({type: 'error', message: '"maybe" is not one of the choices. Answer y or n.'});
		expect(again).toEqual(prompt);
		expect(result).toMatchObject({type: 'result', finished: false, gold: 0});
		expect(rest).toEqual([]);
	});

	test('has every type and field in the manual', async () => {
		const manual = readFileSync('docs/json.md', 'utf8');
		const names = new Set<string>();
		const collect = (key: string, value: unknown) => {
			if (/^[a-z]/.test(key)) names.add(key === 'type' ? String(value) : key);
			// The Uprising's content has a page of its own, and its tallies are keyed by ids.
			return ['content', 'statuses', 'peaks'].includes(key) ? undefined : value;
		};
		for (const game of MAIN_GAMES) {
			const calls = [
				[game, '--step'],
				[game],
				[game, '--bot', 'random'],
				['simulate', game, '--runs', '2', '--bot', 'random'],
			];
			for (const call of calls) {
				const {stdout} = await runCommand([...call, '--json', '--seed', 'fig'], {input: 'maybe\ny\ny\ny\ny\n'});
				for (const line of stdout.trimEnd().split('\n')) JSON.stringify(JSON.parse(line), collect);
			}
		}
		expect(names.size).toBeGreaterThan(80);
		expect([...names].filter(name => !manual.includes(`\`${name}\``))).toEqual([]);
	});
});

describe('the output', () => {
	test.each([[[]], [['--json']]])('may be closed by its reader, even under endless input %j', async flags => {
		const {code, stderr} = await runCommand([...KNIGHT, ...flags], {input: endlessly('?'), outputFails: 'EPIPE'});
		expect(code).toBe(0);
		expect(stderr).not.toContain('crumbfall:');
	});

	test('on a full disk is a failure', async () => {
		const {code, stderr} = await runCommand(['clans'], {outputFails: 'ENOSPC'});
		expect(stderr).toContain('crumbfall: cannot write the output (ENOSPC); check that the disk has room\n');
		expect(code).toBe(1);
	});
});

test('the progress bar waits for a run to prove long, keeps to its line and wipes it', () => {
	const written: string[] = [];
	const stream = new Writable({write: (chunk, _, done) => void (written.push(String(chunk)), done())});
	let now = 0;
	const bar = new ProgressBar(new Output(stream), 32, () => now);
	for (now of [499, 500, 599]) bar.show(5000, 10_000);
	bar.wipe();
	expect(written).toEqual(['\r50% [############............] ', `\r${' '.repeat(31)}\r`]);
});
