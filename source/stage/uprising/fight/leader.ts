// Points out the fighter on whom a war's rival has its eye.

import {idOfFollower} from '../../../domain/uprising/choices.js';
import {leaderOf} from '../../../domain/uprising/fight/armies.js';
import type {Troop} from '../../../domain/uprising/shapes.js';
import type {Point} from '../../kit/effects.js';
import {caption, PLATES} from '../captions.js';
import type {FightFrame} from './marks.js';
import {isChaining} from './tally.js';

/** Whoever leads, or would if the highlighted call were made. */
export function leaderShown({fight, view, highlighted}: FightFrame): Troop | undefined {
	if (fight.kind !== 'war' || fight.outcome) return undefined;
	const [army] = fight.armies;
	const next = view.run.clan.find(one => fight.hand.includes(one.id) && idOfFollower(one) === highlighted);
	return army.find(({follower, health}) => follower === next?.id && health > 0) ?? army[leaderOf(fight)];
}

export function drawLeaderSign(frame: FightFrame, {x, y}: Point): void {
	// The names of a chain's rules hang in the same place.
	if (isChaining(frame)) return;
	caption(frame, 'Leader', {x, y: Math.max(0, y - frame.line / 2)}, PLATES.chosen);
}
