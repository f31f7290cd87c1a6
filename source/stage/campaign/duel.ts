import type {TacticId} from '../../domain/campaign/content/commands.js';
import {chapterOf} from '../../domain/campaign/run.js';
import type {CampaignEvent, CampaignTypes} from '../../domain/campaign/shapes.js';
import type {Colour} from '../../terminal/picture.js';
import {boutScene} from '../arena/bout-scene.js';
import type {BoutAction} from '../arena/cue.js';
import type {Locate} from '../arena/flourishes.js';
import {ringOn} from '../arena/ring.js';
import {CHAMPION_LOOKS, RIVAL_LOOKS} from '../cast/rivals.js';
import type {Canvas} from '../kit/canvas.js';
import {drawRising} from '../kit/glint.js';
import {alternating} from '../kit/motion.js';
import {PAINTS} from '../kit/palette.js';
import {drawPurse} from '../kit/purse.js';
import type {Moment, Scene} from '../kit/scene.js';
import {outlined, sprite} from '../kit/sprite.js';
import {landOf} from '../scenery/lands.js';

const BELL = outlined(sprite('..n.. .MYy. .MYy. MYYyy ..N..'));
const RINGING_TIME = 1200;
const PEAL_TIME = 200;

const AURAS: Readonly<Record<TacticId, Colour | undefined>> = {steady: undefined, showboat: PAINTS.Y, frenzy: PAINTS.R};

export const duelScene: Scene<CampaignTypes> = boutScene<CampaignTypes>({
	cueOf({event, before, after, index}) {
		if (!after.duel) return undefined;
		return {action: actionOf(event), before: (before.duel ?? after.duel).bout, after: after.duel.bout, index};
	},
	stagingOf(moment) {
		const view = moment.beat.after;
		const rival = RIVAL_LOOKS[chapterOf(view).rival.champion];
		return {
			venue: landOf(view.act).venue,
			looksOf: (_, side) => (side === 0 ? CHAMPION_LOOKS : rival),
			embellish: (canvas, at) => embellish(canvas, at, moment),
		};
	},
});

function actionOf(event: CampaignEvent): BoutAction {
	if (event.type === 'bout') return event.event;
	if (event.type === 'duelBegins') return {type: 'enter'};
	return {type: event.type === 'tactic' ? 'resolve' : 'wait'};
}

function embellish(canvas: Canvas, at: Locate, {beat, elapsed, clock}: Moment<CampaignTypes>): void {
	const {event, after} = beat;
	const aura = after.duel?.tactic && !after.duel.bout.outcome ? AURAS[after.duel.tactic] : undefined;
	if (aura !== undefined) drawRising(canvas, at(0, -3, 2), clock, aura, 4, 14);
	if (event.type === 'duelOver') drawPurse(canvas, event.purse, at(0, 0, 19), elapsed);
	if (event.type !== 'bell') return;
	const swing = elapsed < RINGING_TIME ? alternating(elapsed, PEAL_TIME, -1, 1) : 0;
	const belfry = canvas.zoomed(Math.floor(ringOn(canvas).zoom));
	belfry.stand(BELL, Math.floor(belfry.width / 2) + swing, BELL.height - 1);
	if (swing !== 0) belfry.label(swing < 0 ? '((' : '))', belfry.width / 2 + 6 * swing, 3, PAINTS.Y);
}
