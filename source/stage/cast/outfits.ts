import {PAINTS} from '../kit/palette.js';
import {sprite} from '../kit/sprite.js';
import type {Outfit} from '../knight/outfit.js';

/** A winged helm, a tower shield and a mallet. */
export const DAME_BRIOCHE: Outfit = {
	helm: sprite(`
		W.........
		WW..YMY...
		SWWYMYYYy.
		.SWYYYYYYy
		..OyyFFFF.
		.OOyFFkFk.
		.OoyFFFFF.
		Oo..fFRf..`),
	shield: sprite(`
		WSSSSSs
		SXXYXxs
		SXYMYxs
		SXYYyxs
		SXXyXxs
		SXXXxxs
		.SXxxs.
		..Sss..`),
	weapon: {
		upright: sprite(`
			WSYSs
			SSYss
			SSyss
			ssydd
			..N..
			..N..
			..N..
			..N..
			..y..`),
		slanted: sprite(`
			....WS...
			...WSSY..
			...SSYSs.
			....YSssd
			....Nssd.
			...N..d..
			..N......
			.N.......
			y........`),
	},
	paints: {X: PAINTS.V, x: PAINTS.v, Z: PAINTS.P, z: PAINTS.p},
};

/** A shock of red hair, a biscuit for a buckler, and a sabre. */
export const GINGER_SNAP: Outfit = {
	helm: sprite(`
		...O..O...
		.O.OOOOO.O
		..OOYOOOO.
		X.oOOOOOOO
		.XXXXXXXx.
		x.oOFFkFk.
		...oFFFFF.
		...ZZZZZz.`),
	shield: sprite(`
		......
		..MTT.
		.MTnTN
		.TnTTN
		.TTTnN
		..NNN.`),
	weapon: {
		upright: sprite(`
			.W...
			..W..
			..WS.
			..WS.
			..W..
			..W..
			.yYY.
			..N.Y
			..yy.`),
		slanted: sprite(`
			.......W
			.......W
			......WS
			.....WS.
			...WWS..
			.YWS....
			.NYY....
			yyy.....`),
	},
	paints: {X: PAINTS.G, x: PAINTS.g, Z: PAINTS.Y, z: PAINTS.y, s: PAINTS.N, d: PAINTS.n},
};
