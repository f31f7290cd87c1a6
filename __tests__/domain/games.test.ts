import {isDeepStrictEqual} from 'node:util';
import {describe, expect, test} from '@jest/globals';
import fc from 'fast-check';
import {GAME_NAMES, RULES} from '../../source/domain/catalogue.js';
import {pick, SeededDice} from '../../source/domain/dice.js';
import {beatsOf} from '../../source/domain/recording.js';
import {Session} from '../../source/domain/session.js';

/** Far more than any game takes. */
const MOST_CHOICES = 20_000;

const throughJson = value => JSON.parse(JSON.stringify(value));

/** Plays at random to the end, calling `inspect` at every prompt and after the last. */
function played(game, seed, inspect = () => {}) {
	const session = Session.begin({game, seed, options: RULES[game].defaults});
	const dice = new SeededDice(`player ${seed}`);
	for (let made = 0; made < MOST_CHOICES; made++) {
		inspect(session);
		if (!session.prompt()) return session;
		session.choose(pick(session.prompt().choices, dice).id);
	}
	throw new Error(`The game of seed "${seed}" does not end.`);
}

function forSeeds(numRuns, check) {
	fc.assert(
		fc.property(fc.string(), fc.nat(), (text, number) => void check(`${text}${number}`)),
		{seed: 1, numRuns},
	);
}

/** Jest's own equality is too slow to use at every prompt, so it only explains a difference. */
function expectSame(actual, expected) {
	if (!isDeepStrictEqual(actual, expected)) expect(actual).toStrictEqual(expected);
}

describe.each(GAME_NAMES)('%s', game => {
	const {shapes, defaults} = RULES[game];

	test('always ends, with plain and distinct choices until then', () => {
		forSeeds(8, seed =>
			played(game, seed, session => {
				const prompt = session.prompt();
				expectSame(session.result().finished, prompt === undefined);
				const ids = prompt?.choices.map(choice => choice.id) ?? [];
				expectSame(ids, [...new Set(ids.map(id => id.trim().toLowerCase()))]);
				if (prompt?.default !== undefined) expectSame(ids.includes(prompt.default), true);
			}),
		);
	});

	test('has events that, folded over the opening, give the view', () => {
		forSeeds(8, seed => played(game, seed, session => expectSame(session.beats.at(-1).after, session.view())));
	});

	test('has options, views, events, states and results that pass their shapes whole', () => {
		const expectShape = (part, value) => expectSame(shapes[part].parse(value), value);
		expectShape('options', defaults);
		forSeeds(2, seed => {
			const {beats} = played(game, seed, session => {
				expectShape('state', session.snapshot().state);
				expectShape('result', session.result());
			});
			for (const {before, event, after} of beats) {
				expectShape('event', event);
				expectShape('view', event === beats[0].event ? before : after);
			}
		});
	});

	test('goes on the same from a snapshot at every prompt, through JSON', () => {
		forSeeds(3, seed => {
			const snapshots = [];
			const whole = played(game, seed, session => snapshots.push(session.snapshot()));
			const {choices, events} = whole.recording();
			// Each step arrives at the next snapshot, so by induction every one of them resumes to the same end.
			for (const [step, id] of choices.entries()) {
				const dice = SeededDice.restore(throughJson(snapshots[step].dice));
				const resumed = RULES[game].restore(throughJson(snapshots[step].state), dice, defaults);
				expectSame(resumed.choose(id), events[step + 1]);
				expectSame([resumed.state(), dice.snapshot()], [snapshots[step + 1].state, snapshots[step + 1].dice]);
			}
			const halfway = choices.length >> 1;
			const session = Session.restore(throughJson(snapshots[halfway]));
			for (const id of choices.slice(halfway)) session.choose(id);
			expect(throughJson([session.snapshot(), session.result()])).toEqual([whole.snapshot(), whole.result()]);
		});
	});

	test('is the same for the same seed, and can be watched from its recording', () => {
		const session = played(game, 'same');
		expectSame(beatsOf(played(game, 'same').recording()), session.beats);
		expect(played(game, 'other').recording().events).not.toEqual(session.recording().events);
	});

	test('refuses a choice that is not offered, and is unchanged', () => {
		played(game, 'refusal', session => {
			const before = session.snapshot();
			expect(() => session.choose('nonsense')).toThrow(/not one of the choices|The game is over/);
			expectSame(session.snapshot(), before);
		});
	});
});

describe('in any fight', () => {
	const rises = (before, after) => after.filter((value, place) => value > before[place]);

	function forBeats(game, check) {
		forSeeds(8, seed => played(game, seed).beats.forEach(check));
	}

	test('of clans, health never rises, attack never falls, and civilians are never harmed', () => {
		forBeats('clans', beat => {
			const [before, after] = [beat.before, beat.after].map(view => view.clans.flatMap(clan => clan.citizens));
			const all = (citizens, field) => citizens.map(citizen => citizen[field]);
			expectSame(rises(all(before, 'health'), all(after, 'health')), []);
			expectSame(rises(all(after, 'attack'), all(before, 'attack')), []);
			expectSame(all(after, 'kind'), all(before, 'kind'));
		});
	});

	test('in the arena, health never rises once the players are equipped', () => {
		forBeats('arena', ({before, after}) => {
			if (after.phase === 'fighting') expectSame(rises(before.bout.health, after.bout.health), []);
		});
	});

	test('of the knight, health never rises', () => {
		forBeats('knight', ({before, after}) => {
			const healthIn = view => [view.knight.health, view.minion.health];
			if (before.phase === 'fight') expectSame(rises(healthIn(before), healthIn(after)), []);
		});
	});
});
