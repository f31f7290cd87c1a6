import {Box} from 'ink';
import type {ReactNode} from 'react';
import {memo} from '../../domain/memo.js';
import {CoveredContext, useCovered, useSize, useTerminal} from '../shell/contexts.js';
import {
	bold,
	firstFitting,
	joined,
	marked,
	padded,
	type Part,
	quiet,
	type Row,
	row,
	rowWidth,
	spread,
} from '../text/row.js';
import {hex, STRIP} from '../theme.js';
import {Rows} from './rows.js';
import {Hovering} from './tooltip.js';

export type Hint = readonly [keys: string, meaning: string];

export const CHOOSING: readonly Hint[] = [
	['↑↓', 'choose'],
	['enter', 'confirm'],
];

type Heading = {
	readonly left: Part;
	readonly centre?: Part;
	readonly right?: Part;
	/** Stands in for a `right` that would be cut. */
	readonly briefRight?: Part;
};

type Props = {
	readonly heading?: Heading;
	/** The most useful first, since those that do not fit are left out. */
	readonly hints: readonly (Hint | false)[];
	/** Goes beside the hints, or if that would hide any, in place of the heading. */
	readonly tip?: string | undefined;
	/** Lies over the page, and takes its keys. */
	readonly dialog?: ReactNode;
	/** Lies behind the page, and goes on moving under a dialog. */
	readonly backdrop?: ReactNode;
	readonly children: ReactNode;
};

/** The rows that a page with a heading keeps for itself. */
export const PAGE_ROWS = 2;
/** The keys that a hint does not call by their names. */
const KEY_NAMES: Readonly<Record<string, string>> = {
	'↑': 'up',
	'↓': 'down',
	'←': 'left',
	'→': 'right',
	esc: 'escape',
	'any key': 'click',
};

const keptHints = memo<Row>(20);

/** A whole screen: a heading, a body, and a row of key hints. */
export function Page({heading, hints, tip, dialog, backdrop, children}: Props): ReactNode {
	const {columns, rows} = useSize();
	const covered = useCovered();
	const pointer = useTerminal()?.pointer;
	const bare = Boolean(dialog) || covered;
	const width = columns - 2;
	const keys = keptHints(`${width} ${hints.join('|')}`, () => hintRow(hints, width));
	const advice = tip === undefined || bare ? undefined : row(bold('key', 'Tip: '), bold('strong', tip));
	const isTipAtFoot = advice !== undefined && rowWidth(advice) + rowWidth(keys) < width;
	const isTipOnTop = advice !== undefined && !isTipAtFoot;
	return (
		<Box flexDirection="column" width={columns} height={rows}>
			{backdrop && <Box position="absolute">{backdrop}</Box>}
			{heading && <Strip content={isTipOnTop ? advice : headingRow(heading, width)} lit={isTipOnTop} />}
			<Box flexDirection="column" height={rows - (heading ? PAGE_ROWS : 1)} flexShrink={0}>
				<CoveredContext value={covered || Boolean(dialog)}>{children}</CoveredContext>
			</Box>
			<Strip content={isTipAtFoot ? spread(advice, keys, width) : !bare && keys} lit={isTipAtFoot} />
			{dialog}
			{pointer && <Hovering pointer={pointer} />}
		</Box>
	);
}

function Strip({content, lit}: {readonly content: Part; readonly lit: boolean}): ReactNode {
	const {columns} = useSize();
	return (
		<Box backgroundColor={lit ? hex(STRIP) : undefined}>
			<Rows rows={[row(' ', content)]} width={columns} />
		</Box>
	);
}

function headingRow({left, centre, right, briefRight = right}: Heading, width: number): Row {
	const middle = row(centre);
	const start = Math.max(rowWidth(row(left)) + 2, Math.floor((width - rowWidth(middle)) / 2));
	const main = middle.length === 0 ? row(left) : row(padded(left, start), middle);
	const room = Math.max(0, width - rowWidth(main) - 2);
	return spread(main, firstFitting(room, right, briefRight), width);
}

export function hintRow(hints: readonly (Hint | false)[], width: number): Row {
	const parts = hints.flatMap(hint => (hint ? [hintPart(hint)] : []));
	const fitting = parts.filter((_, place) => rowWidth(joined(parts.slice(0, place + 1), '  ')) <= width);
	const roomy = joined(fitting, '   ');
	return rowWidth(roomy) <= width ? roomy : joined(fitting, '  ');
}

/** A click presses the key. Of a pair, the words stand for the one that goes onward: the last arrow, or else the first. */
function hintPart([keys, meaning]: Hint): Row {
	const signs = keys in KEY_NAMES ? [keys] : keys.split(/( )|(?<=[←-↓])/).filter(Boolean);
	const targets = signs.map(sign => ({key: KEY_NAMES[sign] ?? sign}));
	const onward = targets.at(keys.includes(' ') ? 0 : -1) ?? {};
	return row(
		...signs.map((sign, place) => (sign === ' ' ? sign : marked(bold('key', sign), targets[place] ?? {}))),
		marked(quiet(` ${meaning}`), onward),
	);
}
