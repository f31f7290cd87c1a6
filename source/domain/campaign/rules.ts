import type {Rules} from '../game.js';
import {CampaignGame} from './game.js';
import {openingView} from './progress.js';
import {reduceCampaign} from './reduce.js';
import {campaignShapes, type CampaignTypes} from './shapes.js';
import {campaignValidation} from './validation.js';

const WORLDS = 2 ** 31;

export const campaignRules: Rules<CampaignTypes> = {
	title: 'The Campaign',
	version: 1,
	defaults: {knight: 'duncan', difficulty: 1},
	shapes: campaignShapes,
	validation: campaignValidation,
	create(options, dice) {
		const world = String(dice.between(1, WORLDS));
		return new CampaignGame({view: openingView(options, world), world, arrival: null}, dice);
	},
	restore: (state, dice) => new CampaignGame(state, dice),
	reduce: reduceCampaign,
};
