import type {ReactNode} from 'react';
import {FIGHTER_KINDS} from '../../../domain/clans/citizens.js';
import {civiliansOf, fightersOf, healthOf, livingOf, powerOf} from '../../../domain/clans/roster.js';
import type {ClanState} from '../../../domain/clans/shapes.js';
import {sumOf} from '../../../domain/lists.js';
import {promptFor} from '../../../domain/seated-clans/prompts.js';
import {counted} from '../../../domain/words.js';
import {percent, roundedWar} from '../../../narration/chance.js';
import type {Extent} from '../../parts/panel.js';
import {healthBar} from '../../text/bar.js';
import {bold, firstFitting, quiet, type Row, row, spread} from '../../text/row.js';
import {fighterRow} from '../clans/clan-rows.js';
import {ClanPanels} from '../clans/panels.js';
import type {ShownGame} from '../presenter.js';
import {useLastOdds} from '../seats.js';

export function SeatedClanPanels({beat, view, ...props}: ShownGame<'seatedclans'> & Extent): ReactNode {
	const odds = useLastOdds(props.odds);
	const attack = beat?.event.type === 'attack' ? {...beat, event: beat.event} : undefined;
	const turns = {
		turn: promptFor(view)?.seat,
		asides: view.round === 0 ? view.purses.map(purse => row(bold('gold', purse), quiet(' gold'))) : undefined,
		remark: odds?.sampled && odds.samples > 0 && row(quiet('nobody survives '), percent(roundedWar(odds).noSurvivor)),
		rowsOf,
	};
	return <ClanPanels {...props} view={view} odds={odds} beat={attack} turns={turns} />;
}

/** The totals come first, since they are what a target is chosen by. */
function rowsOf(clan: ClanState, width: number, height: number): Row[] {
	const [fighters, living] = [fightersOf(clan), livingOf(clan)];
	const countOf = (kind: string): string => counted(living.filter(fighter => fighter.kind === kind).length, kind);
	const gain = sumOf(living, ({kind}) => FIGHTER_KINDS[kind].gain);
	const totals = [
		healthBar(
			'clan',
			healthOf(clan),
			sumOf(fighters, ({kind}) => FIGHTER_KINDS[kind].health),
			width,
		),
		spread(row(quiet('Power '), bold('strong', powerOf(clan))), gain > 0 && quiet(`+${gain} a fight`), width),
	];
	const civilians = row(quiet(counted(civiliansOf(clan), 'civilian')));
	// With room for a single fighter, one clan's panel would be laid out unlike the next.
	if (totals.length + Math.max(2, fighters.length) < height) {
		return [...totals, ...fighters.map((fighter, place) => fighterRow(fighter, width, String(place))), civilians];
	}
	const [barbarians, archers] = [countOf('barbarian'), countOf('archer')];
	return [
		...totals,
		firstFitting(width, quiet(`${barbarians}, ${archers}`), quiet(`${barbarians} ${archers}`)),
		civilians,
	];
}
