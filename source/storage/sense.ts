// A file may have the right shape and still be no game. These checks hold under any version of the rules, and keep
// a forged recording from costing more than its size, or from failing halfway through the show.

import {type BeatOf, type GameName, RULES, type ViewOf} from '../domain/catalogue.js';
import {fightersOf} from '../domain/clans/roster.js';
import type {ClanEvent, ClanView} from '../domain/clans/shapes.js';
import {SIDES} from '../domain/lists.js';
import type {Recording} from '../domain/recording.js';
import {quietly} from './problems.js';

type Sense<Name extends GameName> = {
	/** Several times what the longest real game holds. */
	readonly mostEvents: number;
	readonly isSound: (view: ViewOf<Name>) => boolean;
	readonly fits: (beat: BeatOf<Name>) => boolean;
};

const MOST_GEAR = 100;
const MOST_IN_A_CAMPAIGN_ARMY = 100;

/** The part of the view that each phase of the campaign is about. */
const STAGES = {
	map: null,
	fight: 'fight',
	doors: 'raid',
	raidOver: 'raid',
	camp: 'camp',
	duelReady: 'duel',
	duel: 'duel',
	tactic: 'duel',
	duelOver: 'duel',
	warReady: 'war',
	war: 'war',
	order: 'war',
	warOver: 'war',
	won: 'fight',
	lost: null,
} as const;

const FIGHT_EVENTS: readonly string[] = ['verb', 'foeMove', 'intent', 'slain', 'nextForm', 'spoils'];

const SENSE: {readonly [Name in GameName]: Sense<Name>} = {
	campaign: {
		mostEvents: 20_000,
		isSound(view) {
			const {phase, step, war} = view;
			const parts = [STAGES[phase], step === 'raid' || step === 'boss' ? null : step];
			const armies = war?.field.clans.filter(clan => clan.citizens.length <= MOST_IN_A_CAMPAIGN_ARMY);
			const isWarSound = !war || (war.field.clans.length === SIDES.length && armies?.length === SIDES.length);
			return parts.every(part => part === null || view[part] !== null) && isWarSound;
		},
		fits({event, before}) {
			if (event.type === 'clans') return before.war !== null && fitsWar(event.event, before.war.field);
			return !FIGHT_EVENTS.includes(event.type) || before.phase === 'fight';
		},
	},
	clans: {mostEvents: 500, isSound: () => true, fits: ({event, before}) => fitsWar(event, before)},
	arena: {
		mostEvents: 100_000,
		isSound: ({bout, unworn}) => SIDES.every(side => bout.players[side].gear.length + unworn[side].length <= MOST_GEAR),
		fits: () => true,
	},
	knight: {
		mostEvents: 100_000,
		isSound: ({phase, minion}) => phase !== 'fight' || minion !== null,
		fits: ({event, before}) => event.type === 'welcome' || event.type === 'encounter' || before.minion !== null,
	},
};

function fitsWar(event: ClanEvent, {clans}: ClanView): boolean {
	if (event.type === 'warOver') return event.winner === null || event.winner < clans.length;
	if (event.type !== 'attack') return true;
	const isMustered = [event.attacker, event.defender].every((place, side) => {
		const [clan, muster] = [clans[place], event.after[side]];
		return clan && [muster?.health, muster?.attack].every(list => list?.length === fightersOf(clan).length);
	});
	return isMustered && event.attacker !== event.defender;
}

export function mostEventsOf(game: GameName): number {
	return SENSE[game].mostEvents;
}

export function assertSound<Name extends GameName>(game: Name, view: ViewOf<Name>): void {
	if (!SENSE[game].isSound(view)) throw new Error('it holds a position that no game can reach');
}

/** Throws unless every event fits the game as those before it left it. It keeps no views. */
export function assertSensible<Name extends GameName>({game, opening, events}: Recording<Name>): void {
	const {isSound, fits} = SENSE[game];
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
