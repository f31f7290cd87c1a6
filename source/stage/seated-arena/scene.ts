import type {Beat} from '../../domain/game.js';
import type {SeatedArenaTypes} from '../../domain/seated-arena/shapes.js';
import {boutScene} from '../arena/bout-scene.js';
import type {Cue} from '../arena/cue.js';
import {looksOf} from '../arena/looks.js';
import {COLOSSEUM} from '../arena/venue.js';
import type {Scene, Timing} from '../kit/scene.js';
import {drawSigns} from './signs.js';

/** Every swing was chosen, so none is hurried as those of a long watched battle are. */
const TIMINGS = {
	place: {duration: 380, impact: 60},
	gear: {duration: 520, impact: 0},
	move: {duration: 380, impact: 0},
	swing: {duration: 720, impact: 324},
	furtherSwing: {duration: 480, impact: 216},
} as const satisfies Record<string, Timing>;

export const seatedArenaScene: Scene<SeatedArenaTypes> = boutScene<SeatedArenaTypes>({
	cueOf: beat => ({...actionOf(beat), before: beat.before.bout, after: beat.after.bout, index: beat.index}),
	stagingOf: moment => ({
		venue: COLOSSEUM,
		looksOf: (player, side) => looksOf(player.name, side),
		embellish: (canvas, at) => drawSigns(canvas, at, moment),
	}),
});

function actionOf({event}: Beat<SeatedArenaTypes>): Pick<Cue, 'action' | 'timing' | 'chosen'> {
	switch (event.type) {
		case 'place':
			return {action: {type: 'wait'}, timing: TIMINGS.place, chosen: true};
		case 'gear':
			return {action: event, timing: TIMINGS.gear, chosen: true};
		case 'keep':
			return {
				action: {...event, type: 'gear', worn: true, abilities: event.item.effects},
				timing: TIMINGS.gear,
				chosen: true,
			};
		case 'weapon':
			return {action: event, chosen: true};
		case 'move': {
			const isPlain = event.stance.move === 'strike' && !event.drink;
			return {action: {type: 'wait'}, ...(!isPlain && {timing: TIMINGS.move}), chosen: true};
		}
		case 'swing':
			return {action: event, timing: event.nth > 1 ? TIMINGS.furtherSwing : TIMINGS.swing};
		case 'rolled':
		case 'turn':
		case 'ready':
		case 'table':
		case 'tally':
		case 'seriesOver':
			return {action: {type: 'wait'}};
		default:
			return {action: event};
	}
}
