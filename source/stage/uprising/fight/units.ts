// The knight, the pastries and the champions, each in a stance.

import {extended} from '../../../domain/extended.js';
import {itemAt} from '../../../domain/lists.js';
import {isSecondForm} from '../../../domain/uprising/forms.js';
import {unitOf} from '../../../domain/uprising/queries.js';
import {drawFighter, type Posture} from '../../arena/fighter.js';
import {CHAMPION_LOOKS} from '../../cast/rivals.js';
import {shadow} from '../../kit/effects.js';
import {alternating} from '../../kit/motion.js';
import {sideColour} from '../../kit/palette.js';
import {drawKnight, drawPastry, type FoeStance, stateOf} from '../../knight/animation.js';
import {walking} from '../../knight/interludes.js';
import type {Pose} from '../../knight/poses.js';
import {hasOwnSprite, looksOfChampion, outfitOf, pastryOn, risenTint} from '../art/pictures.js';
import {unitTooltip} from '../tooltips.js';
import {drawArmy} from './armies.js';
import {facingOf, type FightFrame, markOf, pointOn} from './marks.js';
import {type Motion, type Stance, stanceOf, withLast} from './stances.js';
import {drawStatusesBehind, drawStatusesOver, tintOf} from './statuses.js';

/** With the foe any nearer, the knight holds the sword upright. */
const SWORD_ROOM = 14;

const KNIGHT_POSES: Readonly<Partial<Record<Motion, Pose>>> = {
	windUp: 'windUp',
	strike: 'strike',
	gesture: 'ready',
	guard: 'guard',
	hurt: 'hurt',
	dodge: 'dodge',
	cheer: 'cheer',
	kneel: 'kneel',
	down: 'fallen',
};

const PASTRY_STANCES: Readonly<Partial<Record<Motion, FoeStance>>> = {
	windUp: {shape: 'idle', face: 'furious', squash: 2},
	strike: {shape: 'gaping', face: 'furious'},
	gesture: {shape: 'gaping', face: 'furious'},
	guard: {shape: 'idle', face: 'furious', squash: 1},
	hurt: {shape: 'idle', face: 'dazed', squash: -2},
	cheer: {shape: 'gaping'},
	down: {shape: 'remains'},
};

const POSTURES: Readonly<Record<Motion, readonly [Posture, Posture]>> = {
	idle: ['idle', 'breathe'],
	walk: ['stride', 'stride'],
	windUp: ['raise', 'raise'],
	strike: ['strike', 'strike'],
	gesture: ['catch', 'catch'],
	guard: ['block', 'block'],
	hurt: ['hurt', 'hurt'],
	dodge: ['dodge', 'dodge'],
	cheer: ['cheer', 'flourish'],
	kneel: ['sit', 'sit'],
	down: ['fallen', 'fallen'],
};

/** The foes from the back, and then your side; but whoever is attacking goes in front. */
export function drawUnits(frame: FightFrame): void {
	const {canvas, fight, ground, view} = frame;
	const units = frame.marks.map((_, who) => ({who, stance: stanceOf(frame, who)})).reverse();
	for (const {who, stance} of withLast(units, ({stance}) => isLunging(stance))) {
		const mark = markOf(frame, who);
		const x = mark.x + facingOf(who) * (stance.ahead ?? 0);
		// A blow knocks nobody off the stage.
		const body = {
			x: stance.motion === 'hurt' ? Math.min(x, Math.max(mark.x, canvas.width - mark.width / 2 - 2)) : x,
			width: mark.width,
			height: mark.height,
			room: mark.room,
		};
		const isChampion = fight.kind === 'duel' && (who === 0 || !hasOwnSprite(view.content, unitOf(fight, who).kind));
		const draw = fight.kind === 'war' ? drawArmy : isChampion ? drawChampion : drawOnRoad;
		const stands = unitOf(fight, who).health > 0;
		if (stands) drawStatusesBehind(frame, who, body);
		const tint = stance.tint ?? (stands ? tintOf(unitOf(fight, who)) : undefined);
		draw(frame, who, body.x, tint === stance.tint ? stance : extended(stance, {tint}));
		if (!stands) continue;
		drawStatusesOver(frame, who, body);
		canvas.markStanding(mark, mark.x, ground, {tooltip: () => unitTooltip(view, fight, who)});
	}
}

function isLunging({ahead = 0}: Stance): boolean {
	return ahead > 0;
}

function drawOnRoad(frame: FightFrame, who: number, x: number, stance: Stance): void {
	const {canvas, fight, ground, clock, view} = frame;
	const {motion, lift = 0, flip, tint, size} = stance;
	const unit = unitOf(fight, who);
	if (who === 0) {
		const atEase = pointOn(frame, 1, 0, 1).x - markOf(frame, 0).x < SWORD_ROOM ? 'ready' : undefined;
		const pose = motion === 'walk' ? walking(clock).pose : (KNIGHT_POSES[motion] ?? atEase);
		drawKnight(canvas, outfitOf(unit.kind), {x, y: ground}, clock, {pose, lift, flip, tint});
		return;
	}
	const pastry = pastryOn(canvas, view.content, unit.kind);
	const state = motion === 'hurt' ? {} : stateOf(unit);
	const isRisen = isSecondForm(view, unit.kind);
	const {shape = state.shape, face = isRisen ? 'furious' : undefined, squash} = PASTRY_STANCES[motion] ?? {};
	// One that reaches the top of the stage does not leap, and stands further down the road.
	const height = Math.max(-2, Math.min(lift, ground - pastry.height - 1));
	drawPastry(canvas, pastry, {x, y: ground}, clock + 210 * who, {
		shape,
		face,
		squash,
		size,
		flip,
		bitten: state.bitten,
		lift: height,
		tint: tint ?? (isRisen ? risenTint(unit.kind) : undefined),
	});
}

function drawChampion(frame: FightFrame, who: number, x: number, {motion, lift = 0, tint}: Stance): void {
	const {canvas, fine, zoom, championZoom, fight, ground, clock, view, palette} = frame;
	const looks = who === 0 ? CHAMPION_LOOKS : looksOfChampion(view.content, unitOf(fight, who).kind);
	const fighter = {...itemAt(fight.players ?? [], who), looks, colour: sideColour(palette, who)};
	const posture = alternating(clock + 300 * who, 560, ...POSTURES[motion]);
	shadow(canvas, x, ground, markOf(frame, who).width);
	drawFighter(fine, fighter, posture, [x * zoom, (ground - lift) * zoom], {zoom: championZoom, flip: who > 0, tint});
}
