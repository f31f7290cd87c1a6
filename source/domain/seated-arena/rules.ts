import {arenaRules, arenaValidation, fitsBout} from '../arena/rules.js';
import type {Rules, Validation} from '../game.js';
import {openGame} from '../open-game.js';
import {unplacedOf} from './building.js';
import {seatedArena} from './game.js';
import {MOST_ITEMS} from './numbers.js';
import {seatedArenaShapes, type SeatedArenaTypes, type SeatedArenaView} from './shapes.js';

const seatedArenaValidation: Validation<SeatedArenaTypes> = {
	mostEvents: arenaValidation.mostEvents,
	isSound(view) {
		const {step, bout, flasks} = view;
		const isFighting = step === 'fight' || step === 'swing';
		return (
			arenaValidation.isSound(view) &&
			isFighting === (bout.first !== null) &&
			flasks.every(kept => kept.length <= MOST_ITEMS)
		);
	},
	fits: ({event}) => event.type !== 'swing' || fitsBout(event),
	resultAt: view => arenaValidation.resultAt(view),
	canGoOn,
};

function canGoOn({phase, step, turn, bout, table}: SeatedArenaView): boolean {
	if (phase === 'decided' || phase === 'closed') return true;
	if (step === 'place') return unplacedOf(bout.players[turn]).length > 1;
	return step === 'draft' ? table.length > 1 : step !== 'swing' && !bout.outcome;
}

export const seatedArenaRules: Rules<SeatedArenaTypes> = {
	title: 'Arena Versus',
	version: 1,
	defaults: {players: arenaRules.defaults.players, seats: ['person', 'best']},
	shapes: seatedArenaShapes,
	validation: seatedArenaValidation,
	...openGame(seatedArena),
};
