import type {Costume} from './costume.js';

const BEARD = '.HHFFFF. .HFkFkF. .hHHHHH.';
const MOUSTACHE = '.HHFFFF. .HFkFkF. ..fHHHH.';
const LONG_HAIR = 'HHHFFFF. HHFkFkF. Hh.FFFf.';

/** For a trade with no picture of its own. */
export const FAMILY_COSTUMES = {
	archer: {hat: '..XXXx.. .XXXXXx.', coat: '.XXXXXx. .XNNYNx. ..XXxx..', prop: 'T.. ST. S.T F.T S.T ST. T..'},
	barbarian: {
		hat: 'M......M .MSSSsT.',
		face: BEARD,
		coat: '.FXXXXf. .FNNYNf. ..XXxx..',
		prop: 'NSW NSW NS. N.. N.. N.. F.. N..',
	},
	civilian: {hat: '..HHHH.. .HHHHHH.', coat: '.XMMMMx. .FMMMMx. ..MMMT..', prop: 'T.T T.T TTT .T. .T. .T. .F. .T.'},
} as const satisfies Record<string, Costume>;

export const COSTUMES: Readonly<Record<string, Costume>> = {
	pikeman: {hat: '...WS... ..WSSs.. SSSSSsss', coat: '.SXXXXs. .SXYXxs. ..XXxx..', prop: 'W W S N N N N N N F N N N'},
	poacher: {hat: 'R....... .RGGg... .GGGGgg.', coat: '.gGGGgg. .gNNYNn. ..Gggg..', prop: 'T.. ST. S.T F.T S.T ST. T..'},
	potwasher: {hat: '...SWSs. ...SSSs. NNNssss.', coat: '.BWWWWb. .FWWWSb. ..WWWS..', prop: '..C C.. .C. .WW WBW FW.'},
	torchbearer: {
		hat: '..HHHH.. .HHHHHH. RRRRRRr.',
		coat: '.YYYYYy. .FRRRRr. ..YYyy..',
		prop: '..R .RO ROY OYO .Y. .N. .F. .N.',
	},
	stoker: {
		hat: '..sssd.. .ssssddd',
		face: '.HHFFdF. .HFkFkF. ..dFFFf.',
		coat: '.WdWWdS. .FddddF. ..dddd..',
		prop: '.O. ORY SSs SSs .N. .N. .F. .N. .N.',
	},
	flambeur: {
		hat: '.WW.WWS. .WWWWWS. ..WWWS.. ..WSWS..',
		face: MOUSTACHE,
		coat: '.WWRRWS. .WWWdWS. ..WWdS..',
		prop: '...O ..OY .BYO .BWB Fsss',
	},
	lamplighter: {
		hat: '..Bbbb.. ..Bbbb.. ..YYyy.. .bbbbbbb',
		coat: '.BbWbbb. .BbYbbb. .Bbbbbb. .b....b.',
		prop: 'NNN. N.s. NYMY NYYy N.s. N... N... F... N... N...',
	},
	fireEater: {
		hat: '..R.R... ..ROR... ..FRFF..',
		face: '.FFFFFF. .fFkFkF. ..fFFFf.',
		coat: '.FFFFFf. .fFfFff. ..RYRr..',
		prop: '..RO .OYR YYO. .OR. F...',
	},
	rocketeer: {
		hat: '..NNNn.. .NNNNNn.',
		face: '.nYYYYY. .NYCYCY. .nfFFFf.',
		coat: '.WWWWRR. WoOOOoo. ..Oooo..',
		prop: '.R. RRr WWS WBS WWS R.r .F. .Y.',
		attack: '.R. WWS WBS R.r .Y.',
	},
	shieldmaiden: {
		hat: 'W......W WW.SS.WS .SSYSSs.',
		face: '.YYFFFF. .YFkFkF. .yfFFFf.',
		coat: '.YXXXXx. .yXXXxx. ..NNnn..',
		prop: '..SS. .SRWs SRRWW FWYRs SWWRr .SWRs ..ss.',
	},
	prover: {
		hat: '.MMMMM.. MMMMMMT. .TTTTT..',
		coat: '.TMMMMT. .FMMMMT. ..MMMT..',
		prop: '..MM. .MWMT .MMMT FBBBb .BBb.',
	},
	fencer: {
		hat: '..WWWS.. .WWWWWS.',
		face: '.WWsSsS. .WWSsSs. ..WWWWS.',
		coat: '.WWWWWS. .WRWWSS. ..WWSS..',
		prop: '.W. .W. .S. .S. .S. .S. YYY .F.',
		attack: 'charge',
	},
	mason: {
		hat: '...YM... ..YYYy.. .YYYYyyy',
		face: BEARD,
		coat: '.SNSSNs. .FNNNNn. ..NNNn..',
		prop: '.RRo .MMM .oRR .MMM FRRo',
	},
	gatekeeper: {
		hat: '...BB... ..SSSs.. .SWSSSs.',
		face: '.SSSSSs. .SkkSkk. .sSSSSs.',
		coat: '.SbbbbS. .sbYYbs. ..bbbb..',
		prop: '.YY .Y. .YY .Y. .Y. .F. YYY Y.y Yyy',
	},
	beekeeper: {
		hat: '..MMMT.. YYYYYYyy',
		face: '.SsSsSs. .sSkSkS. .SsSsSs.',
		coat: '.YYYYYy. .nnnnnn. ..YYYy..',
		prop: '...W ..Yd .... .YY. yyyy FYnY .yy.',
	},
	lookout: {hat: '..RWRr.. RRRWRRr.', coat: '.WWWWWS. .BBBBbb. ..WWWS..', prop: '..YC yYYC ..YC F....'},
	slinger: {
		hat: '..H.H.H. .HHHHHH. CCCCCCc.',
		coat: '.MMcMMT. .FMMcMT. ..CCcc..',
		prop: '.WS .Ss M.M M.M .M. F..',
		attack: 'WS Ss',
	},
	nutcracker: {
		hat: '..dYdd.. ..dddd.. ..dddd.. .YYYYyy.',
		face: '.WWFFFF. .WFkFkF. .WRWWWR.',
		coat: 'YRRYRRy. .RRYRrr. ..WWWS..',
		prop: 'TT. TNn .n. S.S S.S .F.',
	},
	drummer: {
		hat: '...W.... ..RRRr.. ..RYRr.. .dddddd.',
		coat: '.RWRRWr. .RRWWrr. ..bbbb..',
		prop: '..W.. .T... F.... MMMM. RYRY. YRYr. MMMT.',
	},
	juggler: {
		hat: 'Y......Y .VV..GG. ..VVGG.. .VVVGGG.',
		coat: '.WGWVWV. .GGGVVv. ..VVGg..',
		prop: '.R.. .... ...Y .... .C.. .... F...',
		attack: '.R. RWR .R.',
	},
	fletcher: {
		hat: 'W.R..... WWRCCc.. .CCCCCcc',
		coat: '.CCMCCc. .FCCMCc. ..CCcc..',
		prop: 'R.W R.W T.T T.T FTT T.T S.S',
		attack: 'shoot',
	},
	iceCutter: {
		hat: '..WWWS.. .WNNNNS. .WWWWWS.',
		face: BEARD,
		coat: '.WWNNWS. .NNNNnn. ..WWWS..',
		prop: '.S. .SW .S. .SW .S. .SW .N. .F.',
	},
	iceSculptor: {
		hat: '...b.... .BBBBb.. BBBBBbb.',
		face: MOUSTACHE,
		coat: '.WCCCCS. .WCWWWS. ..WWWS..',
		prop: '.WW. .CWC .C.. .CWC FCCc',
		attack: '.W. WCc .c.',
	},
	snowballer: {
		hat: '...W.... ..RRr... .RWRWR.. .WWWWWS.',
		coat: '.GGGGGg. .BBGBbb. ..BBbb..',
		prop: '.WW. WWWS WWSS .SS. F...',
		attack: 'WW WS',
	},
	sorbetier: {
		hat: '..MMMT.. ..PPpp.. MMMMMMTT',
		coat: '.PWPWPW. .PWPWPS. ..WWWS..',
		prop: '.R. LPP PPp CCc TTN FT. .N.',
	},
	milkmaid: {
		hat: '..WWWS.. .WWWWWS. WWBBBWS.',
		face: LONG_HAIR,
		coat: '.WBBBBS. .FBWWBb. .BBWWBb. .BBWWBb.',
		prop: '.s. F.s WWW SSs SSs',
	},
	berserker: {
		hat: '.S...S.. .SSSSSs. .SRSSRSs',
		face: '.sWFWFW. .sFkFkF. .sFWWWF.',
		coat: 'sSFFFFs. sFRFRFf. s.RRrr..',
		prop: 'T.SW TSSR TSSR T.SW T... T... F... T...',
	},
	leech: {
		hat: '..dddd.. ..dddd.. dddddddd',
		face: '.ddMMMM... .ddMRMMMT. ..ddMT..TT',
		coat: '.dsdddd. .dsdddd. .dsdddd. .dddddd.',
		prop: 'FNN CgC CCg',
	},
	butcher: {
		hat: '..WRWR.. .WRWRWS.',
		face: '.fFFFFF. .fFkFkF. .fFHHHH.',
		coat: '.FWWWWf. .FWRWWS. .WWWRWS.',
		prop: '.SSW .SdW .SSW .SSW .N.. .F..',
	},
	barber: {
		hat: '...HHHH. .HHHHHHh .HHHHh..',
		face: MOUSTACHE,
		coat: '.WWRRWS. .WWWWWS. ..WWWS..',
		prop: '.Y. RRW WBB BWR WRR .F. .Y.',
	},
	nurse: {
		hat: '..WRWS.. .WRRRWS. .WWRWWS.',
		face: LONG_HAIR,
		coat: '.BWWWWb. .FWRRWb. .BWWWWb. ..WWWS..',
		prop: '.T. .W. WGW GGg FGg',
	},
	wrestler: {
		hat: '..VYVv.. .VVYVVv.',
		face: '.VYYVYY. .VYkVkY. ..VFFFv.',
		coat: 'FFFFFFFf FfVFFVff ..YWYy..',
		prop: 'YMY YYy FYy',
	},
	pickpocket: {
		hat: '..sssd.. .ssssdd.',
		face: '.sFFFFF. .ddWdWd. ..fFFFf.',
		coat: '.WWWWWS. .dddddd. ..WWWS..',
		prop: '.TT. ..N. FTTT .TYT .TTN',
		attack: 'charge',
	},
	banker: {
		hat: '..sddd.. ..sddd.. ..sddd.. .ddddddd',
		face: '.SSFFYY. .SFkYkY. ..fSSSS.',
		coat: '.ddWRdd. .ddWYdd. ..dddd..',
		prop: '.YY .yy YYY yyy FYY',
		attack: '.Y. YMy .y.',
	},
	mercenary: {
		hat: 'PP...... .PRRRr.. RRYRYRrr',
		face: '.HHFdFF. .HFkFdd. .hHHHHH.',
		coat: 'YRYRYRYr .RYRYRy. ..NYNn..',
		prop: '.W. .WS .WS .WS .WS .WS YYY .F. .y.',
	},
	apprentice: {
		hat: '..VV.... ...VV... ..VYVv.. VVVVVVvv',
		coat: '.VVVVVv. .VVYVvv. .VVVVvv. .VVVVvv.',
		prop: '.RRr .RYr FRRr .MMM',
	},
	squire: {
		hat: '..HHHH.. .HHHHHH.',
		face: '.HHHHHH. .HFkFkF. .HfFFFf.',
		coat: '.XXYYYy. .XXYYYy. ..YYXx..',
		prop: '.RR. .SSs FSSS .SkC .sSs',
	},
	trophyHunter: {
		hat: '...MM... ..MMMT.. MMNNNNTT',
		face: '.HHFFFF. .HFkFkF. ..WWWWW.',
		coat: '.TTMTTN. .TNTNTN. ..TTTN..',
		prop: 'YYMYy YYMYy .YYy. ..y.. .FNn.',
	},
	gravedigger: {
		hat: '..vvv... .vvvvv.. .vvvvvv.',
		face: '.vvffff. .vfkFkF. .vvFFFf.',
		coat: '.vsvvvv. .vsvvvv. .vvvvvv. .v.vv.v.',
		prop: 'NNN .N. .N. .F. .N. SSs SSs .s.',
		attack: 'charge',
	},
	powderMonkey: {
		hat: '.H.H.H.. .OOOOOo.',
		coat: '.RRRRRr. .WWWWWS. ..RRrr..',
		prop: '...Y ..T. .sd. sWdd Fddd .dd.',
		attack: '..Y .sd sWd ddd',
	},
	hermit: {
		hat: '...gg... ..gGgg.. .gGgggg.',
		face: '.gWWFWW. .gFkFkF. .gWWWWW.',
		coat: '.NNWWWn. .NNNWNn. .NNNNNn. .NNNNnn.',
		prop: '.TT T.T ..T .T. .T. .T. .T. .F. .T. .T. .T.',
	},
	standardBearer: {
		hat: '...YY... ..SSSs.. .SWSSSs.',
		coat: '.SXXXXs. .XXYYXx. ..XXxx..',
		prop: 'Y.... NXXXX NXYX. NXXXx N.... N.... N.... N.... N.... F.... N.... N....',
	},
	crier: {
		hat: 'd..dd..d YddddddY .YYYYYy.',
		face: '.WWFFFF. .WFkFkF. .WfFrrf.',
		coat: '.RRWWRr. .RRYRRr. .RRYRrr.',
		prop: '..n.. YYYyy .YMy. .YYy. ..N.. .FN..',
	},
	captain: {
		hat: '...WR... .bbbbbb. bbbYYbbb',
		face: BEARD,
		coat: 'YBBWBBY. .BBYBbb. ..WWWS..',
		prop: '..W .WS .W. .W. .W. .W. YYy .FY',
	},
	chieftain: {
		hat: 'M......M MM.YY.MT .MYRYYT.',
		face: BEARD,
		coat: 'WWSHHHWS .RRRHRr. .RYYYyr.',
		prop: 'W.W YYY YCY yyy .y. .y. .F. .y.',
	},
	innkeeper: {
		hat: '..FFFf..',
		face: '.HFFFFF. .HFkFkF. .HRHHHR.',
		coat: '.GMMMMg. GGMMMMMg .MMMMMT.',
		prop: '.WWW .WMW .YYy FYYy .YYy',
	},
	mime: {
		hat: '...d.... .ddddd.. dddddd..',
		face: '.dWWWWW. .dWkWkW. ..SWRWS.',
		coat: '.WRRWWS. .dddddd. ..WWWS..',
		prop: 'W.W WWW WWS F..',
	},
	hypnotist: {
		hat: '...W.... .PPCPp.. PPPYPPp. .PPPppp.',
		face: '.HHFFFF. .HFCFCF. ..fFHHf.',
		coat: '.vYvvYv. .vvvvvv. .vvvvvv. .YYYYyy.',
		prop: 'VWWW W.VW WVWW .Y.. F...',
	},
	scout: {hat: '...gg... ..gGGg.. TTTTTTNN', coat: '.TYYYTN. NTTYTTN. N.gggg..', prop: '.MMM .MRM FMMT .MgT'},
	critic: {
		hat: '..SSSs.. .SSSSSs.',
		face: '.SkkFkk. .SCkdkC. ..fFrrf.',
		coat: '.rWWWWr. rrrWWrrr .rrrrrr.',
		prop: 'S.S S.S SSS .S. .S. .F.',
	},
};
