import {reduceArena} from '../arena/rules.js';
import type {Bout, Gear, PlayerState} from '../arena/shapes.js';
import {opposite, type Side, withSide} from '../lists.js';
import {AT_EASE} from './moves.js';
import type {SeatedArenaEvent, SeatedArenaView} from './shapes.js';

export function reduceSeatedArena(view: SeatedArenaView, event: SeatedArenaEvent): SeatedArenaView {
	const {bout, flasks} = view;
	switch (event.type) {
		case 'enter':
			return {...view, ...reduceArena(view, event), step: 'place', flasks: [[], []], stances: [AT_EASE, AT_EASE]};
		case 'rolled':
			return {...view, rolls: event.rolls, opener: event.opener, turn: event.opener};
		case 'turn':
			return {...view, step: event.step, turn: event.seat};
		case 'place': {
			const basic = {...bout.players[event.player].basic, [event.ability]: event.value};
			const abilities = withSide(bout.abilities, event.player, basic);
			return {...view, bout: {...withPlayer(bout, event.player, {basic}), abilities}};
		}
		case 'table':
			return {...view, step: 'draft', table: event.items};
		case 'gear':
			return {...view, ...reduceArena(view, event), table: without(view.table, event.item)};
		case 'keep': {
			const kept = withSide(flasks, event.player, [...flasks[event.player], event.item]);
			return {...view, flasks: kept, table: without(view.table, event.item)};
		}
		case 'move': {
			const {player, drink} = event;
			const moved = {...bout, abilities: withSide(bout.abilities, player, event.abilities)};
			const next = {
				...view,
				step: 'swing',
				bout: moved,
				stances: withSide(view.stances, player, event.stance),
			} as const;
			if (!drink) return next;
			const gear = [...bout.players[player].gear, {...drink.item, rounds: drink.lastRound}];
			const left = withSide(flasks, player, without(flasks[player], drink.item));
			return {...next, bout: withPlayer(moved, player, {gear}), flasks: left};
		}
		case 'ready': {
			const abilities = withSide(bout.abilities, event.player, event.abilities);
			return {...view, step: 'fight', turn: event.player, bout: {...bout, abilities}};
		}
		case 'dazzle':
			return {...view, ...reduceArena(view, event), step: 'fight', turn: event.first};
		case 'round':
			return {...view, ...reduceArena(view, event), step: 'fight', turn: opposite(view.turn)};
		default:
			return {...view, ...reduceArena(view, event)};
	}
}

function withPlayer(bout: Bout, side: Side, changes: Partial<PlayerState>): Bout {
	return {...bout, players: withSide(bout.players, side, {...bout.players[side], ...changes})};
}

function without<Item extends Gear>(items: readonly Item[], {name}: Gear): Item[] {
	return items.filter(item => item.name !== name);
}
