import {Box} from 'ink';
import type {ReactNode} from 'react';
import {usePalette} from '../shell/contexts.js';
import {fit, type Part, type Row, row, rowWidth, type Shade, spread, tint} from '../text/row.js';
import {colourOf, hex} from '../theme.js';
import {Rows, RowText} from './rows.js';

/** What the border and the padding take. */
export const FRAME = {columns: 4, rows: 2};

export type Extent = {readonly width: number; readonly height: number};

export type PanelProps = Extent & {
	/** Set into the top border, on the left and on the right. */
	readonly title?: Part;
	readonly aside?: Part;
	/** Set into the bottom border. */
	readonly footer?: Part;
	readonly border?: Shade;
	readonly rows?: readonly Row[];
	readonly children?: ReactNode;
};

export function inside({width, height}: Extent): Extent {
	return {width: width - FRAME.columns, height: height - FRAME.rows};
}

export function Panel(props: PanelProps): ReactNode {
	const {width, height, title, aside, footer, border = 'faint', rows, children} = props;
	const inner = inside(props);
	const palette = usePalette();
	const edge = ([first, last]: readonly [string, string], left: Part, right: Part): Row => {
		const end = inset(right, inner.width - 2);
		const start = inset(left, inner.width - 3 - rowWidth(end));
		return row(tint(border, `${first}─`), spread(start, end, inner.width, tint(border, '─')), tint(border, `─${last}`));
	};
	return (
		<Box flexDirection="column" flexShrink={0} width={width} height={height}>
			<RowText row={edge(['╭', '╮'], title, aside)} />
			<Box
				flexDirection="column"
				height={inner.height}
				paddingX={1}
				borderStyle="round"
				borderColor={hex(colourOf(border, palette))}
				borderTop={false}
				borderBottom={false}
			>
				{rows && <Rows rows={rows} {...inner} />}
				{children}
			</Box>
			<RowText row={edge(['╰', '╯'], undefined, footer)} />
		</Box>
	);
}

function inset(part: Part, width: number): Row {
	const pieces = fit(part, Math.max(0, width));
	return rowWidth(pieces) === 0 ? [] : row(' ', pieces, ' ');
}

/** The widths of so many panels side by side. */
export function shares(width: number, count: number): number[] {
	return Array.from({length: count}, (_, place) => Math.floor((width + place) / count));
}
