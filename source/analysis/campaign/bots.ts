import type {CampaignView} from '../../domain/campaign/shapes.js';
import {type Bot, randomBot} from '../bot.js';
import {bestIgnoring} from './best.js';
import {habit} from './habit.js';

export const CAMPAIGN_BOTS: Readonly<Record<'random' | 'habit' | 'best', Bot<CampaignView>>> = {
	random: randomBot,
	habit,
	best: bestIgnoring(),
};
