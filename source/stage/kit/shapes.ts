// Art that is described by its outline, and so can be drawn at any size with pixels of one size.

import {clamp, lerp} from './motion.js';
import {CLEAR, letterAt, type Part, type Sprite, traced} from './sprite.js';

export type Vertex = readonly [x: number, y: number];

export type Shape = {
	/** Points whose bounding box holds it. */
	readonly hull: readonly Vertex[];
	covers(x: number, y: number): boolean;
};

/** A shape with its paints: one letter for a flat colour, then one for its shade, and then one for its lit edge. */
export type Patch = readonly [shape: Shape, letters: string];

/** How far the shade reaches into a shape from the lower right, before zooming. */
const SHADE_DEPTH = 0.6;
/** A little under a half, so that pixels which touch at a corner stay joined. */
const SOLID_SHARE = 0.44;

function around([x, y]: Vertex, across: number, down = across): Vertex[] {
	return [-across, across].flatMap(aside => [-down, down].map((below): Vertex => [x + aside, y + below]));
}

export function oval([centreX, centreY]: Vertex, radiusX: number, radiusY = radiusX): Shape {
	return {
		hull: around([centreX, centreY], radiusX, radiusY),
		covers: (x, y) => ((x - centreX) / radiusX) ** 2 + ((y - centreY) / radiusY) ** 2 <= 1,
	};
}

/** A line with round ends, which may taper. */
export function rod(from: Vertex, to: Vertex, radius: number, endRadius = radius): Shape {
	const [across, down] = [to[0] - from[0], to[1] - from[1]];
	const [fromX, fromY] = from;
	const square = across ** 2 + down ** 2 || 1;
	return {
		hull: [...around(from, radius), ...around(to, endRadius)],
		covers(x, y) {
			const along = clamp(((x - fromX) * across + (y - fromY) * down) / square);
			const offX = x - fromX - along * across;
			const offY = y - fromY - along * down;
			const reach = lerp(radius, endRadius, along);
			return offX * offX + offY * offY <= reach * reach;
		},
	};
}

/** The corners are written as in SVG: `0,0 4,0 2,-3`. */
export function polygon(points: string): Shape {
	const hull = points.split(' ').map((point): Vertex => {
		const [x = 0, y = 0] = point.split(',').map(Number);
		return [x, y];
	});
	return {
		hull,
		covers(x, y) {
			let inside = false;
			let last = hull.at(-1) ?? [x, y];
			for (const next of hull) {
				const crosses = next[1] > y !== last[1] > y;
				if (crosses && x < lerp(next[0], last[0], (y - next[1]) / (last[1] - next[1]))) inside = !inside;
				last = next;
			}
			return inside;
		},
	};
}

export function joined(...shapes: readonly Shape[]): Shape {
	return {hull: shapes.flatMap(shape => shape.hull), covers: (x, y) => shapes.some(shape => shape.covers(x, y))};
}

export function without(shape: Shape, hole: Shape): Shape {
	return {hull: shape.hull, covers: (x, y) => shape.covers(x, y) && !hole.covers(x, y)};
}

/** Turns patches clockwise about the origin by a share of a full turn, and then moves their origin to a point. */
export function placed(patches: readonly Patch[], [toX, toY]: Vertex, turn = 0): Patch[] {
	const [cos, sin] = [Math.cos(2 * Math.PI * turn), Math.sin(2 * Math.PI * turn)];
	return patches.map(([shape, letters]) => [
		{
			hull: shape.hull.map(([x, y]) => [toX + x * cos - y * sin, toY + x * sin + y * cos]),
			covers: (x, y) => shape.covers((x - toX) * cos + (y - toY) * sin, (y - toY) * cos - (x - toX) * sin),
		},
		letters,
	]);
}

/** Paints patches over one another, the last on top, with `zoom` pixels to a unit and light from the upper left. */
export function moulded(patches: readonly Patch[], zoom: number): Part {
	const hull = patches.flatMap(([shape]) => shape.hull);
	const [xs, ys] = [hull.map(([x]) => x * zoom), hull.map(([, y]) => y * zoom)];
	const [left, top] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
	const [pixel, depth] = [1 / zoom, Math.max(1 / zoom, SHADE_DEPTH)];
	const art = traced(Math.ceil(Math.max(...xs)) - left, Math.ceil(Math.max(...ys)) - top, (column, row) => {
		const x = (left + column + 0.5) / zoom;
		const y = (top + row + 0.5) / zoom;
		const patch = patches.findLast(each => each[0].covers(x, y));
		if (!patch) return CLEAR;
		const {0: shape, 1: letters} = patch;
		const {0: base = CLEAR, 1: shade, 2: lit} = letters;
		if (shade && !shape.covers(x + 0.8 * depth, y + 0.7 * depth)) return shade;
		return lit && !shape.covers(x - 0.7 * pixel, y - pixel) ? lit : base;
	});
	return [art, left, top];
}

/** A sprite at a larger size, with its steps rounded into curves: for trimmings that have no shape of their own. */
export function smoothed([art, left, top]: Part, zoom: number): Part {
	const [newLeft, newTop] = [Math.floor(left * zoom), Math.floor(top * zoom)];
	const [width, height] = [
		Math.ceil((left + art.width) * zoom) - newLeft,
		Math.ceil((top + art.height) * zoom) - newTop,
	];
	const larger = traced(width, height, (column, row) => {
		const x = (newLeft + column + 0.5) / zoom - left - 0.5;
		const y = (newTop + row + 0.5) / zoom - top - 0.5;
		return letterNear(art, x, y);
	});
	return [larger, newLeft, newTop];
}

/** The letter with the greatest share of the four pixels round a point. */
function letterNear(art: Sprite, x: number, y: number): string {
	const shares = new Map<string, number>();
	for (let corner = 0; corner < 4; corner++) {
		const nearX = Math.floor(x) + (corner >> 1);
		const nearY = Math.floor(y) + (corner & 1);
		const letter = letterAt(art, nearX, nearY);
		shares.set(letter, (shares.get(letter) ?? 0) + (1 - Math.abs(x - nearX)) * (1 - Math.abs(y - nearY)));
	}
	if (1 - (shares.get(CLEAR) ?? 0) < SOLID_SHARE) return CLEAR;
	shares.delete(CLEAR);
	return [...shares].reduce((most, next) => (next[1] > most[1] ? next : most))[0];
}
