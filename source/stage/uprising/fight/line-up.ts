// Shares the width of the stage between the followers, your side and the foes, who all stand in one line.

import {itemAt, sumOf} from '../../../domain/lists.js';
import {lerp, progress} from '../../kit/motion.js';

/** A distance at five degrees of room: squeezed, close, with everyone clear, with props in hand, and ample. */
type Span = readonly [number, number, number, number, number];

/** From the middle of the nearest follower to the middle of your side, and from there to the front foe's edge. */
export type Reach = {readonly behind: Span; readonly ahead: Span};

export type LineUp = {
	/** The middle of the first follower, and from one to the next. */
	readonly first: number;
	readonly gap: number;
	/** The middles of your side and of each foe. */
	readonly ours: number;
	readonly foes: readonly number[];
};

const LEFT_EDGE: Span = [4, 4, 5, 6, 9];
/** Seven pixels are a head and its outline. */
const BETWEEN_FOLLOWERS: Span = [7, 7, 11, 12, 16];
const BETWEEN_FOES: Span = [-7, -3, 0, 2, 6];
const RIGHT_EDGE: Span = [0, 0, 0, 3, 10];
const DEGREES = [0, 1, 2, 3, 4];

/** The ground between the two sides is the first to widen, since it is what tells them apart. */
export const REACHES = {
	knight: {behind: [10, 11, 14, 18, 21], ahead: [9, 15, 16, 26, 32]},
	champion: {behind: [11, 12, 15, 20, 24], ahead: [10, 15, 16, 23, 30]},
	army: {behind: [9, 11, 15, 20, 27], ahead: [7, 11, 11, 21, 28]},
} as const satisfies Record<string, Reach>;

/** `foes` are their widths. What a squeezed line still lacks is taken from the foes, and never from the followers. */
export function lineUp(width: number, followers: number, {behind, ahead}: Reach, foes: readonly number[]): LineUp {
	const lengthAt = (degree: number): number =>
		sumOf([LEFT_EDGE, behind, ahead, RIGHT_EDGE], span => itemAt(span, degree)) +
		(followers - 1) * itemAt(BETWEEN_FOLLOWERS, degree) +
		(foes.length - 1) * itemAt(BETWEEN_FOES, degree) +
		sumOf(foes, Number);
	const lengths = DEGREES.map(lengthAt);
	const degree = Math.max(
		0,
		lengths.slice(0, -1).findLastIndex(length => length <= width),
	);
	const share = progress(width, itemAt(lengths, degree), itemAt(lengths, degree + 1));
	const sized = (span: Span): number => lerp(itemAt(span, degree), itemAt(span, degree + 1), share);
	const margin = Math.max(0, width - itemAt(lengths, lengths.length - 1)) / 2;
	const first = Math.round(margin + sized(LEFT_EDGE));
	const gap = Math.floor(sized(BETWEEN_FOLLOWERS) + 0.25);
	const ours = first + (followers - 1) * gap + Math.round(sized(behind));
	const end = width - margin - sized(RIGHT_EDGE);
	const front = ours + sized(ahead);
	const middles = foes.map((foe, place) => {
		const last = end - foe / 2;
		return Math.round(place === foes.length - 1 ? last : Math.min(last, front + foe / 2));
	});
	return {first, gap, ours, foes: middles};
}

/** Part of the way from one to the other. */
export function shifting(from: LineUp, to: LineUp, share: number): LineUp {
	return {
		first: to.first,
		gap: to.gap,
		ours: lerp(from.ours, to.ours, share),
		foes: to.foes.map((foe, place) => lerp(from.foes[place] ?? foe, foe, share)),
	};
}
