// Whether a play throws the fight or a follower away, when another way through the turn does not.

import {previewOf} from '../../../domain/uprising/fight/preview.js';
import {type Play, playsOf} from '../../../domain/uprising/fight/turn.js';
import type {UprisingView} from '../../../domain/uprising/shapes.js';
import {lossesAfter, willDraw} from './outcomes.js';

/** A hand of quick calls and a belt of potions can be played in more orders than a key can wait for. */
const MOST_PREVIEWS = 2000;

/** One of the shortest ways to live through the turn, if after this play there is none. */
export function wayOutInstead(view: UprisingView, play: Play): readonly Play[] | undefined {
	if (waysThrough(view, [play]) !== 'none') return undefined;
	const way = waysThrough(view, view.fight ? playsOf(view, view.fight) : []);
	return typeof way === 'string' ? undefined : way;
}

/** An act that would lose fewer for good than this play, and not the fight, with the names of those whom each would lose. */
export function cheaperAct(
	view: UprisingView,
	play: Play,
): {act: Play; lost: readonly string[]; lostInstead: readonly string[]} | undefined {
	const isAct = ({kind}: Play): boolean => kind === 'strike' || kind === 'guard';
	if (view.fight?.kind !== 'war' || !isAct(play)) return undefined;
	const lost = lossesAfter(view, [previewOf(view, play)]).mourned;
	for (const act of playsOf(view, view.fight).filter(isAct)) {
		const preview = previewOf(view, act);
		const lostInstead = lossesAfter(view, [preview]).mourned;
		if (preview.after.fight?.outcome !== 'lost' && lostInstead.length < lost.length) return {act, lost, lostInstead};
	}
	return undefined;
}

/** Whether something more can be played after this, with which the turn may yet be survived. */
export function mayBeSaved(view: UprisingView, play: Play): boolean {
	const {after, endsTurn} = previewOf(view, play);
	if (endsTurn || !after.fight) return false;
	const more = playsOf(after, after.fight).filter(({kind}) => kind === 'call' || kind === 'drink');
	return willDraw(after) || waysThrough(after, more) !== 'none';
}

/** Those who are yet to step forward are not known, so a call that brings them on is neither safe nor fatal. */
function waysThrough(view: UprisingView, firsts: readonly Play[]): readonly Play[] | 'none' | 'unknown' {
	const waiting = firsts.map(play => ({from: view, play, way: [play]}));
	let isKnown = true;
	for (const {from, play, way} of waiting) {
		if (waiting.length > MOST_PREVIEWS) return 'unknown';
		const {after, endsTurn} = previewOf(from, play);
		if (!after.fight || after.fight.outcome === 'lost') continue;
		if (endsTurn) return way;
		if (willDraw(after)) isKnown = false;
		waiting.push(...playsOf(after, after.fight).map(next => ({from: after, play: next, way: [...way, next]})));
	}
	return isKnown ? 'none' : 'unknown';
}
