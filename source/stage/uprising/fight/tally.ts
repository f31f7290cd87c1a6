// A turn as it builds up: the links of its chain by name, and its damage so far.

import type {Source} from '../../../domain/uprising/shapes.js';
import {nameOfSource} from '../../../narration/uprising/entry-text.js';
import type {Point} from '../../kit/effects.js';
import {drawRising} from '../../kit/glint.js';
import {lettered} from '../../kit/lettering.js';
import {arc, clamp, progress} from '../../kit/motion.js';
import {PAINTS} from '../../kit/palette.js';
import {cellAt, stroke} from '../../kit/sketch.js';
import type {Paints} from '../../kit/sprite.js';
import {relicSprite} from '../art/pictures.js';
import {caption, type Plate, PLATES} from '../captions.js';
import {FOLLOWER} from '../followers.js';
import {weightOf} from '../timeline.js';
import {type FightFrame, markOf} from './marks.js';
import {colourOfStatus} from './statuses.js';

type Link = {readonly source: Source; readonly title: string; readonly times: number; readonly age: number};

const LINGERING = 900;
const MOST_LINKS = 5;
const POP_TIME = 140;
/** From the weight at which each begins. */
const HEATS: readonly (readonly [weight: number, paints: Paints])[] = [
	[8, {X: PAINTS.W, x: PAINTS.P}],
	[4, {X: PAINTS.Y, x: PAINTS.R}],
	[2, {X: PAINTS.M, x: PAINTS.O}],
	[0, {X: PAINTS.W, x: PAINTS.Y}],
];

export function isChaining({recent}: FightFrame): boolean {
	return recent.some(({event, age}) => event.type === 'triggered' && age < LINGERING);
}

/** The sources that have fired, the latest last, each with how often it has. */
export function drawChain(frame: FightFrame): void {
	const {canvas, view, line, ground, recent} = frame;
	if (!isChaining(frame)) return;
	const links = new Map<string, Link>();
	for (const {event, cue, age} of recent) {
		if (event.type !== 'triggered' || age >= LINGERING) continue;
		const key = `${event.source.kind} ${event.source.id}`;
		const times = (links.get(key)?.times ?? 0) + 1;
		links.delete(key);
		links.set(key, {source: event.source, title: nameOfSource(cue.beat.after, event.source), times, age});
	}
	const {x, height} = markOf(frame, 0);
	const lines = clamp(Math.floor((ground - height) / line), 2, MOST_LINKS);
	const shown = [...links.values()].slice(-lines);
	const top = Math.max(0, ground - height - 1 - lines * line);
	for (const [place, {source, title, times, age}] of shown.entries()) {
		const [text, background] = plateOf(source);
		const isLatest = place === shown.length - 1;
		const name = title + (times > 1 ? ` ×${times}` : '');
		caption(frame, name, {x: x + 2, y: top + place * line}, isLatest ? [text, background] : [background, PAINTS.k], 26);
		if (source.kind !== 'relic' || !isLatest || age >= 3 * POP_TIME) continue;
		const y = Math.max(10, top + 6) - arc(age / (3 * POP_TIME));
		canvas.stand(relicSprite(view.content, source.id), x - 5 - (name.length / 2 + 1) / canvas.scale, y);
	}
}

function plateOf({kind, id, who}: Source): Plate {
	if (kind === 'status') return [PAINTS.k, colourOfStatus(id)];
	return kind === 'relic' ? PLATES.chosen : [PAINTS.k, who === 0 ? PAINTS.W : PAINTS.P];
}

/** It shows once a turn is more than one ordinary blow, and grows and heats up with it. */
export function drawTotal(frame: FightFrame): void {
	const {canvas, fine, zoom, fight, ground, clock} = frame;
	const last = frame.recent.findLast(
		({cue: {beat}, since}) => since >= 0 && (beat.after.fight?.dealt ?? 0) > (beat.before.fight?.dealt ?? 0),
	);
	const turn = last?.cue.beat.after.fight;
	if (!last || !turn || last.since >= LINGERING) return;
	const weight = weightOf(turn.dealt, fight);
	if (weight < 1 || (weight < 2 && last.cue.beat.before.fight?.dealt === 0)) return;
	const art = lettered(String(turn.dealt), weight >= 2 || zoom > 1 ? 'large' : 'small');
	if (!art) return;
	const size = Math.min(
		Math.floor(weight >= 4 ? zoom + 1 : weight >= 2 ? zoom : 1),
		Math.max(1, Math.floor(fine.height / 22)),
	);
	const hop = last.since < POP_TIME ? Math.round(arc(progress(last.since, 0, POP_TIME))) : 0;
	const [width, height] = [art.width * size, art.height * size];
	// It hangs over the followers, whose part is done, and leaves the blows in view. It must not hide the next ones.
	const isLow = height > (ground - FOLLOWER.height + 2) * zoom;
	if (isLow && turn.turn !== fight.turn) return;
	const x = Math.max(width / 2 + 1, (frame.hand.first + frame.hand.gap - 2) * zoom);
	const foot: Point = {x, y: Math.max(height + 1, (ground - FOLLOWER.height - 1) * zoom) - hop * zoom};
	const paints = HEATS.find(([least]) => weight >= least)?.[1] ?? {};
	if (weight >= 4) drawRising(canvas, {x: x / zoom, y: foot.y / zoom + 2}, clock, PAINTS.Y, 8, width / zoom + 12);
	fine.stand(art, foot.x, foot.y, {paints, width, height, sketched: true});
	const text = ` ${turn.dealt} in all `;
	const {column, row} = cellAt(fine, {x: foot.x, y: foot.y - height});
	fine.sketches.push(() => [stroke(text, {column: column - Math.floor(text.length / 2), row}, true)]);
}
