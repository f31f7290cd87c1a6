// Whoever is passed over grows eager. So the weak catch up, the strong can be saved, and no call is always the best.

import type {Draft} from '../draft.js';
import {MOST_EAGER} from '../numbers.js';
import type {Follower} from '../shapes.js';

/** As a turn closes, so that a call keeps one strength all through it. A rally passes nobody over. */
export function settleEagerness({run, battle: {hand, called}}: Draft): void {
	if (called.length === 0) return;
	run.clan = run.clan.map(follower => {
		if (!hand.includes(follower.id)) return follower;
		return withEagerness(follower, called.includes(follower.id) ? 0 : Math.min(MOST_EAGER, follower.eager + 1));
	});
}

/** Spelled out, so that all followers have one layout. */
function withEagerness(follower: Follower, eager: number): Follower {
	const {id, name, trade, rank, growth} = follower;
	return eager === follower.eager ? follower : {id, name, trade, rank, eager, growth};
}
