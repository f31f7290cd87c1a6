// How the room under the stage is shared out. A fight keeps room for its longest texts, so the stage holds still.

import {itemAt, sumOf} from '../../../domain/lists.js';
import {type Memo, memo, weakMemo} from '../../../domain/memo.js';
import {questionOf} from '../../../domain/uprising/choices.js';
import {entryOf} from '../../../domain/uprising/entries.js';
import {playsOf} from '../../../domain/uprising/fight/turn.js';
import {HAND, LARGEST_HAND} from '../../../domain/uprising/numbers.js';
import {isRunOver, scaleOf, tradeOf} from '../../../domain/uprising/queries.js';
import type {Fight, UprisingView} from '../../../domain/uprising/shapes.js';
import {callText} from '../../../narration/uprising/entry-text.js';
import {clamp} from '../../../stage/kit/motion.js';
import {STANDARD_PALETTE} from '../../../stage/kit/palette.js';
import type {ScreenSize} from '../../../terminal/layer.js';
import {PAGE_ROWS} from '../../parts/page.js';
import {type Extent, FRAME} from '../../parts/panel.js';
import type {Block} from './block.js';
import {leastFrameRows, leastStripRows, tallestStrip} from './block-rows.js';
import {fightBlocks, longestBlocks} from './fight-blocks.js';
import {roadBlocks} from './road-blocks.js';

const UNDER_STAGE = {least: 11, most: 17, share: 0.5, stage: 11};
/** A long list or the ending takes rows from the stage, which keeps at least these. */
const LEAST_STAGE_SHARE = 0.375;
const PANELS = {least: 2, most: 8, growth: 3};
/** A frame and three choices. */
const LEAST_MENU = 5;
/** What the map needs besides the stage's least share. */
const MAP_ROWS = 1;
const FIGURE_ROWS = 9;
/** With fewer rows, a frame would leave no room for what is in it. */
const ROWS_FOR_PANELS = 5;
/** Strike, Guard and Flee. */
const ACTS = 3;
/** Three offers, or none. */
const FEWEST_CHOICES = 4;
/** The stall, the two services, and two ways to buy nothing. */
const CAMP_CHOICES = {usual: 11, last: 9};
/** The knight, the duel, the war and the boss. */
const DOOR_STRIPS = 4;
const NOTE_ROWS = 2;
/** About what a row's key, label and columns take, in cells. */
const BESIDE_A_CALL = 56;
const STORY_ROWS = 8;
export const RESULT_ROWS = 11;
const MENU_WIDTH = {aftermath: 40, least: 104, most: 144, share: 0.6, leastLog: 36};

/** The rows that the panels need for what is vital, in frames and in strips, and in strips for this turn alone. */
type Needs = {readonly frames: number; readonly strips: number; readonly stripsNow: number};

/** The rows under the stage, and those of them that the panels get. */
type Shares = {readonly under: number; readonly panels: number};

// A render asks for these several times.
const needs = weakMemo<Memo<number, Needs>>();
const shares = weakMemo<Memo<string, Shares>>();

export function rowsNeeded(view: UprisingView, screen: ScreenSize): number {
	return sharesOf(view, screen).under;
}

export function panelRows(view: UprisingView, _rows: number, screen: ScreenSize): number {
	return sharesOf(view, screen).panels;
}

export function isFramed(view: UprisingView, {width, height}: Extent): boolean {
	return height >= Math.max(ROWS_FOR_PANELS, needsOf(view, width).frames);
}

/** The fight that the panels tell of. The ending tells the story instead. */
export function fightShown(view: UprisingView): Fight | null {
	return isRunOver(view.run) ? null : view.fight;
}

function sharesOf(view: UprisingView, screen: ScreenSize): Shares {
	return shares(view, () => memo())(`${screen.columns}x${screen.rows}`, () => shareOut(view, screen));
}

function shareOut(view: UprisingView, {columns, rows}: ScreenSize): Shares {
	const {frames, strips, stripsNow} = needsOf(view, columns);
	// Rows are kept for draws, so that a draw moves nothing, unless the figures would lose their heads by it.
	const menu = Math.max(menuRows(view), Math.min(rowsWithDraws(view), rows - PAGE_ROWS - FIGURE_ROWS - strips));
	const notes = rowsWithDraws(view) > FRAME.rows + HAND + ACTS ? 0 : noteRows(view);
	const most = rows - Math.round(LEAST_STAGE_SHARE * rows);
	const usual = usualRows(view, rows, most);
	const room = usual - menu;
	// Notes get their rows once the panels have their frames.
	const share = clamp(Math.max(Math.min(room, ROWS_FOR_PANELS), room - notes), PANELS.least, PANELS.most);
	const framed = Math.max(ROWS_FOR_PANELS, frames);
	// Whole calls come before what is not vital, and in a war, whose numbers leave them least room, before the stage.
	const isWar = fightShown(view)?.kind === 'war';
	const whole = Math.max(menu, menuRows(view) + (fightShown(view) ? 1 + secondRows(view, columns) : 0));
	// The rows that strips keep for a later turn are the menu's until then.
	const withCalls = (under: number, kept: number): Shares => ({
		under,
		panels: Math.min(kept, Math.max(under - whole, fightShown(view) ? stripsNow : kept)),
	});
	if (isWar && whole + framed <= rows - PAGE_ROWS - UNDER_STAGE.stage) return {under: whole + framed, panels: framed};
	if (isWar && menu + strips <= rows - PAGE_ROWS - FIGURE_ROWS) {
		return withCalls(Math.min(whole + strips, rows - PAGE_ROWS - FIGURE_ROWS), strips);
	}
	if (share >= framed) return {under: usual, panels: clamp(usual - whole, framed, share)};
	// For what is vital the stage gives up rows: a few to keep the frames, and otherwise as many as strips need.
	const withFrames = menu + notes + frames;
	if (share >= ROWS_FOR_PANELS && withFrames <= Math.min(usual + PANELS.growth, rows - PAGE_ROWS - UNDER_STAGE.stage)) {
		return {under: Math.max(usual, withFrames), panels: frames};
	}
	// A list scrolls sooner than a foe goes unread, but what lies ahead can wait.
	const allowed = fightShown(view) ? most - LEAST_MENU : (view.run.phase === 'doors' ? most - MAP_ROWS : most) - menu;
	const rival = view.run.phase === 'camp' ? tallestStrip(roadBlocks(view, STANDARD_PALETTE, false), columns) : 0;
	const panels = Math.max(share, Math.min(strips, allowed), Math.min(rival, most - LEAST_MENU));
	const forCalls = fightShown(view) ? Math.min(whole + panels, rows - PAGE_ROWS - FIGURE_ROWS) : 0;
	return withCalls(Math.max(usual, forCalls, Math.min(most, menu + panels)), panels);
}

/** For the calls that are too long for one row: as many as a hand is likely to hold. */
function secondRows({content, run: {clan}, fight}: UprisingView, columns: number): number {
	const long = clan.filter(one => callText(content, one, fight ? scaleOf(fight) : 1).length > columns - BESIDE_A_CALL);
	return long.length > 0 ? Math.min(HAND, 1 + Math.round((HAND * long.length) / clan.length)) : 0;
}

function usualRows(view: UprisingView, rows: number, most: number): number {
	const usual = clamp(
		Math.min(Math.floor(UNDER_STAGE.share * rows), rows - PAGE_ROWS - UNDER_STAGE.stage),
		UNDER_STAGE.least,
		UNDER_STAGE.most,
	);
	const wanted = menuRows(view) + (isRunOver(view.run) ? STORY_ROWS : ROWS_FOR_PANELS);
	const isLong = isRunOver(view.run) || view.run.phase === 'camp' || isPickingFollower(view);
	if (view.run.phase === 'doors') return Math.max(usual, FRAME.rows + FEWEST_CHOICES + NOTE_ROWS + DOOR_STRIPS);
	return isLong ? Math.max(usual, Math.min(wanted, most)) : usual;
}

function needsOf(view: UprisingView, width: number): Needs {
	return needs(view, () => memo())(width, () => measured(view, width));
}

function measured(view: UprisingView, width: number): Needs {
	const fight = fightShown(view);
	if (!fight) {
		const blocksOf = (framed: boolean): Block[] => roadBlocks(view, STANDARD_PALETTE, framed);
		const strips = leastStripRows(blocksOf(false), width);
		return {frames: leastFrameRows(blocksOf(true), width), strips, stripsNow: strips};
	}
	const [longest, now] = [longestBlocks(view, fight), fightBlocks(view, fight, STANDARD_PALETTE)];
	// What is told of a war's leader changes with the cursor.
	const withLeader = fight.kind === 'war' ? [now.with(0, {...itemAt(now, 0), lines: itemAt(longest, 0).lines})] : [];
	const all = [longest, now, ...withLeader];
	const strips = all.map(blocks => leastStripRows(blocks, width));
	return {
		frames: Math.max(...all.map(blocks => leastFrameRows(blocks, width))),
		strips: Math.max(...strips),
		stripsNow: itemAt(strips, strips.length - 1),
	};
}

/** The acts and a hand of some size, or more rows while there are more to choose from. */
export function turnRows(view: UprisingView, fight: Fight, hand = HAND): number {
	const {kind} = fight;
	const hasThirdAct = kind === 'duel' ? view.run.potions.length > 0 : kind !== 'war' && kind !== 'boss';
	return Math.max(hand + ACTS - Number(!hasThirdAct), playsOf(view, fight).length + Number(fight.undo !== null));
}

/** Those of a fight's menu with the largest hand that this run can bring forward. */
function rowsWithDraws(view: UprisingView): number {
	const fight = fightShown(view);
	return fight ? FRAME.rows + turnRows(view, fight, Math.min(LARGEST_HAND, HAND + drawsOf(view))) : 0;
}

function drawsOf({content, run}: UprisingView): number {
	const entries = [
		entryOf(content.knights, run.knight),
		...run.relics.map(({id}) => entryOf(content.relics, id)),
		...run.clan.map(follower => tradeOf(content, follower)),
	];
	const effects = entries.flatMap(({rules = []}) => rules.flatMap(rule => rule.do));
	return sumOf(effects, effect => (effect.verb === 'draw' ? effect.amount : 0));
}

/** The log stands beside the menu only where the menu loses nothing by it. */
export function menuWidth({run}: UprisingView, columns: number): number {
	if (run.phase === 'aftermath') return MENU_WIDTH.aftermath;
	const {least, most, share, leastLog} = MENU_WIDTH;
	return columns >= least + leastLog ? clamp(Math.round(share * columns), least, most) : columns;
}

/** Besides any that `menuRows` counts. */
function noteRows(view: UprisingView): number {
	return isRunOver(view.run) ? 0 : view.fight || view.run.phase === 'doors' ? 1 : NOTE_ROWS;
}

function isPickingFollower({run}: UprisingView): boolean {
	return run.phase === 'pick' && run.picks[0]?.kind !== 'offers';
}

function menuRows(view: UprisingView): number {
	const {run, fight} = view;
	if (isRunOver(view.run)) return RESULT_ROWS;
	if (run.phase === 'camp') return FRAME.rows + CAMP_CHOICES[run.stage === 'lastCamp' ? 'last' : 'usual'];
	if (isPickingFollower(view)) return FRAME.rows + run.clan.length + 2;
	if (fight) return FRAME.rows + turnRows(view, fight);
	const choices = run.phase === 'doors' ? (questionOf(view)?.choices.length ?? 0) : FEWEST_CHOICES;
	return FRAME.rows + choices + NOTE_ROWS;
}
