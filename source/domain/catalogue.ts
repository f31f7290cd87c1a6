import {arenaRules} from './arena/rules.js';
import type {ArenaTypes} from './arena/shapes.js';
import {campaignRules} from './campaign/rules.js';
import type {CampaignTypes} from './campaign/shapes.js';
import {clanRules} from './clans/rules.js';
import type {ClanTypes} from './clans/shapes.js';
import type {Beat, Rules} from './game.js';
import {knightRules} from './knight/rules.js';
import type {KnightTypes} from './knight/shapes.js';

export type Games = {campaign: CampaignTypes; clans: ClanTypes; arena: ArenaTypes; knight: KnightTypes};
export type GameName = keyof Games;

export type OptionsOf<Name extends GameName> = Games[Name]['options'];
export type ViewOf<Name extends GameName> = Games[Name]['view'];
export type EventOf<Name extends GameName> = Games[Name]['event'];
export type ResultOf<Name extends GameName> = Games[Name]['result'];
export type BeatOf<Name extends GameName> = Beat<Games[Name]>;

/** Every game, in the order in which menus list them. */
export const RULES: {readonly [Name in GameName]: Rules<Games[Name]>} = {
	campaign: campaignRules,
	clans: clanRules,
	arena: arenaRules,
	knight: knightRules,
};

export const GAME_NAMES = Object.keys(RULES) as readonly GameName[];

/** Why a game cannot start with these options, if it cannot. */
export function optionsProblem(game: GameName, options: unknown): string | undefined {
	return RULES[game].shapes.options.safeParse(options).error?.issues[0]?.message;
}
