import {type Choice, pacingPrompt, type Prompt} from '../game.js';
import type {ArenaView} from './shapes.js';

const REMATCH_CHOICES: readonly Choice[] = [
	{id: 'y', label: 'Rematch', words: ['yes']},
	{id: 'n', label: 'Leave the arena', words: ['no', 'leave']},
	{id: 'e', label: 'Even rematch', words: ['even']},
	{id: 's', label: 'Same gear', words: ['same']},
	{id: 'p', label: 'Other players', words: ['players', 'other']},
];

export function promptFor(phase: ArenaView['phase'], alwaysEven: boolean): Prompt | undefined {
	switch (phase) {
		case 'bare':
			return pacingPrompt('deal', 'Deal the gear');
		case 'equipped':
			return pacingPrompt('begin', 'Begin the battle');
		case 'fighting':
			return pacingPrompt('swing', 'Next swing');
		case 'decided': {
			const choices = REMATCH_CHOICES.filter(choice => !(alwaysEven && choice.id === 'e'));
			return {id: 'rematch', text: 'Do you want a rematch? (y/n): ', choices};
		}
		case 'closed':
			return undefined;
	}
}
