import {ABILITY_LABELS, type AbilityName, SHORT_LABELS} from '../arena/abilities.js';
import type {Choice, Prompt} from '../game.js';
import {itemAt} from '../lists.js';
import {capitalised} from '../words.js';
import {rollsLeft, unplacedOf, weaponsLeft} from './building.js';
import {type Tactic, tacticsOf} from './fighting.js';
import type {SeatedArenaView} from './shapes.js';

const REMATCH: Prompt = {
	id: 'rematch',
	text: 'Do you want a rematch? (y/n): ',
	choices: [
		{id: 'y', label: 'Rematch', words: ['yes']},
		{id: 'n', label: 'Leave the arena', words: ['no', 'leave']},
	],
};

/** A letter is a hotkey too, and `p` is taken there by Pause. */
const TACTIC_WORDS: Readonly<Record<string, readonly string[]>> = {
	strike: ['s'],
	press: ['p', 'x'],
	cover: ['c'],
	drink1: ['d', 'drink'],
};

export function promptFor(view: SeatedArenaView): Prompt | undefined {
	const {phase, step, turn: seat, bout} = view;
	if (phase === 'closed') return undefined;
	if (phase === 'decided') return REMATCH;
	const player = bout.players[seat];
	const asking = (question: string, choices: Choice[]): Prompt => ({
		id: step,
		text: `${player.name}, ${question}? `,
		choices,
		seat,
	});
	switch (step) {
		case 'place':
			return asking(`where does the ${itemAt(rollsLeft(view, seat), 0)} go`, unplacedOf(player).map(abilityChoice));
		case 'draft':
			return asking(
				'what do you take',
				view.table.map(({name}, place) => ({id: String(place + 1), label: name})),
			);
		case 'arm':
			return asking(
				'which weapon',
				weaponsLeft(view).map(id => ({id, label: capitalised(id)})),
			);
		default:
			return asking('what is your move', tacticsOf(view).map(tacticChoice));
	}
}

function abilityChoice(id: AbilityName): Choice {
	return {id, label: ABILITY_LABELS[id], words: [SHORT_LABELS[id].toLowerCase()]};
}

function tacticChoice({id, potion}: Tactic): Choice {
	const words = TACTIC_WORDS[id] ?? [];
	return potion ? {id, label: `Drink ${potion.name}`, words} : {id, label: capitalised(id), words};
}
