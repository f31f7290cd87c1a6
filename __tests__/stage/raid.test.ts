import {describe, expect, test} from '@jest/globals';
import {BOSS_PHASE_IDS, FOE_IDS, MINION_IDS, MINIONS} from '../../source/domain/campaign/content/foes.js';
import {KNIGHT_IDS} from '../../source/domain/campaign/content/knights.js';
import {MOVE_IDS, MOVES} from '../../source/domain/campaign/content/moves.js';
import {campaignRules} from '../../source/domain/campaign/rules.js';
import type {CampaignEvent, CampaignView} from '../../source/domain/campaign/shapes.js';
import {isRaidBeat, raidScene} from '../../source/stage/campaign/raid/scene.js';
import {pastryOf} from '../../source/stage/cast/cast.js';
import {drawKnightPortrait, drawMinionPortrait, PORTRAIT_SIZE} from '../../source/stage/cast/portraits.js';
import {Canvas} from '../../source/stage/kit/canvas.js';
import {drawIntent} from '../../source/stage/knight/signs.js';
import {FIGURE, lightnessOf} from '../../source/terminal/picture.js';
import {AMBIENCE, AT_REST, beatsOfGame, camera, fingerprint, shareChanged, wordsOn} from '../support/frames.js';

const frame = camera(raidScene);

/** Runs that guard now and then; one goes ever deeper, one goes home and one flees. */
const RUNS = KNIGHT_IDS.map((knight, run) =>
	beatsOfGame(campaignRules, {knight, difficulty: 1}, knight, (ids, turn) => {
		const wishes = [
			run === 2 && turn % 9 === 8 && 'flee',
			run === 1 && turn % 3 === 0 && 'home',
			turn % 4 === 1 && 'guard',
			'leave',
		];
		return ids.find(id => wishes.includes(id)) ?? ids[0];
	}),
);
const RAID_BEATS = RUNS.flat().filter(isRaidBeat);
const FIGHT = RAID_BEATS[0].after;
const fight = FIGHT.fight!;

function beatOf(event: CampaignEvent, before: CampaignView = FIGHT) {
	return {event, before, after: campaignRules.reduce(before, event), index: 0};
}

function portrait(draw: (canvas: Canvas) => void) {
	const canvas = new Canvas(PORTRAIT_SIZE.width, PORTRAIT_SIZE.height / 2);
	draw(canvas);
	return canvas;
}

describe('a raid', () => {
	test('claims its own beats and the ending, and none of the map, the camp, a duel or a war', () => {
		for (const beat of RUNS.flat()) {
			const fighting = beat.after.raid !== null || beat.after.fight !== null;
			expect([beat.event.type, isRaidBeat(beat)]).toEqual([beat.event.type, fighting || beat.event.type === 'runOver']);
		}
	});

	test('takes up each beat from the picture that the last one left', () => {
		const canvases = [new Canvas(80, 12), new Canvas(80, 12)];
		for (const beats of RUNS) {
			for (const beat of beats.filter(({before}) => before.phase === 'fight' || before.phase === 'doors')) {
				const left = frame(beats[beat.index - 1], AT_REST, {calm: true, canvas: canvases[0]});
				expect(shareChanged(left, frame(beat, 0, {calm: true, canvas: canvases[1]}))).toBeLessThan(0.25);
			}
		}
	});

	test('shows the intent and the stored power that the view holds, whenever it asks for a verb', () => {
		const asking = RAID_BEATS.filter(({event}) => ['encounter', 'intent', 'nextForm'].includes(event.type));
		const canvas = new Canvas(80, 12);
		expect(asking.some(({after}) => after.knight.stored > 0)).toBe(true);
		for (const beat of asking) {
			const {move, amount} = beat.after.fight!.intent;
			const {stored} = beat.after.knight;
			const intent = amount > 0 ? `${MOVES[move].label} ${amount}` : MOVES[move].label;
			expect(wordsOn(frame(beat, AT_REST, {canvas}))).toEqual(stored > 0 ? [`${stored} stored`, intent] : [intent]);
		}
	});

	test('keeps the whole icon of an intent on the stage', () => {
		const areaAt = (y: number) =>
			portrait(canvas => drawIntent(canvas, {move: 'wait', amount: 0}, {x: 14, y})).pixels.filter(Boolean).length;
		expect(areaAt(2)).toBe(areaAt(8));
	});

	test('shows what is behind each door', () => {
		const doors = [
			{kind: 'eclair', level: 3, health: 9, reward: {gold: 14, relic: null}},
			{kind: 'bombe', level: 4, health: 9, reward: {gold: 0, relic: 'whisk'}},
		] as const;
		const words = wordsOn(frame(beatOf({type: 'doors', doors: [...doors]}), AT_REST));
		expect(words).toEqual([MINIONS.eclair.name, 'Lv 3 · 14 gold', MINIONS.bombe.name, 'Lv 4 · Whisk']);
	});

	test.each([
		['ran off', 'run', 5],
		['exploded', 'explode', 0],
	] as const)('leaves behind a foe that %s as the knight fled', (_, move, health) => {
		const fled = (changes: object) =>
			beatOf(
				{type: 'raidOver', record: {ending: 'fled', depth: 1, gold: 0}, lost: 0, gold: 0},
				{...FIGHT, fight: {...fight, ...changes}},
			);
		const beat = fled({intent: {move, amount: 0}, foe: {...fight.foe, health}});
		expect(frame(beat, 0).pixels[12 * 80 + 56] & FIGURE).toBe(0);
		expect(shareChanged(frame(beat, AT_REST), frame(fled({}), AT_REST))).toBe(0);
	});

	test('has a turn of Strike or Guard that takes under a second', () => {
		const longest = (type: string) => {
			const beats = RAID_BEATS.filter(({event, after}) => event.type === type && after.knight.last !== 'rally');
			return Math.max(...beats.map(beat => raidScene.timing(beat, []).duration));
		};
		expect(longest('verb') + longest('foeMove') + longest('intent')).toBeLessThan(1000);
	});

	test('hides what a Strike does until it lands', () => {
		const [graze, kill] = [1, fight.foe.health].map(damage => {
			const foe = {...fight.foe, health: fight.foe.health - damage};
			return beatOf({type: 'verb', verb: 'strike', damage, foe, knight: FIGHT.knight, rally: 0});
		});
		const {impact} = raidScene.timing(kill, []);
		expect(shareChanged(frame(graze, impact - 1), frame(kill, impact - 1))).toBe(0);
		expect(wordsOn(frame(kill, impact - 1))).not.toContain(`-${fight.foe.health}`);
		expect(wordsOn(frame(kill, impact))).toContain(`-${fight.foe.health}`);
	});

	test('has its own act for every move', () => {
		const frames = MOVE_IDS.map(move => {
			const beat = beatOf({
				type: 'foeMove',
				move,
				damage: 4,
				blocked: 0,
				healed: 0,
				knight: FIGHT.knight,
				foe: fight.foe,
			});
			return [200, 380].map(elapsed => fingerprint(frame(beat, elapsed))).join();
		});
		expect(new Set(frames).size).toBe(MOVE_IDS.length);
	});

	test('has an icon for every move that can be told from the others without colour', () => {
		const shapes = MOVE_IDS.map(move => {
			const {pixels} = portrait(canvas => drawIntent(canvas, {move, amount: 0}, {x: 14, y: 6}));
			const lit = Array.from(pixels, pixel => (pixel & FIGURE && lightnessOf(pixel) > 48 ? '#' : ' '));
			return lit.join('').trim();
		});
		expect(new Set(shapes).size).toBe(MOVE_IDS.length);
	});

	test('changes the whole stage with each phase of the boss, and again for a victory', () => {
		const views = BOSS_PHASE_IDS.map(kind => ({...FIGHT, raid: null, fight: {...fight, foe: {...fight.foe, kind}}}));
		const frames = [
			...views.map(view => beatOf({type: 'runOver', won: false, score: 0}, view)),
			beatOf({type: 'runOver', won: true, score: 0}, views[2]),
		].map(beat => frame(beat, AT_REST));
		for (const [index, picture] of frames.slice(1).entries())
			expect(shareChanged(frames[index], picture)).toBeGreaterThan(0.5);
	});
});

describe.each([[[80, 12]], [[120, 24]], [[200, 36]]])('the boss on a stage of %j', size => {
	const view = {...FIGHT, raid: null, fight: {...fight, foe: {...fight.foe, kind: 'crust'}}};

	test.each(KNIGHT_IDS)('leaves room for the whole of %s, fallen', id => {
		const beat = beatOf({type: 'runOver', won: false, score: 0}, {...view, knight: {...view.knight, id}});
		const {pixels, columns} = frame(beat, AT_REST, {size});
		expect(pixels.filter((pixel, at) => at % columns === 0 && pixel & FIGURE)).toHaveLength(0);
	});

	test('keeps its head on the stage as it gloats', () => {
		const beat = beatOf({type: 'runOver', won: false, score: 0}, view);
		const {pixels, columns} = frame(beat, AT_REST, {size, clock: 350});
		expect(pixels.slice(0, columns).filter(pixel => pixel & FIGURE && lightnessOf(pixel) > 48)).toHaveLength(0);
	});

	test('shows its intent on its own side', () => {
		const {labels, columns} = frame(beatOf({type: 'intent', intent: fight.intent, foe: view.fight.foe}, view), 0, {
			size,
		});
		expect(labels.map(({column}) => column > columns / 2)).toEqual([true]);
	});
});

describe('the cast', () => {
	test.each(MINION_IDS)('a %s fits a door, and has a mouth to open', kind => {
		const pastry = pastryOf(kind);
		expect(pastry.width).toBeLessThanOrEqual(18);
		expect(pastry.height).toBeLessThanOrEqual(14);
		expect(pastry.shaped('gaping').rows.join()).toContain('mm');
	});

	test('every foe and every knight has a portrait of its own', () => {
		const foes = FOE_IDS.map(kind => portrait(canvas => drawMinionPortrait(canvas, kind, AMBIENCE, {known: true})));
		const knights = KNIGHT_IDS.map(kind => portrait(canvas => drawKnightPortrait(canvas, kind, AMBIENCE)));
		expect(new Set([...foes, ...knights].map(fingerprint)).size).toBe(FOE_IDS.length + KNIGHT_IDS.length);
	});

	test('a minion that has not been met is a shape in one colour', () => {
		const {pixels} = portrait(canvas => drawMinionPortrait(canvas, 'doughnut', AMBIENCE, {known: false}));
		expect(new Set(pixels.filter(pixel => pixel & FIGURE)).size).toBe(1);
	});
});
