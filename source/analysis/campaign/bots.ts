import type {CampaignView} from '../../domain/campaign/shapes.js';
import {pick} from '../../domain/dice.js';
import type {Bot} from '../bot.js';
import {bestIgnoring} from './best.js';
import {habit} from './habit.js';

export const CAMPAIGN_BOTS: Readonly<Record<'random' | 'habit' | 'best', Bot<CampaignView>>> = {
	random: (prompt, _view, dice) => pick(prompt.choices, dice).id,
	habit,
	best: bestIgnoring(),
};
