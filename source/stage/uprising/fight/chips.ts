// The number of each status, under its bearer's feet.

import {sumOf} from '../../../domain/lists.js';
import {entryOf} from '../../../domain/uprising/entries.js';
import {standingFoes, unitOf} from '../../../domain/uprising/queries.js';
import {statusCard} from '../../../narration/uprising/status-text.js';
import {clamp} from '../../kit/motion.js';
import {PAINTS} from '../../kit/palette.js';
import type {Tooltip} from '../../kit/target.js';
import {caption, keptCaptions, lineBelow, linesBelow, type Plate, PLATES} from '../captions.js';
import {type FightFrame, markOf} from './marks.js';
import {colourOfStatus} from './statuses.js';

/** A pack's long name must not cover the chips of the next fighter. */
const LONGEST_NAME = 10;
const PADDING = 2;
const WIDEST_ROW = 44;

type Chip = {readonly text: string; readonly cells: number; readonly plate: Plate; readonly tooltip: () => Tooltip};

const keptChips = keptCaptions();

export function drawChips(frame: FightFrame): void {
	const {canvas, marks, view, fight} = frame;
	keptChips(canvas, [marks, view, fight], () => {
		const bearers = [0, ...standingFoes(fight)];
		for (const [place, who] of bearers.entries()) {
			const {x, room} = markOf(frame, who);
			// Each has the ground up to halfway to the next. Behind your side stand the followers, with their keys.
			const [before, after] = [bearers[place - 1], bearers[place + 1]];
			const from = before === undefined ? x - room / 2 : (markOf(frame, before).x + x) / 2;
			const to = after === undefined ? canvas.width : (x + markOf(frame, after).x) / 2;
			drawChipsOf(frame, who, Math.ceil(from * canvas.scale), Math.floor(to * canvas.scale));
		}
	});
}

/** Between two columns. */
function drawChipsOf(frame: FightFrame, who: number, from: number, to: number): void {
	const {canvas} = frame;
	const {x} = markOf(frame, who);
	for (const [number, row] of rowsOf(
		chipsOf(frame, who),
		Math.min(to - from, WIDEST_ROW),
		linesBelow(frame),
	).entries()) {
		let left = clamp(Math.round(x * canvas.scale - widthOf(row) / 2), from, to - widthOf(row));
		const y = lineBelow(frame, number);
		for (const {text, cells, plate, tooltip} of row) {
			caption(frame, text, {x: (left + cells / 2) / canvas.scale, y}, plate, cells, {tooltip});
			left += cells;
		}
	}
}

function chipsOf({view, fight}: FightFrame, who: number): Chip[] {
	return Object.entries(unitOf(fight, who).statuses).map(([status, stacks]) => {
		const text = `${entryOf(view.content.statuses, status).name.slice(0, LONGEST_NAME)} ${stacks}`;
		const plate = [PAINTS.k, colourOfStatus(status)] as const;
		return {text, cells: text.length + PADDING, plate, tooltip: () => statusCard(view, who, status)};
	});
}

/** As many as fit, and then a count of the rest, which the panels name. The first gives up its padding sooner than its place. */
function rowsOf(chips: readonly Chip[], cells: number, lines: number): Chip[][] {
	const counting = (shown: readonly Chip[]): Chip[] => [...shown, ...countOf(chips.slice(shown.length))];
	const unpadded = chips.slice(0, 1).map(chip => ({...chip, cells: chip.text.length}));
	const choices = [...chips.map((_, left) => chips.slice(0, chips.length - left)), unpadded, []];
	const packings = choices.map(shown => packed(counting(shown), cells));
	return packings.find(rows => rows.length <= lines && rows.every(row => widthOf(row) <= cells)) ?? [];
}

function countOf(chips: readonly Chip[]): Chip[] {
	const text = ` +${chips.length}`;
	const tooltip = (): Tooltip => ({title: 'More statuses', lines: chips.map(chip => chip.text)});
	return chips.length > 0 ? [{text, cells: text.length, plate: PLATES.plain, tooltip}] : [];
}

function packed(chips: readonly Chip[], cells: number): Chip[][] {
	const rows: Chip[][] = [];
	for (const chip of chips) {
		const row = rows.find(some => widthOf([...some, chip]) <= cells);
		if (row) row.push(chip);
		else rows.push([chip]);
	}
	return rows;
}

function widthOf(chips: readonly Chip[]): number {
	return sumOf(chips, ({cells}) => cells);
}
