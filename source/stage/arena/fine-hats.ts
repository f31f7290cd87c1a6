// Headgear as shapes, for fighters who are drawn larger than their sprites. The origin is the top left of the skull.

import type {Gear} from '../../domain/arena/shapes.js';
import {joined, oval, type Patch, polygon, rod, type Shape, without} from '../kit/shapes.js';
import {entryFor, type HeadgearName} from './gear-art.js';

const BROW = 1.6;

function dome(height: number, radius = 3.9): Shape {
	return without(oval([3.5, BROW], radius, height), polygon(`-9,${BROW} 16,${BROW} 16,9 -9,9`));
}

function band(y: number, reach: number, radius = 0.45): Shape {
	return rod([3.5 - reach, y], [3.5 + reach, y], radius);
}

function studs(y: number, radius: number, ...across: readonly number[]): Shape {
	return joined(...across.map(x => oval([x, y], radius)));
}

function horns(rise: number): Shape {
	return joined(
		...[-1, 1].flatMap(side => [
			rod([3.5 + 3.2 * side, 0], [3.5 + 4.7 * side, -0.8], 0.9, 0.75),
			rod([3.5 + 4.7 * side, -0.8], [3.5 + 4.6 * side, -rise], 0.75, 0.3),
		]),
	);
}

const BASIN: readonly Patch[] = [
	[joined(dome(3.2), band(-1.5, 1.3)), 'WS'],
	[without(dome(3.2), joined(band(-1.3, 5, 1), band(1.4, 5, 1))), 'Bb'],
	[band(1.3, 3.8), 'W'],
];

const HATS: Readonly<Record<HeadgearName, readonly Patch[]>> = {
	'Colander of Courage': [
		[joined(rod([2.2, -1], [1.8, -2.2], 0.4), rod([4.8, -1], [5.2, -2.2], 0.4)), 's'],
		[dome(3.2), 'SsW'],
		[joined(studs(0.3, 0.42, 1, 2.35, 3.7, 5, 6.3), studs(-0.8, 0.42, 2.35, 3.7, 5)), 'd'],
		[band(1.4, 4.4), 's'],
	],
	'Great Helm of the Ox': [
		[horns(3.2), 'MT'],
		[joined(dome(3.2), polygon('-0.4,1 2,1 1.8,4.4 0,4'), rod([4.55, 1], [4.55, 3], 0.4)), 'SsW'],
		[band(1.2, 3.5), 's'],
		[studs(1.2, 0.4, 1, 3, 5), 'Y'],
	],
	'Horned Pudding Basin': [[horns(2.4), 'Yy'], ...BASIN],
	'Plumed Tea Cosy': [
		[joined(rod([3.2, -1.2], [1.6, -2.8], 0.5, 0.9), rod([1.6, -2.8], [-0.8, -1.8], 0.9, 0.4)), 'Cc'],
		[joined(dome(3.2), rod([0.2, 1], [0.1, 2.6], 0.6)), 'PpL'],
		[studs(0.1, 0.5, 1.3, 3, 4.7, 6.1), 'L'],
		[band(1.3, 3.6), 'p'],
	],
	'Paper Crown': [
		[polygon('0,1.6 -0.3,-2.4 1.8,-0.4 3.5,-2.8 5.2,-0.4 7.3,-2.4 7,1.6'), 'Vv'],
		[studs(0.5, 0.55, 1.4, 3.5, 5.6), 'Y'],
	],
	'Pudding Basin': BASIN,
	'Copper Jelly Mould': [
		[oval([3.5, -1.4], 1.7, 1.2), 'OoY'],
		...[6.1, 4.4, 2.6, 0.9].map((x): Patch => [rod([x, 1], [3.5 + 0.7 * (x - 3.5), -0.4], 1), 'OoY']),
		[band(1.4, 3.8), 'o'],
	],
	'Cast-Iron Cauldron': [
		[joined(rod([1.6, -1], [1.1, -2.7], 0.55), rod([5.4, -1], [5.9, -2.7], 0.55)), 'd'],
		[without(oval([3.5, 0.3], 4.1, 2.4), band(3.6, 5, 2)), 'sdS'],
		[band(1.3, 4.3, 0.55), 'Ss'],
	],
};

export function hatPatches(hat: Gear): readonly Patch[] {
	return entryFor(HATS, hat);
}
