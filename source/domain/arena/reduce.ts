import {type Side, withSide} from '../lists.js';
import {reduceBout} from './bout.js';
import type {ArenaEvent, ArenaView, Bout, PlayerState} from './shapes.js';

export function reduceArena(view: ArenaView, event: ArenaEvent): ArenaView {
	const {bout, unworn} = view;
	switch (event.type) {
		case 'enter':
			return {phase: 'bare', battle: event.battle, bout: event.bout, unworn: [[], []], tally: event.tally};
		case 'gear': {
			const {player, item} = event;
			if (!event.worn) return {...view, unworn: withSide(unworn, player, [...unworn[player], item])};
			const dressed = withKit(bout, player, {gear: [...bout.players[player].gear, item]});
			return {...view, bout: {...dressed, abilities: withSide(bout.abilities, player, event.abilities)}};
		}
		case 'weapon':
			return {...view, bout: withKit(bout, event.player, {weapon: event.weapon})};
		case 'equipped':
			return {...view, phase: 'equipped', bout: {...bout, health: event.health, maxHealth: event.health}};
		case 'tally':
			return {...view, phase: 'decided', tally: event.tally};
		case 'seriesOver':
			return {...view, phase: 'closed'};
		default:
			return {...view, phase: 'fighting', bout: reduceBout(bout, event)};
	}
}

function withKit(bout: Bout, side: Side, changes: Partial<PlayerState>): Bout {
	return {...bout, players: withSide(bout.players, side, {...bout.players[side], ...changes})};
}
