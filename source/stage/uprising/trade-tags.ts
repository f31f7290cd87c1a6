import {idOfFollower} from '../../domain/uprising/choices.js';
import type {Content} from '../../domain/uprising/entries.js';
import {tradeOf} from '../../domain/uprising/queries.js';
import type {Follower} from '../../domain/uprising/shapes.js';
import {caption, lineBelow, linesBelow, PLATES} from './captions.js';
import type {Frame} from './frame.js';

/**
 * The trades of followers who stand in line, under their names, if there is a line for that. Where any is longer than the `room`
 * that each has, only the highlighted one's is told.
 */
export function drawTradeTags(
	frame: Frame,
	content: Content,
	line: readonly {readonly follower: Follower; readonly x: number}[],
	room: number,
): void {
	if (linesBelow(frame) < 2) return;
	const tags = line.map(({follower, x}) => ({
		x,
		choice: idOfFollower(follower),
		trade: tradeOf(content, follower).name,
	}));
	const allFit = tags.every(({trade}) => trade.length <= room);
	for (const {x, choice, trade} of tags) {
		if (!allFit && choice !== frame.highlighted) continue;
		caption(frame, trade, {x, y: lineBelow(frame, 1)}, PLATES.quiet, allFit ? room : 2 * room, {choice});
	}
}
