import type {BossPhaseId} from '../../domain/campaign/content/foes.js';
import type {Colour} from '../../terminal/picture.js';
import {wave} from '../kit/motion.js';
import {figure, mix, PAINTS} from '../kit/palette.js';
import {above, type Take} from '../knight/animation.js';
import {type Pastry, pastry} from '../knight/pastry.js';
import {EVENT_HORIZON, type Region} from '../scenery/regions.js';

export type BossForm = {readonly body: Pastry; readonly region: Region; readonly limbs: Colour; readonly glow: Colour};

/** What each highlight becomes on the side away from the light. */
const SHADED: Readonly<Record<string, string>> = {M: 'T', T: 'N', L: 'P', P: 'p', S: 's', V: 'v'};

const SHADE_WIDTH = 5;

/** A whole body from its left half. */
export function symmetrical(half: string): Pastry {
	const mirror = (row: string): string => {
		const shadeEnds = row.search(/[^.]/) + SHADE_WIDTH;
		return Array.from(row, (letter, x) => (x < shadeEnds ? (SHADED[letter] ?? letter) : letter))
			.reverse()
			.join('');
	};
	return pastry(half.replace(/\S+/g, row => row + mirror(row)));
}

function lair(name: string, sky: readonly Colour[], glow: Colour): Region {
	return {
		...EVENT_HORIZON,
		name,
		sky,
		orb: undefined,
		range: {colour: mix(glow, PAINTS.k, 0.93), caps: mix(glow, PAINTS.k, 0.72), jagged: true},
		verge: mix(glow, PAINTS.k, 0.6),
		lamps: glow,
		motes: {colour: glow, fall: -4},
	};
}

const CRUST = symmetrical(`
	..S............RR
	..SS..........RWR
	..SSs......S..RRR
	...SSs....SSMMTrr
	...SSSs.MMMTTTTTT
	....SsMMTTTTNTTTT
	....MMTTTNNNTTTNN
	..MMTkkkTTTTTTNTT
	.MMTTkIIkkkTTTTNT
	.MTNTkIIIIIkkTTTT
	MTTTNTkIIeIIIkTTT
	MTTTTTTkkkkkkTTTN
	TNTNNTTTTTTTTTNTT
	.NnNnNNnNNnNNnNNn
	..SsdWWkWWkWWkWWk
	..SsdWmmWmmmWmmWm
	...Ssdmmmmmmmmmmm
	...SsdsWkkWWkkWWk
	....SsdSsdSsdSsdS
	....SYdSsdSYdSsdS`);

const FILLING = symmetrical(`
	.EEE.......EE....
	EEeEE.....EeEE...
	.EEE.......EE..LL
	..P......LLPPLLPP
	..PP...LLPPPPkkkk
	...PPLLPPPPkkEEEE
	.T..LPPPPPkEEEERR
	.MT.LkkkPPkEEERRe
	MTTLPEEEkPkEEERRe
	MTNPPEeEEPPkEEERR
	TTNPPPEEPPPPkkkkk
	.TNRPPPPPRPPPPPPP
	.NRRPRRPRRRPRRPRR
	..RrWWkWWkWWkWWkW
	..RrWmmWmmWmmmmmm
	..Rrmmmmmmmmmmmmm
	..RsdmWmmmWmmmmmm
	..rSsdWWkWWWkWWkW
	....SRdSsdRRdSsdS
	..RRRRrSsRRRrSsdR`);

const CORE = symmetrical(`
	......R....O....Y
	..R...OR..OYR..YM
	..OR..OYO.OYOROYM
	..OYRROYYOYYYYMMM
	...OYOOYYMMkkkkkk
	R..ROYYMMkkkkkkkk
	OR.OYYMkkkkkkkkkk
	OYROYMkIIkkkkkkkk
	.OYYMkkIIIIIkkkkk
	.ROYMkkkIIeIIIkkk
	..OYMkkkkIIIIIkkk
	R.OYMkkkkkkkkkkkk
	OROYMkWkkkkkkkkkk
	.OYYMkWWkWWkWWkWW
	..OYYMmWmmWmmWmmW
	..ROYYMmmmmmmmmmm
	...ROYYMkWkkWkkWk
	..d.ROOYYMMMMMMMM
	..sd.dRROOOYYYYYY
	...sddsddsRRsOOsO`);

export const BOSS_FORMS: Readonly<Record<BossPhaseId, BossForm>> = {
	crust: {body: CRUST, limbs: PAINTS.d, glow: PAINTS.V, region: lair('crust', EVENT_HORIZON.sky, PAINTS.V)},
	filling: {
		body: FILLING,
		limbs: PAINTS.r,
		glow: PAINTS.P,
		region: lair('filling', [0x14061a, 0x240a28, 0x3a0e38, 0x541444, 0x701c50, 0x8c2858], PAINTS.P),
	},
	core: {
		body: CORE,
		limbs: PAINTS.o,
		glow: PAINTS.O,
		region: lair('core', [0x180608, 0x2c0a10, 0x481016, 0x68181a, 0x8c281c, 0xb04020], PAINTS.O),
	},
};

/** Its limbs move in steps this long, since every step repaints much of the stage. */
const WRITHE_STEP = 160;
const LIMBS = [-1.45, -1.05, -0.6, 0.6, 1.05, 1.45];
const DEBRIS = 14;

/** The halo, limbs and orbiting crumbs with which it fills the stage. `reach` runs from 0, for none, to 1. */
export function drawBossAura(take: Take, {limbs, glow}: BossForm, reach: number): void {
	const {canvas, marks, clock} = take;
	const {x, y} = above(take, 'foe', 10);
	const time = clock - (clock % WRITHE_STEP);
	for (const halo of [1.25, 0.95])
		canvas.ellipse(x, y, reach * halo * marks.ground * 1.2, reach * halo * marks.ground * 0.75, glow, 0.1);
	for (const [limb, lean] of LIMBS.entries()) {
		const length = reach * (12 + 0.3 * canvas.width * Math.abs(Math.sin(lean)) + 0.45 * marks.ground * Math.cos(lean));
		for (let along = 8; along < length; along++) {
			const angle = lean * (1 - (0.18 * along) / length) + 0.13 * wave(time + 700 * limb - 70 * along, 2600);
			const girth = Math.ceil((marks.ground / 6.5) * (1 - along / length));
			const across = Math.round(along * Math.sin(angle));
			const up = Math.round(along * Math.cos(angle));
			canvas.rect(x + across, y - up, girth, girth, mix(limbs, PAINTS.k, 0.25));
			if (along % 4 === 0) canvas.dot(x + across, y - up, glow, 0.6);
		}
	}
	for (let crumb = 0; crumb < DEBRIS * reach; crumb++) {
		const angle = clock / (1500 + 90 * crumb) + crumb * 2.4;
		const across = (20 + (canvas.width * crumb) / DEBRIS / 3) * Math.cos(angle);
		canvas.dot(
			Math.round(x + across),
			Math.round(y + 4 * Math.sin(angle) - across / 7),
			figure(crumb % 2 === 0 ? glow : PAINTS.T),
		);
	}
}
