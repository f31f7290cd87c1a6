import type {Bout, PlayerState} from '../../domain/arena/shapes.js';
import type {Beat, GameTypes} from '../../domain/game.js';
import {itemAt, opposite, pairOf, type Side, SIDES, withSide} from '../../domain/lists.js';
import type {Colour} from '../../terminal/picture.js';
import type {Canvas} from '../kit/canvas.js';
import {shake, woundFlash} from '../kit/effects.js';
import {clamp} from '../kit/motion.js';
import {PAINTS, sideColour} from '../kit/palette.js';
import type {Ambience, Moment, Scene, Size, Timing} from '../kit/scene.js';
import {moodOf} from './crowd.js';
import {type Cue, followsOn, type RunningCue} from './cue.js';
import {drawFighter} from './fighter.js';
import {drawEnding, drawFlourish, drawPotions, GEAR_FLIGHT, type Locate} from './flourishes.js';
import type {Looks} from './looks.js';
import {timingOf} from './pace.js';
import {ringOn} from './ring.js';
import {atRest, type RingDistances, stanceIn} from './stances.js';
import {drawSurroundings} from './surroundings.js';
import type {Venue} from './venue.js';

type Staging = {
	readonly venue: Venue;
	looksOf(player: PlayerState, side: Side): Looks;
	/** Draws whatever else the game shows. */
	embellish?(canvas: Canvas, at: Locate): void;
};

/** How one game's beats tell of a bout. */
export type BoutReader<Types extends GameTypes> = {
	/** Nothing for a beat that is no part of a bout. */
	cueOf(beat: Beat<Types>): Cue | undefined;
	stagingOf(moment: Moment<Types>): Staging;
};

const BOUT_SIZE: Size = {width: 60, height: 20, ample: {width: 160, height: 60}};
const LONGEST_EFFECT = 1200;
const HEAVY_DAMAGE = 12;
/** Quicker swings neither flash nor shake, which keeps both under three times a second. */
const QUICKEST_FLASH = 400;

export function boutScene<Types extends GameTypes>(reader: BoutReader<Types>): Scene<Types> {
	type Paced = {readonly cue?: Cue; readonly timing: Timing; readonly spent: number};
	const paced = new WeakMap<Beat<Types>, Paced>();

	function pace(beat: Beat<Types> | undefined, beats: readonly Beat<Types>[]): Paced {
		const known = beat && paced.get(beat);
		const cue = beat && !known && reader.cueOf(beat);
		if (!cue) return known ?? {timing: {duration: 0, impact: 0}, spent: 0};
		const fighting = cue.before.first !== null && cue.action.type !== 'enter';
		const spent = fighting ? pace(beats[beat.index - 1], beats).spent : 0;
		const timing = cue.timing ?? timingOf(cue, spent);
		const result = {cue, timing, spent: fighting ? spent + timing.duration : 0};
		paced.set(beat, result);
		return result;
	}

	/** The beat, after those before it whose effects may still be in the air. */
	function recentIn({beat, beats, elapsed}: Moment<Types>): RunningCue[] {
		const recent: RunningCue[] = [];
		for (let at = beat, age = elapsed; ;) {
			const {cue, timing} = pace(at, beats);
			if (cue) recent.unshift(running(cue, timing, age));
			const earlier = beats[at.index - 1];
			if (!cue || !earlier || !followsOn(cue) || age > LONGEST_EFFECT) return recent;
			at = earlier;
			age += pace(earlier, beats).timing.duration;
		}
	}

	return {
		least: () => BOUT_SIZE,
		timing: (beat, beats) => pace(beat, beats).timing,
		draw: (canvas, moment) => drawBout(canvas, recentIn(moment), reader.stagingOf(moment), moment),
	};
}

function running({action, before, after, index}: Cue, {impact, duration}: Timing, age: number): RunningCue {
	return {action, before, after, index, impact, duration, age};
}

function drawBout(canvas: Canvas, recent: readonly RunningCue[], staging: Staging, ambience: Ambience): void {
	const {clock, calm, palette} = ambience;
	const now = itemAt(recent, recent.length - 1);
	const {action, age, impact} = now;
	const colourOf = (side: Side): Colour => sideColour(palette, side);
	drawSurroundings(canvas, staging.venue, colourOf, moodOf(recent), clock);

	const {middle, ground, zoom} = ringOn(canvas);
	const marks: RingDistances = {
		wings: middle / zoom + 12,
		corner: Math.round(clamp((0.25 * canvas.width) / zoom, 17, 22)),
		guard: 13,
	};
	const bout = shownBout(recent, now);
	const leaving = action.type === 'enter' && age < impact && bout.outcome !== null;
	const stances = pairOf(side => (leaving ? atRest(bout, side, marks, clock) : stanceIn(now, side, marks, clock)));
	const at: Locate = (side, ahead, up) => ({
		x: middle + (2 * side - 1) * zoom * (stances[side].away - ahead),
		y: ground - zoom * up,
	});
	const wound = action.type === 'swing' && action.damage > 0 && now.duration >= QUICKEST_FLASH ? action : undefined;

	for (const side of action.type === 'swing' ? [opposite(action.attacker), action.attacker] : SIDES) {
		const {posture, lift = 0} = stances[side];
		const {x, y} = at(side, 0, lift);
		const player = bout.players[side];
		const tint = wound?.attacker === opposite(side) ? woundFlash(age - impact, calm) : undefined;
		const fighter = {
			gear: player.gear,
			weapon: player.weapon,
			looks: staging.looksOf(player, side),
			colour: colourOf(side),
		};
		canvas.ellipse(x, ground, 7 * zoom, Math.floor(zoom), PAINTS.k, 0.35);
		drawPotions(canvas, bout, side, at, clock);
		drawFighter(canvas, fighter, posture, [x, y], {
			flip: side === 1,
			tint,
			zoom,
			opacity: leaving ? 1 - age / impact : 1,
		});
	}
	for (const playing of recent) drawFlourish(canvas, playing, at);
	staging.embellish?.(canvas, at);
	drawEnding(canvas, bout, at, clock);
	if (wound && (wound.damage >= HEAVY_DAMAGE || wound.health === 0)) shake(canvas, age - impact, calm);
}

/** Gear that is still in the air is not yet worn. */
function shownBout(recent: readonly RunningCue[], now: RunningCue): Bout {
	const bout = now.age < now.impact ? now.before : now.after;
	return recent.reduceRight((shown, {action, age}) => {
		if (action.type !== 'gear' || age >= GEAR_FLIGHT) return shown;
		const player = shown.players[action.player];
		const gear = player.gear.filter(item => item.name !== action.item.name);
		return {...shown, players: withSide(shown.players, action.player, {...player, gear})};
	}, bout);
}
