// How the rows of the screen are shared out between the stage, the panels and the menu.

import {type Memo, memo, weakMemo} from '../../../domain/memo.js';
import type {UprisingView} from '../../../domain/uprising/shapes.js';
import {clamp} from '../../../stage/kit/motion.js';
import type {ScreenSize} from '../../../terminal/layer.js';
import {PAGE_ROWS} from '../../parts/page.js';
import type {Extent} from '../../parts/panel.js';
import {
	DOOR_ROWS,
	fightShown,
	longListRows,
	menuNeedsOf,
	type PanelNeeds,
	panelNeedsOf,
	rivalRows,
	ROWS_FOR_PANELS,
} from './needs.js';

const UNDER_STAGE = {least: 11, most: 17, share: 0.5};
/** What the stage needs for a whole scene, and for figures with their heads; its least share, and what the map adds to that. */
const STAGE = {scene: 11, figures: 9, leastShare: 0.375, map: 1};
/** `growth` is what the stage gives up at most, to keep the panels in their frames. */
const PANELS = {least: 2, most: 8, growth: 3};
/** A frame and three choices. */
const LEAST_MENU = 5;
const MENU_WIDTH = {aftermath: 40, least: 104, most: 144, share: 0.6, leastLog: 36};

/** The rows under the stage, and those of them that the panels get. */
type Shares = {readonly under: number; readonly panels: number};

/** The rows under the stage: as a rule, and the most that leave it its least share, a whole scene, or its figures. */
type Room = {readonly usual: number; readonly most: number; readonly underScene: number; readonly underFigures: number};

type Budget = {
	readonly room: Room;
	/** The rows that it must have, those with which no call is cut, and those that its notes would add to the first. */
	readonly menu: {readonly least: number; readonly whole: number; readonly notes: number};
	readonly needs: PanelNeeds;
	/** What the menu leaves for the panels in the usual room. */
	readonly spare: number;
};

// A render asks for these several times.
const shares = weakMemo<Memo<string, Shares>>();

export function rowsNeeded(view: UprisingView, screen: ScreenSize): number {
	return sharesOf(view, screen).under;
}

export function panelRows(view: UprisingView, _rows: number, screen: ScreenSize): number {
	return sharesOf(view, screen).panels;
}

export function isFramed(view: UprisingView, {width, height}: Extent): boolean {
	return height >= panelNeedsOf(view, width).frames;
}

/** The log stands beside the menu only where the menu loses nothing by it. */
export function menuWidth({run}: UprisingView, columns: number): number {
	if (run.phase === 'aftermath') return MENU_WIDTH.aftermath;
	const {least, most, share, leastLog} = MENU_WIDTH;
	return columns >= least + leastLog ? clamp(Math.round(share * columns), least, most) : columns;
}

function sharesOf(view: UprisingView, screen: ScreenSize): Shares {
	return shares(view, () => memo())(`${screen.columns}x${screen.rows}`, () => shareOut(view, screen));
}

/** The first arrangement that fits. Strips always do. */
function shareOut(view: UprisingView, screen: ScreenSize): Shares {
	const budget = budgetOf(view, screen);
	const fight = fightShown(view);
	if (!fight) return inFrames(budget) ?? roadInStrips(budget, view, screen.columns);
	if (fight.kind === 'war') return withWholeCalls(budget) ?? inFrames(budget) ?? fightInStrips(budget);
	return inFrames(budget) ?? fightInStrips(budget);
}

function budgetOf(view: UprisingView, {columns, rows}: ScreenSize): Budget {
	const room = roomOf(view, rows);
	const needs = panelNeedsOf(view, columns);
	const {choices, withDraws, withWholeCalls, notes} = menuNeedsOf(view, columns);
	// Rows are kept for draws, so that a draw moves nothing, unless the figures would lose their heads by it.
	const least = Math.max(choices, Math.min(withDraws, room.underFigures - needs.strips));
	const left = room.usual - least;
	// Notes get their rows once the panels have their frames.
	const spare = clamp(Math.max(Math.min(left, ROWS_FOR_PANELS), left - notes), PANELS.least, PANELS.most);
	return {room, menu: {least, whole: Math.max(least, withWholeCalls), notes}, needs, spare};
}

function roomOf(view: UprisingView, rows: number): Room {
	const most = rows - Math.round(STAGE.leastShare * rows);
	const underScene = rows - PAGE_ROWS - STAGE.scene;
	const plain = clamp(Math.min(Math.floor(UNDER_STAGE.share * rows), underScene), UNDER_STAGE.least, UNDER_STAGE.most);
	const wanted = view.run.phase === 'doors' ? DOOR_ROWS : Math.min(longListRows(view), most);
	return {usual: Math.max(plain, wanted), most, underScene, underFigures: rows - PAGE_ROWS - STAGE.figures};
}

/** A war's numbers leave its calls least room, so there whole calls come before the stage. */
function withWholeCalls(budget: Budget): Shares | undefined {
	const {room, menu, needs} = budget;
	if (menu.whole + needs.frames <= room.underScene) return {under: menu.whole + needs.frames, panels: needs.frames};
	if (menu.least + needs.strips > room.underFigures) return undefined;
	return lendingToCalls(budget, {under: Math.min(menu.whole + needs.strips, room.underFigures), panels: needs.strips});
}

/** In the usual room, where whole calls come before what is not vital, or else with a few rows from the stage. */
function inFrames({room, menu, needs: {frames}, spare}: Budget): Shares | undefined {
	if (spare >= frames) return {under: room.usual, panels: clamp(room.usual - menu.whole, frames, spare)};
	const grown = menu.least + menu.notes + frames;
	if (spare < ROWS_FOR_PANELS || grown > Math.min(room.usual + PANELS.growth, room.underScene)) return undefined;
	return {under: Math.max(room.usual, grown), panels: frames};
}

/** The menu scrolls sooner than a foe goes unread. */
function fightInStrips(budget: Budget): Shares {
	const {room, menu, needs, spare} = budget;
	const panels = Math.max(spare, Math.min(needs.strips, room.most - LEAST_MENU));
	const forChoices = Math.min(menu.least + panels, room.most);
	const forWholeCalls = Math.min(menu.whole + panels, room.underFigures);
	return lendingToCalls(budget, {under: Math.max(room.usual, forChoices, forWholeCalls), panels});
}

/** What lies ahead gives way to the menu, but for one rival at camp. */
function roadInStrips({room, menu, needs, spare}: Budget, view: UprisingView, columns: number): Shares {
	const besideMenu = room.most - menu.least - (view.run.phase === 'doors' ? STAGE.map : 0);
	const forRival = Math.min(rivalRows(view, columns), room.most - LEAST_MENU);
	const panels = Math.max(spare, Math.min(needs.strips, besideMenu), forRival);
	return {under: Math.max(room.usual, Math.min(menu.least + panels, room.most)), panels};
}

/** The rows that strips keep for a later turn are the menu's until then, if its calls need them. */
function lendingToCalls({menu, needs}: Budget, {under, panels}: Shares): Shares {
	return {under, panels: Math.min(panels, Math.max(under - menu.whole, needs.stripsNow))};
}
