import {livingOf} from '../clans/roster.js';
import type {CampaignTypes, CampaignView} from './shapes.js';

type State = CampaignTypes['state'];

const isDuelOpen = ({view: {duel}}: State): boolean => duel?.bout.outcome === null;

const isWarOpen = ({view: {war}}: State): boolean =>
	war?.field.clans.length === 2 && war.field.clans.every(clan => livingOf(clan).length > 0);

function canUndo({view: {camp}, arrival}: State): boolean {
	const isSold = (id: string): boolean =>
		[camp, arrival?.camp].every(stall => stall?.offers.some(offer => offer.id === id));
	return Boolean(arrival?.camp) && camp !== null && camp.bought.every(isSold);
}

/** What each phase needs if play is to go on from it. */
const NEEDS: Partial<Record<CampaignView['phase'], (state: State) => boolean>> = {
	fight: ({view: {fight, raid, step}}) => fight !== null && step === (raid ? 'raid' : 'boss'),
	doors: ({view}) => view.raid !== null,
	camp: canUndo,
	duelReady: isDuelOpen,
	tactic: state => isDuelOpen(state) && state.view.duel?.bout.first !== null,
	warReady: isWarOpen,
	order: isWarOpen,
	// These pass within one choice, so they are never saved.
	duel: () => false,
	war: () => false,
};

/** Finds what is wrong with a state whose parts are each well formed. */
export function stateProblem(state: State): string | undefined {
	const {phase} = state.view;
	return NEEDS[phase]?.(state) === false ? `the run cannot go on from its phase, "${phase}"` : undefined;
}
