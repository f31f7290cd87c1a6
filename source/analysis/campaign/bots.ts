import {required} from '../../domain/campaign/run.js';
import type {CampaignView, Verb} from '../../domain/campaign/shapes.js';
import {type Bot, randomBot} from '../bot.js';
import {bestOffer, bestOrder, bestTactic} from './camp-policy.js';
import {bestVerb, positionIn, TO_THE_DEATH} from './fight-policy.js';
import {habit} from './habit.js';
import {plannerFor} from './planner.js';
import {bestDoor, type Ignorable, raidStakes} from './raid-policy.js';

export const CAMPAIGN_BOTS: Readonly<Record<'random' | 'habit' | 'best', Bot<CampaignView>>> = {
	random: randomBot,
	habit,
	best: bestIgnoring(),
};

/** Looks ahead in fights, weighs doors in gold, and shops and commands by the prospects of the run. */
export function bestIgnoring(ignored?: Ignorable): Bot<CampaignView> {
	return (prompt, view) => {
		switch (view.phase) {
			case 'fight':
				return verbFor(view, ignored);
			case 'doors':
				return bestDoor(view, ignored);
			case 'camp':
				return bestOffer(view, ignored);
			case 'tactic':
				return ignored === 'commands' ? 'steady' : bestTactic(view);
			case 'order':
				return ignored === 'commands' ? 'hold' : bestOrder(view);
			default:
				return required(prompt.default ?? null);
		}
	};
}

function verbFor(view: CampaignView, ignored?: Ignorable): Verb {
	const fight = required(view.fight);
	const position = positionIn(view.knight, fight);
	const stakes = view.raid ? raidStakes(view, view.raid.depth, fight.reward, ignored) : TO_THE_DEATH;
	return bestVerb(plannerFor(view, position, ignored !== 'guard'), stakes, position, fight.intent);
}
