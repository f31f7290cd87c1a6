// How the room under the stage is shared out. It is the same from one question to the next, so the stage holds still.

import type {UprisingView} from '../../../domain/uprising/shapes.js';
import {clamp} from '../../../stage/kit/motion.js';
import type {ScreenSize} from '../../../terminal/layer.js';
import {FRAME} from '../../parts/panel.js';

const UNDER_STAGE = {least: 11, most: 17, share: 0.45};
/** A long list or the ending takes rows from the stage, which keeps at least these. */
const LEAST_STAGE_SHARE = 0.375;
const PANELS = {least: 2, most: 8};
/** With fewer rows, a frame would leave no room for what is in it. */
export const ROWS_FOR_PANELS = 5;
/** The hand and the knight's three acts. */
export const USUAL_CHOICES = 6;
/** Three doors and the way home, or three offers and none. */
const FEWEST_CHOICES = 4;
/** The stall, the two services, and two ways to buy nothing. */
const CAMP_CHOICES = 11;
const NOTE_ROWS = 2;
const STORY_ROWS = 7;
export const RESULT_ROWS = 11;
const MENU_WIDTH = {aftermath: 40, most: 104, leastLog: 36};

export function rowsNeeded(view: UprisingView, {rows}: ScreenSize): number {
	const usual = clamp(Math.floor(UNDER_STAGE.share * rows), UNDER_STAGE.least, UNDER_STAGE.most);
	const wanted = menuRows(view) + (isOver(view) ? STORY_ROWS : ROWS_FOR_PANELS);
	const isLong = isOver(view) || view.run.phase === 'camp' || isPickingFollower(view);
	return isLong ? Math.max(usual, Math.min(wanted, rows - Math.round(LEAST_STAGE_SHARE * rows))) : usual;
}

export function panelRows(view: UprisingView, _rows: number, screen: ScreenSize): number {
	const room = rowsNeeded(view, screen) - menuRows(view);
	// Notes get their rows once the panels have their frames.
	const withNotes = Math.max(Math.min(room, ROWS_FOR_PANELS), room - (isOver(view) ? 0 : NOTE_ROWS));
	return clamp(withNotes, PANELS.least, PANELS.most);
}

/** The log stands beside the menu only where the menu loses nothing by it. */
export function menuWidth({run}: UprisingView, columns: number): number {
	if (run.phase === 'aftermath') return MENU_WIDTH.aftermath;
	return columns >= MENU_WIDTH.most + MENU_WIDTH.leastLog ? MENU_WIDTH.most : columns;
}

function isOver({run}: UprisingView): boolean {
	return run.phase === 'won' || run.phase === 'lost';
}

function isPickingFollower({run}: UprisingView): boolean {
	return run.phase === 'pick' && run.picks[0]?.kind !== 'offers';
}

function menuRows(view: UprisingView): number {
	const {run, fight} = view;
	if (isOver(view)) return RESULT_ROWS;
	if (run.phase === 'camp') return FRAME.rows + CAMP_CHOICES;
	if (isPickingFollower(view)) return FRAME.rows + run.clan.length + 2;
	if (fight) {
		const hasThirdAct = fight.kind === 'duel' ? run.potions.length > 0 : fight.kind !== 'war' && fight.kind !== 'boss';
		return FRAME.rows + USUAL_CHOICES - Number(!hasThirdAct);
	}
	return FRAME.rows + FEWEST_CHOICES + (run.phase === 'doors' ? 1 : NOTE_ROWS);
}
