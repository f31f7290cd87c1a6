import type {ChampionId, RivalClanId} from '../../domain/campaign/content/rivals.js';
import {DARK_SKIN, type Looks} from '../arena/looks.js';
import type {Hat} from '../clans/troop-art.js';
import {PAINTS} from '../kit/palette.js';
import {shaded} from '../kit/puppet.js';
import {sprite} from '../kit/sprite.js';

export const CHAMPION_LOOKS: Looks = {
	id: 'champion',
	hair: [sprite('...HHHHh. ..HHHHHHh .WWWWWWWS W.Hh..... S.h......'), -2, 0],
	paints: shaded('H', PAINTS.O),
};

export const RIVAL_LOOKS: Readonly<Record<ChampionId, Looks>> = {
	brute: {
		id: 'brute',
		hair: [sprite('..TMTMT.. .TMTMTTN. .NTTTTNN. .HHHHHHh. HHHh..Hhh HHh...... .h..P...P'), -1, -2],
		paints: shaded('H', PAINTS.o),
		torso: sprite('.XXXXffXXx. XXXXWWWWXXx XXXWWWWWSxx xXXWWWWWSxx .xxxWWWSSx.'),
		fist: sprite('FF. FFf Fff'),
		shoe: sprite('.Nn.. .NNNn'),
	},
	dancer: {
		id: 'dancer',
		hair: [sprite('...RG... ..WRRL.. .WWWLLW. WWLLWWLL WWWWWLLW WL...... L.......'), -1, -3],
		paints: shaded('H', PAINTS.W),
		torso: sprite('....FXfXf.... ....XXXXx.... .....XXx..... .WWLWWLWWLWL. WLWWLWWLWWLWL'),
		shoe: sprite('.P... .pP.. .PPp.'),
	},
	wall: {
		id: 'wall',
		hair: [
			sprite('MMMMMMMMT MTNTTNTTN MTTTTTTTN MTNTTNTTN TNN...... TN....... .hH.HH.HH ..HHHrHh. ...HHHh.. ....Hh...'),
			-1,
			-2,
		],
		paints: shaded('H', PAINTS.W),
		torso: sprite('XXXMMMMMTXx XXMTNTTNTNx .xMTTTTTTN. ..MTNTTNTN. ..XXXXXxxx.'),
		shoe: sprite('.Ss.. .Ss.. .SSSs'),
	},
	twins: {
		id: 'twins',
		hair: [sprite('.....HHHHh. XX..HHHHHHh ..XXXXXXXXx .X..Hh..... X...HHHHHHh .....hHHHh.'), -4, 0],
		paints: shaded('H', PAINTS.s),
		torso: sprite('HHXhhXh HHHXXHh hHXHHhh .XXXXx. hHHHHhh'),
		shoe: sprite('.Hh.. .Xx.. .HHh.'),
	},
	dandy: {
		id: 'dandy',
		hair: [sprite('..PPPYYY. ..PPPYYY. ..YYYPPP. ..YYYPPP. MMMMMMMMT .Hh...... .h....... ...HHH.HH'), -1, -3],
		paints: shaded('H', PAINTS.d),
		torso: sprite('XXXWWXx XXXXWXx xXXYXxx .XXYXx. xXXXXxx'),
		behind: [sprite('...VVV ..VVvv ..Vvvv .VVvvv .Vvvvv VVvvvv Vvvvvv YYyYyy'), -8, 0],
		shoe: sprite('.WS.. .WS.. .vVVY'),
	},
	brawler: {
		id: 'brawler',
		hair: [sprite('.H.H... .HHHH.. ..HHh.. ....... ...n.n. ....... .W.....'), 0, -2],
		paints: {...DARK_SKIN, ...shaded('H', PAINTS.Y)},
		torso: sprite('FFFFFfFFf fFFfFFFff .fFFfFFf. .YYYWYyy. .XXXXXxx.'),
		fist: sprite('.XXx XWXx XXXx .xx.'),
		shoe: sprite('.WS.. .XXx.'),
	},
};

/** A cap of sprinkles, a loaf and a pie lid. */
export const RIVAL_HATS: Readonly<Record<RivalClanId, Hat>> = {
	archers: {art: sprite('..L.. .LCL. LYLLP'), letter: 'L'},
	barbarians: {art: sprite('.NMNMN. nNNNNnn'), letter: 'N'},
	unknown: {art: sprite('..GRG.. .MMMMT. SsSsSsS'), letter: 'M'},
};
