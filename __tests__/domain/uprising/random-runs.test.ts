import {describe, expect, test} from '@jest/globals';
import {UPRISING_BOTS} from '../../../source/analysis/uprising/bots.js';
import {pick, SeededDice, shuffled} from '../../../source/domain/dice.js';
import {questionOf} from '../../../source/domain/uprising/choices.js';
import {BUILT_IN} from '../../../source/domain/uprising/content/built-in.js';
import {FEATS, withheldAfter} from '../../../source/domain/uprising/feats.js';
import {previewOf} from '../../../source/domain/uprising/fight/preview.js';
import {MOST_TURNS} from '../../../source/domain/uprising/numbers.js';
import {uprisingRules as rules} from '../../../source/domain/uprising/rules.js';
import {uprisingNarrator} from '../../../source/narration/uprising/narrator.js';

const KNIGHTS = Object.keys(BUILT_IN.knights);
const SEEDS = Array.from({length: 6}, (_, seed) => seed);
const LONGEST_RUN = 3000;

/** Between them the seeds start with every trade and every relic, so that random play gets far and meets them all. */
function optionsFor(seed: number) {
	const share = (table: object) =>
		shuffled(Object.keys(table), new SeededDice('all')).filter((_, place) => place % SEEDS.length === seed);
	const knight = KNIGHTS[seed % KNIGHTS.length];
	const kind = {
		...BUILT_IN.knights[knight],
		health: 300,
		strike: 30,
		clan: share(BUILT_IN.trades),
		relics: share(BUILT_IN.relics),
	};
	const acts = BUILT_IN.acts.map(act => ({...act, stamina: 0, hardiness: 100}));
	return {...rules.defaults, knight, difficulty: 8 - seed, content: {...BUILT_IN, acts, knights: {[knight]: kind}}};
}

function* stepsOf(seed: number) {
	const options = optionsFor(seed);
	const dice = new SeededDice(`run ${seed}`);
	const whim = new SeededDice(`whim ${seed}`);
	const game = rules.create(options, dice);
	game.start();
	for (let count = 0; game.prompt() && count < LONGEST_RUN; count++) {
		const before = game.view();
		const saved = {state: game.state(), dice: dice.snapshot()};
		const choices = questionOf(before)!.choices;
		const bold = choices.filter(({id}) => id !== 'flee' && id !== 'home');
		const answer = pick(whim.between(1, 30) === 1 ? choices : bold, whim);
		yield {options, before, saved, choices, answer, events: game.choose(answer.id), after: game.view()};
	}
}

const RUNS = SEEDS.map(seed => [...stepsOf(seed)]);
const stored = (value: unknown) => JSON.parse(JSON.stringify(value));

describe.each(SEEDS)('random run %i', seed => {
	const steps = RUNS[seed];

	test('always has a choice, with ids that differ, and comes to an end', () => {
		for (const {choices, after} of steps) {
			expect(choices.map(({id}) => id)).toEqual([...new Set(choices.map(({id}) => id))]);
			expect(after.fight?.turn ?? 0).toBeLessThanOrEqual(MOST_TURNS);
		}
		expect(steps.at(-1)!.after.run.phase).toMatch(/^(won|lost)$/);
	});

	test('folds its events into its view, each of them sound, storable and told', () => {
		for (const {before, events, after} of steps) {
			let view = before;
			for (const event of events) {
				const beat = {event: rules.shapes.event.parse(event), before: view, after: rules.reduce(view, event), index: 0};
				view = beat.after;
				if (!rules.validation.isSound(view) || !rules.validation.fits(beat)) throw new Error(JSON.stringify(event));
				expect(uprisingNarrator.transcript(beat).join()).not.toMatch(/undefined|NaN/);
			}
			expect(JSON.stringify([view.run, view.fight])).toBe(JSON.stringify([after.run, after.fight]));
			expect(uprisingNarrator.briefing({view, again: false}).join()).not.toMatch(/undefined|NaN/);
		}
	});

	test('does in every play what its preview showed', () => {
		for (const {before, answer, events} of steps) {
			if (answer.means.kind !== 'play') continue;
			const preview = previewOf(before, answer.means.play).events;
			expect(events.slice(0, preview.length)).toEqual(preview);
			expect(events[preview.length]?.type ?? 'nothing').toMatch(
				preview.at(-1)?.type === 'fightOver' ? /./ : /^(nothing|turnBegan|steppedForward)$/,
			);
		}
	});

	test('is, after each undo, just as it was before the calls', () => {
		const undone = steps.filter(({answer}) => answer.id === 'undo');
		expect(undone.length).toBeGreaterThan(0);
		for (const step of undone) {
			const start = steps.slice(0, steps.indexOf(step)).findLast(({before}) => !before.fight?.undo)!.before;
			expect([step.after.run, step.after.fight]).toEqual([start.run, start.fight]);
		}
	});

	test('goes on in the same way from a save at any prompt', () => {
		for (const {options, saved, answer, events} of steps) {
			const game = rules.restore(stored(saved.state), SeededDice.restore(saved.dice), options);
			expect(JSON.stringify(game.choose(answer.id))).toBe(JSON.stringify(events));
		}
	});
});

test('the random runs meet every kind of fight and question', () => {
	const views = RUNS.flat().map(({before}) => before);
	expect(new Set(views.flatMap(({fight}) => fight?.kind ?? []))).toEqual(
		new Set(['minions', 'elite', 'duel', 'war', 'boss']),
	);
	expect(new Set(views.map(view => questionOf(view)!.id))).toEqual(
		new Set(['door', 'turn', 'offer', 'oven', 'event', 'camp', 'promote', 'dismiss', 'copy', 'onward']),
	);
});

describe('feats', () => {
	const withheld = withheldAfter([]);

	test('hold back about a quarter of the trades and relics, and nothing that a knight starts with', () => {
		const offered = Object.entries({...BUILT_IN.trades, ...BUILT_IN.relics}).flatMap(([id, {rarity}]) =>
			rarity ? id : [],
		);
		expect(offered).toEqual(expect.arrayContaining(withheld));
		expect(withheld.length / offered.length).toBeCloseTo(0.25, 1);
		expect(Object.values(BUILT_IN.knights).flatMap(({clan}) => clan.filter(id => withheld.includes(id)))).toEqual([]);
	});

	test('bring what they name once a run has done them', () => {
		const result = {...rules.create(rules.defaults, new SeededDice('x')).result(), peaks: {burn: 20}};
		expect(withheld.filter(id => !withheldAfter([result]).includes(id))).toEqual(FEATS[0].brings);
	});

	test('what is withheld is never offered, and the foes on the route stay the same', () => {
		const foesOf = (game: ReturnType<typeof rules.create>) =>
			game.view().run.route.map(leg => leg.doors.flat().map(door => (door.kind === 'captive' ? 'captive' : door)));
		for (const seed of ['a', 'b', 'c']) {
			const game = rules.create({...rules.defaults, withheld}, new SeededDice(seed));
			expect(foesOf(game)).toEqual(foesOf(rules.create(rules.defaults, new SeededDice(seed))));
			const dice = new SeededDice('bot');
			const told = [game.start()];
			for (let prompt = game.prompt(); prompt; prompt = game.prompt()) {
				told.push(game.choose(UPRISING_BOTS.greedy(prompt, game.view(), dice)));
			}
			expect(withheld.filter(id => JSON.stringify(told).includes(`"${id}"`))).toEqual([]);
		}
	});
});
