import type {WeaponName} from '../../domain/arena/weapons.js';
import {recoloured} from '../kit/puppet.js';
import {type Part, type Sprite, sprite, turned} from '../kit/sprite.js';

const GRIP = '+';

/** Each is drawn pointing up, and up to the right; quarter turns give the other six directions. */
type WeaponArt = {readonly upright: Sprite; readonly slanted: Sprite; readonly slack?: Sprite};

const WEAPON_ART: Readonly<Record<Exclude<WeaponName, 'bare hands'>, WeaponArt>> = {
	katanas: {
		upright: sprite('W.. .W. .W. .W. .W. .S. .Y. .+. .r.'),
		slanted: sprite('......W ......W .....W. ....W.. ...S... ..Y.... .+..... r......'),
	},
	broadsword: {
		upright: sprite('.W.. .WS. .WS. .WS. .WS. .WS. YYYy .+.. .y..'),
		slanted: sprite('......WW .....WWS ....WWS. .Y.WWS.. ..YWS... ..NY.... .+..y... y.......'),
	},
	axe: {
		upright: sprite('.N..W sNsSW sNSSW .NsSW .N..W .N... .N... .+... .n...'),
		slanted: sprite('...s.N.. ...sNs.. ...NSSSW ..N.sSSW ..N.SSW. .+..WW.. n.......'),
	},
	'two-handed sword': {
		upright: sprite('..W.. .WSs. .WSs. .WSs. .WSs. .WSs. .WSs. .WSs. YYRYy ..+.. ..n.. ..Y..'),
		slanted: sprite(`
			........WW
			.......WSs
			......WSs.
			.....WSs..
			.Y..WSs...
			.YYWSs....
			..YRs.....
			..+Yy.....
			.n..y.....
			Y.........`),
	},
	flail: {
		upright: sprite('W.W.W .SSs. WSsdW .sdd. W.s.W ..S.. ..s.. ..N.. ..+.. ..n..'),
		slanted: sprite('....W.W.W .....SSs. ....WSsdW .....sdd. ....S.W.W ...s..... ..N...... .+....... n........'),
		slack: sprite('...sS... ..N..s.. ..N..S.. .N.W.s.W .+..SSs. n..WSsdW ....sdd. ...W.W.W'),
	},
};

/** Eighths of a turn clockwise from straight up. A weapon that is `slack` hangs if it can, and slants if not. */
export type Aim = number | 'slack';

/** With the grip at the origin; nothing for bare hands. */
export function weaponPart(weapon: WeaponName, aim: Aim): Part | undefined {
	if (weapon === 'bare hands') return undefined;
	const {upright, slanted, slack = slanted} = WEAPON_ART[weapon];
	if (aim === 'slack') return gripped(slack);
	return gripped(turned(aim % 2 === 0 ? upright : slanted, Math.floor(aim / 2)));
}

function gripped(art: Sprite): Part {
	const at = art.rows.join('').indexOf(GRIP);
	return [recoloured(art, {[GRIP]: 'N'}), -(at % art.width), -Math.floor(at / art.width)];
}
