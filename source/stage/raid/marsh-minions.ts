import {pastry} from '../knight/pastry.js';

export const SOUFFLE = pastry(`
	...TTWTTTWTN....
	.TTWTTTWTTTTNN..
	TTTTTNTTTNTTNNN.
	NNTNNNNTNNNNNNn.
	.MYYYYYYYYYYyy..
	.MkkkYYkkkYYyy..
	.MEeEYYEeEYYyy..
	.YEEEYYEEEYYyy..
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
	....Y..TNn..Y....
	.....MTNyMTN.....
	.....TNnyTNn.....
	.Y.MTNyMTNyMTN.Y.
	..YkkkyTNnykkkY..
	...EeEYMTNYEeE...
	.MTEEEyTNnyEEETN.
	YTNnyMTNyMTNyTNnY
	.yyWmWmWmWmWmWyy.
	MTNyMTNyMTNyMTNyT
	TTNyTTNyTTNyTTNyN
	NNn.NNn.NNn.NNn.n`);

export const CANNOLI = pastry(`
	......EEE.EEE.....
	......eEE.eEE.....
	.......N...N......
	.....OTTTTTTTN.WM.
	...WMOTMTTTMTNWMGM
	.WWMGOTTOTTTONMMMM
	WMnMMOTTTTOTTNMnMT
	.MMMMOWmWmWmTNMMGT
	...MTOTTTTTTNN.TT.
	.....oNNNNNNNn....
	......N.N..N.N....
	.....N..N..N..N...`);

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
