import {type ReactNode, useMemo, useState} from 'react';
import {formatNumber} from '../../domain/words.js';
import {clamp} from '../../stage/kit/motion.js';
import type {Action} from '../input/actions.js';
import {useActions} from '../input/use-keys.js';
import {useSize} from '../shell/contexts.js';
import {quiet, type Row} from '../text/row.js';
import {Dialog} from './dialog.js';
import {FRAME} from './panel.js';

type Props = {
	readonly title: string;
	/** The text at a given width. It is laid out again only when this function changes. */
	readonly layOut: (width: number) => readonly Row[];
	readonly widest?: number;
	readonly fromEnd?: boolean;
	/** The action that opened it, which closes it too. */
	readonly toggle?: Action | undefined;
	readonly onClose: () => void;
};

const WHEEL_ROWS = 3;

/** A long text to scroll through. */
export function Reader({title, layOut, widest = 100, fromEnd = false, toggle, onClose}: Props): ReactNode {
	const {columns, rows} = useSize();
	const width = Math.min(columns, widest) - FRAME.columns;
	const all = useMemo(() => layOut(width), [layOut, width]);
	const height = Math.max(1, Math.min(all.length, rows - 2 - FRAME.rows));
	const last = Math.max(0, all.length - height);
	const [wanted, setWanted] = useState(fromEnd ? Infinity : 0);
	const top = Math.min(wanted, last);
	const scroll = (by: number) => (): void => setWanted(clamp(top + by, 0, last));
	useActions({
		up: scroll(-1),
		down: scroll(1),
		scrollUp: scroll(-WHEEL_ROWS),
		scrollDown: scroll(WHEEL_ROWS),
		left: scroll(-height),
		right: scroll(height),
		pageUp: scroll(-height),
		pageDown: scroll(height),
		first: scroll(-last),
		last: scroll(last),
		back: onClose,
		confirm: onClose,
		quit: onClose,
		...(toggle && {[toggle]: onClose}),
	});
	return (
		<Dialog
			title={title}
			aside={
				last > 0 && quiet(`lines ${formatNumber(top + 1)}-${formatNumber(top + height)} of ${formatNumber(all.length)}`)
			}
			hints={[last > 0 && ['↑↓', 'scroll'], last > 0 && ['←→', 'page'], ['esc', 'close']]}
			width={width + FRAME.columns}
			height={height + FRAME.rows}
			rows={all.slice(top, top + height)}
		/>
	);
}
