import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {GAME_NAMES, type GameName, RULES} from '../../../domain/catalogue.js';
import {itemAt, sumOf} from '../../../domain/lists.js';
import {formatNumber} from '../../../domain/words.js';
import type {Total} from '../../../storage/scores.js';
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
		GAME_NAMES.map(game => ({game, totals: store.totals(game)})).toSorted(
			(one, other) => other.totals.length - one.totals.length,
		),
	);
	const across = width >= NARROWEST_PANEL * ledgers.length ? ledgers.length : ledgers.length / 2;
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
