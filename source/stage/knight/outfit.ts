import {PAINTS} from '../kit/palette.js';
import {type Paints, type Sprite, sprite} from '../kit/sprite.js';

/** What tells one knight from another. X and x are the livery, and Z and z the cloak and plume. */
export type Outfit = {
	/** 10 wide; the chin is its last row. */
	readonly helm: Sprite;
	readonly shield: Sprite;
	/** Held one row from the bottom: in the middle when upright, and one column in when slanted. */
	readonly weapon: {readonly upright: Sprite; readonly slanted: Sprite};
	readonly paints: Paints;
};

export const SIR_DUNCAN: Outfit = {
	helm: sprite(`
		..ZZZZ....
		.ZZzzZZ...
		Zz.SWSSs..
		z.SWSSSSs.
		..SWSSSSSs
		..SSkkkCkk
		..sSSSSkSs
		...ssssksd`),
	shield: sprite(`
		YYYYYy
		YXXWxy
		YXWXxy
		YWXxxy
		.YXxy.
		..Yy..`),
	weapon: {
		upright: sprite(`
			..W..
			..WS.
			..WS.
			..WS.
			..WS.
			..WS.
			..WS.
			.YYYy
			..N..
			..y..`),
		slanted: sprite(`
			.......WW
			......WWS
			.....WWS.
			....WWS..
			.Y.WWS...
			.YYWS....
			..YY.....
			.N.yy....
			y........`),
	},
	paints: {X: PAINTS.B, x: PAINTS.b, Z: PAINTS.R, z: PAINTS.r},
};
