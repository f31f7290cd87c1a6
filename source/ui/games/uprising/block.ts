import {joined, type Part, quiet, type Row, row} from '../../text/row.js';

/**
 * One thing in several lengths, the fullest first. The layout finds room for the last wording of what is `vital`.
 * Where even that is too much for the screen, the last lines give way; then those that are `firm`, but never one that `stays`.
 */
export type Wordings = {
	readonly wordings: readonly Part[];
	readonly vital?: boolean;
	readonly firm?: boolean;
	readonly stays?: boolean;
	/** The layout does not plan for it: it is told only where the line would otherwise be lost. */
	readonly lastResort?: Part;
};

/** Bars with the same id are the same bar. A war's bars tell the `change` that the highlighted choice would bring. */
export type Health = {readonly id: string; readonly now: number; readonly most: number; readonly change?: number};

/** It is told whole or not at all. */
export type Line = Part | Wordings;

/** What one panel tells. On a small screen it becomes a strip of a few rows. */
export type Block = {
	readonly title: Part;
	readonly aside?: Part;
	readonly health?: Health;
	readonly statuses?: Part;
	/** The most important first. */
	readonly lines: readonly Line[];
	/** Its width, against 1 for the others. */
	readonly share?: number;
	/** Where there is no room for every strip, the last go first, but not this one. */
	readonly stays?: boolean;
	/** Where rows are scarce, its strip may go on from the end of the one before. */
	readonly runsOn?: boolean;
};

export function vital(...wordings: readonly Part[]): Wordings {
	return {wordings, vital: true};
}

export function firm(...wordings: readonly Part[]): Wordings {
	return {wordings, vital: true, firm: true};
}

/** It comes before all that is not vital. */
export function withLine(block: Block, line: Line): Block {
	const place = block.lines.findLastIndex(each => wordingsOf(each).vital) + 1;
	return {...block, lines: block.lines.toSpliced(place, 0, line)};
}

export function wordingsOf(line: Line): Wordings {
	return typeof line === 'object' && 'wordings' in line ? line : {wordings: [line]};
}

/** A list in full, and then with ever more of its end counted and not told: `Ada, Bob +3 more`. */
export function shortening(items: readonly Row[], lead?: Part, between: Part = quiet(', ')): Row[] {
	return items.map((_, left) =>
		row(lead, joined(items.slice(0, items.length - left), between), left > 0 && quiet(` +${left} more`)),
	);
}
