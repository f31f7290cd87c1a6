import {sprite} from '../kit/sprite.js';

// Scenery, which the haze of its region dulls. A pixel in J is a lamp, and shines through the haze.

export const OAK = sprite(`
	...GGGg...
	.GGGGgggg.
	GGGgggGggg
	GGgggggggg
	.gggRgggg.
	..ggnggg..
	....nn....
	....nn....
	...nnnn...`);

export const WINDMILL = sprite(`
	MM.......MM
	MMM.....MMM
	.MMT.r.TMM.
	...TrrrT...
	...rrNrr...
	...TSSST...
	.MMTSSsTMM.
	MMMSSSssMMM
	MM.SSJss.MM
	...SSSss...
	..SSSSsss..
	..SSnnsss..
	..SSnnsss..`);

export const FENCE = sprite(`
	T...T...T
	NNNNNNNNN
	N...N...N`);

export const LOLLIPOP = sprite(`
	..PPPPP..
	.PWWWWWp.
	PWPPPPWpp
	PWPWWPWWp
	PWPWPPWpp
	PWPPWWppp
	.PWPPppp.
	..ppppp..
	....S....
	....S....
	....S....
	....S....
	....S....
	....S....`);

export const CANDY_CANE = sprite(`
	.RWRW.
	WR..RW
	RW..WR
	....RW
	....WR
	....RW
	....WR
	....RW
	....WR
	....RW`);

export const GUMDROP = sprite(`
	..CCc..
	.CJCCc.
	CCCCJcc
	...S...
	...S...`);

export const LIQUORICE_TREE = sprite(`
	k...k....k.
	.k..k...k..
	.kk.kk.kk.k
	..kkkk.k.k.
	k...kkkkk..
	.kk.kkk..J.
	..kkkk.....
	....kk.....
	....kk.....
	...kkkk....
	..kk.kkk...`);

export const WAFER_RUIN = sprite(`
	TT.......
	TNT......
	NTNT...T.
	TNTN..TNT
	NTNT..NTN
	TNTN..TNT
	NTNT..NTN`);

export const ICED_PINE = sprite(`
	....W....
	...WWS...
	...ccb...
	..WWWSS..
	..cWcbb..
	.WWccWSS.
	.cWWWSbb.
	WWccccbSS
	ccccbbbbb
	....n....`);

export const SUGAR_CRYSTAL = sprite(`
	..J...
	.WCc..
	.WCc.W
	.WCcWc
	WWCcCc`);

export const OVEN = sprite(`
	........ss...
	........dd...
	........dd...
	...sssssdd...
	..sddddddddk.
	.sddkkkkkdddk
	.sdkJJJJJkddk
	.sdkJkJkJkddk
	.sdkJkJkJkddk
	sdddddddddddk`);

export const CHIMNEY = sprite(`
	.JJ.
	sddk
	.dk.
	.dk.
	.dk.
	sddk
	.dk.
	.dk.
	.dk.
	.dk.
	sddk
	sddk`);

export const DRIFTING_SLICE = sprite(`
	....J....
	..LLLPP..
	LLLPPPPpp
	TTTTTTTNN
	.RRRRRrr.
	..TTTNN..
	....N....
	.........
	......N..
	.........
	...N.....
	.........`);

export const GIANT_FORK = sprite(`
	S.S.s
	S.S.s
	S.S.s
	SSSss
	.SSs.
	..S..
	..S..
	..S..
	..S..
	..Ss.
	..Ss.`);

export const CASTLE = sprite(`
	............nRRR..........
	............nRr...........
	...B........n.........B...
	..BBb......BBb.......BBb..
	.BBBbb....BBBbb.....BBBbb.
	BBBBbbb..BBBBbbb...BBBBbbb
	.SSSss....SSSss.....SSSss.
	.SSJss....SJJss.....SSJss.
	.SSJss.S.SSJJssS.S..SSJss.
	.SSSssSSSSSSSSSSSSSsSSSss.
	.SSSssSSsSSSSSSSsSSsSSSss.
	.SsSssSRRSSnnnnSSRRsSSSss.
	.SSSssSRYSnJJJJnSRYsSsSss.
	.SSJssSRRSnJJJJnSRRsSSJss.
	.SSSssSRSSnJJJJnSRSsSSSss.
	.SSsssSSSSnJJJJnSSSsSSSss.
	SSSSssSsSSnJJJJnSSssSSSsss`);
