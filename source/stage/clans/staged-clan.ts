import type {ClanState} from '../../domain/clans/shapes.js';
import {extended} from '../../domain/extended.js';
import {itemAt} from '../../domain/lists.js';
import {type Memo, memo, weakMemo} from '../../domain/memo.js';
import type {Colour, Label} from '../../terminal/picture.js';
import type {Canvas, SpriteOptions} from '../kit/canvas.js';
import type {Point} from '../kit/effects.js';
import {markFigure} from '../kit/figure-marks.js';
import {clamp, lerp, progress} from '../kit/motion.js';
import {PAINTS} from '../kit/palette.js';
import {place, shaded} from '../kit/puppet.js';
import {cellAt, stroke, strokesOf} from '../kit/sketch.js';
import {outlined, type Part, sprite} from '../kit/sprite.js';
import type {Target} from '../kit/target.js';
import {type Banner, drawBanner, FLAG_HEIGHTS, sketchBanner} from './banner.js';
import {footOf, gapsOn, type Ground, horizonOf, type Position, roomOn, slotsFor, SPACING} from './formation.js';
import {type Hat, type TroopKind, troopPaints, troopPart} from './troop-art.js';
import type {TroopMotion} from './troop-motion.js';
import {troopSketch} from './troop-sketches.js';
import {type Troop, troopsOf} from './troops.js';

export type Livery = {
	readonly place: number;
	readonly colour: Colour;
	readonly hat?: Hat;
	/** Citizens from this place in the clan on are cloaked. */
	readonly firstStranger?: number;
};

/** How a figure is drawn, while it is neither wounded nor fallen. */
type Dress = {readonly kind: TroopKind; readonly options: SpriteOptions};

/** A clan as it stands on the stage. */
export type StagedClan = {
	readonly place: number;
	readonly hat: Hat | undefined;
	readonly name: string;
	readonly ground: Ground;
	readonly troops: readonly Troop[];
	readonly slots: readonly Position[];
	/** For each troop. */
	readonly dresses: readonly Dress[];
	/** Upright, and where it stands when the clan is not on the march. */
	readonly banner: Required<Banner>;
	readonly cloth: SpriteOptions;
};

export type Figure = {
	readonly staged: StagedClan;
	readonly troop: Troop;
	readonly slot: Position;
	readonly dress: Dress;
	readonly motion: TroopMotion;
	readonly flashing: boolean;
};

/** A clan in one frame. `toppled` and `ahead` say how far its banner has fallen, and how far it has been carried. */
export type ClanFrame = {
	readonly staged: StagedClan;
	readonly figures: readonly Figure[];
	readonly toppled?: number;
	readonly ahead?: number;
};

const MOST_KEPT_OF_A_CLAN = 8;
const POWER = sprite('.M. Y.Y');
const GREAT_POWER = outlined(sprite('..M.. .MYY. YY.YY'));
const FAR_POWER = sprite('Y');
const DEAD = {colour: PAINTS.d, amount: 0.3, spared: PAINTS.k};
/** Faint enough that a figure keeps its face and its side. */
const WOUNDED = {colour: PAINTS.M, amount: 0.4, spared: PAINTS.k};
/** What the ranks fade into towards the horizon. */
const HAZE = {colour: 0x2c2c50, amount: 0.22};

/** Counting and placing a thousand citizens in every frame would cost more than drawing them. */
const keptOfClan = weakMemo<Memo<string, StagedClan>>();

export function stagedClan(canvas: Canvas, clan: ClanState, ground: Ground, livery: Livery): StagedClan {
	const {front, depth, facing, distance, packed} = ground;
	const {place, colour, hat, firstStranger} = livery;
	const key = [canvas.height, front, depth, facing, distance, packed, place, colour, hat?.letter, firstStranger].join();
	return keptOfClan(clan, () => memo(MOST_KEPT_OF_A_CLAN))(key, () => {
		const troops = troopsOf(clan, roomOn(canvas, ground));
		const slots = slotsFor(canvas, ground, troops.length);
		const dresses = troops.map((troop, index) => dressOf(canvas, ground, livery, troop, itemAt(slots, index)));
		const banner = bannerOver(canvas, ground, slots, place);
		const cloth = {flip: facing < 0, paints: shaded('X', colour), tint: undefined, sketched: true};
		return {place, hat, name: clan.name, ground, troops, slots, dresses, banner, cloth};
	});
}

function dressOf(canvas: Canvas, ground: Ground, livery: Livery, {kind, citizen}: Troop, slot: Position): Dress {
	const away = progress(footOf(canvas) - slot.y, gapsOn(ground).ranks, footOf(canvas) - horizonOf(canvas));
	const tint = away > 0 ? {colour: HAZE.colour, amount: HAZE.amount * away, spared: PAINTS.k} : undefined;
	return {
		kind: citizen >= (livery.firstStranger ?? Infinity) ? 'stranger' : kind,
		options: {flip: ground.facing < 0, paints: troopPaints(livery.colour, citizen), tint, sketched: true},
	};
}

/** `flashing` is the index of a troop. */
export function figuresOf(
	staged: StagedClan,
	troopMotionOf: (troop: Troop, index: number) => TroopMotion,
	flashing?: number,
): Figure[] {
	return staged.troops.map((troop, index) => ({
		staged,
		troop,
		slot: itemAt(staged.slots, index),
		dress: itemAt(staged.dresses, index),
		motion: troopMotionOf(troop, index),
		flashing: index === flashing,
	}));
}

function bannerOver(canvas: Canvas, ground: Ground, slots: readonly Position[], place: number): Required<Banner> {
	const {behind, tall} = SPACING[ground.distance];
	const size = tall >= 28 ? 'grand' : tall >= 15 ? 'large' : 'small';
	const rear = ground.facing * Math.min(...slots.map(slot => ground.facing * slot.x));
	const x = clamp(rear - ground.facing * behind, 1, canvas.width - 2);
	const y = Math.round(lerp(footOf(canvas), horizonOf(canvas), 0.55));
	const height = y - Math.max(0, Math.min(...slots.map(slot => slot.y)) - tall - FLAG_HEIGHTS[size] - 1);
	return {place, foot: {x, y}, height, toppled: 0, size};
}

function bannerOf({staged, toppled = 0, ahead = 0}: ClanFrame): Banner {
	const {place, foot, height, size} = staged.banner;
	return {place, foot: {x: Math.round(foot.x + staged.ground.facing * ahead), y: foot.y}, height, toppled, size};
}

/** There are few ranks, so this takes far less than a sort. */
function farFirst(clanFrames: readonly ClanFrame[]): Figure[] {
	const ordered: Figure[] = [];
	for (let rank = -Infinity, next = Infinity; rank < Infinity; rank = next, next = Infinity) {
		for (const {figures} of clanFrames) {
			for (const figure of figures) {
				const {y} = figure.slot;
				if (y === rank) ordered.push(figure);
				else if (y > rank && y < next) next = y;
			}
		}
	}
	return ordered;
}

/** The fallen, then the banners, and then the living from the far rank to the near one. */
export function drawClanFrames(canvas: Canvas, clanFrames: readonly ClanFrame[], clock: number): void {
	const figures = farFirst(clanFrames);
	for (const each of figures) drawShadow(canvas, each);
	for (const each of figures) if (each.motion.pose === 'fallen') drawFigure(canvas, each);
	for (const clanFrame of clanFrames) drawBanner(canvas, bannerOf(clanFrame), clock, clanFrame.staged.cloth);
	for (const each of figures) if (each.motion.pose !== 'fallen') drawFigure(canvas, each);
	canvas.sketches.push(() => [
		...figures.filter(each => each.motion.pose === 'fallen').flatMap(each => sketchFigure(canvas, each)),
		...clanFrames.flatMap(clanFrame =>
			sketchBanner(
				canvas,
				bannerOf(clanFrame),
				clanFrame.staged.name,
				clanFrame.staged.ground.facing,
				canvas.columns / clanFrames.length,
			),
		),
		...figures.filter(each => each.motion.pose !== 'fallen').flatMap(each => sketchFigure(canvas, each)),
	]);
}

/** Marks the figures as `drawClanFrames` lays them over one another. */
export function markFigures(
	canvas: Canvas,
	clanFrames: readonly ClanFrame[],
	targetOf: (figure: Figure) => Target,
): void {
	const figures = farFirst(clanFrames);
	const isFallen = ({motion}: Figure): boolean => motion.pose === 'fallen';
	for (const figure of [...figures.filter(isFallen), ...figures.filter(each => !isFallen(each))]) {
		const {x, y} = feetOf(figure);
		markFigure(canvas, partOf(figure), x, y, targetOf(figure), figure.dress.options.flip);
	}
}

function partOf({staged, dress, motion}: Figure): Part {
	return troopPart(dress.kind, motion.pose, staged.ground.distance, staged.hat);
}

export function feetOf({staged, slot, motion: {ahead = 0, lift = 0}}: Figure): Point {
	const {facing, distance} = staged.ground;
	const {tall} = SPACING[distance];
	const leap = Math.round(lift * Math.max(1, tall / SPACING.near.tall));
	return {x: slot.x + facing * Math.round(ahead), y: slot.y - clamp(slot.y - tall, 0, leap)};
}

function drawShadow(canvas: Canvas, figure: Figure): void {
	const {tall} = SPACING[figure.staged.ground.distance];
	if (tall >= SPACING.close.tall)
		canvas.ellipse(feetOf(figure).x, figure.slot.y, 0.36 * tall, Math.round(tall / 14), PAINTS.k, 0.3);
}

function drawFigure(canvas: Canvas, figure: Figure): void {
	const {staged, dress, flashing} = figure;
	const {pose, glow = 0} = figure.motion;
	const {x, y} = feetOf(figure);
	const tint = flashing ? WOUNDED : pose === 'fallen' ? DEAD : undefined;
	const options = tint ? extended(dress.options, {tint}) : dress.options;
	place(canvas, partOf(figure), x, y, options);
	if (glow === 0 || staged.ground.packed) return;
	const {tall} = SPACING[staged.ground.distance];
	const sign = tall >= SPACING.large.tall ? GREAT_POWER : tall >= SPACING.near.tall ? POWER : FAR_POWER;
	canvas.stand(sign, x, y - tall + 1 - Math.round(2 * glow), {sketched: true});
}

/** Those who face right have solid tunics, and those who face left hollow ones. */
function sketchFigure(canvas: Canvas, figure: Figure): Label[] {
	const {pose, glow = 0} = figure.motion;
	const {ground, slots} = figure.staged;
	const {facing, distance} = ground;
	const rises = slots.map(slot => footOf(canvas) - slot.y).filter(rise => rise > 0);
	const rows = (canvas.scale * Math.min(SPACING[distance].tall, ...rises)) / 2;
	const part = troopSketch(figure.dress.kind, pose, canvas.scale * gapsOn(ground).closest, rows);
	const feet = cellAt(canvas, feetOf(figure));
	const power = glow > 0 ? [stroke('+', {column: feet.column - 2 * facing, row: feet.row + part[2]})] : [];
	return [...strokesOf(part, feet, {flip: facing < 0, solid: facing > 0}), ...power];
}
