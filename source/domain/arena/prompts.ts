import type {Choice, Prompt} from '../game.js';
import type {ArenaView} from './shapes.js';

const REMATCH_CHOICES: readonly Choice[] = [
	{id: 'y', label: 'Rematch', words: ['yes']},
	{id: 'n', label: 'Leave the arena', words: ['no', 'leave']},
	{id: 'e', label: 'Even rematch', words: ['even']},
	{id: 's', label: 'Same gear', words: ['same']},
	{id: 'p', label: 'Other players', words: ['players', 'other']},
];

function pacing(id: string, label: string): Prompt {
	return {id, text: `${label}? (Enter): `, choices: [{id: 'next', label, words: ['y', 'yes']}], default: 'next'};
}

export function promptFor(phase: ArenaView['phase'], alwaysEven: boolean): Prompt | undefined {
	switch (phase) {
		case 'bare':
			return pacing('deal', 'Deal the gear');
		case 'equipped':
			return pacing('begin', 'Begin the battle');
		case 'fighting':
			return pacing('swing', 'Next swing');
		case 'decided': {
			const choices = REMATCH_CHOICES.filter(choice => !(alwaysEven && choice.id === 'e'));
			return {id: 'rematch', text: 'Do you want a rematch? (y/n): ', choices};
		}
		case 'closed':
			return undefined;
	}
}
