// How many rows the menu and the panels need.

import {type Memo, memo, weakMemo} from '../../../domain/memo.js';
import {questionOf} from '../../../domain/uprising/choices.js';
import {entryOf} from '../../../domain/uprising/entries.js';
import {playsOf} from '../../../domain/uprising/fight/turn.js';
import {HAND} from '../../../domain/uprising/numbers.js';
import {doorOf, isRunOver} from '../../../domain/uprising/queries.js';
import type {Fight, UprisingView} from '../../../domain/uprising/shapes.js';
import {STANDARD_PALETTE} from '../../../stage/kit/palette.js';
import {FRAME} from '../../parts/panel.js';
import type {Block} from './block.js';
import {type Band, difficultyBand, NO_BAND} from './difficulty-lines.js';
import {steadyBlocks} from './fight-blocks.js';
import {fullestFrameRows, leastFrameRows} from './frames.js';
import {numberCut, offerRows} from './offer-rows.js';
import {roadBlocks, trialsAhead} from './road-blocks.js';
import {bandRows, type StripNeeds, stripNeeds, tallestStrip} from './strips.js';

/** With fewer rows, a frame would leave no room for what is in it. */
export const ROWS_FOR_PANELS = 5;
export const RESULT_ROWS = 11;
const STORY_ROWS = 8;
/** Strike, Guard and Flee. */
export const ACTS = 3;
/** A frame and three choices. */
export const LEAST_MENU = 5;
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
/** The rows for what is vital. */
export type PanelNeeds = {
	readonly frames: number;
	/** For the difficulty's rules under the panels. `frames` counts them, but strips can do without. */
	readonly band: number;
	/** What those rows tell. */
	readonly rules: Band;
	/** Worked out only if asked for: it is most of the work, and a screen with room for frames has no use for it. */
	readonly inStrips: () => StripNeeds;
};

export type MenuNeeds = {
	/** A row for each choice, and the frame. */
	readonly least: number;
	/** The choices with a note, and with the second rows of long offers. */
	readonly whole: number;
	/** For notes, besides any that `least` counts. */
	readonly notes: number;
};

const panelNeeds = weakMemo<Memo<number, PanelNeeds>>();

/** The fight that the panels tell of. The ending tells the story instead. */
export function fightShown({run, fight}: UprisingView): Fight | null {
	return isRunOver(run) ? null : fight;
}

/** The difficulty's rules in the fight that is on, or at camp in the next one. */
function bandOf(view: UprisingView): Band {
	const fight = view.run.phase === 'camp' ? trialsAhead(view)[0]?.fight : fightShown(view);
	return fight && !fight.outcome ? difficultyBand(view, fight) : NO_BAND;
}

export function panelNeedsOf(view: UprisingView, width: number): PanelNeeds {
	const fight = fightShown(view);
	return panelNeeds(view, () => memo())(width, () => {
		const blocksOf = (framed: boolean): Block[] => roadBlocks(view, STANDARD_PALETTE, framed);
		const strips = fight ? steadyBlocks(view, fight) : blocksOf(false);
		const rules = bandOf(view);
		const band = bandRows(rules.whole.slice(-1), {width, height: Infinity}).length;
		const frames = Math.max(ROWS_FOR_PANELS, leastFrameRows(fight ? strips : blocksOf(true), width)) + band;
		let known: StripNeeds | undefined;
		return {frames, band, rules, inStrips: () => (known ??= stripNeeds(strips, width))};
	});
}

/** All that the frames of a stop on the road have to tell. */
export function fullestRoadRows(view: UprisingView, width: number): number {
	return Math.max(ROWS_FOR_PANELS, fullestFrameRows(roadBlocks(view, STANDARD_PALETTE, true), width));
}

/** Enough for the strip of either rival, which is what a purchase at camp is weighed against. */
export function rivalRows(view: UprisingView, width: number): number {
	return view.run.phase === 'camp' ? tallestStrip(roadBlocks(view, STANDARD_PALETTE, false), width) : 0;
}

/** On the road. `width` is the menu's. */
export function menuNeedsOf(view: UprisingView, width: number): MenuNeeds {
	const choices = choiceRows(view);
	const notes = isRunOver(view.run) ? 0 : view.run.phase === 'doors' ? 1 : NOTE_ROWS;
	if (view.run.phase === 'camp') return {least: choices, whole: choices + 1, notes};
	// The first long offer takes one of the note's rows.
	const whole = choices + Math.max(0, longOffers(view, width) - 1);
	return {least: whole, whole, notes};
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

/** The acts and a usual hand, or more rows while there are more to choose from. */
export function turnRows(view: UprisingView, fight: Fight): number {
	const {kind} = fight;
	const hasThirdAct = kind === 'duel' ? view.run.potions.length > 0 : kind !== 'war' && kind !== 'boss';
	return Math.max(HAND + ACTS - Number(!hasThirdAct), playsOf(view, fight).length + Number(fight.undo !== null));
}

/** In a crowd, those who cannot be called give up their rows, but for the one that undoes a call. */
export function handRows(view: UprisingView, fight: Fight): number {
	const plays = playsOf(view, fight);
	const calls = plays.filter(({kind}) => kind === 'call').length;
	const isCrowd = fight.hand.length + plays.length - calls > turnRows(view, fight);
	return isCrowd ? calls + Number(fight.undo !== null) : fight.hand.length;
}

function choiceRows(view: UprisingView): number {
	const {run} = view;
	if (isRunOver(run)) return RESULT_ROWS;
	if (run.phase === 'camp') return FRAME.rows + CAMP_CHOICES[run.stage === 'lastCamp' ? 'last' : 'usual'];
	if (isPickingFollower(view)) return FRAME.rows + run.clan.length + 2;
	const choices = run.phase === 'doors' ? (questionOf(view)?.choices.length ?? 0) : FEWEST_CHOICES;
	return FRAME.rows + choices + NOTE_ROWS;
}

function isPickingFollower({run}: UprisingView): boolean {
	return run.phase === 'pick' && run.picks[0]?.kind !== 'offers';
}

/** Those that need a second row. */
function longOffers(view: UprisingView, width: number): number {
	const [pick] = view.run.picks;
	const offers = view.run.phase === 'pick' && pick?.kind === 'offers' ? pick.offers : [];
	return numberCut(offerRows(view, offers, width), width);
}
