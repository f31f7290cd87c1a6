// Every kind of fight, with the followers at the left, your side in the middle and the foes at the right.

import type {Side} from '../../../domain/lists.js';
import {isSecondForm} from '../../../domain/uprising/forms.js';
import type {Fight} from '../../../domain/uprising/shapes.js';
import type {Colour} from '../../../terminal/picture.js';
import {drawSurroundings} from '../../arena/surroundings.js';
import {drawBossAura} from '../../cast/boss.js';
import {sideColour} from '../../kit/palette.js';
import {drawField} from '../../scenery/field.js';
import {landOf} from '../../scenery/lands.js';
import {drawRoad} from '../../scenery/road.js';
import {drawMotes} from '../../scenery/sky.js';
import {bossFormOf} from '../art/pictures.js';
import {type Frame, takeOf} from '../frame.js';
import {drawNotices} from '../notices.js';
import {spotOf} from '../road/roadside.js';
import {drawChips} from './chips.js';
import {drawEffects} from './effects.js';
import {drawHand} from './hand.js';
import {drawIntents} from './intents.js';
import {fieldDepthOf, type FightFrame, fightFrameOf, markOf, pointOn} from './marks.js';
import {drawChain, drawTotal} from './tally.js';
import {drawUnits} from './units.js';

const CHEER_TIME = 650;
const RISEN_REACH = 1.25;
const MURMUR = 0.05;

export function drawFight(stage: Frame, fight: Fight): void {
	const frame = fightFrameOf(stage, fight);
	drawBackground(frame);
	drawUnits(frame);
	drawHand(frame);
	if (!fight.outcome) drawChips(frame);
	drawIntents(frame);
	drawChain(frame);
	drawEffects(frame);
	drawTotal(frame);
	drawNotices(frame, pointOn(frame, 0, 0.9));
}

function drawBackground(frame: FightFrame): void {
	const {canvas, fine, zoom, fight, view, ground, clock, palette} = frame;
	const {region, venue} = landOf(view.run.act);
	if (fight.kind === 'duel') {
		const colourOf = (side: Side): Colour => sideColour(palette, side);
		drawSurroundings(fine, venue, colourOf, side => moodOf(frame, side), clock);
	} else if (fight.kind === 'war') {
		drawField(fine, region, Math.round(zoom * (ground - fieldDepthOf(frame) - 3)));
	} else {
		const form = fight.kind === 'boss' ? bossFormOf(view.content, view.run.boss) : undefined;
		const spot = form ? {region: form.region, distance: 0} : spotOf(view.run);
		drawRoad(canvas, spot);
		drawMotes(canvas, spot.region.motes, ground, clock);
		const reach = isSecondForm(view, fight.foes[0]?.kind) ? RISEN_REACH : 1;
		if (form && fight.foes[0]?.health) drawBossAura(takeOf(frame, markOf(frame, 1).x), form, reach);
	}
}

/** How much of a side's following is on its feet. */
function moodOf({fight: {outcome}, recent}: FightFrame, side: Side): number {
	if (outcome) return (outcome === 'won') === (side === 0) ? 0.8 : -1;
	const cheers = recent.some(
		({event, since}) => event.type === 'hit' && event.from === side && since >= 0 && since < CHEER_TIME,
	);
	return cheers ? 0.7 : MURMUR;
}
