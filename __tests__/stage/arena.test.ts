import {describe, expect, test} from '@jest/globals';
import {BAG} from '../../source/domain/arena/bag.js';
import {battleChances} from '../../source/domain/arena/chances.js';
import {reduceArena} from '../../source/domain/arena/rules.js';
import {WEAPON_NAMES} from '../../source/domain/arena/weapons.js';
import {Session} from '../../source/domain/session.js';
import {drawCrowd} from '../../source/stage/arena/crowd.js';
import {drawFighter} from '../../source/stage/arena/fighter.js';
import {looksOf} from '../../source/stage/arena/looks.js';
import {POSES} from '../../source/stage/arena/poses.js';
import {ringOn} from '../../source/stage/arena/ring.js';
import {arenaScene} from '../../source/stage/arena/scene.js';
import {COLOSSEUM} from '../../source/stage/arena/venue.js';
import {Canvas} from '../../source/stage/kit/canvas.js';
import {COLOUR_BLIND_PALETTE, PAINTS, STANDARD_PALETTE} from '../../source/stage/kit/palette.js';
import {FIGURE, SKETCHED} from '../../source/terminal/picture.js';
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

function battle(seed, ...rematches) {
	const session = Session.begin({game: 'arena', seed, options: {players: ['Ann', 'Bob'], even: false}});
	for (const answer of [...rematches, 'n']) {
		while (session.prompt().default) session.choose('next');
		session.choose(answer);
	}
	return session.beats;
}

const BARE = battle('bare')[0].after;

/** Both are so near defeat that every swing gets its longest time. */
function facing(changes = {}) {
	const basic = {strength: 16, constitution: 12, dexterity: 12, charisma: 12};
	const players = BARE.bout.players.map(player => ({...player, basic, weapon: 'axe', ...changes}));
	return {...BARE, bout: {...BARE.bout, players, first: 0, health: [20, 20], maxHealth: [52, 52]}};
}

const WOUND = {type: 'swing', round: 1, attacker: 0, nth: 1, hit: true, damage: 15, health: 5};
const HARMLESS = {...WOUND, damage: 0, health: 20};
const MISS = {...HARMLESS, hit: false};
const KNOCKOUT = {...WOUND, damage: 20, health: 0};
const WAIT = {type: 'seriesOver'};

/** The last of some events, so long after its impact. */
function shown(view, events, sinceImpact = 1e6, moment = {}) {
	const beats = beatsAfter(view, reduceArena, events);
	const elapsed = arenaScene.timing(beats.at(-1), beats).impact + sinceImpact;
	return frameOf(arenaScene, beats, beats.at(-1), {elapsed, ...moment});
}

const distinct = things => new Set(things).size;

describe('the picture', () => {
	test.each([[[80, 10]], [[120, 22]], [[97, 30]], [[240, 44]]])('fills a stage of %j through a series', size => {
		expect(faultyMoments(arenaScene, battle('series', 's'), size)).toEqual([]);
	});

	test('gives nothing away before the blow lands', () => {
		for (const early of [-400, -200, -1]) {
			const pictures = [WOUND, HARMLESS, MISS, KNOCKOUT].map(swing => fingerprint(shown(facing(), [swing], early)));
			expect(distinct(pictures)).toBe(1);
		}
	});

	test('tells a wound, a harmless hit, a miss and a knock-out apart, even without colour', () => {
		const frames = [WOUND, HARMLESS, MISS, KNOCKOUT].map(swing => shown(facing(), [swing], 250));
		expect(frames.flatMap(wordsOn)).toEqual(['-15', 'clang', 'miss', '-20']);
		expect(distinct(frames.map(silhouette))).toBe(4);
	});

	test.each([[[120, 18]], [[120, 20]], [[200, 30]]])('keeps the words of two swings apart on a stage of %j', size => {
		const lettering = (...swings) =>
			shown(facing({weapon: 'katanas'}), swings, 20, {size}).pixels.filter(pixel => pixel & SKETCHED).length;
		for (const swing of [MISS, HARMLESS]) expect(lettering(swing, {...swing, nth: 2})).toBe(2 * lettering(swing));
	});

	test('draws a number in pixels on a large stage, and as text there without colour', () => {
		for (const since of [0, 150, 300, 600]) {
			const canvas = shown(facing(), [WOUND], since, {size: [200, 30]});
			expect(wordsOn(canvas)).toEqual([]);
			expect(canvas.pixels.filter(pixel => pixel & SKETCHED).length).toBeGreaterThan(50);
			expect(inAscii(canvas).join()).toContain(' -15 ');
		}
	});

	const STAGES = [
		[100, 16],
		[120, 20],
		[160, 25],
		[240, 44],
		[300, 55],
	];
	const rowsOfFigures = ({pixels, columns}) =>
		[...pixels.keys()].filter(at => pixels[at] & FIGURE).map(at => Math.floor(at / columns));

	test('draws taller fighters on a larger stage, with pixels of the same size and air above them', () => {
		const frames = STAGES.map(size => shown(facing(), [WAIT], 0, {size}));
		const heights = frames.map(rowsOfFigures).map(rows => rows.at(-1) - rows[0] + 1);
		expect(frames.map(({scale}) => scale)).toEqual([1, 1, 1, 1, 1]);
		expect(heights).toEqual(heights.toSorted((one, other) => one - other));
		expect(heights.at(-1)).toBeGreaterThan(2.5 * heights[0]);
		expect(Math.max(...heights.map((height, at) => height / frames[at].height))).toBeLessThan(0.65);
	});

	test.each(STAGES)('seats the crowd above the faces of the fighters, at %i by %i cells', (...size) => {
		const canvas = new Canvas(...size);
		drawCrowd(
			canvas,
			COLOSSEUM,
			() => PAINTS.B,
			() => 1,
			0,
		);
		const {ground, zoom, middle} = ringOn(canvas);
		const behindTheFight = [...canvas.pixels.keys()].filter(
			at => canvas.pixels[at] !== 0 && Math.abs((at % canvas.columns) - middle) < 16 * zoom,
		);
		const EYE_LEVEL = 12;
		expect(Math.floor(behindTheFight.at(-1) / canvas.columns)).toBeLessThan(ground - EYE_LEVEL * zoom);
	});

	test.each([1.5, 3])('has a picture of its own for every pose, weapon and piece of gear at a zoom of %d', zoom => {
		const drawn = (changes, posture = 'idle') => {
			const canvas = new Canvas(100, 45);
			const fighter = {looks: looksOf('Ann', 0), colour: PAINTS.B, gear: [], weapon: 'katanas', ...changes};
			drawFighter(canvas, fighter, posture, [50, 85], {zoom});
			return fingerprint(canvas);
		};
		const pictures = [
			...[...Object.keys(POSES), 'fallen'].map(posture => drawn({}, posture)),
			...WEAPON_NAMES.filter(weapon => weapon !== 'katanas').map(weapon => drawn({weapon})),
			...BAG.filter(item => item.kind !== 'potion').map(item => drawn({gear: [item]})),
		];
		expect(distinct(pictures)).toBe(pictures.length);
	});

	test('keeps the fallen and their hat on the narrowest stage', () => {
		const hatted = facing({gear: [BAG.find(item => item.kind === 'headgear')]});
		const figures = size => shown(hatted, [KNOCKOUT], 1e6, {size}).pixels.filter(pixel => pixel & FIGURE).length;
		expect(figures([60, 10])).toBe(figures([100, 10]));
	});

	test.each([WOUND, MISS, KNOCKOUT])('settles into the picture that comes next (%#)', swing => {
		expect(fingerprint(shown(facing(), [swing]))).toBe(fingerprint(shown(reduceArena(facing(), swing), [WAIT])));
	});

	test('shakes and flashes at a heavy blow, unless the player wants calm', () => {
		const wall = canvas => [...canvas.pixels.slice(11 * 80, 11 * 80 + 12)];
		const [wild, calm] = [false, true].map(calm => shown(facing(), [WOUND], 10, {calm}));
		const still = wall(shown(facing(), [WAIT]));
		expect(wall(wild)).not.toEqual(still);
		expect(wall(calm)).toEqual(still);
		expect(pixelsOf(wild, STANDARD_PALETTE.sides[1])).toBe(0);
		expect(pixelsOf(calm, STANDARD_PALETTE.sides[1])).toBeGreaterThan(5);
	});

	test('dresses the players in the colours of the palette', () => {
		const canvas = shown(BARE, [WAIT], 0, {palette: COLOUR_BLIND_PALETTE});
		for (const side of [0, 1]) expect(pixelsOf(canvas, COLOUR_BLIND_PALETTE.sides[side])).toBeGreaterThan(10);
	});

	test('gives every weapon its own shape and its own swing', () => {
		for (const [events, time] of [
			[[WAIT], 0],
			[[WOUND], -120],
		]) {
			const shapes = WEAPON_NAMES.map(weapon => silhouette(shown(facing({weapon}), events, time)));
			expect(distinct(shapes)).toBe(WEAPON_NAMES.length);
		}
	});

	test('shows every piece of gear that can be worn', () => {
		const outfits = [[], ...BAG.filter(item => item.kind !== 'potion').map(item => [item])];
		expect(distinct(outfits.map(gear => fingerprint(shown(facing({gear}), [WAIT]))))).toBe(outfits.length);
	});

	test('leaves no trace of gear that bounced off', () => {
		const dealt = worn => fingerprint(shown(BARE, [{type: 'gear', player: 0, item: BAG[1], worn}]));
		expect(dealt(false)).toBe(fingerprint(shown(BARE, [WAIT])));
		expect(dealt(true)).not.toBe(dealt(false));
	});

	test('shows a potion for as long as it works', () => {
		const gear = BAG.filter(item => item.name === 'Granite Gravy');
		const bubbles = round => pixelsOf(shown(facing({gear}), [{type: 'round', round, wornOff: [[], []]}]), PAINTS.C);
		expect([bubbles(gear[0].rounds) > 0, bubbles(gear[0].rounds + 1)]).toEqual([true, 0]);
	});

	test('has a different ending for each winner and for a draw', () => {
		const endings = [0, 1, null].map(winner => shown(facing(), [{type: 'battleOver', winner, reason: 'knockout'}]));
		expect(distinct(endings.map(fingerprint))).toBe(3);
	});
});

describe('the pace', () => {
	const battles = Array.from({length: 30}, (_, seed) => battle(`pace ${seed}`));
	const timeOf = (beats, counts) =>
		beats.filter(counts).reduce((sum, beat) => sum + arenaScene.timing(beat, beats).duration, 0);

	test('deals the gear in four seconds', () => {
		expect(timeOf(battles[0], beat => beat.event.type === 'gear')).toBe(4000);
	});

	test('keeps every turn under a second', () => {
		const turns = battles.flatMap(beats => {
			const times = [];
			for (const beat of beats.filter(({event}) => event.type === 'swing' || event.type === 'round')) {
				if (beat.event.nth === 1) times.push(0);
				times[times.length - 1] += arenaScene.timing(beat, beats).duration;
			}
			return times;
		});
		expect(Math.max(...turns)).toBeLessThan(1000);
	});

	const fightingTimeOf = beats => timeOf(beats, beat => beat.after.bout.first !== null);
	const drawChancesIn = beats =>
		beats.filter(({event}) => event.type === 'swing').map(({before}) => battleChances(before.bout).draw);

	test('fits a long battle into about twenty seconds', () => {
		const long = battles.filter(beats => beats.at(-1).after.bout.round >= 12);
		const open = long.filter(beats => Math.max(...drawChancesIn(beats)) < 0.95);
		expect(open.length).toBeGreaterThan(2);
		expect(Math.min(...open.map(fightingTimeOf))).toBeGreaterThan(16_000);
		expect(Math.max(...long.map(fightingTimeOf))).toBeLessThan(23_000);
	});

	test('hurries through a draw that was never in doubt', () => {
		const beats = battle('ivy-poppy-orchid');
		expect(Math.min(...drawChancesIn(beats))).toBeGreaterThan(0.95);
		expect(beats.at(-1).after.bout.round).toBe(50);
		expect(fightingTimeOf(beats)).toBeLessThan(13_000);
	});

	test('is the same when the rest of the battle is not yet known', () => {
		const [whole, again] = [battles[0], battle('pace 0')];
		const live = again.map(beat => arenaScene.timing(beat, again.slice(0, beat.index + 1)));
		expect(live).toEqual(whole.map(beat => arenaScene.timing(beat, whole)));
	});
});
