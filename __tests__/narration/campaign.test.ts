import {describe, expect, jest, test} from '@jest/globals';
import {finish} from '../../source/analysis/computation.js';
import {oddsFor} from '../../source/analysis/odds.js';
import {botFor} from '../../source/analysis/player-bot.js';
import {KNIGHT_IDS} from '../../source/domain/campaign/content/knights.js';
import {Session} from '../../source/domain/session.js';
import {listed} from '../../source/domain/words.js';
import {changesBetween} from '../../source/narration/campaign/advice.js';
import {campaignNarrator as narrator} from '../../source/narration/campaign/narrator.js';
import {rivalsIn} from '../../source/narration/campaign/phrases.js';
import {textOf} from '../../source/narration/line.js';
import {spelledOut} from '../../source/narration/spelled-out.js';
import {turningPointInWords} from '../../source/narration/turning-point.js';

const LOG_COLUMNS = 34;

const runs = KNIGHT_IDS.flatMap(knight =>
	['habit', 'random'].map(name => {
		const session = Session.begin({game: 'campaign', seed: `${knight} ${name}`, options: {knight, difficulty: 1}});
		const bot = botFor(session, name);
		const questions = [];
		for (let prompt = session.prompt(); prompt; prompt = session.prompt()) {
			const [view, id] = [session.view(), bot(prompt)];
			const beats = session.choose(id);
			if (prompt.default === undefined) questions.push({prompt, view, id, beats});
		}
		return {beats: session.beats, questions, result: session.result()};
	}),
);
const beats = runs.flatMap(run => run.beats);
const questions = runs.flatMap(run => run.questions);
const ofType = (...types: string[]) => beats.filter(({event}) => types.includes(event.type));
const briefing = (view, again = false, forecast = undefined) => narrator.briefing({view, forecast, again});
const oddsOf = view => finish(oddsFor('campaign', view));
const idsIn = (lines: string[]) => lines.flatMap(line => /^ {2}(\w+): /.exec(line)?.[1] ?? []);

describe('the briefing', () => {
	test('lists exactly the choices on offer', () => {
		for (const {prompt, view} of questions) {
			const ids = prompt.choices.map(({id}) => id);
			expect(idsIn(briefing(view).filter(line => !line.includes('too dear')))).toEqual(ids);
			if (prompt.id === 'camp')
				expect(briefing(view, true)).toEqual([`You have ${view.gold} gold. Type ${listed(ids, 'or')}.`]);
		}
	});

	test('forecasts no offer between purchases', () => {
		const forecast = jest.fn(oddsOf);
		expect(briefing(ofType('camp')[0].after, true, forecast)[0]).toMatch(/^Your chances: duel .*%, war .*%/);
		expect(forecast.mock.calls).toMatchObject([[{camp: {offers: []}}]]);
	});

	test('says what a verb will cost, and whether it kills', () => {
		for (const {view, id, beats} of questions.filter(({prompt}) => prompt.id === 'verb')) {
			const said = briefing(view).find(line => line.startsWith(`  ${id}: `));
			const taken = beats.find(({event}) => event.type === 'foeMove')?.event.damage ?? 0;
			if (!said.includes('you fall')) expect(Number(/take (\d+)/.exec(said)?.[1] ?? 0)).toBe(taken);
			const happens = type => beats.some(({event}) => event.type === type);
			expect(said.includes('kills')).toBe(happens('slain') && !happens('nextForm'));
			expect(said.includes('breaks it')).toBe(happens('nextForm'));
		}
	});

	test('reads out the whole stall on arrival, with every price', () => {
		const {after} = ofType('camp')[0];
		const lines = briefing({...after, gold: 0});
		for (const {id, price} of after.camp.offers) {
			expect(lines).toContainEqual(expect.stringMatching(`^  ${id}: .*\\b${price} gold, too dear\\. \\w`));
		}
	});

	test.each([
		['door', /^ {2}left: .*% to win/m],
		['camp', /^ {2}barbarian: .* War rises to .*%/m],
		['tactic', /^ {2}frenzy: .*% to win/m],
		['order', /^ {2}hold: .*% to win/m],
	])('gives the odds of a %s only if it has them', (id, words) => {
		const {view} = questions.find(({prompt}) => prompt.id === id);
		expect(briefing(view, false, oddsOf).join('\n')).toMatch(words);
		expect(briefing(view).join('\n')).not.toMatch(words);
	});
});

test("an offer's changes leave out a fall in the boss's chance, which is only noise", () => {
	const now = {duel: 0.5, war: 0.5, fights: null, boss: 0.5};
	expect(changesBetween(now, {...now, duel: 0.4, war: 0.501, boss: 0.48})).toEqual([{id: 'duel', from: 0.5, to: 0.4}]);
	expect(changesBetween(now, {...now, boss: 0.6})).toEqual([{id: 'boss', from: 0.5, to: 0.6}]);
});

test('shorthand is spelled out', () => {
	expect(spelledOut('Str +2, Dex -2; 8-12 at 15+; >99% or <1%')).toBe(
		'Strength +2, Dexterity -2; 8 to 12 at 15 or more; over 99% or under 1%',
	);
});

test('line mode says nothing that speech would garble, and ends every line', () => {
	const lines = [
		...beats.flatMap(beat => narrator.transcript(beat)),
		...questions.flatMap(({view}) => [...briefing(view), ...narrator.status(view)]),
	];
	expect(lines.filter(line => /[<>#=]|\d[-+]|\b(Str|Con|Dex|Cha)\b|[^.!?:"]$/.test(line))).toEqual([]);
});

test('a change too small to show is no turning point', () => {
	const [beat] = ofType('duelBegins');
	const turningPoint = {beat: beat.index, series: 0, name: 'Victory', from: 0.996, to: 0.999};
	expect(turningPointInWords('campaign', {beats: [], series: [], turningPoint}, [beat])).toBeUndefined();
});

test('the rivals greet you, and have the last word', () => {
	for (const beat of ofType('duelBegins', 'duelOver', 'warBegins', 'warOver')) {
		const rival = rivalsIn(beat.after)[beat.event.type.startsWith('duel') ? 'champion' : 'clan'];
		const words = {won: rival.lament, lost: rival.boast, drawn: 'refunds'}[beat.event.outcome] ?? rival.greeting;
		expect(narrator.transcript(beat).join('\n')).toContain(words);
	}
});

test("a fight's lines fit the smallest log", () => {
	const lines = ofType('encounter', 'verb', 'foeMove', 'slain', 'spoils', 'raidOver').flatMap(narrator.log).map(textOf);
	expect(new Set(lines).size).toBeGreaterThan(50);
	expect(lines.filter(line => line.length > LOG_COLUMNS)).toEqual([]);
});

test('the story, the summary and the turning point fit their places', () => {
	expect(narrator.story.join(' ').length).toBeLessThanOrEqual(200);
	for (const {result} of runs) {
		for (const finished of [true, false]) {
			expect(narrator.summary({...result, finished, score: 9999}).length).toBeLessThanOrEqual(40);
		}
	}
	for (const beat of ofType('raidOver', 'duelBegins', 'duelOver', 'warOver', 'bossLooms', 'nextForm', 'runOver')) {
		const turningPoint = {beat: beat.index, series: 0, name: 'Victory', from: 0.999, to: 0.5};
		const sentence = turningPointInWords('campaign', {beats: [], series: [], turningPoint}, [beat]);
		expect(sentence.length).toBeLessThanOrEqual(100);
	}
});
