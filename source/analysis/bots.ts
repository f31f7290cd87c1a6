import type {GameName, ViewOf} from '../domain/catalogue.js';
import {quoted} from '../domain/text.js';
import {type Bot, randomBot} from './bot.js';
import {CAMPAIGN_BOTS} from './campaign/bots.js';
import {bestKnight} from './knight/bot.js';
import {bestInArena} from './seated-arena/bot.js';
import {bestInWar} from './seated-clans/bot.js';
import {UPRISING_BOTS} from './uprising/bots.js';

/** Where the player has no side, the best that one can do is to watch, and then decline the rematch. */
const spectator: Bot<unknown> = prompt => prompt.default ?? 'n';

export const BOTS: {readonly [Name in GameName]: Readonly<Record<string, Bot<ViewOf<Name>>>>} = {
	uprising: UPRISING_BOTS,
	campaign: CAMPAIGN_BOTS,
	clans: {random: randomBot, best: spectator},
	arena: {random: randomBot, best: spectator},
	knight: {random: randomBot, best: bestKnight},
	seatedclans: {random: randomBot, best: (_prompt, view) => bestInWar(view)},
	seatedarena: {random: randomBot, best: (_prompt, view) => bestInArena(view)},
};

export function botNamed<Name extends GameName>(game: Name, name: string): Bot<ViewOf<Name>> {
	const bots: Readonly<Record<string, Bot<ViewOf<Name>>>> = BOTS[game];
	const bot = Object.hasOwn(bots, name) ? bots[name] : undefined;
	if (!bot) throw new RangeError(`There is no bot ${quoted(name)}; use ${Object.keys(bots).join(' or ')}.`);
	return bot;
}
