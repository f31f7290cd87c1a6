import type {Dice} from '../../domain/dice.js';
import type {Prompt} from '../../domain/game.js';
import {bestBy} from '../../domain/lists.js';
import {type Answer, questionOf} from '../../domain/uprising/choices.js';
import {isSamePlay, type Play} from '../../domain/uprising/fight/turn.js';
import type {UprisingView} from '../../domain/uprising/shapes.js';
import {type Bot, randomBot} from '../bot.js';
import {greedyOnTheRoad, greedyPlay} from './greedy.js';
import {bestOnTheRoad} from './strategy.js';
import {searchedPlay} from './tactics.js';

type Tactics = (view: UprisingView, dice: Dice) => Play;
type Strategy = (view: UprisingView, answers: readonly Answer[], dice: Dice) => Answer;

export const UPRISING_BOTS = {
	random: randomBot,
	greedy: botOf(greedyPlay, greedyOnTheRoad),
	best: botOf(searchedPlay, bestOnTheRoad),
} satisfies Record<string, Bot<UprisingView>>;

/** On the road it keeps to the prompt's choices, so that a trial can forbid some. */
function botOf(tactics: Tactics, strategy: Strategy): Bot<UprisingView> {
	return (prompt: Prompt, view, dice) => {
		const answers = (questionOf(view)?.choices ?? []).filter(({id}) => prompt.choices.some(choice => choice.id === id));
		if (view.run.phase !== 'fight') return strategy(view, answers, dice).id;
		const chosen = tactics(view, dice);
		return bestBy(answers, ({means}) => Number(means.kind === 'play' && isSamePlay(means.play, chosen))).id;
	};
}
