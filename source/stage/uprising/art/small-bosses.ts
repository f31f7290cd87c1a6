// The bosses as a small stage shows them, since it has no room for the whole of their usual pictures.

import {BOSS_FORMS, symmetrical} from '../../cast/boss.js';
import type {Pastry} from '../../knight/pastry.js';

const CRUST = symmetrical(`
	.S..........R
	.SS.....S..RW
	..SSs..SSMMrr
	...SsMMMTTTTT
	...MMTTNNTTNN
	.MMTkkkTTTTTT
	MMTTkIIkkkTNT
	MTNTkIIeIIkTT
	TTTTTkkkkkTTN
	.NnNnNNnNNnNn
	..SsdWWkWWkWW
	..SsdWmmWmmmW
	...SsdmWmmWmm
	...SYdSsdSYdS`);

const FILLING = symmetrical(`
	.EE..........
	EEeE......LLL
	.EE....LLLPPP
	..P..LLPPPkkk
	..PLLPPPkkEEE
	T.LPPPPkEEERR
	MTLPPPPkEEERe
	MTPPPPPPkEERR
	TNPPPPPPPkkkk
	.NRPPRPPPRPPP
	..RrWWmWWmWWm
	..Rrmmmmmmmmm
	..rRmmWWmWWmW
	.RRRrSsRRrSsR`);

const CORE = symmetrical(`
	....R...O...Y
	.R..OR.OYR.YM
	.ORROYOYYYYMM
	..OYYYMMkkkkk
	R.OYMkkkkkkkk
	ORYMkIIkkkkkk
	.OYMkkIIIIkkk
	.ROMkkkIeIIkk
	R.OMkkkkkkkkk
	OOYMkWWkWWkWW
	.OYYMmWmmWmmW
	.ROYYMmmmWmmm
	..dROYYMMMMMM
	..sddsdRROOsO`);

/** By the usual picture, so that a foe that borrows one gets the small one too. */
export const SMALL_BOSSES: ReadonlyMap<Pastry, Pastry> = new Map([
	[BOSS_FORMS.crust.body, CRUST],
	[BOSS_FORMS.filling.body, FILLING],
	[BOSS_FORMS.core.body, CORE],
]);
