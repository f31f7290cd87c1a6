import type {Rules, Validation} from '../game.js';
import {type Side, SIDES, withSide} from '../lists.js';
import {reduceBout} from './bout.js';
import {ArenaGame} from './game.js';
import {type ArenaEvent, arenaShapes, type ArenaTypes, type ArenaView, type Bout, type PlayerState} from './shapes.js';
import {battlesIn} from './tally.js';

/** The stage draws more for a heavier blow. */
const MOST_DAMAGE = 1000;
const MOST_GEAR = 100;

export const arenaValidation: Validation<ArenaTypes> = {
	mostEvents: 100_000,
	isSound: ({bout, unworn}) => SIDES.every(side => bout.players[side].gear.length + unworn[side].length <= MOST_GEAR),
	fits: ({event}) => fitsBout(event),
	resultAt: ({phase, tally}) => ({finished: phase === 'closed', battles: battlesIn(tally), ...tally}),
};

export function fitsBout(event: ArenaEvent): boolean {
	return event.type !== 'swing' || event.damage <= MOST_DAMAGE;
}

export const arenaRules: Rules<ArenaTypes> = {
	title: 'The Arena',
	version: 1,
	defaults: {players: ['Ysolde', 'Tancred'], even: false},
	shapes: arenaShapes,
	validation: arenaValidation,
	create: (options, dice) => ArenaGame.create(options, dice),
	restore: (state, dice) => ArenaGame.restore(state, dice),
	reduce: reduceArena,
};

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
