// The rows that a screen has under its stage.

import {isRunOver} from '../../../domain/uprising/queries.js';
import type {UprisingView} from '../../../domain/uprising/shapes.js';
import {clamp} from '../../../stage/kit/motion.js';
import {PAGE_ROWS} from '../../parts/page.js';
import {DOOR_ROWS, longListRows} from './needs.js';

const UNDER_STAGE = {least: 11, most: 17, share: 0.5};
/**
 * What the stage needs for a camp or a fight with air over it, for a whole scene, and for whole champions or other figures; its least share,
 * and what the map adds to that. A `tall` one has rows to spare.
 */
export const STAGE = {tall: 20, camp: 13, fight: 12, scene: 11, champions: 10, figures: 9, leastShare: 0.375, map: 1};

/** The rows under the stage, and those of them that the panels get. */
export type Shares = {readonly under: number; readonly panels: number};

/** The rows under the stage: as a rule, and the most that leave it its least share, or a whole scene. */
export type Room = {readonly usual: number; readonly most: number; readonly underScene: number};

export function roomOf(view: UprisingView, rows: number): Room {
	// An ending shows the knight, who is taller than a camp's figures.
	const most =
		rows - Math.max(Math.round(STAGE.leastShare * rows), isRunOver(view.run) ? PAGE_ROWS + STAGE.figures : 0);
	const underScene = rows - PAGE_ROWS - STAGE.scene;
	const plain = clamp(Math.min(Math.floor(UNDER_STAGE.share * rows), underScene), UNDER_STAGE.least, UNDER_STAGE.most);
	const wanted = view.run.phase === 'doors' ? DOOR_ROWS : Math.min(longListRows(view), most);
	return {usual: Math.max(plain, wanted), most, underScene};
}
