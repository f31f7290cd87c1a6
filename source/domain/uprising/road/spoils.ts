// What a fight leaves behind: the spoils of a win, or the cost of a defeat.

import {type WeaponName, WEAPONS} from '../../arena/weapons.js';
import {itemAt} from '../../lists.js';
import type {Draft} from '../draft.js';
import {changeGold} from '../fight/effects.js';
import {honouredIn, mournedIn, purseOf} from '../fight/stakes.js';
import {CONSOLATIONS, OFFERS} from '../numbers.js';
import {actOf, doorOf} from '../queries.js';
import type {Fight} from '../shapes.js';
import {always, followerOffers, type Luck, type RarityOdds, relicOffers} from './offers.js';
import {candidatesFor, changeCandles, offer, partWith, promote} from './outcomes.js';

const DUEL_ODDS: RarityOdds = {rare: 15, uncommon: 45};

export function reward(draft: Draft, fight: Fight, luck: Luck): void {
	const {rows, prize} = actOf(draft);
	const {kind, players} = fight;
	const door = doorOf(draft.run);
	const honoured = honouredIn(draft.run, fight).map(({id}) => id);
	promote(draft, honoured);
	if (kind === 'war') {
		for (const follower of mournedIn(draft.run, fight)) partWith(draft, follower, 'lost');
		changeGold(draft, prize);
	} else if (players) {
		changeGold(draft, purseOf(draft, fight));
		offer(draft, relicOffers(draft, DUEL_ODDS, luck));
		const [ours, {weapon}] = players;
		const isLastDuel = draft.run.act === draft.content.acts.length;
		if (!isLastDuel && couldBeBetter(weapon, ours.weapon)) offer(draft, [{kind: 'weapon', weapon, price: 0}]);
	} else if (door && 'gold' in door) {
		const odds = itemAt(rows, draft.run.path.length - 1);
		changeGold(draft, door.gold);
		if (kind === 'elite') offer(draft, relicOffers(draft, odds, luck));
		offer(draft, followerOffers(draft, odds, luck, OFFERS, door.family));
	}
}

/** With no relic at all, one lost duel would tend to lose the next. */
export function offerConsolation(draft: Draft, luck: Luck): void {
	offer(draft, relicOffers(draft, always('common'), luck, CONSOLATIONS));
}

/** More swings or a higher roll. Anything else would be a question with one answer. */
function couldBeBetter(weapon: WeaponName, than: WeaponName): boolean {
	const [theirs, ours] = [WEAPONS[weapon], WEAPONS[than]];
	return theirs.swings > ours.swings || theirs.damage.max > ours.damage.max;
}

/** Any defeat puts out a candle. On the road or in a war, whoever was called last stays behind to cover the retreat. */
export function suffer(draft: Draft, {kind, past}: Fight): void {
	const candidates = candidatesFor(draft.run, 'dismiss');
	const last = past.flatMap(turn => turn.called).at(-1);
	// With nobody called, it is the best: keeping still must not be a way to lose a burden.
	const rearguard =
		candidates.find(({id}) => id === last) ?? candidates.toSorted((one, other) => other.rank - one.rank)[0];
	if (kind !== 'duel' && rearguard) partWith(draft, rearguard, 'lost');
	changeCandles(draft, -1);
}
