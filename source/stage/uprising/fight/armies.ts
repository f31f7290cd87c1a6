// The two sides of a war. Your fighters are your followers, so those who have stepped forward leave a gap in the ranks.

import {unitOf} from '../../../domain/uprising/queries.js';
import type {Troop} from '../../../domain/uprising/shapes.js';
import {drawBanner} from '../../clans/banner.js';
import {drawArrow} from '../../kit/arrow.js';
import type {Point} from '../../kit/effects.js';
import {alternating, noise, progress} from '../../kit/motion.js';
import {figure, PAINTS, sideColour} from '../../kit/palette.js';
import {place, shaded} from '../../kit/puppet.js';
import {complexionOf, costumed, type FollowerPose} from '../art/costume.js';
import {CHAMPION_COSTUME} from '../art/costumes.js';
import {followerPart, rivalCostume} from '../art/pictures.js';
import {HEADSTONE} from '../art/props.js';
import {breathing, cheering} from '../followers.js';
import type {Playing} from '../frame.js';
import {facingOf, feetOf, type FightFrame, markOf, pointOn} from './marks.js';
import type {Motion, Stance} from './stances.js';

const POSES: Readonly<Partial<Record<Motion, FollowerPose>>> = {
	strike: 'thrust',
	gesture: 'raise',
	guard: 'step',
	hurt: 'slump',
	kneel: 'slump',
};
const WIDEST_FILE = 10;
const RANK_DEPTH = 4;
const BAR_WIDTH = 6;
const MOST_ARROWS = 8;

/** Files run from the front to the back, and each has one fighter of each rank. */
function placeInArmy(frame: FightFrame, who: number, number: number): Point & {readonly rank: number} {
	const {x, width} = markOf(frame, who);
	const size = frame.fight.armies[who]?.length ?? 1;
	const ranks = size <= 2 ? 1 : size <= 8 ? 2 : 3;
	const [rank, steps] = [number % ranks, Math.max(1, size - 1)];
	const step = Math.min(WIDEST_FILE / ranks, (width - 3) / steps);
	const depth = Math.min(RANK_DEPTH + 1, (frame.ground - 13) / 2);
	return {x: Math.round(x + facingOf(who) * step * (steps / 2 - number)), y: frame.ground - rank * depth, rank};
}

export function drawArmy(frame: FightFrame, who: number, x: number, stance: Stance): void {
	const {canvas, fight, clock, palette} = frame;
	const mark = markOf(frame, who);
	const foot = {x: mark.x - (facingOf(who) * mark.width) / 2, y: frame.ground - 5};
	const banner = {place: who, foot, height: Math.min(20, foot.y - 1), toppled: Number(stance.motion === 'down')};
	drawBanner(canvas, banner, clock, {paints: shaded('X', sideColour(palette, who)), flip: who > 0});
	const troops = (fight.armies[who] ?? []).map((troop, number) => ({
		troop,
		number,
		...placeInArmy(frame, who, number),
	}));
	for (const {troop, number, rank, ...feet} of troops.sort((one, other) => other.rank - one.rank)) {
		if (troop.health === 0) canvas.stand(HEADSTONE, feet.x, feet.y + 1);
		else if (troop.follower === null || !feetOf(frame, troop.follower)) {
			// Archers keep their ground.
			const across = (x - mark.x) * (troop.kind === 'archer' ? 0.15 : 1);
			const tint = stance.tint ?? {colour: PAINTS.k, amount: 0.17 * rank};
			drawTroop(frame, who, troop, number, {x: feet.x + across, y: feet.y}, {...stance, tint});
		}
	}
}

function drawTroop(frame: FightFrame, who: number, troop: Troop, number: number, feet: Point, stance: Stance): void {
	const {canvas, view, fight, palette, clock} = frame;
	const {motion, tint} = stance;
	const cheer = motion === 'cheer' ? cheering(frame, number) : {};
	const running = motion === 'walk' || motion === 'windUp';
	const pose =
		cheer.pose ?? (running ? alternating(clock, 70, 'stride', 'step') : POSES[motion]) ?? breathing(frame, number);
	const follower = view.run.clan.find(({id}) => id === troop.follower);
	const costume = who === 0 ? CHAMPION_COSTUME : rivalCostume(view.content, unitOf(fight, who).kind, troop.kind);
	const part = follower ? followerPart(view.content, follower.trade, pose) : costumed(costume, pose);
	const paints = complexionOf(follower?.id ?? number, sideColour(palette, who));
	place(canvas, part, feet.x, feet.y - (cheer.lift ?? 0), {paints, tint, flip: who > 0});
	drawTroopHealth(frame, troop, {x: feet.x, y: feet.y + part[2]});
}

/** Over the head of one who is wounded. */
export function drawTroopHealth({canvas, palette}: FightFrame, {health, maxHealth}: Troop, {x, y}: Point): void {
	if (health === maxHealth) return;
	const share = health / maxHealth;
	canvas.rect(x - BAR_WIDTH / 2, y, BAR_WIDTH, 1, figure(PAINTS.k));
	const colour = share > 0.5 ? palette.good : share > 0.25 ? palette.warning : palette.bad;
	canvas.rect(x - BAR_WIDTH / 2, y, Math.ceil(BAR_WIDTH * share), 1, figure(colour));
}

/** The arrows of a charge. */
export function drawVolley(frame: FightFrame, {cue, age}: Playing, from: number): void {
	const archers = (frame.fight.armies[from] ?? []).filter(({kind, health}) => kind === 'archer' && health > 0);
	for (let arrow = 0; arrow < Math.min(MOST_ARROWS, archers.length); arrow++) {
		const start = pointOn(frame, from, 0.5, -noise(arrow, 1));
		const end = pointOn(frame, 1 - from, 0.3 + 0.4 * noise(arrow, 2), 1.6 * noise(arrow, 3) - 0.8);
		drawArrow(frame.canvas, start, end, 5 + 4 * noise(arrow, 4), progress(age, 12 * arrow, cue.impact));
	}
}
