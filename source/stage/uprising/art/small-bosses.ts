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

const NARROW_CRUST = symmetrical(`
	.S.......R
	.SS..S..RW
	..SSsSMMrr
	..SMMTTTTT
	.MMTNNTTNN
	.MTkkkTTTT
	MMTkIIkkTN
	MTNkIeIkTT
	TTTTkkkTTN
	.NnNnNNnNn
	.SsdWWkWkW
	.SsdWmmmmW
	..SsdmWmWm
	..SYdSsSYd`);

const NARROW_FILLING = symmetrical(`
	.EE.......
	EEeE...LLL
	.EE..LLPPP
	..P.LPPkkk
	..PLPkkEEE
	T.LPkEEERR
	MTLPkEEERe
	MTPPPkEERR
	TNPPPPkkkk
	.NRPRPPRPP
	.RrWWmWWmW
	.Rrmmmmmmm
	.rRmmWmWWm
	RRRrSsRRSs`);

const NARROW_CORE = symmetrical(`
	...R..O..Y
	R..OR.YRYM
	ORROYYYYMM
	.OYYYMkkkk
	ROYMkkkkkk
	OYMkIIkkkk
	.OMkkIIIkk
	ROMkkIeIkk
	.OMkkkkkkk
	OYMkWWkWkW
	.OYMmWmmmW
	.ROYMmmWmm
	.dROYYMMMM
	.sddsdROsO`);

/** By the usual picture, so that a foe that borrows one gets the small ones too. */
export const SMALL_BOSSES: ReadonlyMap<Pastry, {readonly low: Pastry; readonly narrow: Pastry}> = new Map([
	[BOSS_FORMS.crust.body, {low: CRUST, narrow: NARROW_CRUST}],
	[BOSS_FORMS.filling.body, {low: FILLING, narrow: NARROW_FILLING}],
	[BOSS_FORMS.core.body, {low: CORE, narrow: NARROW_CORE}],
]);
