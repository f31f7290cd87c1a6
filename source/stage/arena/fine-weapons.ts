// The weapons as shapes, for fighters who are drawn larger than their sprites. Each points up from its grip.

import type {WeaponName} from '../../domain/arena/weapons.js';
import {memo} from '../../domain/memo.js';
import {rimmed} from '../kit/puppet.js';
import {joined, moulded, oval, type Patch, placed, polygon, rod, type Vertex, without} from '../kit/shapes.js';
import type {Part} from '../kit/sprite.js';
import type {Aim} from './weapon-art.js';

type Armed = Exclude<WeaponName, 'bare hands'>;

const SPIKES = 8;

function spikedBall(centre: Vertex): Patch[] {
	const spike: Patch = [polygon('-0.7,-1.5 0,-3.2 0.7,-1.5'), 'W'];
	return [
		...Array.from({length: SPIKES}, (_, index) => placed([spike], centre, index / SPIKES)).flat(),
		[oval(centre, 2), 'sdS'],
		[oval([centre[0] - 0.6, centre[1] - 0.6], 0.5), 'W'],
	];
}

function chain(...links: readonly Vertex[]): Patch[] {
	return links.map((link, index) => [oval(link, 0.6), index % 2 === 0 ? 'S' : 's']);
}

const UPRIGHT: Readonly<Record<Armed, readonly Patch[]>> = {
	katanas: [
		[polygon('-0.55,-1.5 -0.7,-5.5 -1.4,-9.6 0,-8.4 0.6,-5.5 0.65,-1.5'), 'W'],
		[polygon('-0.55,-1.5 -0.7,-5.5 -1.4,-9.6 -0.3,-5.5 -0.1,-1.5'), 'S'],
		[rod([0, 1.8], [0, -1], 0.5), 'r'],
		[oval([0, -1.5], 1.3, 0.5), 'Y'],
	],
	broadsword: [
		[polygon('-1,-1.5 -1.15,-7.6 0,-9.4 0,-1.5'), 'W'],
		[polygon('1,-1.5 1.15,-7.6 0,-9.4 0,-1.5'), 'S'],
		[rod([0, 1.5], [0, -1], 0.5), 'N'],
		[rod([-1.9, -1.6], [1.9, -1.6], 0.6), 'Yy'],
		[oval([0, 1.8], 0.8), 'Yy'],
	],
	axe: [
		[rod([0, 2], [0, -8.2], 0.55), 'N'],
		[without(oval([1.6, -5.6], 2.8, 3), joined(oval([0.3, -8.9], 2.2), oval([0.3, -2.3], 2.2))), 'W'],
		[without(oval([0.9, -5.6], 2.6, 2.8), joined(oval([0.3, -8.9], 2.2), oval([0.3, -2.3], 2.2))), 'Ss'],
		[polygon('0,-6.6 -2.8,-5.6 0,-4.6'), 'S'],
		[rod([0, -6.2], [0, -5], 0.7), 'd'],
	],
	'two-handed sword': [
		[polygon('-1.3,-1.5 -1.5,-9.2 0,-11.4 0,-1.5'), 'W'],
		[polygon('1.3,-1.5 1.5,-9.2 0,-11.4 0,-1.5'), 'S'],
		[rod([0, -2], [0, -8], 0.35), 's'],
		[rod([0, 2.4], [0, -1], 0.55), 'n'],
		[joined(rod([-2.6, -2.2], [0, -1.5], 0.6), rod([2.6, -2.2], [0, -1.5], 0.6)), 'Yy'],
		[oval([0, -1.7], 0.7), 'R'],
		[oval([0, 2.7], 0.85), 'Yy'],
	],
	flail: [[rod([0, 1.6], [0, -2], 0.6), 'N'], ...chain([0, -2.7], [0, -3.6], [0, -4.5]), ...spikedBall([0, -7])],
};

const SLACK_FLAIL: readonly Patch[] = [
	[rod([-0.6, 1.4], [1.4, -3], 0.6), 'N'],
	...chain([1.9, -3.7], [2.8, -4], [3.7, -3.6], [4.2, -2.7], [4.4, -1.7]),
	...spikedBall([4.5, 1]),
];

const kept = memo<Part>();

/** With the grip at the origin. */
export function weaponPatches(weapon: Armed, aim: Aim): readonly Patch[] {
	if (aim === 'slack' && weapon === 'flail') return SLACK_FLAIL;
	return placed(UPRIGHT[weapon], [0, 0], (aim === 'slack' ? 1 : aim) / 8);
}

/** Outlined, with the grip at the origin; nothing for bare hands. */
export function fineWeapon(weapon: WeaponName, aim: Aim, zoom: number): Part | undefined {
	if (weapon === 'bare hands') return undefined;
	return kept(`${weapon} ${aim} ${zoom}`, () => rimmed(moulded(weaponPatches(weapon, aim), zoom)));
}
