import {Box} from 'ink';
import type {ReactNode} from 'react';
import {actOf} from '../../../domain/campaign/content/acts.js';
import {RIVAL_CLANS} from '../../../domain/campaign/content/rivals.js';
import type {CampaignView, Chapter, Rival, Roster} from '../../../domain/campaign/shapes.js';
import {counted} from '../../../narration/words.js';
import {type Extent, inside, Panel, shares} from '../../parts/panel.js';
import {bold, firstFitting, joined, type Part, quiet, type Row, row, tint} from '../../text/row.js';

/** Beside the map: who waits in each act, and how those that are over went. */
export function RivalPanels({view, width, height}: Extent & {readonly view: CampaignView}): ReactNode {
	const panels = view.acts.map((chapter, place) => {
		const extent = {width: shares(width, view.acts.length)[place] ?? 0, height};
		const isNext = view.step !== 'boss' && place + 1 === view.act;
		const {rival} = chapter;
		const rows = [
			row(rival.player.name),
			row(outcomePart('duel', chapter.duel) ?? quiet(rival.player.weapon)),
			row(RIVAL_CLANS[rival.clan].name),
			row(outcomePart('war', chapter.war) ?? hostRow(rival, inside(extent).width)),
		];
		const title = bold(isNext ? 'strong' : 'quiet', actOf(place + 1).name);
		const footer = chapter.raid ? tint('gold', `raided ${chapter.raid.gold} gold`) : quiet(`act ${place + 1}`);
		return (
			<Panel key={place} {...extent} title={title} footer={footer} border={isNext ? 'quiet' : 'faint'} rows={rows} />
		);
	});
	return <Box>{panels}</Box>;
}

function outcomePart(contest: string, outcome: Chapter['duel']): Part {
	return outcome === null
		? undefined
		: tint(outcome === 'won' ? 'good' : outcome === 'lost' ? 'bad' : 'quiet', `${contest} ${outcome}`);
}

export function hostRow({archers, barbarians, unscouted}: Rival, width: number): Row {
	const known = [archers > 0 && counted(archers, 'archer'), barbarians > 0 && counted(barbarians, 'barbarian')];
	return firstFitting(
		width,
		joined(
			[...known, `${unscouted} unscouted`].map(part => part && quiet(part)),
			quiet(', '),
		),
		quiet(`${archers + barbarians} seen, ${unscouted} unscouted`),
	);
}

export function rosterRow({archer, barbarian, civilian}: Roster): Row {
	return row(
		quiet([counted(archer, 'archer'), counted(barbarian, 'barbarian'), counted(civilian, 'civilian')].join(', ')),
	);
}
