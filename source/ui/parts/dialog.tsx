import {Box} from 'ink';
import type {ReactNode} from 'react';
import {PAGE} from '../../terminal/text.js';
import {useActions} from '../input/use-keys.js';
import {useSize} from '../shell/contexts.js';
import {bold, type Part, row, rowWidth} from '../text/row.js';
import {paragraphs} from '../text/wrap.js';
import {hex} from '../theme.js';
import {Menu, type MenuItem} from './menu.js';
import {type Hint, hintRow} from './page.js';
import {FRAME, Panel, type PanelProps} from './panel.js';
import {Rows} from './rows.js';

type Props = Omit<PanelProps, 'title' | 'footer' | 'border'> & {
	readonly title: string;
	readonly hints: readonly (Hint | false)[];
	/** At the bottom of the screen, where it leaves the picture in sight. */
	readonly low?: boolean;
};

/** A panel over the middle of the screen. */
export function Dialog({title, hints, low = false, ...panel}: Props): ReactNode {
	const {columns, rows} = useSize();
	return (
		<Box
			position="absolute"
			marginLeft={Math.floor((columns - panel.width) / 2)}
			marginTop={low ? rows - 1 - panel.height : Math.floor((rows - panel.height) / 2)}
			backgroundColor={hex(PAGE)}
		>
			<Panel {...panel} title={bold('key', title)} footer={hintRow(hints, panel.width - 6)} border="key" />
		</Box>
	);
}

export type DialogQuestion = {
	readonly title: string;
	readonly text?: readonly Part[];
	readonly items: readonly MenuItem[];
	readonly initial?: string;
	/** Only hotkeys pick its items, so a stray digit does not. */
	readonly keyed?: boolean;
	readonly low?: boolean;
	readonly width?: number;
};

const LEAST_WIDTH = 36;
const TEXT_WIDTH = 66;
const HINTS: readonly Hint[] = [
	['enter', 'choose'],
	['esc', 'back'],
];

export function QuestionDialog(props: DialogQuestion & {readonly onBack: () => void}): ReactNode {
	const {title, text = [], items, initial, keyed, low, onBack} = props;
	const least = props.width ?? (text.length > 0 ? TEXT_WIDTH : LEAST_WIDTH);
	const {columns, rows} = useSize();
	useActions({back: onBack});
	const widest = Math.max(...items.map(item => rowWidth(row('❯ 1 ', item.label, '  ', item.aside))));
	const width = Math.min(columns - 2 * FRAME.columns, Math.max(least, widest));
	const above = text.length > 0 ? [...paragraphs(text, width).slice(0, rows - FRAME.rows - items.length - 1), []] : [];
	const notes = items.some(item => item.note) ? 2 : 0;
	const height = Math.min(items.length + notes, rows - FRAME.rows - above.length);
	return (
		<Dialog
			title={title}
			hints={HINTS}
			low={low}
			width={width + FRAME.columns}
			height={above.length + height + FRAME.rows}
		>
			<Rows rows={above} width={width} />
			<Menu key={title} initial={initial} keyed={keyed} items={items} width={width} height={height} />
		</Dialog>
	);
}
