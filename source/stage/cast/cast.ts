// Who looks like what. A new minion needs one entry here, and a drawing of at most 18 by 14.

import type {BossPhaseId, FoeId, MinionId} from '../../domain/campaign/content/foes.js';
import type {KnightId} from '../../domain/campaign/content/knights.js';
import type {Fight} from '../../domain/campaign/shapes.js';
import {cupcakeOf} from '../knight/cupcakes.js';
import {type Outfit, SIR_DUNCAN} from '../knight/outfit.js';
import type {Pastry} from '../knight/pastry.js';
import {BOSS_FORMS} from './boss.js';
import * as marsh from './marsh-minions.js';
import * as meadow from './meadow-minions.js';
import {DAME_BRIOCHE, GINGER_SNAP} from './outfits.js';
import * as peaks from './peak-minions.js';

export const OUTFITS: Readonly<Record<KnightId, Outfit>> = {
	duncan: SIR_DUNCAN,
	brioche: DAME_BRIOCHE,
	ginger: GINGER_SNAP,
};

export const MINION_ART: Readonly<Record<MinionId, Pastry>> = {
	cupcake: cupcakeOf(2),
	eclair: meadow.ECLAIR,
	doughnut: meadow.DOUGHNUT,
	rockCake: meadow.ROCK_CAKE,
	macaron: meadow.MACARON,
	gingerbread: meadow.GINGERBREAD,
	souffle: marsh.SOUFFLE,
	bombe: marsh.BOMBE,
	croquembouche: marsh.CROQUEMBOUCHE,
	cannoli: marsh.CANNOLI,
	meringue: marsh.MERINGUE,
	sponge: peaks.SPONGE,
	redVelvet: peaks.RED_VELVET,
	millefeuille: peaks.MILLEFEUILLE,
	hotCrossBun: peaks.HOT_CROSS_BUN,
	pretzel: peaks.PRETZEL,
};

export function isBoss(kind: FoeId): kind is BossPhaseId {
	return kind in BOSS_FORMS;
}

export function pastryOf(kind: FoeId): Pastry {
	return isBoss(kind) ? BOSS_FORMS[kind].body : MINION_ART[kind];
}

export function pastryIn({foe, next}: Fight): Pastry {
	return foe.kind === 'macaron' && next.length === 0 ? meadow.HALF_MACARON : pastryOf(foe.kind);
}
