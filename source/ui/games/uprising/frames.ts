// Blocks into frames, side by side, and how many rows those need.

import {itemAt, sumOf} from '../../../domain/lists.js';
import {cellsAtRight, type Extent, FRAME, shares} from '../../parts/panel.js';
import {healthBar} from '../../text/bar.js';
import {type Part, type Row, row, rowWidth} from '../../text/row.js';
import {heightAfter, wrapWithin} from '../../text/wrap.js';
import {type Block, type Line, wordingsOf} from './block.js';
import {changeOf, fittingParts, isTold, statusLine, vitalOf} from './block-parts.js';

/** The widths of their frames, side by side. */
export function frameWidths(blocks: readonly Block[], width: number): number[] {
	const slices = shares(
		width,
		sumOf(blocks, ({share = 1}) => share),
	);
	return blocks.map(({share = 1}) => sumOf(slices.splice(0, share), Number));
}

export function leastFrameRows(blocks: readonly Block[], width: number): number {
	return frameRowsFor(blocks, width, vitalOf);
}

/** With more rows than this, every frame would have an empty one. */
export function fullestFrameRows(blocks: readonly Block[], width: number): number {
	return frameRowsFor(blocks, width, lines => lines.map(line => wordingsOf(line).wordings[0]));
}

function frameRowsFor(blocks: readonly Block[], width: number, partsOf: (lines: readonly Line[]) => Part[]): number {
	const widths = frameWidths(blocks, width);
	const heights = blocks.map((block, place) => {
		const inner = itemAt(widths, place) - FRAME.columns;
		const {health, lines} = inFrame(block, inner);
		return Number(health !== undefined) + stackedHeight(partsOf(lines), inner);
	});
	return FRAME.rows + Math.max(...heights);
}

/** Statuses that are too many for the lower edge of a frame of this inner width become a line inside it. */
export function inFrame(block: Block, width: number): Block {
	if (rowWidth(row(block.statuses)) <= cellsAtRight(width)) return block;
	return {...block, statuses: undefined, lines: [statusLine(block.statuses), ...block.lines]};
}

/** What is inside a block's frame. */
export function frameRows({health, lines}: Block, {width, height}: Extent): Row[] {
	const change = health ? changeOf(health) : [];
	const bar = health ? [row(healthBar(health.id, health.now, health.most, width - rowWidth(change)), change)] : [];
	const room = height - bar.length;
	const parts = fittingParts(lines, some => stackedHeight(some, width) <= room);
	return [...bar, ...wrapWithin(parts, width, room)];
}

function stackedHeight(parts: readonly Part[], width: number): number {
	return sumOf(parts, part => (isTold(part) ? heightAfter([], part, width) : 0));
}
