// One battle as a view and events. The Arena's series and the campaign's duels both tell theirs this way.

import {opposite, pairOf, withSide} from '../lists.js';
import type {Arena} from './arena.js';
import {abilitiesIn, startingHealthOf} from './gear.js';
import type {Bout, BoutEvent} from './shapes.js';

/** Who strikes first stays hidden until it is announced, since it may rest on a coin toss. */
export function boutOf(arena: Arena, {announced}: {readonly announced: boolean}): Bout {
	const {players, health, round, swings, first, outcome} = arena.snapshot();
	return {
		players,
		abilities: pairOf(side => abilitiesIn(players[side], round)),
		health,
		maxHealth: pairOf(side => startingHealthOf(players[side])),
		round,
		swings,
		first: announced ? first : null,
		outcome,
	};
}

export function announceFirst(arena: Arena): BoutEvent {
	const [one, other] = arena.getPlayers();
	const coinToss = one.getAbilities().charisma === other.getAbilities().charisma;
	return {type: 'dazzle', first: arena.getFirstStriker() === one ? 0 : 1, coinToss};
}

/** Takes the current player's turn and passes it on. */
export function playTurn(arena: Arena): BoutEvent[] {
	const playedRound = arena.getRound();
	const events: BoutEvent[] = arena.strike().map(swing => ({type: 'swing', ...swing}));
	arena.switchPlayer();
	const {players, abilities, round, outcome} = boutOf(arena, {announced: true});
	if (outcome) return [...events, {type: 'battleOver', ...outcome, rounds: round}];
	if (round === playedRound) return events;
	const wornOff = pairOf(side =>
		players[side].gear.filter(item => item.kind === 'potion' && item.rounds === playedRound).map(item => item.name),
	);
	return [...events, {type: 'round', round, abilities, wornOff}];
}

export function reduceBout(bout: Bout, event: BoutEvent): Bout {
	switch (event.type) {
		case 'dazzle':
			return {...bout, first: event.first};
		case 'swing':
			return {
				...bout,
				health: withSide(bout.health, opposite(event.attacker), event.health),
				swings: withSide(bout.swings, event.attacker, event.nth),
			};
		case 'round':
			return {...bout, round: event.round, abilities: event.abilities, swings: [0, 0]};
		case 'battleOver':
			return {...bout, outcome: {winner: event.winner, reason: event.reason}};
	}
}
