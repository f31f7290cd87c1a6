import type {Part} from '../../text/row.js';

/** What one panel tells. On a small screen it becomes a strip of one row or two. */
export type Block = {
	readonly title: Part;
	readonly aside?: Part;
	/** Bars with the same id are the same bar. */
	readonly health?: {readonly id: string; readonly now: number; readonly most: number};
	readonly statuses?: Part;
	/** A foe's next move, which is one of its lines, and which a strip puts first. */
	readonly move?: Part;
	/** The most important first. */
	readonly lines: readonly Part[];
	/** Stands in for the lines in a strip. */
	readonly brief?: readonly Part[];
	/** Stands in for those, if they would be cut. */
	readonly briefest?: Part;
	/** Its width, against 1 for the others. */
	readonly share?: number;
};
