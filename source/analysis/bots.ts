import type {GameName, ViewOf} from '../domain/catalogue.js';
import {pick} from '../domain/dice.js';
import type {Bot} from './bot.js';
import {CAMPAIGN_BOTS} from './campaign/bots.js';
import {bestKnight} from './knight/bot.js';

const random: Bot<unknown> = (prompt, _view, dice) => pick(prompt.choices, dice).id;

/** Where the player has no side, the best that one can do is to watch, and then decline the rematch. */
const spectator: Bot<unknown> = prompt => prompt.default ?? 'n';

export const BOTS: {readonly [Name in GameName]: Readonly<Record<string, Bot<ViewOf<Name>>>>} = {
	campaign: CAMPAIGN_BOTS,
	clans: {random, best: spectator},
	arena: {random, best: spectator},
	knight: {random, best: bestKnight},
};
