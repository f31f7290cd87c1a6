import {pastry} from '../knight/pastry.js';

export const SOUFFLE = pastry(`
	...TTWTTTWTN....
	.TTWTTTWTTTTNN..
	TTTTTNTTTNTTNNN.
	NNTNNNNTNNNNNNn.
	.MYYYYYYYYYYyy..
	.MEEEYYEEEYYyy..
	.MeeEYYeeEYYyy..
	.OeeEYYeeEOYyy..
	WWWWWWWWWWWWSSs.
	.BBBBBBBBBBbbb..
	.WSWmmmmmSWSSs..
	.WSWSWSWSWSWss..
	.WSWSWSWSWSWss..
	..SSSSSSSSSss...`);

export const BOMBE = pastry(`
	..........TT.Y.
	.........T..YOY
	......yYy....Y.
	....dsyyydd....
	..dsSsdddddnn..
	.dsWSsdddddddn.
	.skkkdddkkkddn.
	dsIIIkdkIIIddnn
	ddIIIdddIIIddnn
	PddddddddddddPp
	PPLWmWmWmWPPPpp
	.dPPdPPPdPpdpn.
	..dddddddddnn..
	....ddnnnnn....`);

export const CROQUEMBOUCHE = pastry(`
	........Y........
	.......MTN.......
	.......TTN.......
	.....MTnnnMT.....
	..Y..TTNMTTN..Y..
	...y.nnnTTNn.y...
	...MkkknnnkkkN...
	Y..TEeEkMkEeEN..Y
	.y.nEEEnTnEEEn.y.
	.MMTnMMTnMMTnMMT.
	.TTNWmWmWmWmWTTN.
	MTnnMTnnMTnnMTnMT
	TTNnTTNnTTNnTTNTN
	NNn.NNn.NNn.NNnNn`);

export const CANNOLI = pastry(`
	.....EEE.EEE......
	.....eEE.eEE......
	.....EEE.EEE......
	......N...N.......
	...oOTTTTTTTTTOo..
	..WoOOWOTOOWOOOoWM
	.WMoOTOOOOTOOTOoGM
	WGMoOOOOOOOOOOOoMM
	.MMoOWmWmWmWOOOoMn
	..nooOOOOOOOOoooTT
	...nooooooooooon..
	.....N..N..N..N...
	....N..N..N..N....`);

export const MERINGUE = pastry(`
	.........NT.....
	.......TTM......
	......WWMT......
	.....WWWWMT.....
	...TTSWWWWSST...
	..WWWWSSSSWWSS..
	..WkkkWWkkkWSS..
	.TWWeIWWeIWWSST.
	WWSWWWWWWWWSSWSS
	WWWSSWWWWSSSWWSs
	WWWmmmmmmmWWWSSs
	.SWWkWkWkWWWSSs.
	.YYYYYYYYYYYYyy.
	..TNTNTNTNTNNn..`);
