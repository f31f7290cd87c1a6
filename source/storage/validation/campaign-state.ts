import type {CampaignTypes, CampaignView} from '../../domain/campaign/shapes.js';
import {stands} from '../../domain/clans/roster.js';

type State = CampaignTypes['state'];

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

export function canCampaignGoOn(state: State): boolean {
	return NEEDS[state.view.phase]?.(state) ?? true;
}
