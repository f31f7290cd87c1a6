import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {formsOf, type GameName, MAIN_GAMES, RULES} from '../../../domain/catalogue.js';
import {itemAt, sumOf} from '../../../domain/lists.js';
import {formatNumber} from '../../../domain/words.js';
import type {Total} from '../../../storage/scores.js';
import type {Store} from '../../../storage/store.js';
import {PRESENTERS} from '../../games/presenters.js';
import {type Extent, FRAME, inside, Panel, shares} from '../../parts/panel.js';
import {useNavigation} from '../../shell/navigation.js';
import {bold, quiet, spread, tint} from '../../text/row.js';
import {Illustrated, sampleOf} from './illustrated.js';

const NARROWEST_PANEL = 30;

type Ledger = {readonly game: GameName; readonly totals: readonly Total[]};

/** A panel for each game, in one band or in two. */
export function Totals({width, height}: Extent): ReactNode {
	const {store} = useNavigation();
	// Those of like length stand side by side, which leaves a small screen room for the picture.
	const [ledgers] = useState(() =>
		MAIN_GAMES.map(game => ({game, totals: totalsOf(game, store)})).toSorted(
			(one, other) => other.totals.length - one.totals.length,
		),
	);
	const across = width >= NARROWEST_PANEL * ledgers.length ? ledgers.length : Math.ceil(ledgers.length / 2);
	const bands = [ledgers.slice(0, across), ledgers.slice(across)].filter(band => band.length > 0);
	return (
		<Illustrated
			setup={sampleOf('clans')}
			wanted={sumOf(bands, heightOf)}
			pictureRows={0}
			width={width}
			height={height}
		>
			{() => bands.map((band, place) => <Band key={place} ledgers={band} width={width} />)}
		</Illustrated>
	);
}

/** Those of a game's seated form are added in. */
function totalsOf(game: GameName, store: Store): Total[] {
	const all = formsOf(game).flatMap(form => store.totals(form));
	return store
		.totals(game)
		.map(total => ({...total, value: sumOf(all, ({id, value}) => (id === total.id ? value : 0))}));
}

function heightOf(band: readonly Ledger[]): number {
	return FRAME.rows + Math.max(...band.map(({totals}) => totals.length));
}

function Band({ledgers, width}: {readonly ledgers: readonly Ledger[]; readonly width: number}): ReactNode {
	const panels = ledgers.map(({game, totals}, place) => {
		const extent = {width: itemAt(shares(width, ledgers.length), place), height: heightOf(ledgers)};
		const rows = totals.map(({label, value}) =>
			spread(quiet(label), bold('strong', formatNumber(value)), inside(extent).width, tint('faint', '·')),
		);
		return <Panel key={game} {...extent} title={bold(PRESENTERS[game].colour, RULES[game].title)} rows={rows} />;
	});
	return <Box>{panels}</Box>;
}
