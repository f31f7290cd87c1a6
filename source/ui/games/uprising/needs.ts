// How many rows the menu and the panels need. A fight keeps room for its longest texts, so the stage holds still.

import {itemAt, sumOf} from '../../../domain/lists.js';
import {type Memo, memo, weakMemo} from '../../../domain/memo.js';
import {questionOf} from '../../../domain/uprising/choices.js';
import {entryOf} from '../../../domain/uprising/entries.js';
import {playsOf} from '../../../domain/uprising/fight/turn.js';
import {HAND, LARGEST_HAND} from '../../../domain/uprising/numbers.js';
import {doorOf, isRunOver, scaleOf, tradeOf} from '../../../domain/uprising/queries.js';
import type {Fight, UprisingView} from '../../../domain/uprising/shapes.js';
import {callText} from '../../../narration/uprising/entry-text.js';
import {STANDARD_PALETTE} from '../../../stage/kit/palette.js';
import {FRAME} from '../../parts/panel.js';
import type {Row} from '../../text/row.js';
import type {Block} from './block.js';
import {bandRows, fullestFrameRows, leastFrameRows, leastStripRows, tallestStrip} from './block-rows.js';
import {fightBlocks, longestBlocks} from './fight-blocks.js';
import {difficultyBand} from './in-force.js';
import {isWhole, offerRows} from './offer-rows.js';
import {roadBlocks, trialsAhead} from './road-blocks.js';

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
/** The fewest in which each of its choices has its note. */
const OVEN_ROWS = 6;
/** Two ways to take none of an event's options, and a note. */
const BESIDE_OPTIONS = 3;
/** The longest menu of doors, and the strips over it. */
export const DOOR_ROWS = FRAME.rows + FEWEST_CHOICES + NOTE_ROWS + DOOR_STRIPS;
/** About what a row's key, label and columns take, in cells. */
const BESIDE_A_CALL = {wordy: 56, terse: 50};
/** A narrower menu drops the words from its columns sooner than cut a call. */
export const WORDY_MENU = 100;

/** The rows for what is vital. */
export type PanelNeeds = {
	readonly frames: number;
	readonly strips: number;
	/** For this turn alone, without the room that is kept for longer texts. */
	readonly stripsNow: number;
	/** For the difficulty's rules under the panels. `frames` counts them, but strips can do without. */
	readonly band: number;
};

export type MenuNeeds = {
	/** A row for each choice, and the frame. */
	readonly choices: number;
	/** The same, with the largest hand that this run can bring forward. */
	readonly withDraws: number;
	/** The choices with a note, and with the second rows of long calls or wares. */
	readonly withWholeCalls: number;
	/** For notes, besides any that `choices` counts. */
	readonly notes: number;
};

const panelNeeds = weakMemo<Memo<number, PanelNeeds>>();

/** The fight that the panels tell of. The ending tells the story instead. */
export function fightShown({run, fight}: UprisingView): Fight | null {
	return isRunOver(run) ? null : fight;
}

/** The difficulty's rules in the fight that is on, or at camp in the next one. */
export function bandOf(view: UprisingView): Row[] {
	const fight = view.run.phase === 'camp' ? trialsAhead(view)[0]?.fight : fightShown(view);
	return fight ? difficultyBand(view, fight) : [];
}

export function panelNeedsOf(view: UprisingView, width: number): PanelNeeds {
	const fight = fightShown(view);
	return panelNeeds(view, () => memo())(width, () => {
		const {frames, strips, stripsNow} = fight ? fightPanelNeeds(view, fight, width) : roadPanelNeeds(view, width);
		const band = bandRows(bandOf(view), {width, height: Infinity}).length;
		return {frames: frames + band, strips, stripsNow, band};
	});
}

function roadPanelNeeds(view: UprisingView, width: number): Omit<PanelNeeds, 'band'> {
	const strips = leastStripRows(roadBlocks(view, STANDARD_PALETTE, false), width);
	return {frames: rowsForFrames([roadBlocks(view, STANDARD_PALETTE, true)], width), strips, stripsNow: strips};
}

function fightPanelNeeds(view: UprisingView, fight: Fight, width: number): Omit<PanelNeeds, 'band'> {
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

/** All that the frames of a stop on the road have to tell. */
export function fullestRoadRows(view: UprisingView, width: number): number {
	return Math.max(ROWS_FOR_PANELS, fullestFrameRows(roadBlocks(view, STANDARD_PALETTE, true), width));
}

function rowsForFrames(versions: readonly (readonly Block[])[], width: number): number {
	return Math.max(ROWS_FOR_PANELS, ...versions.map(blocks => leastFrameRows(blocks, width)));
}

/** Enough for the strip of either rival, which is what a purchase at camp is weighed against. */
export function rivalRows(view: UprisingView, width: number): number {
	return view.run.phase === 'camp' ? tallestStrip(roadBlocks(view, STANDARD_PALETTE, false), width) : 0;
}

/** `width` is the menu's. */
export function menuNeedsOf(view: UprisingView, width: number): MenuNeeds {
	const fight = fightShown(view);
	const choices = choiceRows(view);
	if (!fight) {
		const notes = isRunOver(view.run) ? 0 : view.run.phase === 'doors' ? 1 : NOTE_ROWS;
		const long = longOffers(view, width);
		if (view.run.phase === 'camp') return {choices, withDraws: choices, withWholeCalls: choices + 1 + long, notes};
		// The first long offer takes one of the note's rows.
		const whole = choices + Math.max(0, long - 1);
		return {choices: whole, withDraws: whole, withWholeCalls: whole, notes};
	}
	const largestTurn = turnRows(view, fight, Math.min(LARGEST_HAND, HAND + drawsOf(view)));
	return {
		choices,
		withDraws: FRAME.rows + largestTurn,
		withWholeCalls: choices + 1 + secondRows(view, fight, width),
		// The rows that are kept for draws hold the note until then.
		notes: largestTurn > HAND + ACTS ? 0 : 1,
	};
}

/** What a long list or the ending would like under the stage, with its panels. Anything else asks for nothing. */
export function longListRows(view: UprisingView): number {
	if (isRunOver(view.run)) return RESULT_ROWS + STORY_ROWS;
	return view.run.phase === 'camp' || isPickingFollower(view) ? choiceRows(view) + ROWS_FOR_PANELS : 0;
}

/** An oven and an event have too little to say to fill the usual menu. */
export function footerRows(view: UprisingView): number | undefined {
	const {content, run} = view;
	const door = doorOf(run);
	if (run.phase === 'oven') return FRAME.rows + OVEN_ROWS;
	if (run.phase !== 'event' || door?.kind !== 'event') return undefined;
	return FRAME.rows + entryOf(content.events, door.event).options.length + BESIDE_OPTIONS;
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

/** Those that need a second row. */
function longOffers(view: UprisingView, width: number): number {
	const {
		phase,
		stall,
		picks: [pick],
	} = view.run;
	const offers = phase === 'camp' ? stall : phase === 'pick' && pick?.kind === 'offers' ? pick.offers : [];
	return offerRows(view, offers, width).filter(offer => !isWhole(offer, width)).length;
}

/** For the calls that are too long for one row: as many as a hand is likely to hold. */
function secondRows({content, run: {clan}}: UprisingView, fight: Fight, width: number): number {
	const beside = BESIDE_A_CALL[width < WORDY_MENU && fight.kind !== 'war' ? 'terse' : 'wordy'];
	const long = clan.filter(one => callText(content, one, scaleOf(fight)).length > width - beside);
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
