import {sprite} from '../kit/sprite.js';

/** X is the clan's colour. */
export const TENT = sprite(`
	........NXXX.....
	........NXx......
	........N........
	.......MMT.......
	......MXMxT......
	.....MXXMxxT.....
	....MMXMMTxTT....
	...MMXXMnTxxTT...
	..MMXXMnnnTxxTT..
	.MMXXMMnOnTTxxTT.
	MMMXXMnOYOnTxxTTT
	MMXXMMnOYOnTTxxTT`);

export const STALL = sprite(`
	..RRWWRRWWRRWW..
	.RRWWRRWWRRWWRr.
	RRWWRRWWRRWWRRSr
	.r.S.r.S.r.S.r.n
	.N............n.
	.N............n.
	.N............n.
	.N............n.
	TTTTTTTTTTTTTTTN
	.NNnNNnNNnNNnNn.
	.NNnNNnNNnNNnNn.
	.n............n.`);

export const MERCHANT = sprite('.VVVv VVVvv FkFf. FWWW. vVWVv');
export const RELIC = sprite('.C. CWc .c.');
export const CHEST = sprite('..C.P.. YCWYpYy nnnYnnn NNNyNNn');
