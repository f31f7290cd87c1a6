// How a raid ends, and how the whole run does.

import type {Door, RaidRecord} from '../../../domain/campaign/shapes.js';
import {itemAt} from '../../../domain/lists.js';
import {liveryOf} from '../../cast/livery.js';
import {drawBanner} from '../../clans/banner.js';
import {type TroopKind, troopPart} from '../../clans/troop-art.js';
import {burst, floatText} from '../../kit/effects.js';
import {drawGlint} from '../../kit/glint.js';
import {alternating, arc, easeIn, easeOut, noise, progress} from '../../kit/motion.js';
import {PAINTS} from '../../kit/palette.js';
import {place} from '../../kit/puppet.js';
import {outlined} from '../../kit/sprite.js';
import {above, type Animation, type Take, withEffects} from '../../knight/animation.js';
import {DEATH, drawHoard, ESCAPE, FALL, gloating, marching, TRAVEL_TIME, travelled} from '../../knight/interludes.js';
import {drawIris, IRIS_TIME} from '../../knight/iris.js';
import {TENT} from '../../scenery/camp-art.js';
import {drawCampFire} from '../../scenery/camp-fire.js';
import {drawCrumbfall, drawFireworks} from '../../scenery/fireworks.js';
import {CASTLE} from '../../scenery/landmarks.js';
import {HOMELAND} from '../../scenery/regions.js';
import {drawLandmark, hazeOf} from '../../scenery/skyline.js';
import {drawDoors} from './doors.js';
import {toCentre} from './passages.js';

const CROWD: readonly TroopKind[] = ['barbarian', 'archer', 'civilian'];

/** From the middle of the stage, leaving the castle in view. Only those that fit it whole are filled. */
const PLACES_IN_THE_CROWD = [-15, -25, -35, -46, 41, 52];
const HALF_A_TROOP = 5;
/** How far a knight who lies on the ground reaches behind his mark. */
const FALLEN_REACH = 15;
/** In few colours, only their edges part these from the gold and from the sky. */
const PITCHED_TENT = outlined(TENT);
const HOME = outlined(CASTLE);

function drawCamp(take: Take, {ending, gold}: RaidRecord): void {
	const {canvas, clock, elapsed, marks} = take;
	const across = Math.round(-canvas.width * (1 - travelled(take)));
	if (ending === 'cleared' && elapsed >= TRAVEL_TIME) drawFireworks(canvas, marks.ground, clock);
	drawHoard(canvas, above(take, 'foe', 0, across - 4), gold);
	canvas.stand(PITCHED_TENT, marks.foe + 6 + across, marks.ground, {paints: liveryOf(take)});
	drawCampFire(
		canvas,
		above(take, 'knight', 0, 13 + across),
		clock,
		easeOut(progress(elapsed, TRAVEL_TIME, TRAVEL_TIME + 300)),
	);
}

/** Back down the road to the tents, from the doors if that is where he stood. */
export function retreat(record: RaidRecord, doors: readonly Door[]): Animation {
	const duration = TRAVEL_TIME + 300;
	const act: Animation = {
		...(record.ending === 'fled' && ESCAPE),
		duration,
		impact: TRAVEL_TIME,
		props: take => {
			drawDoors(take, take.elapsed < TRAVEL_TIME ? doors : [], take.canvas.width * travelled(take));
			drawCamp(take, record);
		},
		knight: take => {
			if (take.elapsed < TRAVEL_TIME)
				return {...marching(take, true), across: doors.length > 0 ? toCentre(take) * (1 - travelled(take)) : 0};
			return {pose: record.ending === 'cleared' ? 'cheer' : alternating(take.clock, 1400, 'sit', 'doze')};
		},
	};
	return withEffects(act, take => {
		if (record.gold > 0)
			floatText(take.canvas, `+${record.gold}`, 'gold', above(take, 'foe', 8, -4), take.elapsed - TRAVEL_TIME);
	});
}

/** He lives, but sees stars, and some of his pouch rolls away. */
export function knockout(lost: number): Animation {
	return withEffects(FALL, take => {
		const {canvas, clock, seed, marks} = take;
		const age = take.elapsed - FALL.impact;
		for (const star of age < 0 ? [] : [0, Math.PI]) {
			drawGlint(
				canvas,
				above(
					take,
					'knight',
					Math.round(12 + Math.sin(clock / 250 + star)),
					Math.round(4 * Math.cos(clock / 250 + star)) - 7,
				),
				PAINTS.Y,
			);
		}
		if (lost === 0) return;
		burst(canvas, above(take, 'knight', 5), age, {
			colours: [PAINTS.Y, PAINTS.y],
			count: Math.min(20, lost),
			seed,
			speed: 36,
			life: 1100,
			ground: marks.ground,
		});
		floatText(canvas, `-${lost} gold`, 'gold', above(take, 'knight', 14, 8), age);
	});
}

function drawCelebration(take: Take): void {
	const {canvas, clock, marks} = take;
	const centre = Math.floor(canvas.width / 2);
	drawFireworks(canvas, marks.ground, clock);
	const castle = Math.min(centre + 23, canvas.width - HOME.width / 2);
	drawLandmark(canvas, HOME, castle, marks.ground - 1, hazeOf(HOMELAND, 0.1));
	for (const [index, across] of PLACES_IN_THE_CROWD.entries()) {
		if (Math.abs(across) + HALF_A_TROOP > centre) continue;
		const hop = arc((clock / 800 + noise(across)) % 1);
		const troop = troopPart(itemAt(CROWD, index % CROWD.length), hop > 0.5 ? 'cheer' : 'idle', 'near');
		place(canvas, troop, centre + across, marks.ground - Math.round(1.4 * hop), {
			paints: liveryOf(take),
			flip: across > 0,
		});
	}
}

/** The boss crowds the knight to the edge of a narrow stage, so there he falls forwards. */
export const LAST_STAND: Animation = {
	...DEATH,
	knight: take => ({
		...DEATH.knight?.(take),
		across: Math.max(0, FALLEN_REACH - take.marks.knight) * progress(take.elapsed, 0, DEATH.impact),
	}),
};

const HOMEWARD = 900;

/** The last of the Singularity comes down as crumbs on a cheering clan. */
export const TRIUMPH: Animation = {
	duration: HOMEWARD + 1200,
	impact: HOMEWARD,
	props: take => (take.elapsed < HOMEWARD ? undefined : drawCelebration(take)),
	knight: take => ({
		pose: 'cheer',
		across: take.elapsed < HOMEWARD ? 0 : toCentre(take),
		lift: Math.round(arc((take.clock / 900) % 1)),
	}),
	effects: take => {
		drawCrumbfall(take.canvas, take.marks.ground, take.clock);
		drawIris(take, HOMEWARD);
	},
};

/** The wars are lost, and nothing now stands in the way of the Singularity. */
export const SURRENDER: Animation = {
	duration: 1500,
	impact: 0,
	knight: () => ({pose: 'kneel'}),
	foe: gloating,
	effects: take => {
		const toppled = easeIn(progress(take.elapsed, IRIS_TIME + 200, 1300));
		drawBanner(take.canvas, {place: 0, foot: above(take, 'knight', 1, -9), height: 18, toppled}, take.clock, {
			paints: liveryOf(take),
		});
		drawIris(take, 0);
	},
};
