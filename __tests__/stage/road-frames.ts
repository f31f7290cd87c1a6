import type {Beat, GameTypes, Rules} from '../../source/domain/game.js';
import {SeededDice} from '../../source/domain/dice.js';
import type {Canvas} from '../../source/stage/kit/canvas.js';
import {STANDARD_PALETTE} from '../../source/stage/kit/palette.js';
import {canvasFor, type Scene} from '../../source/stage/kit/scene.js';

export const AT_REST = 1e9;
export const AMBIENCE = {clock: 0, calm: false, palette: STANDARD_PALETTE};

type Shot = {beats?: readonly unknown[]; calm?: boolean; columns?: number; rows?: number; canvas?: Canvas};

/** Draws frames of one scene with the clock stopped, so that only the beat moves anything. */
export function camera<Types extends GameTypes>(scene: Scene<Types>) {
	return (
		beat: Beat<Types>,
		elapsed: number,
		{beats = [], calm = false, columns = 80, rows = 12, ...shot}: Shot = {},
	) => {
		const canvas = canvasFor(scene.least(beat.after), columns, rows, shot.canvas);
		scene.draw(canvas, {...AMBIENCE, calm, beat, beats: beats as Beat<Types>[], elapsed});
		return canvas;
	};
}

export const pixelsOf = ({pixels}: Canvas) => Buffer.from(pixels.buffer).toString('latin1');
export const wordsOf = ({labels}: Canvas) => labels.map(({text}) => text.trim());

export function shareChanged(first: Canvas, second: Canvas) {
	return first.pixels.filter((pixel, at) => pixel !== second.pixels[at]).length / first.pixels.length;
}

/** The beats of a whole game in which every choice is made by `pick`. */
export function beatsOfGame<Types extends GameTypes>(
	rules: Rules<Types>,
	options: Types['options'],
	seed: string,
	pick: (ids: string[], turn: number) => string,
) {
	const game = rules.create(options, new SeededDice(seed));
	const opening = game.view();
	const events = game.start();
	for (let prompt = game.prompt(), turn = 0; prompt; prompt = game.prompt(), turn++) {
		events.push(
			...game.choose(
				pick(
					prompt.choices.map(({id}) => id),
					turn,
				),
			),
		);
	}
	const beats: Beat<Types>[] = [];
	for (const [index, event] of events.entries()) {
		const before = beats.at(-1)?.after ?? opening;
		beats.push({event, before, after: rules.reduce(before, event), index});
	}
	return beats;
}
