import type {CampaignView} from '../../domain/campaign/shapes.js';
import type {BeatOf} from '../../domain/catalogue.js';
import {SIDES} from '../../domain/lists.js';
import {fitsBout} from './bout.js';
import {fitsWar, isWarSound} from './war.js';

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

export function isCampaignSound(view: CampaignView): boolean {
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

export function fitsCampaign({event, before}: BeatOf<'campaign'>): boolean {
	if (event.type === 'bout') return fitsBout(event.event);
	if (event.type === 'clans') return before.war !== null && fitsWar(event.event, before.war.field);
	return !FIGHT_EVENTS.includes(event.type) || before.phase === 'fight';
}
