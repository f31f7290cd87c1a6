import {type Pastry, pastry} from '../../knight/pastry.js';

const BLACK_FOREST = pastry(`
	...g......g......g...
	..RR.....RR.....RR...
	..Rr..n..Rr..n..Rr...
	.WWWS.N.WWWS.N.WWWS..
	WWWWWWWWWWWWWWWWWWSS.
	NWNNWWNNNWNNNWWNnSnn.
	NkkkNNNNNkkkNNNNnnnn.
	NNIIkkNkkIINNNnNnnnn.
	NNIIINNNIIINNNNNnnnn.
	RrRRrRRRrRRRrRRrrrrr.
	WWRWWWWRWWWWWRWWSrSS.
	NNWmWmWmWmWmWNNNnnnn.
	NNmmmmmmmmmmmNnNnnnn.
	NNNWNWNWNWNWNNNNnnnn.
	nNnNnNnNnNnNnNnnnnnn.
	YYYYYYYYYYYYYYYYyyyyy`);

const BRANDY_SNAP = pastry(`
	........B....B.......
	.....B..CB..BC..B....
	....BCBBCWBBCWBBC....
	...oOYOOOYOOOOOOoo...
	..OkkkOOkkkOoOYOOoo..
	.OYEEekOEEekOOOoOOoo.
	OOOEEEOOEEEOYOOOOYoo.
	OoOOOOOOOOOOOOoOOOooW
	.WmWmWmWmWmWOOOOoOoWM
	..mmmmmmmmmmmOYOOooMM
	..mmmmmRRRRmmOOOOooMT
	.WOWOWOWOWOWOOoOYoo.T
	OOYOOoOOYOOOOOOOoo...
	.ooOOOOoOOOoOOooo....
	...oo..oo...oo.oo....
	..ooo.ooo..ooo.ooo...`);

const BAKED_ALASKA = pastry(`
	.........R...........
	.....R..ROR...R......
	....RO.ROYOR.RO......
	..R.OYROYYYOROYR..R..
	..OROYYYTMTYYYYO.RO..
	..OYYTMMWWWMMTYYROY..
	...TMWWWTWWWWMMTYO...
	..TWkkkWWWkkkWMMTT...
	.TMWCCIkWkICCWWTMTN..
	.MWWCCCWWWCCCWWMMTT..
	TWWTWWWWWWWWWTWMMMTN.
	MWCWmWmWmWmWCWWMTMTT.
	WCCmmmmmmmmmCCWCMCTc.
	CWCCWCWCWCWCCCCCCccc.
	PPCPPPCPPPPCPPPCpppc.
	TTTTTTTTTTTTTTTTNNNN.`);

const TRIFLE = pastry(`
	.........g.........
	....R...RRr...R....
	..WWWWW.WWS.WWWWS..
	.WWYWWCWWWWPWWGWSS.
	CWWWWWWWWWWWWWWSSSc
	CYkkkYYYkkkYYYYyyyc
	CYEeEYYYEeEYYYYyyyc
	CYEEEYYYEEEYYYYyyyc
	WRRRRRRRRRRRRPRrrrc
	CRWmWmWmWmWRRRRrrrc
	.CRmmmmmmmRRPRrrrc.
	.CTTMTTTMTTTMTNNNc.
	..CCTTTTTTTTNNNcc..
	....CCCCWCCcccc....
	........WCc........
	.....CWCCCCccc.....`);

const WEDDING_CAKE = pastry(`
	.........F.F.........
	.........d.W.........
	.........dWWS........
	.......WWWWWSS.......
	.......PWPWPSp.......
	.......WWWWWSS.......
	....YYYYYYYYYYyyy....
	....WkkkWWkkkWSSS....
	....WEeIWWEeIWSSS....
	....PWWWPWWWPWSpS....
	....WPPPWPPPWPpSp....
	.YYYYYYYYYYYYYYYyyyy.
	.WWWRmWmWmWmRWWWSSSS.
	.PWWWRmmmmmRWWWPSSSp.
	.WPPPWRRRRRWPPPWpppS.
	RGRWWWWWWWWWWWWWSSRgR`);

const PLUM_PUDDING = pastry(`
	......Gg.RR.gG......
	.....GGGgRrgGGg.....
	......WWGWWgWS......
	....WWWWWWWWWWSS....
	...WWWWWWWWWWWWSS...
	..WWWNWWWWNWWWSSSS..
	.NWkkkNWNkkkWWnSSnn.
	.NNIIIkNkIIINWNnSnn.
	NNrIIINNNIIINNNrnnnn
	NNNNNNNrNNNNNNNNnnrn
	NTNWmWmWmWmWNNYNnnnn
	NNNmmmmmmmmmNNyNnnnn
	.NrNWNWNWNWNNrNnnrn.
	B.NNNNNNrNNNNNnnnn.B
	CB.nnNNNNNNnnnnnn.BC
	SWSSSSSSSSSSSSSsssss`);

export const ELITE_ART: Readonly<Record<string, Pastry>> = {
	blackForest: BLACK_FOREST,
	brandySnap: BRANDY_SNAP,
	bakedAlaska: BAKED_ALASKA,
	trifle: TRIFLE,
	weddingCake: WEDDING_CAKE,
	plumPudding: PLUM_PUDDING,
};
