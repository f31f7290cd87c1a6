import {describe, expect, test} from '@jest/globals';
import fc from 'fast-check';
import {UPRISING_BOTS} from '../../source/analysis/uprising/bots.js';
import {SeededDice} from '../../source/domain/dice.js';
import {idOfFollower, idOfOffer, questionOf} from '../../source/domain/uprising/choices.js';
import {BUILT_IN} from '../../source/domain/uprising/content/built-in.js';
import {attack, give} from '../../source/domain/uprising/content/shorthand.js';
import {LARGEST_SPRITE} from '../../source/domain/uprising/entries.js';
import {intentOf} from '../../source/domain/uprising/fight/preview.js';
import {followerOf, standingFoes} from '../../source/domain/uprising/queries.js';
import {shelvesOf} from '../../source/domain/uprising/road/offers.js';
import {uprisingRules} from '../../source/domain/uprising/rules.js';
import {nameOfSource} from '../../source/narration/uprising/entry-text.js';
import {Canvas} from '../../source/stage/kit/canvas.js';
import {floatingWidth} from '../../source/stage/kit/effects.js';
import {regionUnder} from '../../source/stage/kit/target.js';
import {COSTUMES, FAMILY_COSTUMES} from '../../source/stage/uprising/art/costumes.js';
import {ELITE_ART} from '../../source/stage/uprising/art/elites.js';
import {EVENT_ART} from '../../source/stage/uprising/art/events.js';
import {costumeOf, followerPart, pastryOfFoe} from '../../source/stage/uprising/art/pictures.js';
import {RELIC_ART} from '../../source/stage/uprising/art/relics.js';
import {drawEntryPortrait, ENTRY_PORTRAIT_SIZE} from '../../source/stage/uprising/portraits.js';
import {uprisingScene} from '../../source/stage/uprising/scene.js';
import {hasSureWidth} from '../../source/terminal/glyphs.js';
import {FIGURE, SKETCHED} from '../../source/terminal/picture.js';
import {
	AMBIENCE,
	AT_REST,
	beatsAfter,
	fingerprint,
	frameOf,
	inAscii,
	shareChanged,
	wordsOn,
} from '../support/frames.js';
import {scene} from '../support/uprising.js';

/** A run's beats, with those at which a question is asked, and those that each answer led to. */
function played(seed, bot, {content = BUILT_IN, knight = 'duncan', relics = [], answers = Infinity} = {}) {
	const knights = {[knight]: {...content.knights[knight], relics}};
	const game = uprisingRules.create(
		{...uprisingRules.defaults, knight, content: {...content, knights}},
		new SeededDice(seed),
	);
	const [opening, dice] = [game.view(), new SeededDice(seed)];
	const told = [game.start()];
	while (game.prompt() && told.length < answers)
		told.push(game.choose(UPRISING_BOTS[bot](game.prompt(), game.view(), dice)));
	const beats = beatsAfter(opening, uprisingRules.reduce, told.flat());
	let end = 0;
	const steps = told.map(({length}) => beats.slice(end, (end += length)));
	const reused = new Canvas(80, 11);
	const frame = (beat, elapsed = AT_REST, changes = {}) =>
		frameOf(uprisingScene, beats, beat, {size: [80, 11], elapsed, ...changes});
	return {
		beats,
		steps,
		asking: steps.map(step => step.at(-1)),
		frame,
		glance: (beat, elapsed?, changes = {}) => frame(beat, elapsed, {canvas: reused, ...changes}),
		timing: beat => uprisingScene.timing(beat, beats),
	};
}

const PLAIN = played('plain', 'greedy');
const CARELESS = played('careless', 'random', {knight: 'brioche'});
const MIGHTY = played('mighty', 'greedy', {knight: 'ginger', relics: Object.keys(BUILT_IN.relics)});
const RUNS = [PLAIN, CARELESS, MIGHTY];
const TURNS = PLAIN.asking.filter(({after}) => after.run.phase === 'fight');

function timeOf(run, beats) {
	return beats.reduce((sum, beat) => sum + (run.timing(beat).asksEarly ? 0 : run.timing(beat).duration), 0);
}

function portrait(content, table, id, known = true) {
	const canvas = new Canvas(ENTRY_PORTRAIT_SIZE.width, ENTRY_PORTRAIT_SIZE.height / 2);
	drawEntryPortrait(canvas, {content, table, id, known}, AMBIENCE);
	return canvas;
}

/** The beats that leave a pixel unpainted, or have text that a terminal could not keep to the stage. */
function faultsIn(run, beats, size) {
	let canvas;
	return beats.flatMap(beat => {
		const elapsed = run.timing(beat).duration * [0.1, 0.4, 0.7, 1.2][beat.index % 4];
		canvas = run.frame(beat, elapsed, {size, canvas, clock: 137 * beat.index});
		const unfit = canvas.labels.filter(({text, column}) => !hasSureWidth(text) || column + text.length > size[0]);
		return unfit.length > 0 || canvas.pixels.includes(0) ? [`${beat.event.type} ${beat.index}`] : [];
	});
}

describe('the stage of the Uprising', () => {
	test('is tried here on every kind of fight and both endings', () => {
		const views = RUNS.flatMap(run => run.beats.map(beat => beat.after));
		expect(new Set(views.map(view => view.fight?.kind ?? 'none')).size).toBe(6);
		expect([MIGHTY, CARELESS].map(run => run.beats.at(-1).after.run.phase)).toEqual(['won', 'lost']);
	});

	test.each([[[80, 7]], [[80, 11]], [[100, 15]], [[160, 25]], [[240, 45]]])('fills %j cells', size => {
		// A large stage costs more, so it gets one run.
		for (const run of size[0] > 100 ? [MIGHTY] : RUNS) {
			const kindOf = ({event, after}) => `${event.type} ${after.run.phase} ${after.fight?.kind}`;
			const oneOfEach = new Map(run.beats.map(beat => [kindOf(beat), beat]));
			expect(faultsIn(run, [...oneOfEach.values()], size)).toEqual([]);
		}
	});

	test('draws a moment alike, whatever was drawn before and whatever comes after', () => {
		for (const beat of PLAIN.beats.filter(({index}) => index % 41 === 0)) {
			const past = PLAIN.beats.slice(0, beat.index + 1).map(earlier => ({...earlier}));
			const fresh = frameOf(uprisingScene, past, past.at(-1), {size: [80, 11], elapsed: 60});
			expect(fingerprint(PLAIN.glance(beat, 60))).toBe(fingerprint(fresh));
		}
	});

	test('lets the mouse pick every door, offer and follower that a question is about', () => {
		for (const run of [PLAIN, CARELESS]) {
			for (const beat of run.asking) {
				const standing = (questionOf(beat.after)?.choices ?? []).filter(
					({means}) => ['door', 'take', 'follower'].includes(means.kind) || means.play?.kind === 'call',
				);
				const last = standing.at(-1);
				const {regions} = run.glance(beat, AT_REST, {highlighted: last?.id});
				// A long line of followers is shown in parts.
				const wanted = last?.means.kind === 'follower' ? [last] : standing;
				expect(regions.map(({target}) => target.choice)).toEqual(expect.arrayContaining(wanted.map(({id}) => id)));
			}
		}
	});

	test.each([[[80, 9]], [[120, 20]], [[160, 28]]])(
		'on %j cells, a click on a number picks the choice that has it',
		size => {
			const numbered = PLAIN.asking.flatMap(beat => {
				const {labels, regions} = PLAIN.frame(beat, AT_REST, {size});
				const {phase} = beat.after.run;
				if (!['doors', 'pick', 'camp'].includes(phase)) return [];
				const {stall, picks} = beat.after.run;
				// What cannot be afforded keeps its number.
				const offers = phase === 'camp' ? stall : picks[0]?.offers;
				const ids = offers
					? shelvesOf(offers).map(offer => offer && idOfOffer(offer))
					: questionOf(beat.after).choices.map(({id}) => id);
				return labels.flatMap(({text, column, row}) => {
					const key = /^ ?(\d)( |$)/.exec(text)?.[1];
					if (!key) return [];
					const wanted = ids[key - 1];
					return Array.from(text, (_, along) => ({
						phase,
						wanted,
						picked: regionUnder(regions, {column: column + along, row})?.target.choice,
					}));
				});
			});
			expect(new Set(numbered.map(({phase}) => phase)).size).toBe(3);
			expect(numbered.filter(({wanted, picked}) => picked !== wanted)).toEqual([]);
		},
	);

	test('draws a setting that it has kept as it would draw it anew', () => {
		const stops = PLAIN.beats.filter(({after, index}) => !after.fight && index % 3 === 0);
		let canvas;
		for (const beat of stops) {
			for (const elapsed of [100, 300, 430, 900]) {
				const moment = {size: [100, 15]};
				canvas = PLAIN.frame(beat, elapsed, {...moment, canvas});
				expect(fingerprint(canvas)).toBe(fingerprint(PLAIN.frame(beat, elapsed, moment)));
			}
		}
	});

	test('leaves nothing to point at while a promotion darkens the stage', () => {
		const promotion = PLAIN.beats.find(({event}) => event.type === 'promoted');
		expect(PLAIN.frame(promotion, 500).regions).toEqual([]);
	});

	test('has something to read behind every mark', () => {
		const tooltips = PLAIN.asking
			.filter((_, place) => place % 3 === 0)
			.flatMap(beat => PLAIN.glance(beat).regions.flatMap(({target}) => target.tooltip?.() ?? []));
		expect(tooltips.length).toBeGreaterThan(50);
		expect(tooltips.filter(({title, lines}) => title === '' || lines.length === 0)).toEqual([]);
	});

	test('numbers the wares of a camp by their places in the stall, even those that cost too much', () => {
		const camp = PLAIN.asking.find(
			({after: {run}}) => run.phase === 'camp' && run.stall.some(({price}) => price > run.gold),
		);
		const tags = camp.after.run.stall.map(({price, shelf}) => `${shelf.place + 1} ${price}g`);
		expect(wordsOn(PLAIN.frame(camp, AT_REST, {size: [80, 7]}))).toEqual(tags);
	});

	test('leaves a gap in the stall for what is sold', () => {
		const camp = PLAIN.asking.find(
			({after: {run}}) => run.phase === 'camp' && run.stall.some(({shelf}, place) => shelf.place !== place),
		);
		const tags = camp.after.run.stall.map(({price, shelf}) => `${shelf.place + 1} ${price}g`);
		expect(wordsOn(PLAIN.frame(camp, AT_REST, {size: [80, 7]}))).toEqual(expect.arrayContaining(tags));
	});

	test('lights what the menu is on', () => {
		for (const beat of [PLAIN.asking[0], TURNS[0]]) {
			const [one, other] = questionOf(beat.after).choices.map(({id}) => PLAIN.frame(beat, AT_REST, {highlighted: id}));
			expect(shareChanged(one, other)).toBeGreaterThan(0.03);
		}
	});
});

describe('a fight', () => {
	test('numbers the followers by their places in the hand', () => {
		const {run, fight} = TURNS[0].after;
		const names = fight.hand.map((id, place) => `${place + 1} ${followerOf(run, id).name}`);
		expect(wordsOn(PLAIN.frame(TURNS[0], AT_REST, {size: [100, 15]}))).toEqual(expect.arrayContaining(names));
	});

	test("shows every foe's next hits and the statuses that fit, whenever it asks", () => {
		for (const beat of TURNS) {
			const {fight} = beat.after;
			const words = wordsOn(PLAIN.glance(beat));
			for (const who of standingFoes(fight)) {
				const [first] = intentOf(beat.after, who).hits;
				if (first && fight.kind === 'war') expect(words).toContainEqual(expect.stringMatching(/\d to (leader|army)/));
				else if (first) expect(words).toContainEqual(expect.stringMatching(`(^| )${first}($|[×+])`));
			}
			const chips = [fight.us, ...fight.foes.filter(foe => foe.health > 0)].map(({statuses}) =>
				Object.entries(statuses).map(([id, stacks]) => `${BUILT_IN.statuses[id].name} ${stacks}`),
			);
			expect(words).toEqual(expect.arrayContaining(chips.flatMap(own => own.slice(0, 1))));
			const names = Object.values(BUILT_IN.statuses).map(({name}) => name);
			const shown = words.filter(word => new RegExp(`^(${names.join('|')}) \\d+$`).test(word));
			expect(chips.flat()).toEqual(expect.arrayContaining(shown));
		}
	});

	test.each(Object.keys(BUILT_IN.statuses))('shows %s on its bearer, as well as in words', status => {
		const {after} = TURNS[0];
		const bearing = {...after, fight: {...after.fight, us: {...after.fight.us, statuses: {[status]: 4}}}};
		const [without, within] = [after, bearing].map(view =>
			frameOf(uprisingScene, [], {event: {type: 'turnBegan'}, before: view, after: view, index: 0}, {size: [80, 11]}),
		);
		expect(shareChanged(without, within)).toBeGreaterThan(0);
	});

	test("a foe's move does not claim what your own rules gain from it", () => {
		const {content, run, fight} = scene({knight: 'brioche', foes: ['eclair'], us: {shield: 9}}).game.view();
		const moves = [{name: 'Jab', do: [attack(4), give('stored', 7)]}];
		const view = {content: {...content, minions: {eclair: {...content.minions.eclair, moves}}}, run, fight};
		const beat = {event: {type: 'turnBegan'}, before: view, after: view, index: 0};
		const words = wordsOn(frameOf(uprisingScene, [], beat, {size: [120, 14], elapsed: AT_REST}));
		expect(words.filter(word => word.includes('+'))).toEqual(['+7 Stored']);
	});

	test('has the follower who is called act, and no other', () => {
		const called = PLAIN.beats.find(({event}) => event.type === 'called');
		const [idle, acting] = [PLAIN.frame(PLAIN.beats[called.index - 1], AT_REST), PLAIN.frame(called, 60)];
		const figureOf = ({pixels, columns}, {left, columns: width}) =>
			pixels
				.filter((_, at) => at % columns > left + 1 && at % columns < left + width - 4)
				.map(pixel => pixel & FIGURE)
				.join();
		const moved = called.after.fight.hand.filter(id => {
			const region = idle.regions.find(({target}) => target.choice === idOfFollower(followerOf(called.after.run, id)));
			return figureOf(idle, region) !== figureOf(acting, region);
		});
		expect(moved).toEqual([called.event.follower]);
	});

	test("leaves nothing of a war's ranks over a promotion, on a terminal without colour", () => {
		const promotion = MIGHTY.beats.find(({event, after}) => event.type === 'promoted' && after.fight?.kind === 'war');
		expect(MIGHTY.frame(MIGHTY.beats[promotion.index - 1], 0).sketches).not.toHaveLength(0);
		expect(MIGHTY.frame(promotion, 500).sketches).toHaveLength(0);
	});

	test('hides what a hit does until it lands', () => {
		const hit = PLAIN.beats.find(({event}) => event.type === 'hit' && event.attack && event.amount > 0);
		const {impact} = PLAIN.timing(hit);
		expect(wordsOn(PLAIN.frame(hit, impact - 1))).not.toContain(`-${hit.event.amount}`);
		expect(wordsOn(PLAIN.frame(hit, impact))).toContain(`-${hit.event.amount}`);
	});

	test('plays an ordinary turn, of a call, a Strike and a move, in about a second', () => {
		const times = PLAIN.steps.flatMap((step, place) => {
			const next = PLAIN.steps[place + 1] ?? [];
			const isOrdinary =
				step[0].event.type === 'called' && next[0]?.event.type === 'acted' && next.at(-1).event.type === 'turnBegan';
			return isOrdinary && step[0].after.run.act === 1 ? [timeOf(PLAIN, [...step, ...next])] : [];
		});
		expect(times.toSorted((one, other) => one - other)[Math.floor(times.length / 2)]).toBeLessThan(1200);
	});
});

describe('a huge turn', () => {
	const longest = MIGHTY.steps
		.filter(step => step[0].before.fight)
		.reduce((one, other) => (other.length > one.length ? other : one));
	const links = longest.filter(({event}) => event.type === 'triggered');

	test('names each link of its chain as it fires', () => {
		expect(links.length).toBeGreaterThan(20);
		for (const link of links.slice(0, 20)) {
			expect(wordsOn(MIGHTY.glance(link, 0)).join()).toContain(nameOfSource(link.after, link.event.source));
		}
	});

	test('gathers speed', () => {
		expect(MIGHTY.timing(links.at(-1)).duration).toBeLessThan(MIGHTY.timing(links[0]).duration / 4);
	});

	test('keeps a running total, which can be read without colour', () => {
		const hit = MIGHTY.beats.find(
			({event, after}) => event.type === 'hit' && event.from === 0 && after.fight.dealt > 200,
		);
		expect(inAscii(MIGHTY.frame(hit, MIGHTY.timing(hit).impact)).join()).toContain(`${hit.after.fight.dealt} in all`);
	});

	test('draws that total on the lowest stage too', () => {
		const hit = MIGHTY.beats.find(
			({event, after}) => event.type === 'hit' && event.from === 0 && after.fight.dealt > 200,
		);
		const {pixels} = MIGHTY.frame(hit, MIGHTY.timing(hit).impact, {size: [80, 8]});
		expect(pixels.filter(pixel => pixel & SKETCHED).length).toBeGreaterThan(100);
	});

	test('never draws one number over another', () => {
		const canvas = new Canvas(160, 26);
		const wounds = MIGHTY.beats.filter(({event, after}) => event.type === 'hit' && after.run.act === 3).slice(0, 60);
		const meeting = wounds.flatMap(beat => {
			const {sketches} = MIGHTY.frame(beat, MIGHTY.timing(beat).impact, {size: [160, 26], canvas});
			const numbers = sketches
				.flatMap(sketch => sketch())
				.filter(({text}) => /^ -\d+ $/.test(text))
				.map(({text, column}) => ({x: column + text.length / 2, half: floatingWidth(canvas, text.trim()) / 2}));
			const meets = (one, other) => one !== other && Math.abs(one.x - other.x) < (one.half + other.half) / 2;
			return numbers.filter(one => numbers.some(other => meets(one, other)));
		});
		expect(meeting).toEqual([]);
	});

	test('flashes and shakes no more than three times a second, and in calm mode not at all', () => {
		// The longest turn may be spent on a foe that no hit can harm.
		const hitsIn = step => step.filter(({event}) => event.type === 'hit' && event.amount > 0).length;
		const busiest = MIGHTY.steps.reduce((one, other) => (hitsIn(other) > hitsIn(one) ? other : one));
		expect(hitsIn(busiest)).toBeGreaterThan(3);
		let clock = 0;
		const jolts = busiest.flatMap(beat => {
			const {impact, duration} = MIGHTY.timing(beat);
			const at = clock + impact;
			clock += duration;
			if (beat.event.type !== 'hit') return [];
			const [wild, calm] = [false, true].map(calm => fingerprint(MIGHTY.glance(beat, impact, {calm})));
			return wild === calm ? [] : [at];
		});
		// Hits that land within one flash count as that flash.
		const starts = jolts.reduce((kept, at) => (at - (kept.at(-1) ?? -Infinity) < 170 ? kept : [...kept, at]), []);
		expect(starts.length).toBeGreaterThan(0);
		expect(starts.filter((at, place) => at - starts[place - 3] < 1000)).toEqual([]);
	});
});

describe('the pictures', () => {
	test.each([
		['trades', COSTUMES],
		['elites', ELITE_ART],
		['events', EVENT_ART],
		['relics', RELIC_ART],
	])('every one of the %s has its own', (table, art) => {
		const ids = Object.keys(BUILT_IN[table]);
		expect(ids.filter(id => !(id in art))).toEqual([]);
		expect(new Set(ids.map(id => fingerprint(portrait(BUILT_IN, table, id)))).size).toBe(ids.length);
	});

	test.each(['knights', 'minions', 'bosses', 'champions', 'clans'])(
		'one of the %s is a bare shape until it is met',
		table => {
			for (const id of Object.keys(BUILT_IN[table])) {
				expect(new Set(portrait(BUILT_IN, table, id, false).pixels.filter(pixel => pixel & FIGURE)).size).toBe(1);
			}
		},
	);

	test('a new trade looks like its own sprite, the trade that it names, or else its family', () => {
		const trade = {...BUILT_IN.trades.poacher, name: 'New'};
		const trades = {
			drawn: {...trade, sprite: ['RQ'], looks: 'nurse'},
			borrowed: {...trade, looks: 'nurse'},
			plain: trade,
		};
		const content = {...BUILT_IN, trades};
		expect(followerPart(content, 'drawn')[0].rows).toEqual(['.kk.', 'kRsk', '.kk.']);
		expect(costumeOf(content, 'borrowed')).toBe(COSTUMES.nurse);
		expect(costumeOf(content, 'plain')).toBe(FAMILY_COSTUMES.archer);
	});

	test('a new elite with no picture looks like an elite', () => {
		const content = {...BUILT_IN, elites: {newcomer: BUILT_IN.elites.trifle}};
		expect(Object.values(ELITE_ART)).toContain(pastryOfFoe(content, 'newcomer'));
	});

	test('no sprite or name from a pack breaks the stage', () => {
		const row = fc.stringMatching(new RegExp(`^[A-Za-z.]{1,${LARGEST_SPRITE.width}}$`));
		const largest = Array.from({length: LARGEST_SPRITE.height}, () => 'Q'.repeat(LARGEST_SPRITE.width));
		fc.assert(
			fc.property(fc.array(row, {minLength: 1, maxLength: LARGEST_SPRITE.height}), sprite => {
				const redrawn = table =>
					Object.fromEntries(
						Object.entries(table).map(([id, entry]) => [id, {...(entry as object), sprite, name: '菓子 🍰'}]),
					);
				const tables = ['trades', 'minions', 'elites', 'events', 'champions'].map(table => [
					table,
					redrawn(BUILT_IN[table]),
				]);
				const run = played('pack', 'greedy', {content: {...BUILT_IN, ...Object.fromEntries(tables)}, answers: 70});
				expect(
					faultsIn(
						run,
						run.beats.filter(({index}) => index % 5 === 0),
						[80, 11],
					),
				).toEqual([]);
			}),
			{seed: 1, numRuns: 5, examples: [[['.']], [['m']], [largest]]},
		);
	});
});

test.each([
	[100, 12],
	[120, 17],
])('on a stage of %i by %i, each of five who step forward has a name that can be read', (columns, rows) => {
	const beat = TURNS.find(({after}) => after.run.clan.length >= 5 && after.fight.called.length === 0);
	const five = beat.after.run.clan.slice(0, 5);
	const crowd = {...beat, after: {...beat.after, fight: {...beat.after.fight, hand: five.map(({id}) => id)}}};
	const frame = frameOf(uprisingScene, [crowd], crowd, {size: [columns, rows], highlighted: 'strike'});
	const seen = inAscii(frame).join('\n');
	expect(five.map(({name}, place) => `${place + 1} ${name.slice(0, 4)}`).filter(name => !seen.includes(name))).toEqual(
		[],
	);
});
