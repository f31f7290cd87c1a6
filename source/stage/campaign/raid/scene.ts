import type {CampaignTypes} from '../../../domain/campaign/shapes.js';
import type {Scene} from '../../kit/scene.js';
import {drawEffects, NO_ANIMATION, ROAD_SIZE, type Take, timingOf} from '../../knight/animation.js';
import {travelled} from '../../knight/interludes.js';
import {drawJourney, drawRoad} from '../../scenery/road.js';
import {drawMotes} from '../../scenery/sky.js';
import {drawFoe, drawHero, drawSigns} from './figures.js';
import {actFor, type RaidBeat} from './script.js';
import {marksIn, spotOf} from './whereabouts.js';

/** Whether a beat is one of a raid, of the fight with the boss, or an ending. */
export function isRaidBeat(beat: RaidBeat): boolean {
	return actFor(beat) !== undefined;
}

function isSequel({event, before}: RaidBeat): boolean {
	return before.phase === 'fight' && event.type !== 'verb';
}

export const raidScene: Scene<CampaignTypes> = {
	least: () => ROAD_SIZE,

	timing: beat => timingOf(actFor(beat) ?? NO_ANIMATION),

	draw(canvas, moment) {
		const {beat, elapsed, clock, calm, palette, highlighted} = moment;
		const act = actFor(beat) ?? NO_ANIMATION;
		const shown = elapsed < act.impact ? beat.before : beat.after;
		const take: Take = {
			canvas,
			marks: marksIn(canvas, shown),
			elapsed,
			clock,
			calm,
			palette,
			highlighted,
			seed: beat.index,
		};
		const playing = {beat, act, shown};
		const travels = beat.event.type === 'doors' || beat.event.type === 'raidOver';
		if (travels) drawJourney(canvas, spotOf(beat.before), spotOf(beat.after), travelled(take));
		else drawRoad(canvas, spotOf(shown));
		drawMotes(canvas, spotOf(shown).region.motes, take.marks.ground, clock);
		act.props?.(take);
		drawFoe(take, playing);
		drawHero(take, playing);
		drawSigns(take, playing);
		drawEffects(take, moment, {actOf: earlier => actFor(earlier) ?? NO_ANIMATION, isSequel});
	},
};
