import {fitsBout} from '../arena/rules.js';
import {stands} from '../clans/roster.js';
import {fitsWar, isWarSound} from '../clans/validation.js';
import type {Beat, Validation} from '../game.js';
import {SIDES} from '../lists.js';
import {resultOf} from './score.js';
import type {CampaignTypes, CampaignView} from './shapes.js';

type State = CampaignTypes['state'];

const MOST_IN_AN_ARMY = 100;

/** The part of the view that a phase is about, beyond that of its step. */
const STAGES: Partial<Record<CampaignView['phase'], 'fight' | 'raid' | 'camp' | 'duel' | 'war'>> = {
	fight: 'fight',
	won: 'fight',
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
};

const FIGHT_EVENTS: readonly string[] = ['verb', 'foeMove', 'intent', 'slain', 'nextForm', 'spoils'];

export const campaignValidation: Validation<CampaignTypes> = {
	mostEvents: 20_000,
	isSound,
	fits,
	resultAt: resultOf,
	canGoOn: state => NEEDS[state.view.phase]?.(state) ?? true,
};

function isSound(view: CampaignView): boolean {
	const {phase, step, roster, acts, war} = view;
	const parts = [STAGES[phase], step === 'raid' || step === 'boss' ? undefined : step];
	const armies = [
		roster.archer + roster.barbarian + roster.civilian,
		...acts.map(({rival}) => rival.archers + rival.barbarians + rival.unscouted),
		...(war?.field.clans.map(clan => clan.citizens.length) ?? []),
	];
	return (
		parts.every(part => part === undefined || view[part] !== null) &&
		armies.every(size => size <= MOST_IN_AN_ARMY) &&
		(!war || (war.field.clans.length === SIDES.length && isWarSound(war.field)))
	);
}

function fits({event, before}: Beat<CampaignTypes>): boolean {
	if (event.type === 'bout') return fitsBout(event.event);
	if (event.type === 'clans') return before.war !== null && fitsWar(event.event, before.war.field);
	return !FIGHT_EVENTS.includes(event.type) || before.phase === 'fight';
}

const isDuelOpen = ({view: {duel}}: State): boolean => duel?.bout.outcome === null;

const isWarOpen = ({view: {war}}: State): boolean => war?.field.clans.every(stands) === true;

function canUndo({view: {camp}, arrival}: State): boolean {
	const isSold = (id: string): boolean =>
		[camp, arrival?.camp].every(stall => stall?.offers.some(offer => offer.id === id));
	return Boolean(arrival?.camp) && camp !== null && camp.bought.every(isSold);
}

/** What each phase needs, beyond a sound view, if play is to go on from it. */
const NEEDS: Partial<Record<CampaignView['phase'], (state: State) => boolean>> = {
	fight: ({view: {raid, step}}) => step === (raid ? 'raid' : 'boss'),
	camp: canUndo,
	duelReady: isDuelOpen,
	tactic: state => isDuelOpen(state) && state.view.duel?.bout.first !== null,
	warReady: isWarOpen,
	order: isWarOpen,
	// These pass within one choice, so they are never saved.
	duel: () => false,
	war: () => false,
};
