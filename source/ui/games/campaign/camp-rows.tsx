import type {ReactNode} from 'react';
import {abilitiesWith} from '../../../domain/arena/gear.js';
import {RIVAL_CLANS} from '../../../domain/campaign/content/rivals.js';
import {chapterOf} from '../../../domain/campaign/run.js';
import type {Extent} from '../../parts/panel.js';
import {Rows} from '../../parts/rows.js';
import {bold, firstFitting, joined, quiet, type Row, row} from '../../text/row.js';
import {abilityRow} from '../arena/fighter-rows.js';
import type {Sight} from '../presenter.js';
import {hostRow, rosterRow} from './rivals.js';

/** Who goes into the coming duel and war. With one row, there is room only for the player's side. */
export function CampRows({view, width, height}: Sight<'campaign'> & Extent): ReactNode {
	const {champion, roster} = view;
	const {rival} = chapterOf(view);
	const abilities = (player: typeof champion): Row =>
		abilityRow(abilitiesWith(player.basic, player.gear, 1), player.basic);
	const ours = joined([rosterRow(roster), abilities(champion)], '  ');
	const named = (name: string, part: Row): Row => row(bold('strong', name), ' ', part);
	const rows = [
		firstFitting(
			width - 2,
			joined([rosterRow(roster), named(champion.name, abilities(champion)), quiet(champion.weapon)], '   '),
			ours,
		),
		firstFitting(
			width - 2,
			joined(
				[
					named(RIVAL_CLANS[rival.clan].name, hostRow(rival, width)),
					named(rival.player.name, abilities(rival.player)),
					quiet(rival.player.weapon),
				],
				'   ',
			),
			joined([row(quiet('Against '), hostRow(rival, width / 3)), abilities(rival.player)], '  '),
		),
	];
	return <Rows rows={rows.map(line => row(' ', line))} width={width} height={height} />;
}
