import type {ReactNode} from 'react';
import {WAR_SAMPLES} from '../../../analysis/campaign/war-odds.js';
import type {ClanOdds} from '../../../analysis/clans/odds.js';
import type {Extent} from '../../parts/panel.js';
import {BoutPanels} from '../arena/bout-panels.js';
import {ClanPanels} from '../clans/panels.js';
import type {Sight} from '../presenter.js';
import {CampRows} from './camp-rows.js';
import {FightPanels} from './fight-panels.js';
import {RivalPanels} from './rivals.js';

export function CampaignPanels(props: Sight<'campaign'> & Extent): ReactNode {
	const {view, odds, width, height} = props;
	const extent = {width, height};
	if (view.phase === 'map') return <RivalPanels view={view} {...extent} />;
	if (view.camp) return <CampRows {...props} />;
	if (view.duel)
		return <BoutPanels bout={view.duel.bout} odds={odds?.kind === 'duel' ? odds.bout : undefined} {...extent} />;
	if (view.war)
		return (
			<ClanPanels
				view={view.war.field}
				odds={odds?.kind === 'war' ? warOdds(odds.win) : undefined}
				listed={false}
				{...extent}
			/>
		);
	return <FightPanels view={view} {...extent} />;
}

/** Only the player's chance is shown, since a war that both sides lose is lost. */
function warOdds(win: number): ClanOdds {
	return {win: [win], noSurvivor: 0, sampled: win !== 0 && win !== 1, samples: WAR_SAMPLES};
}
