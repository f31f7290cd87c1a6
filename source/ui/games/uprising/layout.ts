// How the rows of the screen are shared out between the stage, the panels and the menu.

import {type Memo, memo, weakMemo} from '../../../domain/memo.js';
import {isRunOver} from '../../../domain/uprising/queries.js';
import type {UprisingView} from '../../../domain/uprising/shapes.js';
import {clamp} from '../../../stage/kit/motion.js';
import type {ScreenSize} from '../../../terminal/layer.js';
import {PAGE_ROWS} from '../../parts/page.js';
import type {Extent} from '../../parts/panel.js';
import {
	DOOR_ROWS,
	fightShown,
	footerRows,
	fullestRoadRows,
	longListRows,
	menuNeedsOf,
	type PanelNeeds,
	panelNeedsOf,
	rivalRows,
	ROWS_FOR_PANELS,
} from './needs.js';

const UNDER_STAGE = {least: 11, most: 17, share: 0.5};
/** What the stage needs for a camp with air over it, for a whole scene, and for figures with their heads; its least share, and what the map adds to that. A `tall` one has rows to spare. */
const STAGE = {tall: 20, camp: 13, scene: 11, figures: 9, leastShare: 0.375, map: 1};
/** `growth` is what the stage gives up at most, to keep the panels in their frames. */
const PANELS = {least: 2, most: 8, growth: 3, beyondVital: 2};
/** A frame and three choices. */
const LEAST_MENU = 5;
const MENU_WIDTH = {aftermath: 40, least: {road: 104, fight: 120}, most: 144, share: 0.6, leastLog: 36};

/** The rows under the stage, and those of them that the panels get. */
type Shares = {readonly under: number; readonly panels: number};

/** The rows under the stage: as a rule, and the most that leave it its least share, a whole scene, or its figures. */
type Room = {readonly usual: number; readonly most: number; readonly underScene: number; readonly underFigures: number};

type Budget = {
	readonly room: Room;
	/** The rows of its choices, those that it must have, those with which no call is cut, and those that its notes would add to the first. */
	readonly menu: {readonly choices: number; readonly least: number; readonly whole: number; readonly notes: number};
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
export function menuWidth({run, fight}: UprisingView, columns: number): number {
	if (run.phase === 'aftermath') return MENU_WIDTH.aftermath;
	const {most, share, leastLog} = MENU_WIDTH;
	const least = MENU_WIDTH.least[fight ? 'fight' : 'road'];
	return columns >= least + leastLog ? clamp(Math.round(share * columns), least, most) : columns;
}

function sharesOf(view: UprisingView, screen: ScreenSize): Shares {
	return shares(view, () => memo())(`${screen.columns}x${screen.rows}`, () => shareOut(view, screen));
}

/** The first arrangement that fits. Strips always do. */
function shareOut(view: UprisingView, screen: ScreenSize): Shares {
	const budget = budgetOf(view, screen);
	const fight = fightShown(view);
	if (!fight)
		return (
			wholeCamp(budget, view, screen) ??
			roadInFrames(budget, view, screen.columns) ??
			roadInStrips(budget, view, screen.columns)
		);
	const shares =
		(fight.kind === 'war' ? withWholeCalls(budget) : undefined) ?? inFrames(budget) ?? fightInStrips(budget);
	return withSpareRows(budget, shares, screen.rows - PAGE_ROWS - STAGE.tall);
}

/**
 * A tall stage can spare rows for whole calls, and for what is not vital, such as the foe's move after this one.
 * It gives the same on most turns, so that it holds still.
 */
function withSpareRows({room, menu, needs}: Budget, shares: Shares, most: number): Shares {
	const under = Math.min(most, Math.max(room.usual + PANELS.beyondVital, menu.whole + needs.frames + 1));
	if (under <= shares.under) return shares;
	return {under, panels: Math.max(shares.panels, Math.min(under - menu.whole, needs.frames + PANELS.beyondVital))};
}

function budgetOf(view: UprisingView, {columns, rows}: ScreenSize): Budget {
	const room = roomOf(view, rows);
	const needs = panelNeedsOf(view, columns);
	const {choices, withDraws, withWholeCalls, notes} = menuNeedsOf(view, menuWidth(view, columns));
	// Rows are kept for draws, so that a draw moves nothing, unless the figures would lose their heads by it.
	const least = Math.max(choices, Math.min(withDraws, room.underFigures - needs.strips));
	const left = room.usual - least;
	// Notes get their rows once the panels have their frames.
	const spare = clamp(Math.max(Math.min(left, ROWS_FOR_PANELS), left - notes), PANELS.least, PANELS.most);
	return {room, menu: {choices, least, whole: Math.max(least, withWholeCalls), notes}, needs, spare};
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
	if (menu.whole + needs.frames <= room.underScene) {
		const under = Math.max(room.usual, menu.whole + needs.frames);
		return {under, panels: Math.min(under - menu.whole, needs.frames + PANELS.beyondVital)};
	}
	if (menu.least + needs.strips > room.underFigures) return undefined;
	return withBand(budget, {under: Math.min(menu.whole + needs.strips, room.underFigures), panels: needs.strips});
}

/** In the usual room, where whole calls come before what is not vital, or else with a few rows from the stage. */
function inFrames({room, menu, needs: {frames}, spare}: Budget): Shares | undefined {
	if (spare >= frames) return {under: room.usual, panels: clamp(room.usual - menu.whole, frames, spare)};
	const grown = menu.least + menu.notes + frames;
	if (spare < ROWS_FOR_PANELS || grown > Math.min(room.usual + PANELS.growth, room.underScene)) return undefined;
	return {under: Math.max(room.usual, grown), panels: frames};
}

/** A tall screen has rows for all that a camp has to tell. */
function wholeCamp({menu, needs}: Budget, view: UprisingView, {columns, rows}: ScreenSize): Shares | undefined {
	if (view.run.phase !== 'camp') return undefined;
	const left = rows - PAGE_ROWS - STAGE.camp - menu.whole;
	const panels = Math.min(fullestRoadRows(view, columns) + needs.band, needs.frames + 1, left);
	return panels < needs.frames ? undefined : {under: menu.whole + panels, panels};
}

/** The stage gets the rows that would stand empty, and an ending's has a whole scene if the story leaves it one. */
function roadInFrames(budget: Budget, view: UprisingView, columns: number): Shares | undefined {
	const shares = inFrames(budget);
	if (!shares) return undefined;
	const menu = shares.under - shares.panels;
	const {needs, room} = budget;
	const most = isRunOver(view.run) ? Math.max(needs.frames, room.underScene - menu) : Infinity;
	const panels = Math.min(shares.panels, fullestRoadRows(view, columns) + needs.band, most);
	return {under: panels + Math.min(menu, footerRows(view) ?? menu), panels};
}

/** The menu scrolls sooner than a foe goes unread. */
function fightInStrips(budget: Budget): Shares {
	const {room, menu, needs, spare} = budget;
	const panels = Math.max(spare, Math.min(needs.strips, room.most - LEAST_MENU));
	const forChoices = Math.min(menu.least + panels, room.most);
	const forWholeCalls = Math.min(menu.whole + panels, room.underFigures);
	return withBand(budget, {under: Math.max(room.usual, forChoices, forWholeCalls), panels});
}

/** What lies ahead gives way to the menu, but for one rival at camp. */
function roadInStrips({room, menu, needs, spare}: Budget, view: UprisingView, columns: number): Shares {
	const besideMenu = room.most - menu.least - (view.run.phase === 'doors' ? STAGE.map : 0);
	const forRival = Math.min(rivalRows(view, columns), room.most - LEAST_MENU);
	const withRules = Math.min(needs.strips + needs.band, room.underScene - menu.least);
	const panels = Math.max(spare, Math.min(needs.strips, besideMenu), forRival, needs.band > 0 ? withRules : 0);
	return {under: Math.max(room.usual, Math.min(menu.least + panels, room.most)), panels};
}

/** Under strips, the difficulty's rules get the rows that whole calls and the stage's figures leave. */
function withBand(budget: Budget, shares: Shares): Shares {
	const {room, menu, needs} = budget;
	const {under, panels} = lendingToCalls(budget, shares);
	if (needs.band === 0) return {under, panels};
	const wanted = needs.strips + needs.band;
	const grown = Math.max(under, Math.min(menu.whole + wanted, room.underFigures));
	// The first of them leaves the menu one row over, for a long call or the note.
	const first = Math.min(needs.stripsNow + 1, grown - menu.choices - 1);
	return {under: grown, panels: Math.max(panels, first, Math.min(wanted, grown - menu.whole))};
}

/** The rows that strips keep for a later turn are the menu's until then, if its calls need them. */
function lendingToCalls({menu, needs}: Budget, {under, panels}: Shares): Shares {
	return {under, panels: Math.min(panels, Math.max(under - menu.whole, needs.stripsNow))};
}
