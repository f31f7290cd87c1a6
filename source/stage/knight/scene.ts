import type {Beat} from '../../domain/game.js';
import type {KnightTypes, KnightView} from '../../domain/knight/shapes.js';
import type {Scene} from '../kit/scene.js';
import {EVENT_HORIZON, HOMELAND, REGIONS} from '../scenery/regions.js';
import {drawJourney, type Spot, STRIDE} from '../scenery/road.js';
import {drawMotes} from '../scenery/sky.js';
import {
	above,
	type Animation,
	drawEffects,
	drawKnight,
	drawPastry,
	marksOf,
	ROAD_SIZE,
	stateOf,
	type Take,
	timingOf,
} from './animation.js';
import {type Blow, foeStrikes, knightStrikes} from './blows.js';
import {cupcakeOf} from './cupcakes.js';
import * as interludes from './interludes.js';
import {SIR_DUNCAN} from './outfit.js';

type KnightBeat = Beat<KnightTypes>;

const ENCOUNTERS_A_REGION = 2;

const HEAVY_DAMAGE = 8;

const SEQUELS: readonly KnightBeat['event']['type'][] = ['minionAttack', 'victory', 'rest', 'fallen'];

function spotOf({phase, encounter, minion}: KnightView): Spot {
	if (phase === 'home') return {region: HOMELAND, distance: 0};
	const fled = phase === 'road' && minion !== null && minion.health > 0;
	const region = REGIONS[Math.floor(Math.max(0, encounter - 1) / ENCOUNTERS_A_REGION)] ?? EVENT_HORIZON;
	return {region, distance: STRIDE * (fled ? encounter - 0.75 : encounter)};
}

function blowOf({hit, damage, health}: {hit: boolean; damage: number; health: number}): Blow {
	return {
		outcome: hit ? 'wound' : 'miss',
		damage,
		heavy: hit && (damage >= HEAVY_DAMAGE || health === 0),
		fatal: health === 0,
	};
}

function actOf({event, before, after}: KnightBeat): Animation {
	const cupcake = cupcakeOf(after.minion?.level ?? 1);
	switch (event.type) {
		case 'welcome':
			return interludes.SETTING_OUT;
		case 'encounter':
			return interludes.MEETING;
		case 'knightAttack':
			return knightStrikes(cupcake, blowOf(event));
		case 'minionAttack':
			return foeStrikes(cupcake, blowOf(event));
		case 'flee':
			return event.escaped ? interludes.ESCAPE : interludes.STUMBLE;
		case 'victory':
			return interludes.spoils(event.reward);
		case 'rest':
			return interludes.resting(event.health - before.knight.health);
		case 'fallen':
			return interludes.DEATH;
		case 'home':
			return interludes.homecoming(after.gold);
	}
}

/** What is left of the last fight, as the knight walks away from it. */
function drawLeavings(take: Take, {before, after}: KnightBeat): void {
	if (before.minion?.health !== 0) return;
	const direction = after.phase === 'home' ? -1 : 1;
	interludes.drawDyingFire(take, direction * STRIDE * interludes.travelled(take));
	interludes.drawRemains(take, cupcakeOf(before.minion.level), direction);
}

function drawMinion(take: Take, act: Animation, {event, before, after}: KnightBeat): void {
	const {minion} = take.elapsed < act.impact && event.type !== 'encounter' ? before : after;
	if (!minion || event.type === 'home') return;
	drawPastry(take.canvas, cupcakeOf(minion.level), above(take, 'foe', 0), take.clock, {
		...stateOf(minion),
		...act.foe?.(take),
	});
}

export const knightScene: Scene<KnightTypes> = {
	least: () => ROAD_SIZE,

	timing: beat => timingOf(actOf(beat)),

	draw(canvas, {beat, beats, elapsed, clock, calm, palette}) {
		const take: Take = {canvas, marks: marksOf(canvas), elapsed, clock, calm, palette, seed: beat.index};
		const act = actOf(beat);
		const [from, to, away] = [spotOf(beat.before), spotOf(beat.after), interludes.travelled(take)];
		const travels = from.distance !== to.distance;
		drawJourney(canvas, from, to, travels ? away : 1);
		drawMotes(canvas, (away < 0.5 ? from : to).region.motes, take.marks.ground, clock);
		if (travels) drawLeavings(take, beat);
		act.props?.(take);
		drawMinion(take, act, beat);
		drawKnight(canvas, SIR_DUNCAN, above(take, 'knight', 0), clock, act.knight?.(take));
		drawEffects<KnightTypes>(take, {beat, beats}, {actOf, isSequel: ({event}) => SEQUELS.includes(event.type)});
	},
};
