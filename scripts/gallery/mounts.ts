// The two usual ways of making an exhibit.

import type {Beat, GameTypes} from '../../source/domain/game.js';
import type {Canvas} from '../../source/stage/kit/canvas.js';
import type {Point} from '../../source/stage/kit/effects.js';
import {STANDARD_PALETTE} from '../../source/stage/kit/palette.js';
import type {Ambience, Scene, Size} from '../../source/stage/kit/scene.js';
import type {Exhibit} from './exhibit.js';

const WALL = 0x3a3158;
const AFTERMATH = 300;

export function ambienceAt(clock: number): Ambience {
	return {clock, calm: false, palette: STANDARD_PALETTE};
}

/** Plays some events one after another from a view, as the game would. */
export function sketch<Types extends GameTypes>(
	name: string,
	{scene, reduce}: {scene: Scene<Types>; reduce: (view: Types['view'], event: Types['event']) => Types['view']},
	opening: Types['view'],
	events: readonly Types['event'][],
): Exhibit {
	const beats: Beat<Types>[] = [];
	for (const [index, event] of events.entries()) {
		const before = beats.at(-1)?.after ?? opening;
		beats.push({event, before, after: reduce(before, event), index});
	}
	const startOf = (index: number): number =>
		beats.slice(0, index).reduce((sum, beat) => sum + scene.timing(beat, beats).duration, 0);
	return {
		name,
		size: scene.least(beats[0]?.after ?? opening),
		duration: startOf(beats.length) + AFTERMATH,
		draw(canvas, time) {
			const beat = beats.findLast(({index}) => startOf(index) <= time);
			if (beat) scene.draw(canvas, {...ambienceAt(time), beat, beats, elapsed: time - startOf(beat.index)});
		},
	};
}

/** Things in rows that fit 80 columns, each drawn with its feet at the bottom centre of its own cell. */
export function lineUp<Thing>(
	name: string,
	things: readonly Thing[],
	cell: Size,
	draw: (canvas: Canvas, thing: Thing, feet: Point) => void,
): Exhibit {
	const across = Math.floor(80 / cell.width);
	return {
		name,
		size: {width: across * cell.width, height: Math.ceil(things.length / across) * cell.height},
		duration: 0,
		draw(canvas) {
			const fitting = Math.max(1, Math.floor(canvas.width / cell.width));
			canvas.rect(0, 0, canvas.width, canvas.height, WALL);
			for (const [index, thing] of things.entries()) {
				const [column, row] = [index % fitting, Math.floor(index / fitting)];
				draw(canvas, thing, {x: Math.floor((column + 0.5) * cell.width), y: (row + 1) * cell.height - 2});
			}
		},
	};
}
