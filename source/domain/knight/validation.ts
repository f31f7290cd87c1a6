import type {Validation} from '../game.js';
import type {KnightTypes} from './shapes.js';

export const knightValidation: Validation<KnightTypes> = {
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
