// The player's clan as it stands at camp.

import {armyOf} from '../../domain/campaign/armies.js';
import {RECRUIT_IDS, type RecruitId} from '../../domain/campaign/content/recruits.js';
import type {Roster} from '../../domain/campaign/shapes.js';
import type {ClanState} from '../../domain/clans/shapes.js';
import {weakMemo} from '../../domain/memo.js';
import {liveryOf} from '../cast/livery.js';
import {footOf, nearestGround, SPACING} from '../clans/formation.js';
import {drawClanFrames, figuresOf, markFigures, stagedClan} from '../clans/staged-clan.js';
import {troopPart} from '../clans/troop-art.js';
import {resting} from '../clans/troop-motion.js';
import {roomNeededBy} from '../clans/troops.js';
import type {Canvas} from '../kit/canvas.js';
import {markFigure} from '../kit/figure-marks.js';
import {PAINTS, sideColour} from '../kit/palette.js';
import {place} from '../kit/puppet.js';
import type {Ambience} from '../kit/scene.js';
import type {Target} from '../kit/target.js';

/** `front` is where the figure nearest the fire stands. */
type Parade = {readonly front: number; readonly cheering: boolean; readonly targetOf: (kind: RecruitId) => Target};

/** On a lower stage the ranks would reach the banner. */
const RANKS_ROOM = 26;
const LEFT_MARGIN = 5;
const TALLY_HEIGHT = 12;

const armies = weakMemo<ClanState>();

export function hasRoomForAll({fine}: Canvas): boolean {
	return fine.height >= RANKS_ROOM;
}

export function drawCompany(canvas: Canvas, roster: Roster, parade: Parade, ambience: Ambience): void {
	const draw = hasRoomForAll(canvas) ? drawRanks : drawDelegates;
	draw(canvas.fine, roster, {...parade, front: canvas.scale * parade.front}, ambience);
}

function drawRanks(
	canvas: Canvas,
	roster: Roster,
	{front, cheering, targetOf}: Parade,
	{clock, palette, highlighted}: Ambience,
): void {
	const army = armies(roster, () => armyOf(roster, 0));
	const ground = nearestGround(canvas, roomNeededBy(army), distance => ({
		front,
		depth: front - SPACING[distance].behind,
		facing: 1,
		distance,
	}));
	const staged = stagedClan(canvas, army, ground, {place: 0, colour: sideColour(palette, 0)});
	const figures = figuresOf(staged, troop =>
		resting(troop, cheering || troop.kind === highlighted ? 'triumphant' : 'steady', clock),
	);
	drawClanFrames(canvas, [{staged, figures}], clock);
	const {closest, tall} = SPACING[ground.distance];
	const farFirst = figures.toSorted((one, other) => one.slot.y - other.slot.y);
	// The boxes take the clicks that fall between the figures.
	for (const {troop, slot} of farFirst) {
		canvas.markStanding({width: closest, height: tall}, slot.x, slot.y + 1, targetOf(troop.kind));
	}
	markFigures(canvas, [{staged, figures}], ({troop}) => targetOf(troop.kind));
}

/** One of each kind, under the number that it stands for. */
function drawDelegates(canvas: Canvas, roster: Roster, {front, cheering, targetOf}: Parade, ambience: Ambience): void {
	const paints = liveryOf(ambience);
	const gap = Math.min(SPACING.near.loosest, Math.floor((front - LEFT_MARGIN) / (RECRUIT_IDS.length - 1)));
	const foot = footOf(canvas);
	const delegates = RECRUIT_IDS.flatMap((kind, index) => (roster[kind] > 0 ? [{kind, x: front - gap * index}] : []));
	for (const {kind, x} of delegates) canvas.markStanding({width: gap, height: TALLY_HEIGHT}, x, foot, targetOf(kind));
	for (const {kind, x} of delegates) {
		const part = troopPart(kind, cheering || kind === ambience.highlighted ? 'cheer' : 'idle', 'near');
		place(canvas, part, x, foot - 1, {paints});
		markFigure(canvas, part, x, foot - 1, targetOf(kind));
		canvas.label(` ${roster[kind]} `, x, foot - TALLY_HEIGHT, PAINTS.W, PAINTS.k);
		canvas.markLabel(targetOf(kind));
	}
}
