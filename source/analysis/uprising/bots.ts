import {type Dice, pick} from '../../domain/dice.js';
import type {Prompt} from '../../domain/game.js';
import {bestBy} from '../../domain/lists.js';
import {type Answer, type Meaning, questionOf} from '../../domain/uprising/choices.js';
import {entryOf} from '../../domain/uprising/entries.js';
import type {Play} from '../../domain/uprising/fight/turn.js';
import {tradeOf} from '../../domain/uprising/queries.js';
import type {UprisingView} from '../../domain/uprising/shapes.js';
import {RARITIES, type Rarity} from '../../domain/uprising/vocabulary.js';
import {type Bot, randomBot} from '../bot.js';
import {isSamePlay} from './plans.js';
import {bestOnTheRoad} from './strategy.js';
import {greedyPlay, searchedPlay} from './tactics.js';

type Tactics = (view: UprisingView, dice: Dice) => Play;
type Strategy = (view: UprisingView, answers: readonly Answer[], dice: Dice) => Answer;

/** Below this share of its health, the greedy bot looks for an oven or goes home. */
const WARY_HEALTH = 0.55;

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

/** Takes the rarest offer and the richest door. Of equals it takes any. */
function greedyOnTheRoad({content, run}: UprisingView, answers: readonly Answer[], dice: Dice): Answer {
	const isWary = run.health < WARY_HEALTH * run.maxHealth;
	const rank = ({rarity}: {readonly rarity?: Rarity | undefined}): number =>
		rarity ? 1 + RARITIES.indexOf(rarity) : 0;
	const appeal = (means: Meaning): number => {
		switch (means.kind) {
			case 'take':
				if (means.offer.kind === 'follower') return rank(tradeOf(content, means.offer.follower));
				if (means.offer.kind === 'relic') return RARITIES.length + rank(entryOf(content.relics, means.offer.id));
				// The duel comes next, so what serves in it has the best immediate result.
				return RARITIES.length;
			case 'door':
				if ('gold' in means.door) return isWary ? -1 : means.door.gold;
				return isWary && means.door.kind === 'oven' ? 2 : 1;
			case 'follower':
				return means.deed === 'dismiss'
					? RARITIES.length + 1 - rank(tradeOf(content, means.follower))
					: 1 + rank(tradeOf(content, means.follower));
			case 'rest':
				return isWary ? 2 : 0;
			case 'service':
			case 'option':
				return 1;
			default:
				return 0;
		}
	};
	const most = Math.max(...answers.map(({means}) => appeal(means)));
	return pick(
		answers.filter(({means}) => appeal(means) === most),
		dice,
	);
}
