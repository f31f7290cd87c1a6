// How the rows of the screen are shared out between the stage, the panels and the menu.

import {type Memo, memo, weakMemo} from '../../../domain/memo.js';
import {isRunOver} from '../../../domain/uprising/queries.js';
import type {UprisingView} from '../../../domain/uprising/shapes.js';
import {clamp} from '../../../stage/kit/motion.js';
import type {ScreenSize} from '../../../terminal/layer.js';
import {PAGE_ROWS} from '../../parts/page.js';
import type {Extent} from '../../parts/panel.js';
import {fightShares} from './fight-layout.js';
import {
	fightShown,
	footerRows,
	fullestRoadRows,
	LEAST_MENU,
	type MenuNeeds,
	menuNeedsOf,
	type PanelNeeds,
	panelNeedsOf,
	rivalRows,
	ROWS_FOR_PANELS,
} from './needs.js';
import {type Room, roomOf, type Shares, STAGE} from './room.js';

/** `growth` is what the stage gives up at most, to keep the panels in their frames. */
const PANELS = {least: 2, most: 8, growth: 3};
const MENU_WIDTH = {aftermath: 40, least: {road: 104, fight: 120}, most: 144, share: 0.6, leastLog: 36};

type Budget = {
	readonly room: Room;
	readonly menu: MenuNeeds;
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
	const fight = fightShown(view);
	if (fight) return fightShares(view, fight, roomOf(view, screen.rows), screen);
	const budget = budgetOf(view, screen);
	return (
		wholeCamp(budget, view, screen) ??
		roadInFrames(budget, view, screen.columns) ??
		roadInStrips(budget, view, screen.columns)
	);
}

function budgetOf(view: UprisingView, {columns, rows}: ScreenSize): Budget {
	const room = roomOf(view, rows);
	const needs = panelNeedsOf(view, columns);
	const menu = menuNeedsOf(view, menuWidth(view, columns));
	const left = room.usual - menu.least;
	// Notes get their rows once the panels have their frames.
	const spare = clamp(Math.max(Math.min(left, ROWS_FOR_PANELS), left - menu.notes), PANELS.least, PANELS.most);
	return {room, menu, needs, spare};
}

/** In the usual room, where whole offers come before what is not vital, or else with a few rows from the stage. */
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

/** What lies ahead gives way to the menu, but for one rival at camp. */
function roadInStrips({room, menu, needs, spare}: Budget, view: UprisingView, columns: number): Shares {
	const besideMenu = room.most - menu.least - (view.run.phase === 'doors' ? STAGE.map : 0);
	const forRival = Math.min(rivalRows(view, columns), room.most - LEAST_MENU);
	const {strips} = needs.inStrips();
	const withRules = Math.min(strips + needs.band, room.underScene - menu.least);
	const panels = Math.max(spare, Math.min(strips, besideMenu), forRival, needs.band > 0 ? withRules : 0);
	return {under: Math.max(room.usual, Math.min(menu.least + panels, room.most)), panels};
}
