import {itemAt} from '../../domain/lists.js';
import type {Venue} from '../arena/venue.js';
import {PAINTS} from '../kit/palette.js';
import {MEADOW, OVENS, type Region, TREACLE_MARSH} from './regions.js';

type Land = {readonly region: Region; readonly venue: Venue};

const LANDS: readonly Land[] = [
	{
		region: MEADOW,
		venue: {name: 'fairground', sky: [0x2e2560, 0xcf6a62], stone: 0x54404c, sand: 0x4f6640, flame: PAINTS.Y},
	},
	{
		region: TREACLE_MARSH,
		venue: {name: 'sunken ring', sky: [0x0e1a26, 0x36684c], stone: 0x304644, sand: 0x5c4428, flame: PAINTS.G},
	},
	{
		// Ash, since a red clan would be lost on the embers of the road.
		region: {...OVENS, name: 'ash', verge: 0x483842},
		venue: {name: 'crucible', sky: [0x1c0c1c, 0xa0302a], stone: 0x483234, sand: 0x54404a, flame: PAINTS.O},
	},
];

/** Acts count from 1. */
export function landOf(act: number): Land {
	return itemAt(LANDS, act - 1);
}
