import {type ReactNode, useState} from 'react';
import {GAME_NAMES, RULES} from '../../../domain/catalogue.js';
import {figure} from '../../../domain/words.js';
import {PRESENTERS} from '../../games/presenters.js';
import {type Extent, FRAME, inside, Panel} from '../../parts/panel.js';
import {useNavigation} from '../../shell/navigation.js';
import {bold, padded, quiet, row, spread, tint} from '../../text/row.js';
import {Illustrated, sampleOf} from './illustrated.js';

const TOTAL_WIDTH = 36;

export function Totals({width, height}: Extent): ReactNode {
	const {store} = useNavigation();
	const [blocks] = useState(() =>
		GAME_NAMES.map(game => [
			row(bold(PRESENTERS[game].colour, RULES[game].title)),
			...store
				.totals(game)
				.map(({label, value}) =>
					spread(quiet(label), bold('strong', figure(value)), TOTAL_WIDTH - 4, tint('faint', '·')),
				),
		]),
	);
	const across = Math.floor(inside({width, height}).width / TOTAL_WIDTH);
	const bands = Array.from({length: Math.ceil(blocks.length / across)}, (_, band) =>
		blocks.slice(band * across, (band + 1) * across),
	);
	const rows = bands
		.flatMap(band =>
			Array.from({length: Math.max(...band.map(block => block.length)) + 1}, (_, line) =>
				band.flatMap(block => padded(block[line], TOTAL_WIDTH)),
			),
		)
		.slice(0, -1);
	return (
		<Illustrated setup={sampleOf('campaign')} wanted={rows.length + FRAME.rows} width={width} height={height}>
			{tall => <Panel width={width} height={tall} rows={rows} />}
		</Illustrated>
	);
}
