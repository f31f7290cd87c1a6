import {Box, Text} from 'ink';
import {memo, type ReactNode, useLayoutEffect, useState} from 'react';
import {styled} from '../../terminal/ansi.js';
import {BOLD, INVERSE} from '../../terminal/grid.js';
import {useRegions} from '../input/use-mouse.js';
import {useCovered, usePalette} from '../shell/contexts.js';
import {useLayer} from '../shell/use-layer.js';
import {fit, hasMarks, regionsOf, type Row} from '../text/row.js';
import {colourOf} from '../theme.js';
import {Trails} from './trails.js';

/** The colours are codes within one `Text`, because Ink and React pay for every `Text` on every render. */
function DrawnRow({row}: {readonly row: Row}): ReactNode {
	const palette = usePalette();
	const covered = useCovered();
	let line = '';
	for (const {text, tone, bold = tone === 'strong', inverse = false} of row) {
		if (tone === 'plain' && !bold && !inverse && !covered) line += text;
		else if (text !== '')
			line += styled(text, colourOf(tone, palette, covered), (bold ? BOLD : 0) | (inverse ? INVERSE : 0));
	}
	return <Text wrap="truncate">{line || ' '}</Text>;
}

function looksTheSame(one: Row, other: Row): boolean {
	return (
		one.length === other.length &&
		one.every(({text, tone, bold, inverse}, place) => {
			const twin = other[place];
			return twin?.text === text && twin.tone === tone && twin.bold === bold && twin.inverse === inverse;
		})
	);
}

/** One row, which must fit its place already. Most rows are as they were, and React need not look inside those. */
export const RowText = memo(DrawnRow, (before, after) => looksTheSame(before.row, after.row));

type Props = {readonly rows: readonly Row[]; readonly width: number; readonly height?: number};

/** Rows cut to a size, with trails on their bars. */
export function Rows({rows, width, height = rows.length}: Props): ReactNode {
	const shown = rows.slice(0, Math.max(0, height)).map(row => fit(row, width));
	const [trails] = useState(() => new Trails());
	useLayoutEffect(() => trails.follow(shown));
	const box = useLayer({
		above: true,
		wanted: shown.some(row => row.some(piece => piece.gauge)),
		advance: milliseconds => trails.advance(milliseconds),
		paint: (surface, area) => trails.paint(surface, area),
	});
	useRegions(box, hasMarks(shown) && (() => regionsOf(shown)));
	return (
		<Box ref={box} flexDirection="column" flexShrink={0} width={width} height={Math.max(0, height)}>
			{shown.map((row, place) => (
				<RowText key={place} row={row} />
			))}
		</Box>
	);
}
