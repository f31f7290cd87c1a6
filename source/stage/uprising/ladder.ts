// The set-up's picture of the difficulties: the rule of each, over a land that darkens as they rise.

import type {Content} from '../../domain/uprising/entries.js';
import {difficultyText} from '../../narration/uprising/entry-text.js';
import {terserTexts} from '../../narration/uprising/terse-text.js';
import type {Canvas} from '../kit/canvas.js';
import {PAINTS} from '../kit/palette.js';
import type {Ambience, Size} from '../kit/scene.js';
import {landOf} from '../scenery/lands.js';
import {drawRoad, groundOf} from '../scenery/road.js';
import {drawMotes} from '../scenery/sky.js';
import {caption, type Plate, PLATES} from './captions.js';

export const LADDER_SIZE: Size = {width: 80, height: 24};

const NOT_IN_FORCE: Plate = [PAINTS.s, PAINTS.k];
/** The cells beside a rung's words. */
const MARGINS = 4;

/** Those up to the one that is `chosen` are lit, since all of their rules hold. */
export function ladderOf(content: Content, chosen: number): (canvas: Canvas, ambience: Ambience) => void {
	const {difficulties, acts} = content;
	const {region} = landOf(Math.ceil((acts.length * chosen) / difficulties.length));
	const widestName = Math.max(...difficulties.map(({name}) => name.length));
	const rungs = difficulties.map(({name}, place) => {
		const rules = terserTexts(difficultyText(content, place + 1));
		return {
			named: `${place + 1} ${name.padEnd(widestName)}  ${rules[0] ?? ''}`,
			bare: rules.map(rule => `${place + 1} ${rule}`),
		};
	});
	return (canvas, {clock}) => {
		drawRoad(canvas, {region, distance: 0});
		drawMotes(canvas, region.motes, groundOf(canvas), clock);
		const room = canvas.columns - MARGINS;
		const hasNames = rungs.every(({named}) => named.length <= room);
		const lines = rungs.map(({named, bare}) =>
			hasNames ? named : (bare.find(text => text.length <= room) ?? bare.at(-1) ?? ''),
		);
		const width = Math.max(...lines.map(line => line.length));
		// A pack may bring more than there are rows for.
		const first = Math.max(0, chosen - canvas.rows);
		const top = Math.max(0, Math.floor((canvas.rows - lines.length) / 2));
		for (const [row, line] of lines.slice(first, first + canvas.rows).entries()) {
			const difficulty = first + row + 1;
			const plate = difficulty === chosen ? PLATES.chosen : difficulty < chosen ? PLATES.plain : NOT_IN_FORCE;
			caption({canvas}, line.padEnd(width), {x: canvas.width / 2, y: (2 * (top + row) + 1) / canvas.scale}, plate);
		}
	};
}
