// A file may have the right shape and still be no game. These checks hold under any version of the rules, and keep
// a forged recording from costing more than its size, or from failing halfway through the show.

import {type BeatOf, type GameName, type Games, RULES, type ViewOf} from '../../domain/catalogue.js';
import {SIDES} from '../../domain/lists.js';
import type {Recording} from '../../domain/recording.js';
import type {Session} from '../../domain/session.js';
import {quietly} from '../problems.js';
import {fitsBout} from './bout.js';
import {fitsCampaign, isCampaignSound} from './campaign.js';
import {canCampaignGoOn} from './campaign-state.js';
import {fitsWar, isWarSound} from './war.js';

type Validation<Name extends GameName> = {
	/** Several times what the longest real game holds. */
	readonly mostEvents: number;
	readonly isSound: (view: ViewOf<Name>) => boolean;
	readonly fits: (beat: BeatOf<Name>) => boolean;
	/** For a game whose state holds more than its view shows. */
	readonly canGoOn?: (state: Games[Name]['state']) => boolean;
};

const MOST_GEAR = 100;

const VALIDATION: {readonly [Name in GameName]: Validation<Name>} = {
	campaign: {mostEvents: 20_000, isSound: isCampaignSound, fits: fitsCampaign, canGoOn: canCampaignGoOn},
	clans: {
		mostEvents: 500,
		isSound: isWarSound,
		fits: ({event, before, index}) => (event.type === 'muster') === (index === 0) && fitsWar(event, before),
	},
	arena: {
		mostEvents: 100_000,
		isSound: ({bout, unworn}) => SIDES.every(side => bout.players[side].gear.length + unworn[side].length <= MOST_GEAR),
		fits: ({event}) => fitsBout(event),
	},
	knight: {
		mostEvents: 100_000,
		isSound: ({phase, minion}) => phase !== 'fight' || minion !== null,
		fits: ({event, before}) => event.type === 'welcome' || event.type === 'encounter' || before.minion !== null,
	},
};

export function mostEventsOf(game: GameName): number {
	return VALIDATION[game].mostEvents;
}

function assertSound<Name extends GameName>(game: Name, view: ViewOf<Name>): void {
	if (!VALIDATION[game].isSound(view)) throw new Error('it holds a position that no game can reach');
}

export function assertResumable<Name extends GameName>(session: Session<Name>): void {
	const {game} = session.setup;
	assertSound(game, session.view());
	if (VALIDATION[game].canGoOn?.(session.snapshot().state) === false)
		throw new Error('play cannot go on from its position');
}

/** Throws unless every event fits the game as those before it left it. It keeps no views. */
export function assertSensible<Name extends GameName>({game, opening, events}: Recording<Name>): void {
	const {isSound, fits} = VALIDATION[game];
	assertSound(game, opening);
	let before = opening;
	for (const [index, event] of events.flatMap(step => step).entries()) {
		const view = before;
		const after = quietly(() => RULES[game].reduce(view, event));
		if (!after || !isSound(after) || !fits({event, before, after, index})) {
			throw new Error(`event ${index + 1} (${event.type}) does not fit the game before it`);
		}
		before = after;
	}
}
