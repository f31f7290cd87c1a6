import type {ReactNode} from 'react';
import {WAR_SAMPLES} from '../../../analysis/campaign/war-odds.js';
import type {ClanOdds} from '../../../analysis/clans/odds.js';
import type {Bout} from '../../../domain/arena/shapes.js';
import {TACTICS} from '../../../domain/campaign/content/commands.js';
import type {CampaignView} from '../../../domain/campaign/shapes.js';
import type {BeatOf} from '../../../domain/catalogue.js';
import {withSide} from '../../../domain/lists.js';
import type {Extent} from '../../parts/panel.js';
import {BoutPanels} from '../arena/bout-panels.js';
import {ClanPanels} from '../clans/panels.js';
import type {ShownGame} from '../presenter.js';
import {ActPanels} from './act-panels.js';
import {CampPanels} from './camp-panels.js';
import {FightPanels} from './fight-panels.js';

export function CampaignPanels({view, beat, odds, width, height}: ShownGame<'campaign'> & Extent): ReactNode {
	const extent = {width, height};
	if (['map', 'won', 'lost'].includes(view.phase)) return <ActPanels view={view} {...extent} />;
	if (view.camp) return <CampPanels view={view} odds={odds?.kind === 'camp' ? odds : undefined} {...extent} />;
	if (view.duel)
		return (
			<BoutPanels bout={boutAsShown(view.duel)} odds={odds?.kind === 'duel' ? odds.bout : undefined} {...extent} />
		);
	if (view.war)
		return (
			<ClanPanels
				view={view.war.field}
				beat={beat && warBeat(beat)}
				odds={odds?.kind === 'war' ? warOdds(odds.win) : undefined}
				listed={false}
				{...extent}
			/>
		);
	return <FightPanels view={view} {...extent} />;
}

/** The rules hold a tactic as an endless potion, which is not to be counted among the real ones. */
function boutAsShown({bout, tactic}: NonNullable<CampaignView['duel']>): Bout {
	if (!tactic) return bout;
	const [champion] = bout.players;
	const gear = champion.gear.filter(({name}) => name !== TACTICS[tactic].name);
	return {...bout, players: withSide(bout.players, 0, {...champion, gear})};
}

/** Only the player's chance is shown, since a war that both sides lose is lost. */
function warOdds(win: number): ClanOdds {
	return {win: [win], noSurvivor: 0, sampled: win !== 0 && win !== 1, samples: WAR_SAMPLES};
}

function warBeat({event, before, after, index}: BeatOf<'campaign'>): BeatOf<'clans'> | undefined {
	if (event.type !== 'clans' || !before.war || !after.war) return undefined;
	return {event: event.event, before: before.war.field, after: after.war.field, index};
}
