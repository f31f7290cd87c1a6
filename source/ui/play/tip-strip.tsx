import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Rows} from '../parts/rows.js';
import {bold, centred, row, tint} from '../text/row.js';
import {hex} from '../theme.js';

const STRIP = 0x241c3d;

type Props = {readonly text: string; readonly row: number; readonly width: number};

/** One line across the foot of the stage. */
export function TipStrip({text, row: top, width}: Props): ReactNode {
	return (
		<Box position="absolute" marginTop={top} backgroundColor={hex(STRIP)}>
			<Rows rows={[centred(row(bold('key', 'Tip '), tint('plain', text)), width)]} width={width} />
		</Box>
	);
}
