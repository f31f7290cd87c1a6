import type {UprisingTypes} from '../../domain/uprising/shapes.js';
import type {Canvas} from '../kit/canvas.js';
import type {Ambience, Scene, Size} from '../kit/scene.js';
import {drawIris, IRIS_TIME} from '../knight/iris.js';
import {drawDefeat, drawVictory} from './endings.js';
import {drawFight} from './fight/scene.js';
import {type Frame, frameOf, takeOf} from './frame.js';
import {drawMap} from './road/map.js';
import {drawRoadside} from './road/roadside.js';
import {type Cue, cueOf, CUT_TIME, type Setting} from './timeline.js';

/** Its figures are enlarged and refined by the scene itself, so its pixels stay single on any real screen. */
export const UPRISING_SIZE: Size = {width: 80, height: 14, ample: {width: 300, height: 100}};

const AT_REST = 60_000;

export const uprisingScene: Scene<UprisingTypes> = {
	least: () => UPRISING_SIZE,

	timing(beat, beats) {
		const {impact, duration, asksEarly} = cueOf(beat, beats);
		return {impact, duration, ...(asksEarly && {asksEarly})};
	},

	draw(canvas, moment) {
		const {elapsed} = moment;
		const cue = cueOf(moment.beat, moment.beats);
		const frame = elapsed < cue.cut ? drawLeaving(canvas, cue, elapsed, moment) : drawCue(canvas, cue, elapsed, moment);
		if (cue.cut > 0) drawIris({...takeOf(frame, 0), elapsed: ((elapsed - cue.cut) * IRIS_TIME) / CUT_TIME}, 0);
	},
};

/** The setting before a cut. The walk to a door is the last that is seen of the map. */
function drawLeaving(canvas: Canvas, cue: Cue, elapsed: number, ambience: Ambience): Frame {
	const {previous = cue} = cue;
	if (cue.beat.event.type === 'entered') return drawCue(canvas, cue, elapsed, ambience, 'map');
	// The player may have looked at it for any length of time.
	return drawCue(canvas, previous, cue.link > 0 ? previous.duration + elapsed : AT_REST, ambience);
}

function drawCue(canvas: Canvas, cue: Cue, elapsed: number, ambience: Ambience, setting: Setting = cue.setting): Frame {
	const frame = frameOf(canvas, cue, elapsed, ambience);
	const fight = frame.view.fight ?? cue.beat.after.fight;
	if (setting === 'fight' && fight) drawFight(frame, fight);
	else if (setting === 'victory') drawVictory(frame);
	else if (setting === 'defeat') drawDefeat(frame);
	else if (setting === 'map') drawMap(frame);
	else drawRoadside(frame);
	return frame;
}
