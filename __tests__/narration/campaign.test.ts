import {describe, expect, test} from '@jest/globals';
import {finish} from '../../source/analysis/computation.js';
import {oddsFor} from '../../source/analysis/odds.js';
import {botFor} from '../../source/analysis/player-bot.js';
import {KNIGHT_IDS} from '../../source/domain/campaign/content/knights.js';
import {Session} from '../../source/domain/session.js';
import {rivalsIn} from '../../source/narration/campaign/names.js';
import {campaignNarrator as narrator} from '../../source/narration/campaign/narrator.js';
import {textOf} from '../../source/narration/line.js';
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
const briefing = (view, again = false, odds = undefined) => narrator.briefing({view, odds, again});
const idsIn = (lines: string[]) => lines.flatMap(line => /^ {2}(\w+): /.exec(line)?.[1] ?? []);

describe('the briefing', () => {
	test('lists exactly the choices on offer', () => {
		for (const {prompt, view} of questions)
			expect(idsIn(briefing(view, true))).toEqual(prompt.choices.map(({id}) => id));
	});

	test('says what a verb will cost, and whether it kills', () => {
		for (const {view, id, beats} of questions.filter(({prompt}) => prompt.id === 'verb')) {
			const said = briefing(view).find(line => line.startsWith(`  ${id}: `));
			const taken = beats.find(({event}) => event.type === 'foeMove')?.event.damage ?? 0;
			expect(Number(/take (\d+)/.exec(said)?.[1] ?? 0)).toBe(taken);
			expect(said.includes('kill it')).toBe(beats.some(({event}) => event.type === 'slain'));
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
		['camp', /^ {2}barbarian: .* Makes war .*%/m],
		['tactic', /^ {2}frenzy: .*% to win/m],
		['order', /^ {2}hold: .*% to win/m],
	])('gives the odds of a %s only if it has them', (id, words) => {
		const {view} = questions.find(({prompt}) => prompt.id === id);
		expect(briefing(view, false, finish(oddsFor('campaign', view))).join('\n')).toMatch(words);
		expect(briefing(view).join('\n')).not.toMatch(words);
	});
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
		const turningPoint = {beat: beat.index, series: 0, name: 'Prospects', from: 0.999, to: 0.5};
		const sentence = turningPointInWords('campaign', {beats: [], series: [], sampled: true, turningPoint}, [beat]);
		expect(sentence.length).toBeLessThanOrEqual(100);
	}
});
