import {readFileSync} from 'node:fs';
import {describe, expect, test} from '@jest/globals';
import fc from 'fast-check';
import {COMMANDS} from '../../source/cli/commands.js';
import {UsageError} from '../../source/cli/failures.js';
import {parse} from '../../source/cli/parse.js';
import {Session} from '../../source/domain/session.js';
import {isPrintable} from '../../source/domain/text.js';
import {runCommand} from '../support/command.js';

const clans = (...plans: string[]) => ['clans', ...plans.flatMap(plan => ['--clan', plan])];
const words = (call: string | string[]) => (typeof call === 'string' ? call.split(' ') : call);

describe('a wrong call exits 2 with one line that says what is wrong and how to fix it', () => {
	test.each<[string | string[], string]>([
		['fight', 'there is no command "fight"; use '],
		['Knight', 'there is no command "Knight"; write it as knight'],
		['help fight', 'there is no command "fight"; use '],
		['knight --sed x', 'there is no option "--sed"; did you mean --seed?'],
		['knight -x', 'there is no option "-x"; see crumbfall knight --help'],
		['knight --even', 'knight has no option --even; use it with arena or simulate'],
		['resume knight --bot best', 'resume has no option --bot; use it with uprising, '],
		['simulate knight --daily', 'simulate has no option --daily; use it with uprising, '],
		['scores knight -x', 'there is no option "-x"; see crumbfall scores --help'],
		['--seed x knight', '--seed comes too early; put it after knight'],
		['--json', '--json needs a command; put '],
		['knight --plain=yes', '--plain takes no value; write it alone'],
		['knight --seed', '--seed needs a value; write --seed TEXT'],
		['knight --name --plain', '--name needs a value; write --name NAME'],
		['knight --name Sir Bun', 'knight has no use for "Bun"; drop it, or put quotes around a value with spaces'],
		['knight --seed x --daily', '--seed and --daily do not go together; drop one'],
		['--plain knight --json', '--plain and --json do not go together; drop one'],
		['knight --speed warp', 'there is no speed "warp"; use slow, normal, fast or instant'],
		['--speed fast clans --speed bogus', 'there is no speed "bogus"'],
		['--speed bogus scores', 'there is no speed "bogus"'],
		['knight --bot constructor', 'there is no bot "constructor"; use random or best'],
		['knight --seed=', 'a seed cannot be empty; use 1 to 200 characters'],
		[['knight', '--seed', 'x'.repeat(201)], 'a seed of 201 characters is too long; use at most 200'],
		[['knight', '--name', '  '], 'a name cannot be empty; use 1 to 40 characters'],
		[['knight', '--name', 'x'.repeat(100_000)], 'a name of 100000 characters is too long; use at most 40'],
		[['knight', '--name', 'a\x1b[2Jb'], 'the name "a?[2Jb" holds a control character; use printable text'],
		[['knight', `--\x1b]0;\n${'x'.repeat(100_000)}`], 'there is no option "--?]0;?xxx'],
		['knight --record=', "a file's name cannot be empty; give one such as game.json"],
		[['replay', 'a\nb'], 'the file name "a?b" holds a control character; use printable text'],
		['arena --player Bo --player BO', 'both players are named "BO"; give each their own name'],
		['arena --player A --player B --player C', 'the arena holds two players, not 3; give --player at most twice'],
		[clans('A:5'), 'a war needs 2 to 10 clans, not 1; add a --clan'],
		[clans(...Array.from('ABCDEFGHIJK', name => `${name}:1`)), 'a war needs 2 to 10 clans, not 11; drop 1'],
		[clans('A', 'B:1'), '--clan "A" has no colon; write Raiders:5 or Raiders:BBCAB'],
		[clans(':5', 'B:1'), 'a name cannot be empty'],
		[clans('A:0', 'B:1'), 'clan "A" has a size of 0; use 1 to 1000'],
		[clans('A:-3', 'B:1'), 'clan "A" has a size of -3; use 1 to 1000'],
		[clans('A:1001', 'B:1'), 'clan "A" has a size of 1001; use 1 to 1000'],
		[clans(`A:${'9'.repeat(400)}`, 'B:1'), 'use 1 to 1000'],
		[clans(`A:${'B'.repeat(1001)}`, 'B:1'), 'clan "A" has a size of 1001; use 1 to 1000'],
		[clans('A:2.5', 'B:1'), 'clan "A" needs a size such as 5 or letters such as BBCAB, not "2.5"'],
		[clans('A:CAB', 'B:1'), 'clan "A" starts with a civilian; put a fighter (A or B) first'],
		[clans('Bakers:2', 'bakers:3'), 'two clans are named "bakers"; give each its own name'],
		['resume chess', 'there is no game "chess"; use '],
		['scores knight arena', 'scores has no use for "arena"; drop it'],
		['simulate', 'simulate needs a game; add '],
		['simulate knight --even', '--even belongs to arena, not knight; drop it, or simulate arena'],
		...['0', '-1', '1.000', '1e3', 'many', '10000001'].map((runs): [string, string] => [
			`simulate arena --runs ${runs}`,
			`--runs cannot be "${runs}"; use a whole number from 1 to 10000000`,
		]),
	])('call %#', async (call, message) => {
		const {code, stdout, stderr, launches} = await runCommand(words(call), {terminal: 'xterm'});
		expect(stderr).toContain(message);
		expect(stderr).toMatch(/^crumbfall: \P{Cc}{1,200}\n$/u);
		expect({code, stdout, launches}).toEqual({code: 2, stdout: '', launches: []});
	});
});

describe('a call is understood', () => {
	test.each<[string | string[], object]>([
		[
			clans(' Re:Born : 1000', '戦士：ｂｃａ'),
			{
				clans: [
					{name: 'Re:Born', citizens: 1000},
					{name: '戦士', citizens: 'BCA'},
				],
			},
		],
		['arena --player Ada', {players: ['Ada', 'Tancred'], even: false}],
		['arena --player tancred --even', {players: ['tancred', 'Ysolde'], even: true}],
		['knight --name Bun --name=--plain', {name: '--plain'}],
		[['knight', '--name', '🧁'.repeat(40)], {name: '🧁'.repeat(40)}],
	])('%j', (call, options) => {
		expect(parse(words(call))).toMatchObject({setup: {options}});
	});

	test('simulate takes its flags on either side of the game, in any letter case', () => {
		const request = parse(words('simulate --runs 10,000,000 Arena --even --bot RANDOM'));
		expect(request).toMatchObject({runs: 10_000_000, bot: 'random', setup: {game: 'arena', options: {even: true}}});
	});

	test('of a flag on both sides of the command, the last counts', () => {
		expect(parse(words('--speed fast clans --speed slow'))).toMatchObject({display: {speed: 'slow'}});
	});

	test('a fresh seed is three words, and the daily seed is a date', () => {
		expect(parse(['knight'])).toMatchObject({origin: 'fresh', setup: {seed: expect.stringMatching(/^\w+-\w+-\w+$/)}});
		const daily = {origin: 'daily', setup: {seed: expect.stringMatching(/^daily-\d{4}-\d\d-\d\d$/)}};
		expect(parse(['knight', '--daily'])).toMatchObject(daily);
	});

	test('any --clan either starts a war or is refused in printable words', () => {
		const scrap = fc.constantFrom(...':：ABCabc0159 -+.,\n\x1b\u202e\ud800é戦🧁ß', '1000', '1001', '__proto__');
		const noise = fc.oneof(fc.string({unit: scrap, maxLength: 6}), fc.string({unit: 'binary'}));
		const size = fc.oneof(fc.nat(12).map(String), fc.stringMatching(/^[abcABC]{1,6}$/));
		const sound = fc.tuple(fc.string({minLength: 1}), size).map(parts => parts.join(':'));
		const broken = fc.oneof(
			noise,
			fc.tuple(noise, fc.oneof(noise, size)).map(parts => parts.join(':')),
		);
		const plan = fc.oneof({arbitrary: sound, weight: 3}, {arbitrary: broken, weight: 1});
		const seen = {started: 0, refused: 0};
		const property = fc.property(fc.array(plan, {minLength: 2, maxLength: 3}), plans => {
			try {
				const request = parse(clans(...plans));
				if (request.kind === 'play' && Session.begin(request.setup).prompt()) seen.started++;
			} catch (error) {
				expect(error).toBeInstanceOf(UsageError);
				expect(isPrintable((error as Error).message)).toBe(true);
				seen.refused++;
			}
		});
		fc.assert(property, {seed: 1, numRuns: 250});
		expect(seen.started + seen.refused).toBe(250);
		expect(Math.min(seen.started, seen.refused)).toBeGreaterThan(50);
	});
});

describe('the front end', () => {
	test('is the full screen on a terminal', async () => {
		const {launches} = await runCommand(words('--speed FAST knight --seed x --bot best'), {terminal: 'xterm'});
		const setup = {game: 'knight', seed: 'x', options: {name: 'Sir Duncan Frostingcrusher'}};
		expect(launches).toEqual([{kind: 'play', setup, origin: 'given', bot: 'best', speed: 'fast'}]);
	});

	test.each([
		['knight', undefined],
		['knight', 'dumb'],
		['knight --plain', 'xterm'],
		['--plain knight', 'xterm'],
	] as const)('is line mode for %s on %s', async (call, terminal) => {
		const {stdout, launches} = await runCommand([...words(call), '--bot=random'], {terminal});
		expect(launches).toEqual([]);
		expect(stdout).toMatch(/^Welcome.*treasury\.\n$/s);
	});
});

describe('help', () => {
	test('is what a pipe gets with no command', async () => {
		const bare = await runCommand([]);
		expect(bare.stdout).toMatch(/^Usage: crumbfall .*Examples:/s);
		expect(bare).toEqual(await runCommand(['--help']));
		expect(bare).toEqual(await runCommand(['help']));
	});

	test.each(COMMANDS.map(plan => plan.name))('for %s fits 80 columns, and its examples are right', async name => {
		const {code, stdout} = await runCommand([name, '--help']);
		expect(code).toBe(0);
		expect(stdout).not.toMatch(/.{81}/);
		const examples = [...stdout.matchAll(/^ {2}crumbfall (.*)/gm)].map(([, call]) => call.match(/"[^"]*"|\S+/g)!);
		expect(examples.length).toBeGreaterThan(1);
		for (const example of examples) expect(['play', name]).toContain(parse(example).kind);
	});

	test("--version is the package's", async () => {
		const {version} = JSON.parse(readFileSync('package.json', 'utf8'));
		expect((await runCommand(['--version'])).stdout).toBe(`${version}\n`);
	});
});
