import {pastry} from '../knight/pastry.js';

export const ECLAIR = pastry(`
	...NTTTNNNNNNNn...
	.NTTNNNNNNNNNNNnn.
	NNkkNNNNkkNnnnnnnn
	nnEEkknkkEEnnnnnnn
	TnEeEEnEeEEnnTnnTn
	MTnTTnTTTnTTnTTnTN
	TTTTTTTTTTTTTTTTNW
	TTWmWmWmWmWTTTTNWM
	.TTTWMTTTTTTTTNNMM
	..NNNMNNNNNNNNNN.M
	...NN........NN...
	..NNn.......NNn...`);

export const DOUGHNUT = pastry(`
	....LLPPPPp....
	..LLPYPPPCPpp..
	.LkkkPPPkkkPPp.
	.LEeEPPPEeEPYp.
	LPEEEpppEEEPPpp
	LCPPp...pPPPPpp
	PPPp.....pPWPpp
	TPPP.....TPPppN
	TpPPT...TPpPpNN
	TTpTTTTTTTTpNNN
	.TTWmWmWmWTTNN.
	.TTRRTTTTRTNNN.
	..NRTTTTNrNNN..
	...r.NNNNN.....`);

export const ROCK_CAKE = pastry(`
	......SSs.......
	...SS.SWSsd.Ss..
	..SWSsSSssdSSsd.
	..SSssnssdssnsd.
	.SkkksssskkkssdS
	SSsIIkssskIIsdsd
	SWsIIssnssIIsssd
	Sssssssssssssnsd
	.snSmSmmSmSsssdd
	SsssssssssssdddS
	sssdssnsddssdnsd
	.ddd.dddd.ddddd.`);

export const MACARON = pastry(`
	....WGGGGGg....
	..WWGGGGGGGgg..
	.WkkkGGkkkGGgg.
	GGEeEGGEeEGGggg
	GGEEEGGEEEGGggg
	gGgGgGgGgGgGggg
	.MWMWMWMWMWMMT.
	.MmmmmmmmmmMMT.
	.MMWMWMWMWMMTT.
	pPpPpPpPpPpPppp
	LPPeEPPPeEPPppp
	.PPPPPPPPPPPpp.
	...pPPPPPppp...`);

export const HALF_MACARON = pastry(`
	......MW.......
	....MWMMMT.....
	.MWMMMMMMMMMTT.
	pPpPpPpPpPpPppp
	LPkkkPPkkkPPppp
	LPEeEPPEeEPPppp
	LPPPPPPPPPPPppp
	.PPWmWmWmWPPpp.
	..PPPPPPPPPpp..
	....pPPPppp....`);

export const GINGERBREAD = pastry(`
	....TOOOo......
	...TOOOOOo.....
	..dddddddddd.d.
	..dEeddEeddd.d.
	..TOOOOOOOo.MT.
	...OWmmmWo.MMMT
	....OOOoo.MMyMT
	TWOOOOGOOOWMyMT
	OWOOOOOOOoWoMT.
	...TOOROOo.....
	...TOOOOOo.....
	..TOOo.OOoo....
	..WWW...WWS....
	.OOoo...Oooo...`);
