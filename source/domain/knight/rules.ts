import type {Rules, Validation} from '../game.js';
import {Knight} from './combatants.js';
import {KnightGame} from './game.js';
import {type KnightEvent, knightShapes, type KnightTypes, type KnightView} from './shapes.js';

const knightValidation: Validation<KnightTypes> = {
	mostEvents: 100_000,
	isSound: ({phase, minion}) => phase !== 'fight' || minion !== null,
	fits: ({event, before}) => event.type === 'welcome' || event.type === 'encounter' || before.minion !== null,
	resultAt: ({phase, gold, encounter, victories}) => ({
		finished: phase === 'home' || phase === 'fallen',
		gold,
		alive: phase !== 'fallen',
		encounters: encounter,
		victories,
	}),
};

export const knightRules: Rules<KnightTypes> = {
	title: 'The Cupcake Singularity',
	version: 1,
	defaults: {name: 'Sir Duncan Frostingcrusher'},
	shapes: knightShapes,
	validation: knightValidation,
	create: ({name}, dice) => new KnightGame(new Knight(name, dice), dice),
	restore: (state, dice) => KnightGame.restore(state, dice),
	reduce: reduceKnight,
};

export function reduceKnight(view: KnightView, event: KnightEvent): KnightView {
	switch (event.type) {
		case 'welcome':
			return view;
		case 'encounter':
			return {...view, phase: 'fight', encounter: event.number, minion: event.minion};
		case 'knightAttack':
			return {...view, minion: view.minion && {...view.minion, health: event.health}};
		case 'minionAttack':
		case 'rest':
			return {...view, knight: {...view.knight, health: event.health}};
		case 'flee':
			return event.escaped ? {...view, phase: 'road'} : view;
		case 'victory':
			return {...view, phase: 'road', gold: event.gold, victories: event.victories};
		case 'fallen':
		case 'home':
			return {...view, phase: event.type};
	}
}
