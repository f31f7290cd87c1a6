// How the room under the stage is shared out. It is the same from one question to the next, so the stage holds still.

import {questionOf} from '../../../domain/uprising/choices.js';
import {playsOf} from '../../../domain/uprising/fight/turn.js';
import {standingFoes} from '../../../domain/uprising/queries.js';
import type {Fight, UprisingView} from '../../../domain/uprising/shapes.js';
import {clamp} from '../../../stage/kit/motion.js';
import type {ScreenSize} from '../../../terminal/layer.js';
import {PAGE_ROWS} from '../../parts/page.js';
import {FRAME} from '../../parts/panel.js';

const UNDER_STAGE = {least: 11, most: 17, share: 0.5, stage: 11};
/** A long list or the ending takes rows from the stage, which keeps at least these. */
const LEAST_STAGE_SHARE = 0.375;
const PANELS = {least: 2, most: 8};
/** With fewer rows, a frame would leave no room for what is in it. */
export const ROWS_FOR_PANELS = 5;
/** The hand and the knight's three acts. */
export const USUAL_CHOICES = 6;
/** Three offers, or none. */
const FEWEST_CHOICES = 4;
/** The stall, the two services, and two ways to buy nothing. */
const CAMP_CHOICES = {usual: 11, last: 9};
/** The knight, the duel, the war and the boss. */
const DOOR_STRIPS = 4;
const NOTE_ROWS = 2;
const STORY_ROWS = 8;
export const RESULT_ROWS = 11;
const MENU_WIDTH = {aftermath: 40, most: 104, leastLog: 36};

export function rowsNeeded(view: UprisingView, {rows}: ScreenSize): number {
	const usual = clamp(
		Math.min(Math.floor(UNDER_STAGE.share * rows), rows - PAGE_ROWS - UNDER_STAGE.stage),
		UNDER_STAGE.least,
		UNDER_STAGE.most,
	);
	const wanted = menuRows(view) + (isOver(view) ? STORY_ROWS : ROWS_FOR_PANELS);
	const isLong = isOver(view) || view.run.phase === 'camp' || isPickingFollower(view);
	if (view.run.phase === 'doors') return Math.max(usual, FRAME.rows + FEWEST_CHOICES + NOTE_ROWS + DOOR_STRIPS);
	return isLong ? Math.max(usual, Math.min(wanted, rows - Math.round(LEAST_STAGE_SHARE * rows))) : usual;
}

export function panelRows(view: UprisingView, _rows: number, screen: ScreenSize): number {
	const room = rowsNeeded(view, screen) - menuRows(view);
	// Notes get their rows once the panels have their frames.
	const withNotes = Math.max(Math.min(room, ROWS_FOR_PANELS), room - noteRows(view));
	const sides = view.fight && !isOver(view) ? 1 + standingFoes(view.fight).length : 0;
	return clamp(withNotes, Math.max(PANELS.least, sides), PANELS.most);
}

/** The usual hand and acts, or more while there are more to choose from. */
export function turnRows(view: UprisingView, fight: Fight): number {
	const {kind} = fight;
	const hasThirdAct = kind === 'duel' ? view.run.potions.length > 0 : kind !== 'war' && kind !== 'boss';
	return Math.max(USUAL_CHOICES - Number(!hasThirdAct), playsOf(view, fight).length);
}

/** The log stands beside the menu only where the menu loses nothing by it. */
export function menuWidth({run}: UprisingView, columns: number): number {
	if (run.phase === 'aftermath') return MENU_WIDTH.aftermath;
	return columns >= MENU_WIDTH.most + MENU_WIDTH.leastLog ? MENU_WIDTH.most : columns;
}

/** What a note has when it is set into the menu's frame, which is the least that it gets. */
export function noteWidth(view: UprisingView, columns: number): number {
	return menuWidth(view, columns) - FRAME.columns - ' … '.length;
}

/** Besides any that `menuRows` counts. */
function noteRows(view: UprisingView): number {
	return isOver(view) ? 0 : view.fight || view.run.phase === 'doors' ? 1 : NOTE_ROWS;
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
	if (run.phase === 'camp') return FRAME.rows + CAMP_CHOICES[run.stage === 'lastCamp' ? 'last' : 'usual'];
	if (isPickingFollower(view)) return FRAME.rows + run.clan.length + 2;
	if (fight) return FRAME.rows + turnRows(view, fight);
	const choices = run.phase === 'doors' ? (questionOf(view)?.choices.length ?? 0) : FEWEST_CHOICES;
	return FRAME.rows + choices + NOTE_ROWS;
}
