import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {ScreenSize} from '../../terminal/layer.js';
import {LEAST_SIZE} from '../least-size.js';
import {Rows} from '../parts/rows.js';
import {bold, centred, quiet} from '../text/row.js';
import {wrap} from '../text/wrap.js';

/** Says as much as there is room for. */
export function TooSmall({columns, rows}: ScreenSize): ReactNode {
	const needed = `${LEAST_SIZE.columns}x${LEAST_SIZE.rows}`;
	const wordings = [
		[
			bold('key', `Crumbfall needs ${needed}`),
			`This window is ${columns}x${rows}.`,
			'Make it larger and the game goes on.',
			quiet('Or press Ctrl-C, and play line by line with --plain.'),
		],
		[bold('key', `Needs ${needed}, or --plain`)],
		[bold('key', `${needed} --plain`)],
	].map(parts => parts.flatMap(part => wrap(part, columns)));
	const lines = (wordings.find(({length}) => length <= rows) ?? wordings.at(-1) ?? []).slice(0, rows);
	return (
		<Box height={rows} alignItems="center">
			<Rows rows={lines.map(line => centred(line, columns))} width={columns} />
		</Box>
	);
}
