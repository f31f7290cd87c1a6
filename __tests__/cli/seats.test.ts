import {join} from 'node:path';
import {describe, expect, test} from '@jest/globals';
import {parse} from '../../source/cli/parse.js';
import {endlessly, jsonLines, runCommand} from '../support/command.js';
import {temporaryFolder} from '../support/terminal.js';

const words = (call: string) => call.split(' ').filter(Boolean);
const seated = (call: string, ...seats: string[]) => [...words(call), ...seats.flatMap(seat => ['--seat', seat])];
const firstChoices = (count: number) => '1\n'.repeat(count);

test.each([
	[seated('arena', 'person'), '2 players need 2 seats, not 1; give --seat twice'],
	[seated('arena', 'best', 'best', 'best'), '2 players need 2 seats, not 3'],
	[seated('clans', 'person', 'best'), '3 clans need 3 seats, not 2; give --seat once for each, or name others'],
	[seated('clans --clan A --clan B', 'best', 'best', 'best'), '2 clans need 2 seats, not 3'],
	[seated('clans --clan A', 'best'), 'a war needs 2 to 10 clans, not 1'],
	[seated('clans --clan A --clan a', 'best', 'best'), 'two clans are named "a"'],
	[seated('clans --clan A --clan Bakers:12', 'best', 'best'), 'give only the name "Bakers", with no size'],
	[seated('clans --clan Axes:bba --clan B', 'best', 'best'), 'give only the name "Axes", with no size'],
	[seated('arena', 'me', 'best'), 'there is no seat "me"; use person, best or random'],
	[seated('arena --even', 'best', 'best'), '--even and --seat do not go together'],
	[seated('arena --bot best', 'person', 'best'), '--bot and --seat do not go together'],
	[seated('simulate arena', 'person', 'best'), 'a simulation has no seat for a person'],
	[seated('simulate knight', 'best'), '--seat belongs to arena and clans, not knight'],
])('%j is refused', async (call, message) => {
	expect(await runCommand(call)).toMatchObject({code: 2, stdout: '', stderr: expect.stringContaining(message)});
});

test("a seated clan's name may hold a colon", () => {
	const {setup} = parse(seated('clans --clan Bakers --clan Re:public --clan Axes', 'PERSON', 'best', 'random'));
	expect(setup.options).toEqual({clans: ['Bakers', 'Re:public', 'Axes'], seats: ['person', 'best', 'random']});
});

test('simulate reports a share for each seat', async () => {
	const {stdout} = await runCommand(seated('simulate clans --runs 20 --seed fig --json', 'random', 'random', 'best'));
	const {winsBySeat, noSurvivor} = JSON.parse(stdout);
	expect(winsBySeat).toHaveLength(3);
	expect(winsBySeat[0] + winsBySeat[1] + winsBySeat[2] + noSurvivor).toBeCloseTo(1);
});

describe.each([
	['arena', ['person', 'best'], 'seatedarena'],
	['clans', ['person', 'best', 'random'], 'seatedclans'],
])('%s with the seats %j', (command, seats, game) => {
	const call = (flags: string, who = seats) => seated(`${command} --seed fig ${flags}`, ...who);

	test('asks a program only for the seat of a person, and tells it the choices of the others', async () => {
		const lines = jsonLines((await runCommand(call('--json'), {input: firstChoices(8)})).stdout);
		const seatsOf = type => new Set(lines.filter(line => line.type === type).map(({seat}) => seat));
		expect(seatsOf('prompt')).toEqual(new Set([0]));
		expect(seatsOf('choice')).toEqual(new Set([...seats.keys()].slice(1)));
	});

	test('lets programs play each other, with each prompt naming its seat', async () => {
		const {stdout} = await runCommand(
			call(
				'--json',
				seats.map(() => 'person'),
			),
			{input: firstChoices(12)},
		);
		const prompts = jsonLines(stdout).filter(({type}) => type === 'prompt');
		expect(prompts.map(({seat}) => seat)).toEqual(prompts.map(({view}) => view.turn));
		expect(new Set(prompts.map(({seat}) => seat)).size).toBe(seats.length);
	});

	test('is saved, resumed by its command, kept in the history and verified', async () => {
		const home = temporaryFolder();
		const typed = (call, input?) => runCommand(call, {home, input, terminal: 'dumb'});
		expect((await typed(call(''), firstChoices(4))).stderr).toContain(`resume ${game}`);
		const file = join(temporaryFolder(), 'game.json');
		const input = command === 'arena' ? '1\nn\n'.repeat(60) : endlessly('1');
		expect((await typed(['resume', command, '--record', file], input)).stdout).toMatch(/It is .*turn/);
		const {games} = JSON.parse((await typed(['scores', command, '--json'])).stdout);
		expect(games[game].history).toMatchObject([{seed: 'fig', options: {seats}, result: {finished: true}}]);
		expect((await typed(['replay', file, '--verify'])).stdout).toMatch(/^Verified/);
	}, 60_000);
});

test.each([
	['arena computer\nAda, Bo', 'Ada, where does the'],
	['clans friends\nBakers, Brewers', 'Brewers, whom do you hire?'],
])("line mode's set-up takes %j", async (answers, question) => {
	const {stdout} = await runCommand([], {terminal: 'dumb', input: `setup\n${answers}\nfig\n1\n`});
	expect(stdout).toContain(question);
});

test('status at the table gives the health that the gear so far would make', async () => {
	const input = `${firstChoices(4)}status\n`;
	const {stdout} = await runCommand(seated('arena --seed q', 'person', 'best'), {input});
	expect(stdout).toContain('Ysolde: 59 of 59 health, Strength 18, Constitution 15, Dexterity 13, Charisma 13.');
});

test('a seated war that is left is not said to be over', async () => {
	const lastLine = async (first: string) =>
		(await runCommand(seated('clans --seed q', first, 'random', 'random'))).stdout.trim().split('\n').at(-1);
	expect([await lastLine('person'), await lastLine('random')]).toEqual(['The war is unfinished.', 'Game Over.']);
});
