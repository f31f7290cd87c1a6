import {describe, expect, test} from '@jest/globals';
import fc from 'fast-check';
import {reduceClans} from '../../source/domain/clans/reduce.js';
import {Session} from '../../source/domain/session.js';
import {drawBanner} from '../../source/stage/clans/banner.js';
import {groundFor} from '../../source/stage/clans/formation.js';
import {clanScene} from '../../source/stage/clans/scene.js';
import {drawClanFrames, figuresOf, stagedClan} from '../../source/stage/clans/staged-clan.js';
import {DISTANCES, TROOP_POSES, troopPart} from '../../source/stage/clans/troop-art.js';
import {troopSketch} from '../../source/stage/clans/troop-sketches.js';
import {troopsOf} from '../../source/stage/clans/troops.js';
import {Canvas} from '../../source/stage/kit/canvas.js';
import {figure, PAINTS, STANDARD_PALETTE} from '../../source/stage/kit/palette.js';
import {shaded} from '../../source/stage/kit/puppet.js';
import {canvasFor} from '../../source/stage/kit/scene.js';
import {paintField} from '../../source/stage/scenery/field.js';
import {MEADOW, TREACLE_MARSH} from '../../source/stage/scenery/regions.js';
import {isLit} from '../../source/terminal/colourless.js';
import {inkFor} from '../../source/terminal/inks.js';
import {SKETCHED} from '../../source/terminal/picture.js';
import {
	beatsAfter,
	faultyMoments,
	fingerprint,
	frameOf,
	inAscii,
	pixelsOf,
	silhouette,
	wordsOn,
} from '../support/frames.js';

function begin(...sizes) {
	const clans = sizes.map((citizens, index) => ({name: `Clan ${index}`, citizens}));
	return Session.begin({game: 'clans', seed: 'stage', options: {clans}});
}

function war(...sizes) {
	const session = begin(...sizes);
	while (session.prompt()) session.choose('next');
	return session.beats;
}

/** No sprite has these colours of its own. */
const PALETTE = {...STANDARD_PALETTE, sides: Array.from({length: 10}, (_, place) => 0x808001 + place)};
const TRIO = begin('BAC', 'BAC', 'BAC').view();

function attack(ours, theirs, attacker = 0, defender = 1) {
	return {
		type: 'attack',
		number: 1,
		attacker,
		defender,
		after: [ours, theirs].map(health => ({health, attack: [35, 25]})),
	};
}

const [UNHURT, WOUNDED, DEAD] = [
	[200, 100],
	[190, 80],
	[0, 0],
];

/** The last of some events, so long after its impact. */
function shown(events, sinceImpact = 1e6, moment = {}, view = TRIO) {
	const beats = beatsAfter(view, reduceClans, [{type: 'muster'}, ...events]);
	const elapsed = clanScene.timing(beats.at(-1), beats).impact + sinceImpact;
	return frameOf(clanScene, beats, beats.at(-1), {size: [80, 9], elapsed, palette: PALETTE, ...moment});
}

const clansOn = canvas => [...PALETTE.sides.keys()].filter(place => pixelsOf(canvas, PALETTE.sides[place]) > 8);

describe('the picture', () => {
	const wars = [war(6, 5, 7), war(1000, 1), war(300, 200), war(...Array(10).fill('AC'))];

	test.each([[[1, 1]], [[80, 9]], [[120, 20]], [[97, 30]], [[240, 44]]])(
		'fills a stage of %j through wars of any size',
		size => {
			expect(wars.flatMap(beats => faultyMoments(clanScene, beats, size))).toEqual([]);
		},
	);

	test('takes under a second for any beat', () => {
		const times = wars.flatMap(beats => beats.map(beat => clanScene.timing(beat, beats).duration));
		expect(Math.max(...times)).toBeLessThan(1000);
	});

	test('musters every clan, and then shows the two that fight', () => {
		expect(clansOn(shown([], 1e6, {}, begin(...Array(10).fill(5)).view()))).toHaveLength(10);
		expect(clansOn(shown([attack(WOUNDED, WOUNDED, 2, 0)]))).toEqual([0, 2]);
	});

	test.each([
		[80, 9],
		[80, 12],
		[100, 17],
		[120, 20],
		[160, 25],
		[240, 44],
	])('shows most of every citizen of a small clan, at %i by %i cells', (...cells) => {
		const view = begin('BBBBBBB', 'AAAACCC', 'BBAAACC').view();
		const pictureOf = (clanFrames, shows) => {
			const canvas = canvasFor(clanScene.least(view), ...cells);
			drawClanFrames(
				canvas,
				clanFrames.map(clanFrame => ({...clanFrame, figures: clanFrame.figures.filter(shows)})),
				0,
			);
			return canvas.pixels;
		};
		const litBy = (pixels, others) => pixels.filter((pixel, at) => isLit(pixel) && pixel !== others[at]).length;
		for (const clans of [view.clans, view.clans.slice(0, 2)]) {
			const canvas = canvasFor(clanScene.least(view), ...cells);
			const clanFrames = clans.map((clan, place) => {
				const staged = stagedClan(canvas, clan, groundFor(canvas, place, clans.length, 7), {place, colour: PAINTS.B});
				return {staged, figures: figuresOf(staged, () => ({pose: 'idle'}))};
			});
			const [all, none] = [pictureOf(clanFrames, () => true), pictureOf(clanFrames, () => false)];
			const shares = clanFrames.flatMap(({figures}) =>
				figures.map(one => {
					const [alone, without] = [true, false].map(only => pictureOf(clanFrames, other => (other === one) === only));
					return litBy(all, without) / litBy(alone, none);
				}),
			);
			expect(shares).toHaveLength(7 * clans.length);
			expect(Math.min(...shares)).toBeGreaterThan(0.6);
		}
	});

	test('draws finer troops on a larger stage, with pixels of the same size', () => {
		const stages = [
			[80, 11],
			[120, 20],
			[160, 25],
			[240, 44],
			[300, 55],
		].map(cells => canvasFor(clanScene.least(TRIO), ...cells));
		expect(stages.map(({scale}) => scale)).toEqual([1, 1, 1, 1, 1]);
		expect(stages.map(canvas => groundFor(canvas, 0, 2, 7).distance)).toEqual([
			'near',
			'close',
			'large',
			'grand',
			'grand',
		]);
		expect(stages.map(canvas => groundFor(canvas, 0, 2, 1000).distance)).toEqual([
			'middle',
			'near',
			'near',
			'close',
			'close',
		]);
	});

	test('gives each of ten places its own emblem', () => {
		const flags = [...PALETTE.sides.keys()].map(place => {
			const canvas = new Canvas(12, 6);
			drawBanner(canvas, {place, foot: {x: 0, y: 11}, height: 11, toppled: 0}, 0, {paints: shaded('X', 0xffffff)});
			return fingerprint(canvas);
		});
		expect(new Set(flags).size).toBe(10);
	});

	test('gives nothing away before the blows land', () => {
		for (const early of [-500, -250, -100, -1]) {
			const pictures = [UNHURT, WOUNDED, DEAD].map(health => fingerprint(shown([attack(WOUNDED, health)], early)));
			expect(new Set(pictures).size).toBe(1);
		}
	});

	test('tells no harm, wounds and death apart, even without colour', () => {
		const frames = [UNHURT, WOUNDED, DEAD].map(health => shown([attack(WOUNDED, health)], 200));
		expect(frames.map(wordsOn)).toEqual([
			['-30', 'unhurt'],
			['-30', '-30'],
			['-30', '-300'],
		]);
		expect(new Set(frames.map(silhouette)).size).toBe(3);
	});

	test.each([
		['BBAAA', [80, 11]],
		['BBAAA', [160, 25]],
		[1000, [120, 20]],
	])('keeps the colours of both sides in the flash of a wound, for clans of %s', (citizens, size) => {
		const beats = war(citizens, citizens);
		const elapsed = clanScene.timing(beats[1], beats).impact + 10;
		const [flashing, calm] = [false, true].map(calm =>
			frameOf(clanScene, beats, beats[1], {size, elapsed, calm, palette: PALETTE}),
		);
		expect(fingerprint(flashing)).not.toBe(fingerprint(calm));
		for (const colour of PALETTE.sides.slice(0, 2)) {
			expect(pixelsOf(flashing, colour)).toBeGreaterThan(0.6 * pixelsOf(calm, colour));
		}
	});

	test('lets nobody leap off the top of a low stage', () => {
		const view = begin('BBBB', 'BBBB').view();
		const charge = {...attack([], []), after: Array(2).fill({health: Array(4).fill(9), attack: Array(4).fill(9)})};
		for (const early of [-150, -100, -50]) {
			expect(
				inAscii(shown([charge], early, {}, view))
					.join()
					.split('\\_/'),
			).toHaveLength(9);
		}
	});

	test('shakes at a death, unless the player wants calm', () => {
		const tip = figure(PAINTS.Y) | SKETCHED;
		const poles = ({pixels}) => [pixels.indexOf(tip), pixels.lastIndexOf(tip, 79)];
		const [wild, calm] = [false, true].map(calm => poles(shown([attack(WOUNDED, DEAD)], 10, {calm})));
		expect(calm).toEqual(poles(shown([attack(WOUNDED, DEAD)])));
		expect(wild).not.toEqual(calm);
	});

	test('lowers the banner of a clan that is wiped out, from where the attack left it', () => {
		const events = [attack(WOUNDED, DEAD), {type: 'wipedOut', clan: 1}];
		const aloft = canvas => pixelsOf({pixels: canvas.pixels.slice(0, 5 * 80)}, PALETTE.sides[1]);
		expect(fingerprint(shown(events, -450))).toBe(fingerprint(shown(events.slice(0, 1))));
		expect(aloft(shown(events, -450))).toBeGreaterThan(10);
		expect(aloft(shown(events))).toBe(0);
	});

	test('brings on a winner who was not in the last attack, and leaves the field empty without one', () => {
		const bothDie = [attack(DEAD, DEAD), {type: 'wipedOut', clan: 0}, {type: 'wipedOut', clan: 1}];
		expect(clansOn(shown([...bothDie, {type: 'warOver', winner: 2}]))).toEqual([2]);
		const empty = shown([...bothDie, {type: 'warOver', winner: null}]);
		expect([0, 1].map(place => pixelsOf(empty, PALETTE.sides[place]))).toEqual([0, 0]);
	});

	test.each(DISTANCES)('has a figure for each kind, seen from %s', distance => {
		const kinds = ['archer', 'barbarian', 'civilian', 'stranger'];
		expect(new Set(kinds.map(kind => troopPart(kind, 'idle', distance)[0].rows.join())).size).toBe(kinds.length);
	});
});

describe('with fewer colours', () => {
	const ROOMS = [
		[5, 2],
		[6, 3],
		[9, 4],
		[13, 7],
	];

	test.each([MEADOW, TREACLE_MARSH])('the turf of the $name is green among 256', region => {
		const canvas = new Canvas(80, 12);
		paintField(canvas, region, 8);
		const inks = Array.from(canvas.pixels.slice(8 * 80), inkFor('256'));
		expect(inks.filter(ink => ink === 22).length / inks.length).toBeGreaterThan(0.8);
	});

	test('two clans are line drawings under their names, solid on the left and hollow on the right', () => {
		const rows = inAscii(shown([attack(UNHURT, UNHURT)])).map(row => row.slice(10).trimEnd());
		expect(['', ...rows].join('\n')).toBe(String.raw`
| Clan 0   ^                       .            ^   [Clan 1]|
|          o  |\                            /|  o           |
|            -| )                          ( |-[_]          |
|         | | |/                            \| | |          |
|                                                           |
|   _n_          \_/ (|)            (|) \_/          _n_    |
|    o           (o)  |              |  (o)           o     |
   /   \            --|              |--[_]         /[_]\
    | |          | |                    | |          | |`);
	});

	test.each([[[1, 1]], [[80, 9]], [[200, 40]]])('every beat of a war can be sketched on a stage of %j', size => {
		const beats = war('BAC', 200, 'BBAAC');
		for (const beat of beats.filter(({event, index}) => event.type !== 'attack' || index < 4)) {
			const rows = inAscii(frameOf(clanScene, beats, beat, {size, elapsed: 300}));
			expect(rows.map(row => row.length)).toEqual(Array(size[1]).fill(size[0]));
		}
	});

	test('arrows point the way that they fly', () => {
		const picture = inAscii(shown([attack(UNHURT, UNHURT)], -90)).join('\n');
		expect(picture).toMatch(/-->/);
		expect(picture).toMatch(/<--/);
	});

	test('a name on whose width terminals disagree gives way to a number', () => {
		const view = {...TRIO, clans: TRIO.clans.map(clan => ({...clan, name: '界😀'}))};
		expect(inAscii(shown([], 1e6, {}, view))[0]).toMatch(/\| 1 .*\| 2 .*\[3]\|/);
	});

	test.each(ROOMS)('in %i by %i cells, each kind has its own sketch in every pose, and stands clear', (...room) => {
		const sketches = pose =>
			['archer', 'barbarian', 'civilian', 'stranger'].map(kind => troopSketch(kind, pose, ...room)[0]);
		for (const pose of TROOP_POSES.filter(pose => pose !== 'fallen')) {
			expect(new Set(sketches(pose).map(art => art.rows.join())).size).toBe(4);
		}
		expect(sketches('idle').filter(({width, height}) => width > room[0] || height > room[1])).toEqual([]);
	});
});

describe('the ranks', () => {
	const archers = (living, dead) => ({
		citizens: [...Array(living).fill(100), ...Array(dead).fill(0)].map(health => ({kind: 'archer', health})),
	});
	const standing = troops => troops.filter(troop => troop.standing).length;

	test('thin out with the clan, and the last figure falls with the last fighter', () => {
		const left = [1000, 500, 1, 0].map(living => standing(troopsOf(archers(living, 1000 - living), 20)));
		expect(left).toEqual([20, 10, 1, 0]);
	});

	test('fit their room, and show every fighter when there is room for all', () => {
		const counts = fc.tuple(fc.integer({min: 1, max: 30}), fc.nat(30), fc.nat(30), fc.boolean());
		fc.assert(
			fc.property(counts, fc.integer({min: 1, max: 50}), ([first, second, civilians, swapped], room) => {
				const kinds = swapped ? ['archer', 'barbarian'] : ['barbarian', 'archer'];
				const citizens = [first, second, civilians].flatMap((count, at) =>
					Array(count).fill({kind: kinds[at] ?? 'civilian', health: 9}),
				);
				const troops = troopsOf({citizens}, room);
				const fighters = troops.filter(troop => troop.kind !== 'civilian').length;
				expect(troops).toHaveLength(Math.min(room, citizens.length));
				expect(fighters).toBeGreaterThanOrEqual(first + second < room ? first + second : 1);
			}),
			{seed: 1, numRuns: 300},
		);
	});
});
