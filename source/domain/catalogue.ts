import {arenaRules} from './arena/rules.js';
import type {ArenaTypes} from './arena/shapes.js';
import {campaignRules} from './campaign/rules.js';
import type {CampaignTypes} from './campaign/shapes.js';
import {clanRules} from './clans/rules.js';
import type {ClanTypes} from './clans/shapes.js';
import type {Beat, Rules} from './game.js';
import {knightRules} from './knight/rules.js';
import type {KnightTypes} from './knight/shapes.js';
import {seatedArenaRules} from './seated-arena/rules.js';
import type {SeatedArenaTypes} from './seated-arena/shapes.js';
import {seatedClanRules} from './seated-clans/rules.js';
import type {SeatedClanTypes} from './seated-clans/shapes.js';
import {uprisingRules} from './uprising/rules.js';
import type {UprisingTypes} from './uprising/shapes.js';

export type Games = {
	uprising: UprisingTypes;
	campaign: CampaignTypes;
	clans: ClanTypes;
	arena: ArenaTypes;
	knight: KnightTypes;
	seatedclans: SeatedClanTypes;
	seatedarena: SeatedArenaTypes;
};
export type GameName = keyof Games;

export type OptionsOf<Name extends GameName> = Games[Name]['options'];
export type ViewOf<Name extends GameName> = Games[Name]['view'];
export type EventOf<Name extends GameName> = Games[Name]['event'];
export type ResultOf<Name extends GameName> = Games[Name]['result'];
export type BeatOf<Name extends GameName> = Beat<Games[Name]>;

/** Every kind of game that can be played and stored, in the order in which menus list them. */
export const RULES: {readonly [Name in GameName]: Rules<Games[Name]>} = {
	uprising: uprisingRules,
	campaign: campaignRules,
	clans: clanRules,
	arena: arenaRules,
	knight: knightRules,
	seatedclans: seatedClanRules,
	seatedarena: seatedArenaRules,
};

export const GAME_NAMES = Object.keys(RULES) as readonly GameName[];

/** A seated game has no command or menu entry: it is reached from the game in which it lets people take a side. */
const PARENTS = {seatedclans: 'clans', seatedarena: 'arena'} as const;

export type SeatedGame = keyof typeof PARENTS;
export type MainGame = Exclude<GameName, SeatedGame>;

export function isSeated(game: GameName): game is SeatedGame {
	return Object.hasOwn(PARENTS, game);
}

/** The games that have a command and a place in menus. */
export const MAIN_GAMES = GAME_NAMES.filter((game): game is MainGame => !isSeated(game));

export function mainGameOf(game: GameName): MainGame {
	return isSeated(game) ? PARENTS[game] : game;
}

export function seatedGameOf(main: GameName): SeatedGame | undefined {
	return GAME_NAMES.filter(isSeated).find(game => PARENTS[game] === main);
}

/** A game, and then its seated form if it has one. */
export function formsOf(game: GameName): GameName[] {
	return GAME_NAMES.filter(each => each === game || mainGameOf(each) === game);
}

/** Why a game cannot start with these options, if it cannot. */
export function optionsProblem(game: GameName, options: unknown): string | undefined {
	return RULES[game].shapes.options.safeParse(options).error?.issues[0]?.message;
}
