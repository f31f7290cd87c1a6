// How many rows the menu and the panels need. A fight keeps room for its longest texts, so the stage holds still.

import {itemAt, sumOf} from '../../../domain/lists.js';
import {type Memo, memo, weakMemo} from '../../../domain/memo.js';
import {questionOf} from '../../../domain/uprising/choices.js';
import {entryOf} from '../../../domain/uprising/entries.js';
import {playsOf} from '../../../domain/uprising/fight/turn.js';
import {HAND, LARGEST_HAND} from '../../../domain/uprising/numbers.js';
import {isRunOver, scaleOf, tradeOf} from '../../../domain/uprising/queries.js';
import type {Fight, UprisingView} from '../../../domain/uprising/shapes.js';
import {callText} from '../../../narration/uprising/entry-text.js';
import {STANDARD_PALETTE} from '../../../stage/kit/palette.js';
import {FRAME} from '../../parts/panel.js';
import type {Block} from './block.js';
import {leastFrameRows, leastStripRows, tallestStrip} from './block-rows.js';
import {fightBlocks, longestBlocks} from './fight-blocks.js';
import {roadBlocks} from './road-blocks.js';

/** With fewer rows, a frame would leave no room for what is in it. */
export const ROWS_FOR_PANELS = 5;
export const RESULT_ROWS = 11;
const STORY_ROWS = 8;
/** Strike, Guard and Flee. */
const ACTS = 3;
/** Three offers, or none. */
const FEWEST_CHOICES = 4;
/** The stall, the two services, and two ways to buy nothing. */
const CAMP_CHOICES = {usual: 11, last: 9};
/** The knight, the duel, the war and the boss. */
const DOOR_STRIPS = 4;
const NOTE_ROWS = 2;
/** The longest menu of doors, and the strips over it. */
export const DOOR_ROWS = FRAME.rows + FEWEST_CHOICES + NOTE_ROWS + DOOR_STRIPS;
/** About what a row's key, label and columns take, in cells. */
const BESIDE_A_CALL = 56;

/** The rows for what is vital. */
export type PanelNeeds = {
	readonly frames: number;
	readonly strips: number;
	/** For this turn alone, without the room that is kept for longer texts. */
	readonly stripsNow: number;
};

export type MenuNeeds = {
	/** A row for each choice, and the frame. */
	readonly choices: number;
	/** The same, with the largest hand that this run can bring forward. */
	readonly withDraws: number;
	/** The choices with a note, and with the second rows of long calls. */
	readonly withWholeCalls: number;
	/** For notes, besides any that `choices` counts. */
	readonly notes: number;
};

const panelNeeds = weakMemo<Memo<number, PanelNeeds>>();

/** The fight that the panels tell of. The ending tells the story instead. */
export function fightShown({run, fight}: UprisingView): Fight | null {
	return isRunOver(run) ? null : fight;
}

export function panelNeedsOf(view: UprisingView, width: number): PanelNeeds {
	const fight = fightShown(view);
	return panelNeeds(view, () => memo())(width, () =>
		fight ? fightPanelNeeds(view, fight, width) : roadPanelNeeds(view, width),
	);
}

function roadPanelNeeds(view: UprisingView, width: number): PanelNeeds {
	const strips = leastStripRows(roadBlocks(view, STANDARD_PALETTE, false), width);
	return {frames: rowsForFrames([roadBlocks(view, STANDARD_PALETTE, true)], width), strips, stripsNow: strips};
}

function fightPanelNeeds(view: UprisingView, fight: Fight, width: number): PanelNeeds {
	const longest = longestBlocks(view, fight);
	const shown = fightBlocks(view, fight, STANDARD_PALETTE);
	// What is told of a war's leader changes with the cursor.
	const now = fight.kind === 'war' ? shown.with(0, {...itemAt(shown, 0), lines: itemAt(longest, 0).lines}) : shown;
	const others = now === shown ? [longest] : [longest, shown];
	const stripsNow = leastStripRows(now, width);
	return {
		frames: rowsForFrames([now, ...others], width),
		strips: Math.max(stripsNow, ...others.map(blocks => leastStripRows(blocks, width))),
		stripsNow,
	};
}

function rowsForFrames(versions: readonly (readonly Block[])[], width: number): number {
	return Math.max(ROWS_FOR_PANELS, ...versions.map(blocks => leastFrameRows(blocks, width)));
}

/** Enough for the strip of either rival, which is what a purchase at camp is weighed against. */
export function rivalRows(view: UprisingView, width: number): number {
	return view.run.phase === 'camp' ? tallestStrip(roadBlocks(view, STANDARD_PALETTE, false), width) : 0;
}

export function menuNeedsOf(view: UprisingView, columns: number): MenuNeeds {
	const fight = fightShown(view);
	const choices = choiceRows(view);
	if (!fight) {
		const notes = isRunOver(view.run) ? 0 : view.run.phase === 'doors' ? 1 : NOTE_ROWS;
		return {choices, withDraws: choices, withWholeCalls: choices, notes};
	}
	const largestTurn = turnRows(view, fight, Math.min(LARGEST_HAND, HAND + drawsOf(view)));
	return {
		choices,
		withDraws: FRAME.rows + largestTurn,
		withWholeCalls: choices + 1 + secondRows(view, fight, columns),
		// The rows that are kept for draws hold the note until then.
		notes: largestTurn > HAND + ACTS ? 0 : 1,
	};
}

/** What a long list or the ending would like under the stage, with its panels. Anything else asks for nothing. */
export function longListRows(view: UprisingView): number {
	if (isRunOver(view.run)) return RESULT_ROWS + STORY_ROWS;
	return view.run.phase === 'camp' || isPickingFollower(view) ? choiceRows(view) + ROWS_FOR_PANELS : 0;
}

/** The acts and a hand of some size, or more rows while there are more to choose from. */
export function turnRows(view: UprisingView, fight: Fight, hand = HAND): number {
	const {kind} = fight;
	const hasThirdAct = kind === 'duel' ? view.run.potions.length > 0 : kind !== 'war' && kind !== 'boss';
	return Math.max(hand + ACTS - Number(!hasThirdAct), playsOf(view, fight).length + Number(fight.undo !== null));
}

function choiceRows(view: UprisingView): number {
	const {run, fight} = view;
	if (isRunOver(run)) return RESULT_ROWS;
	if (run.phase === 'camp') return FRAME.rows + CAMP_CHOICES[run.stage === 'lastCamp' ? 'last' : 'usual'];
	if (isPickingFollower(view)) return FRAME.rows + run.clan.length + 2;
	if (fight) return FRAME.rows + turnRows(view, fight);
	const choices = run.phase === 'doors' ? (questionOf(view)?.choices.length ?? 0) : FEWEST_CHOICES;
	return FRAME.rows + choices + NOTE_ROWS;
}

function isPickingFollower({run}: UprisingView): boolean {
	return run.phase === 'pick' && run.picks[0]?.kind !== 'offers';
}

/** For the calls that are too long for one row: as many as a hand is likely to hold. */
function secondRows({content, run: {clan}}: UprisingView, fight: Fight, columns: number): number {
	const long = clan.filter(one => callText(content, one, scaleOf(fight)).length > columns - BESIDE_A_CALL);
	return long.length > 0 ? Math.min(HAND, 1 + Math.round((HAND * long.length) / clan.length)) : 0;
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
