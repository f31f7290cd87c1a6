import {pastry} from '../knight/pastry.js';

export const SPONGE = pastry(`
	.....Y.YY.Y......
	.....YYRRYy......
	..WWWWWWWWWWWSS..
	.WMWMWWMWMWWMTST.
	.MkkYYYYYkkYYYyy.
	.MEEkkYkkEEYyYyy.
	.MEeEEYEeEEYYyyy.
	.YYYYYYYYYYYYYyy.
	WWMWWMWWMWWMWWMSS
	RRmmmmmmmmmRRRRrr
	.RYWYRYWYRYYRYyr.
	.MYYYRYYYYYyYYyy.
	.YYyYYYYyYYYYyyy.
	SWWWWWWWWWWWWWSSs`);

export const RED_VELVET = pastry(`
	...........WM.....
	v.......WWWWMT...v
	Vv...WWWWWWWMM..vV
	VvvWWWWMMMMMMMTvvV
	VvRRRRRRRRRRrMTvvV
	VvRkkkRRkkkRrMTvVV
	VvRIIkRRkIIRrMTvVv
	V.RRRRRRRRRRrMT.V.
	..WWMMMMMMMMMMT...
	..RWmmmmmmWRrMT...
	..RWRRRRRRWRrMT...
	..RRRRRRRRRrrMT...
	..rrrrrrrrrrrTT...`);

export const MILLEFEUILLE = pastry(`
	..WWnWWWnWWWnWS.
	.WWnWnWnWnWnWnSS
	.TTTTTTTTTTTTNN.
	..MkkkMMkkkMMT..
	..MEeEMMEeEMMT..
	TTTTTTTTTTTTTTNN
	.NNNNNNNNNNNNNn.
	..MRMMRMMRMMRT..
	.TTTTTTTTTTTTTNN
	..WmWmWmWmWMMT..
	TTTTTTTTTTTTTNN.
	.NNNNNNNNNNNNNn.
	..MMMMMMMMMMMT..
	.TTTTTTTTTTTTNNN`);

export const HOT_CROSS_BUN = pastry(`
	...R....R....R..
	..RO...ROR..OR..
	..OYR..OYO.RYO..
	...OOOOMMOooo...
	..OTOOOMMOOooo..
	.MMMMMMMMMMMMTT.
	OOkkOOOMMOOkkooo
	OOEEkkOMMkkEEooo
	OOEeEEOMMEeEEnoo
	OnOOOOOMMOOOOooo
	TOOWmWmWmWmWOooN
	TTTTWTWTWTWTTNNN
	.TTTTnTTTTTTNNN.
	...NNNNNNNNNN...`);

export const PRETZEL = pastry(`
	..TOOOo....TOOOo..
	.TOWOOOo..TOOWOOo.
	TOokkkOOoTOokkkOOo
	TO.EeE.OOOo.EeE.Wo
	WO.EEE.TOOo.EEE.Oo
	TO....TOooOo....Oo
	TOo..TWo..OOo..TOo
	.OOoTOo....OOoTOo.
	..OOOo......OWOo..
	..TOOOWOOOOOOOOo..
	.TOoOWmWmWmWOoOOo.
	.Oo..oOOOOOoo..Oo.
	.......oooo.......`);
