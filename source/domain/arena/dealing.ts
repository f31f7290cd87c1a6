import {itemAt, type Pair, SIDES} from '../lists.js';
import {abilitiesWith} from './gear.js';
import type {ArenaEvent, Gear, PlayerState} from './shapes.js';

/** Retells a finished deal item by item, to each player in turn, and then the weapons. */
export function dealingEvents(players: Pair<PlayerState>, hands: Pair<readonly Gear[]>): ArenaEvent[] {
	const gear = hands[0].flatMap((_, place) =>
		SIDES.map((player): ArenaEvent => {
			const wornSoFar = hands[player].slice(0, place + 1).filter(item => players[player].gear.includes(item));
			const item = itemAt(hands[player], place);
			const abilities = abilitiesWith(players[player].basic, wornSoFar, 1);
			return {type: 'gear', player, item, worn: wornSoFar.includes(item), abilities};
		}),
	);
	return [...gear, ...SIDES.map((player): ArenaEvent => ({type: 'weapon', player, weapon: players[player].weapon}))];
}
