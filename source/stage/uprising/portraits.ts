// Any entry of the content on its own, for the collection and for checking a pack.

import type {Content} from '../../domain/uprising/entries.js';
import {drawFighter} from '../arena/fighter.js';
import {drawStudio, isShowingOff, UNKNOWN_SITTER} from '../cast/portraits.js';
import {troopPaints, troopPart} from '../clans/troop-art.js';
import type {Canvas, SpriteOptions} from '../kit/canvas.js';
import type {Point} from '../kit/effects.js';
import {PAINTS, sideColour} from '../kit/palette.js';
import {place} from '../kit/puppet.js';
import type {Ambience, Size} from '../kit/scene.js';
import {drawKnight, drawPastry} from '../knight/animation.js';
import {complexionOf} from './art/costume.js';
import {
	eventSprite,
	followerPart,
	hasOwnSprite,
	hatOfClan,
	looksOfChampion,
	outfitOf,
	pastryOfFoe,
	relicSprite,
} from './art/pictures.js';

/** The tables of the content whose entries have a picture. */
export type PicturedTable =
	'trades' | 'relics' | 'knights' | 'minions' | 'elites' | 'bosses' | 'champions' | 'clans' | 'events';

export type Sitter = {
	readonly content: Content;
	readonly table: PicturedTable;
	readonly id: string;
	/** One that has not been found is only a shape. */
	readonly known?: boolean;
};

/** A boss fills it. A narrower canvas of 28 holds anything else. */
export const ENTRY_PORTRAIT_SIZE: Size = {width: 38, height: 24};

export function drawEntryPortrait(canvas: Canvas, sitter: Sitter, ambience: Ambience): void {
	const {known = true} = sitter;
	const feet = drawStudio(canvas, known ? PAINTS.V : PAINTS.k);
	drawSitter(canvas, sitter, feet, known ? ambience : {...ambience, clock: 0}, known ? {} : {tint: UNKNOWN_SITTER});
	if (!known) canvas.label('?', feet.x, feet.y - 6, PAINTS.S);
}

function drawSitter(canvas: Canvas, sitter: Sitter, feet: Point, ambience: Ambience, options: SpriteOptions): void {
	const {content, table, id} = sitter;
	const {x, y} = feet;
	const showy = isShowingOff(ambience);
	const colour = sideColour(ambience.palette, table === 'trades' ? 0 : 1);
	switch (table === 'champions' && hasOwnSprite(content, id) ? 'minions' : table) {
		case 'trades': {
			const paints = complexionOf(Object.keys(content.trades).indexOf(id) + 1, colour);
			place(canvas, followerPart(content, id, showy ? 'raise' : 'idle'), x - 1, y, {...options, paints});
			return;
		}
		case 'relics':
			canvas.stand(relicSprite(content, id), x, y - 3, options);
			return;
		case 'events':
			canvas.stand(eventSprite(content, id), x, y + 1, options);
			return;
		case 'knights':
			drawKnight(canvas, outfitOf(id), feet, ambience.clock, {...options, ...(showy && {pose: 'cheer'})});
			return;
		case 'champions': {
			const weapon = content.champions[id]?.weapon ?? 'bare hands';
			const fighter = {gear: [], weapon, looks: looksOfChampion(content, id), colour};
			drawFighter(canvas, fighter, showy ? 'flourish' : 'idle', [x, y], {...options, flip: true});
			return;
		}
		case 'clans':
			for (const [number, kind] of (['archer', 'barbarian'] as const).entries()) {
				const part = troopPart(kind, showy ? 'cheer' : 'idle', 'close', hatOfClan(content, id));
				place(canvas, part, x + 7 - 12 * number, y, {...options, flip: true, paints: troopPaints(colour, number)});
			}
			return;
		default: {
			const shape = showy && table !== 'bosses' ? 'gaping' : undefined;
			drawPastry(canvas, pastryOfFoe(content, id), feet, ambience.clock, {...options, ...(shape && {shape})});
			return;
		}
	}
}
