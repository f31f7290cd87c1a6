import {type ReactNode, useState} from 'react';
import {formatNumber} from '../../domain/words.js';
import {clamp} from '../../stage/kit/motion.js';
import {useActions, useChoosing, useKeys} from '../input/use-keys.js';
import {usePointing} from '../input/use-mouse.js';
import {useCovered} from '../shell/contexts.js';
import {bold, marked, padded, type Part, quiet, type Row, row} from '../text/row.js';
import {hintRow} from './page.js';
import {type Extent, inside, Panel} from './panel.js';

type Props<Item> = Extent & {
	readonly items: readonly Item[];
	readonly place: number;
	readonly rowOf: (item: Item, width: number) => Row;
	/** Stands in for an empty list. */
	readonly empty?: string;
	readonly title?: Part;
	/** What picking an item offers. */
	readonly offer?: string;
	readonly onMove: (place: number) => void;
	readonly onPick?: (item: Item) => void;
};

/** A cursor in a list of any length. Unlike a menu, it lays out only the page that is in sight. */
export function List<Item>(props: Props<Item>): ReactNode {
	const {items, place, rowOf, empty = '', title, offer, onMove, onPick, width, height} = props;
	const room = inside(props);
	const move = (by: number) => (): void => onMove(clamp(place + by, 0, Math.max(0, items.length - 1)));
	const current = items[place];
	useActions({
		up: move(-1),
		down: move(1),
		scrollUp: move(-1),
		scrollDown: move(1),
		pageUp: move(-room.height),
		pageDown: move(room.height),
		first: move(-items.length),
		last: move(items.length),
		confirm: current !== undefined && (() => onPick?.(current)),
	});
	const cursor = useCovered() ? undefined : place;
	// The last page is filled from the one before, and must not turn back as the cursor moves into those rows.
	const [shown, setShown] = useState(0);
	const isInSight = place >= shown && place < shown + room.height;
	const first = Math.min(isInSight ? shown : place - (place % room.height), Math.max(0, items.length - room.height));
	if (first !== shown) setShown(first);
	const page = items
		.slice(first, first + room.height)
		.map((item, offset) => ({item, at: first + offset, choice: `row ${first + offset}`}));
	usePointing(choice => {
		const pointed = page.find(entry => entry.choice === choice);
		if (pointed) onMove(pointed.at);
	});
	const choosing = useChoosing();
	useKeys((_, press) => {
		const clicked = page.find(entry => entry.choice === press.choice);
		if (!clicked) return false;
		onMove(clicked.at);
		return choosing(press, () => onPick?.(clicked.item));
	});
	const rows = page.map(({item, at, choice}) =>
		marked(padded(row(bold('key', at === cursor ? '❯ ' : '  '), rowOf(item, room.width - 2)), room.width), {choice}),
	);
	const position =
		items.length > room.height ? `${formatNumber(place + 1)} of ${formatNumber(items.length)}` : 'choose';
	const footer =
		current !== undefined && hintRow([['↑↓', position], offer !== undefined && ['enter', offer]], room.width);
	return (
		<Panel
			width={width}
			height={height}
			title={title}
			footer={footer}
			rows={rows.length > 0 ? rows : [row(quiet(empty))]}
		/>
	);
}
