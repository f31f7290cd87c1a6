import type {Side} from '../../domain/lists.js';
import {PAINTS} from '../kit/palette.js';
import {shaded} from '../kit/puppet.js';
import {type Paints, type Part, type Sprite, sprite} from '../kit/sprite.js';
import {pickByName} from './gear-art.js';

/** What a fighter looks like under the gear. X is the side's colour, H the hair and F the skin. */
export type Looks = {
	/** Unlike that of any other looks. */
	readonly id: string;
	/** Laid over the face, with its origin at the top left of the skull, which is seven wide and six high. */
	readonly hair: Part;
	readonly paints: Paints;
	/** Five rows, centred above the hips. */
	readonly torso?: Sprite;
	/** Such as a cape, with its origin at the neck. */
	readonly behind?: Part;
	readonly fist?: Sprite;
	readonly shoe?: Sprite;
};

export const DARK_SKIN: Paints = {F: 0xb87850, f: 0x8a5238};

const BRAID: Part = [sprite('...HHHHh. .XHHHHHHh HHHHh...H Hh.h..... Hh....... H........ h........'), -2, 0];
const BOB: Part = [sprite('..HHHHh. .HHHHHHh HHHh.H.h HHh..... HHh..... hh......'), -1, 0];
const TOPKNOT: Part = [sprite('.HH..... .hX..... ..HHHHh. .HHHHHHh .Hh..... .h......'), -1, -2];
const BEARD: Part = [sprite('.HHHHh. HHHHHHh Hh..... H...... HHH.HHH .hHHHHh ...Hhh.'), 0, 0];
const SPIKES: Part = [sprite('.H.H.H.. HHHHHHH. .HHHHHHh HHh..h.. .h......'), -1, -1];
const WHISKERS: Part = [sprite('....... ....... HH..... Hh..... ..HHHHH ..H...h'), 0, 0];

const BY_SIDE: readonly [readonly Looks[], readonly Looks[]] = [
	[
		{id: 'braid', hair: BRAID, paints: shaded('H', PAINTS.Y)},
		{id: 'bob', hair: BOB, paints: shaded('H', PAINTS.O)},
		{id: 'topknot', hair: TOPKNOT, paints: {...DARK_SKIN, ...shaded('H', PAINTS.S)}},
	],
	[
		{id: 'spikes', hair: SPIKES, paints: {...DARK_SKIN, ...shaded('H', PAINTS.M)}},
		{id: 'whiskers', hair: WHISKERS, paints: shaded('H', PAINTS.W)},
		{id: 'beard', hair: BEARD, paints: shaded('H', PAINTS.o)},
	],
];

/** A player keeps their face from battle to battle, and never meets their double. */
export function looksOf(name: string, side: Side): Looks {
	return pickByName(BY_SIDE[side], name);
}
