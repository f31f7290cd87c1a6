import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {CampOdds} from '../../../analysis/campaign/camp-odds.js';
import {CLAN_NAME} from '../../../domain/campaign/armies.js';
import {RIVAL_CLANS} from '../../../domain/campaign/content/rivals.js';
import {chapterOf} from '../../../domain/campaign/run.js';
import type {CampaignView} from '../../../domain/campaign/shapes.js';
import {counted} from '../../../domain/words.js';
import {warRangeInWords} from '../../../narration/campaign/advice.js';
import {type Extent, FRAME, inside, Panel, shares} from '../../parts/panel.js';
import {Rows} from '../../parts/rows.js';
import {firstFitting, joined, quiet, type Row, row, tint} from '../../text/row.js';
import {KnightPanel} from './fight-panels.js';
import {armedName, openingAbilities, rivalClanRow, rosterRow} from './forces.js';

/** The room in which the war, the duel and the knight have a panel each. */
export const CAMP_PANELS: Extent = {width: 132, height: FRAME.rows + 5};

type Props = Extent & {readonly view: CampaignView; readonly odds: CampOdds | undefined};

/** Who goes into the coming duel and war, and against whom. */
export function CampPanels(props: Props): ReactNode {
	const isRoomy = props.width >= CAMP_PANELS.width && props.height >= CAMP_PANELS.height;
	return isRoomy ? <PanelEach {...props} /> : <RowEach {...props} />;
}

/** In the order of the offers that help them. */
function PanelEach({view, odds, width, height}: Props): ReactNode {
	const {champion, roster} = view;
	const {rival} = chapterOf(view);
	const [war = 0, duel = 0, knight = 0] = shares(width, 3);
	const room = inside({width: war, height}).width;
	const against = row(quiet('against'));
	const clans = [
		row(CLAN_NAME),
		rosterRow(roster),
		against,
		row(RIVAL_CLANS[rival.clan].name),
		rivalClanRow(rival, room),
	];
	const sheet = (player: typeof champion): Row[] => [armedName(player, room), openingAbilities(player)];
	const champions = [...sheet(champion), against, ...sheet(rival.player)];
	return (
		<Box>
			<Panel
				width={war}
				height={height}
				title={quiet('The war')}
				rows={clans}
				footer={odds && tint('warning', `unscouted make it ${warRangeInWords(odds)}`)}
			/>
			<Panel width={duel} height={height} title={quiet('The duel')} rows={champions} />
			<KnightPanel view={view} width={knight} height={height} />
		</Box>
	);
}

/** With one row, the war has it: the duel's figure is exact, but the war's may swing with the unscouted. */
function RowEach({view, odds, width, height}: Props): ReactNode {
	const {champion, roster} = view;
	const {rival} = chapterOf(view);
	const [ours, theirs] = [openingAbilities(champion), openingAbilities(rival.player)];
	const versus = (one: Row, other: Row): Row => joined([one, other], quiet('  against  '));
	const room = width - 2;
	const duel = firstFitting(
		room,
		versus(row(armedName(champion, room), '  ', ours), row(armedName(rival.player, room), '  ', theirs)),
		versus(row(champion.name, ' ', ours), row(rival.player.name, ' ', theirs)),
		row('Champion ', ours, ' Rival ', theirs),
	);
	const range = odds && tint('warning', ` who could make it ${warRangeInWords(odds)}`);
	const sizes = `${counted(roster.archer + roster.barbarian, 'fighter')} against ${rival.archers + rival.barbarians}`;
	const war = firstFitting(
		room,
		row('War ', versus(rosterRow(roster), rivalClanRow(rival, room)), range),
		row('War ', quiet(`${sizes}, and ${counted(rival.unscouted, 'unscouted foe')}`), range),
	);
	const rows = height > 1 ? [duel, war] : [war];
	return <Rows rows={rows.map(line => row(' ', line))} width={width} height={height} />;
}
