import type {BossPhaseId} from '../../../domain/campaign/content/foes.js';
import type {CampaignView} from '../../../domain/campaign/shapes.js';
import {BOSS_FORMS} from '../../cast/boss.js';
import {isBoss} from '../../cast/cast.js';
import type {Canvas} from '../../kit/canvas.js';
import {type Marks, marksOf} from '../../knight/animation.js';
import {landOf} from '../../scenery/lands.js';
import {HOMELAND} from '../../scenery/regions.js';
import {type Spot, STRIDE} from '../../scenery/road.js';

/** The form in which the boss is on the stage. It also comes to gloat over a run that the wars have ended. */
export function bossIn({phase, fight}: CampaignView): BossPhaseId | undefined {
	if (phase === 'won') return undefined;
	if (fight) return isBoss(fight.foe.kind) ? fight.foe.kind : undefined;
	return phase === 'lost' ? 'crust' : undefined;
}

export function spotOf(view: CampaignView): Spot {
	const {phase, act, acts, raid} = view;
	const boss = bossIn(view);
	if (boss) return {region: BOSS_FORMS[boss].region, distance: 0};
	if (phase === 'won') return {region: HOMELAND, distance: 0};
	const retreated = phase === 'raidOver' && acts[act - 1]?.raid?.ending !== 'fallen';
	const strides = 2 * (raid?.depth ?? 0) + (phase === 'doors' ? 1 : retreated ? -1.5 : 0);
	return {region: landOf(act).region, distance: STRIDE * strides};
}

/** The boss needs more of the stage than a minion does. */
export function marksIn(canvas: Canvas, view: CampaignView): Marks {
	const marks = marksOf(canvas);
	return bossIn(view) ? {...marks, knight: marks.knight - 6, foe: marks.foe - 2} : marks;
}
