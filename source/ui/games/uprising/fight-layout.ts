// How a fight shares out the screen. The stage's rows are settled as it begins, and each turn divides the rest.

import {foeOf} from '../../../domain/uprising/entries.js';
import {HAND, LARGEST_HAND} from '../../../domain/uprising/numbers.js';
import {doorOf} from '../../../domain/uprising/queries.js';
import type {Fight, UprisingView} from '../../../domain/uprising/shapes.js';
import {callNow} from '../../../narration/uprising/call-text.js';
import {tersestText} from '../../../narration/uprising/terse-text.js';
import {clamp} from '../../../stage/kit/motion.js';
import type {ScreenSize} from '../../../terminal/layer.js';
import {PAGE_ROWS} from '../../parts/page.js';
import {FRAME} from '../../parts/panel.js';
import {ACTS, handRows, LEAST_MENU, panelNeedsOf, turnRows} from './needs.js';
import {tradeWithRank} from './parts.js';
import {type Room, type Shares, STAGE} from './room.js';

/** The panels of a foe with no rule and of any other, as strips and in frames. */
const PANELS = {plain: {strips: 2, frames: 5}, ruled: {strips: 3, frames: 7}};
const MOST_FRAME_ROWS = 8;
/** For what is not vital, such as the foe's move after this one. */
const BEYOND_VITAL = 2;
const NOTE_ROWS = 1;
const USUAL_MENU = FRAME.rows + HAND + ACTS + NOTE_ROWS;
/** The acts can share one. */
const ACT_LINE = 1;
/** About what a row's key and columns take at their widest, in cells. */
const BESIDE_A_CALL = {war: 39, other: 35};
/** From here on, the difficulties' rules are apt to need rows of their own. */
const BANDED_DIFFICULTY = 2;

export function fightShares(view: UprisingView, fight: Fight, room: Room, screen: ScreenSize): Shares {
	const under = rowsUnderStage(view, fight, room, screen.rows);
	return {under, panels: panelRowsOf(view, fight, under, screen.columns)};
}

/** It rests on nothing that a fight can change, so the stage never jumps. */
function rowsUnderStage(view: UprisingView, fight: Fight, room: Room, rows: number): number {
	const {strips, frames} = PANELS[isPlain(view, fight) ? 'plain' : 'ruled'];
	const figures = fight.kind === 'duel' ? STAGE.champions : STAGE.figures;
	const band = Number(view.run.difficulty >= BANDED_DIFFICULTY);
	const leaving = (stage: number): number => rows - PAGE_ROWS - stage;
	return Math.max(
		room.usual,
		Math.min(FRAME.rows + LARGEST_HAND + ACTS + strips + band, leaving(figures)),
		Math.min(USUAL_MENU + frames + band, leaving(STAGE.fight)),
		Math.min(room.usual + BEYOND_VITAL + band, leaving(STAGE.tall)),
	);
}

/** One foe, with no rule. The door is asked, since those on the field can be replaced. */
function isPlain({content, run}: UprisingView, {kind}: Fight): boolean {
	const door = doorOf(run);
	const [only, another] = kind === 'minions' && door && 'foes' in door ? door.foes : [];
	return only !== undefined && another === undefined && !foeOf(content, only).rules?.length;
}

/**
 * Health, statuses, moves and rules come first, then the calls in full, then the rest of what is vital and the difficulty's rules,
 * then a row for each act, and then the menu's note.
 */
function panelRowsOf(view: UprisingView, fight: Fight, under: number, width: number): number {
	const {frames, band, inStrips} = panelNeedsOf(view, width);
	const long = longCalls(view, fight, width);
	const besideChoices = under - FRAME.rows - turnRows(view, fight) - long;
	const besideNote = besideChoices - NOTE_ROWS;
	if (frames <= Math.min(besideChoices, under - USUAL_MENU))
		return clamp(besideNote, frames, Math.max(MOST_FRAME_ROWS, frames + BEYOND_VITAL));
	const {loose, strips, firm} = inStrips();
	const most = under - Math.max(LEAST_MENU, FRAME.rows + handRows(view, fight) + ACT_LINE);
	const least = Math.min(firm.find(rows => rows <= most) ?? Math.min(...firm), under - LEAST_MENU);
	// A potion that shares the acts' row has no columns.
	const potionRows = Number(fight.kind === 'duel' && view.run.potions.length > 0);
	const whole = [strips + band, strips].find(rows => rows <= most - long - potionRows) ?? 0;
	return Math.max(least, whole, Math.min(besideChoices, frames - 1, Math.max(loose + band, besideNote)));
}

/** Those of the hand that are apt to need a second row, even at their tersest. */
function longCalls(view: UprisingView, {kind, hand}: Fight, width: number): number {
	const followers = hand.flatMap(id => view.run.clan.filter(one => one.id === id));
	const room = width - BESIDE_A_CALL[kind === 'war' ? 'war' : 'other'];
	return followers.filter(one => (tradeWithRank(view.content, one) + tersestText(callNow(view, one))).length > room)
		.length;
}
