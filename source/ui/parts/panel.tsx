import {Box, type DOMElement} from 'ink';
import {type ReactNode, useRef} from 'react';
import {useRegions} from '../input/use-mouse.js';
import {useCovered, usePalette} from '../shell/contexts.js';
import {fit, hasMarks, type Part, regionsOf, type Row, row, rowWidth, type Shade, tint} from '../text/row.js';
import {colourOf, hex} from '../theme.js';
import {Rows, RowText} from './rows.js';

/** What the border and the padding take. */
export const FRAME = {columns: 4, rows: 2};

export type Extent = {readonly width: number; readonly height: number};

export type PanelProps = Extent & {
	/** Set into the top border, on the left and on the right. */
	readonly title?: Part;
	readonly aside?: Part;
	/** Set into the bottom border, on the left and on the right. */
	readonly footnote?: Part;
	readonly footer?: Part;
	readonly border?: Shade;
	readonly rows?: readonly Row[];
	readonly children?: ReactNode;
};

export function inside({width, height}: Extent): Extent {
	return {width: width - FRAME.columns, height: height - FRAME.rows};
}

/** The cells that an aside or a footer has, in a panel of this inner width. */
export function cellsAtRight(width: number): number {
	return width - 2;
}

/** The cells that a title or a footnote has in an edge, beside what stands at its right. */
export function cellsBeside(right: Part, width: number): number {
	const end = inset(right, cellsAtRight(width));
	return width - 2 - (end.length > 0 ? rowWidth(end) + 1 : 0);
}

export function Panel(props: PanelProps): ReactNode {
	const {width, height, title, aside, footnote, footer, border = 'faint', rows, children} = props;
	const inner = inside(props);
	const palette = usePalette();
	const covered = useCovered();
	const edge = ([first, last]: readonly [string, string], left: Part, right: Part): Row => {
		const end = inset(right, cellsAtRight(inner.width));
		const start = inset(left, cellsBeside(right, inner.width));
		return row(
			tint(border, `${first}─`),
			start,
			tint(border, '─'.repeat(inner.width - rowWidth(start) - rowWidth(end))),
			end,
			tint(border, `─${last}`),
		);
	};
	const [top, bottom] = [edge(['╭', '╮'], title, aside), edge(['╰', '╯'], footnote, footer)];
	const box = useRef<DOMElement>(null);
	useRegions(box, hasMarks([top, bottom]) && (() => [...regionsOf([top]), ...regionsOf([bottom], height - 1)]));
	return (
		<Box ref={box} flexDirection="column" flexShrink={0} width={width} height={height}>
			<RowText row={top} />
			<Box
				flexDirection="column"
				height={inner.height}
				paddingX={1}
				borderStyle="round"
				borderColor={hex(colourOf(border, palette, covered))}
				borderTop={false}
				borderBottom={false}
			>
				{rows && <Rows rows={rows} {...inner} />}
				{children}
			</Box>
			<RowText row={bottom} />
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
