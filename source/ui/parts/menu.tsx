import {Box, type DOMElement} from 'ink';
import SelectInput, {type ItemProps} from 'ink-select-input';
import {type ReactNode, useLayoutEffect, useRef, useState} from 'react';
import {itemAt} from '../../domain/lists.js';
import {useChoosing, useKeys} from '../input/use-keys.js';
import {usePointing, useRegions} from '../input/use-mouse.js';
import {useCovered, useTerminal} from '../shell/contexts.js';
import {joined, marked, type Part, regionsOf, type Row, row, type Shade, shaded} from '../text/row.js';
import {lineRow, listingOf} from './menu-lines.js';
import {cutFrom, listRows, noteOf, notesUnderEach, splitNote, wholeRemarks} from './menu-notes.js';
import {hintRow} from './page.js';
import {cellsBeside, type Extent, inside, Panel} from './panel.js';
import {Rows, RowText} from './rows.js';

export type MenuItem = {
	readonly id: string;
	readonly label: string;
	readonly shade?: Shade;
	/** Straight after the label, and at the far right. */
	readonly detail?: Part;
	readonly aside?: Part;
	/** Under the item in a roomy menu. Otherwise, while it is highlighted, under the list or in the frame. */
	readonly note?: Part;
	/** A key that picks it, besides its number. */
	readonly hotkey?: string;
	/** With this it shares a line with neighbours that have it too, if rows are scarce. It is how it then reads, with no detail. */
	readonly sharing?: Partial<Pick<MenuItem, 'label' | 'aside' | 'note'>>;
	readonly pick: () => void;
};

export type MenuProps = Extent & {
	readonly items: readonly MenuItem[];
	/** Without a title it has no frame. */
	readonly title?: Part;
	readonly aside?: Part;
	readonly initial?: string;
	/** Stand in for an empty list. */
	readonly empty?: readonly Row[] | undefined;
	/** Fill the rows that its items leave, while it is not active. */
	readonly idle?: readonly Row[] | undefined;
	/** While it is not, it is dimmed and deaf. */
	readonly active?: boolean;
	readonly numbered?: boolean;
	/** Only hotkeys pick its items, so a digit never reaches one by its place in the list. */
	readonly keyed?: boolean;
	/** A detail that its row cuts is told in the item's note. */
	readonly spellsOut?: boolean;
	/** A detail that its row cuts goes on in a second row, while there are rows to spare. */
	readonly runsOn?: boolean;
	/** Items share lines sooner than leave fewer rows than this for a note. */
	readonly noteRows?: number;
	readonly onHighlight?: (id: string) => void;
};

/** `first` holds a long list still under the mouse. `jumps` counts the moves that ink-select-input has not made itself. */
type Cursor = {
	readonly id: string | undefined;
	readonly place: number;
	readonly jumps: number;
	readonly first?: number;
};

/** ink-select-input knows nothing of key bindings, so it is sent the keys that it does know. */
const KEYS_FOR_INK: Readonly<Record<string, string>> = {
	up: '\u001B[A',
	scrollUp: '\u001B[A',
	down: '\u001B[B',
	scrollDown: '\u001B[B',
	confirm: '\r',
};
const HIGHEST_DIGIT = 9;
/** What stands before a label: the cursor, and a key. */
const MARGINS = {cursor: 2, key: 2};

export function Menu(props: MenuProps): ReactNode {
	const {title, initial, empty = [], active = true, numbered = true, keyed = false, onHighlight} = props;
	const {width, height} = title === undefined ? props : inside(props);
	const margin = MARGINS.cursor + (numbered ? MARGINS.key : 0);
	const {lines, seconds} = listingOf(props, {width, height}, margin);
	const [items, heads] = [lines.flat(), lines.map(line => itemAt(line, 0))];
	const lineOf = (id: string | undefined): number => lines.findIndex(line => line.some(item => item.id === id));
	const free = height - seconds.flat().length;
	const [cursor, setCursor] = useState<Cursor>({id: initial, place: 0, jumps: 0});
	const found = items.findIndex(item => item.id === cursor.id);
	const place = found === -1 ? Math.min(cursor.place, items.length - 1) : found;
	const current = items[place];
	// Without colour nothing is dimmed, so under a dialog a second cursor would look alive.
	const focused = !useCovered() && active;
	const cuts = heads.map(item => (props.spellsOut ? cutFrom(item, width, margin) : []));
	const shown = listRows(cuts, {width, height: free});
	const centred = lineOf(current?.id) - Math.floor(shown / 2);
	const first = Math.max(0, Math.min(cursor.first ?? centred, lines.length - shown));
	const isInSight = (line: number): boolean => line >= first && line < first + shown;
	const moveTo = (at: number, changes?: Partial<Cursor>): void => {
		const id = items[at]?.id;
		setCursor({id, place: at, jumps: cursor.jumps, ...changes});
		if (id !== undefined) onHighlight?.(id);
	};
	const jumpTo = (choice: string): void => {
		const at = items.findIndex(item => item.id === choice);
		if (!active || at === -1 || at === place) return;
		moveTo(at, {jumps: cursor.jumps + 1, first: isInSight(lineOf(choice)) ? first : undefined});
	};
	useMenuKeys(active ? items : undefined, place, jumpTo, keyed);
	usePointing(jumpTo);
	useHighlight(focused ? current?.id : undefined);

	const notes = heads.map(({note}, at) => (cuts[at]?.length ? joined([cuts[at], note]) : note));
	const allNotes = lines.length < items.length ? undefined : notesUnderEach(notes, {width, height: free});
	const badgeOf = (item: MenuItem): string | undefined => {
		const at = items.indexOf(item);
		return numbered ? (item.hotkey ?? (at < HIGHEST_DIGIT && !keyed ? String(at + 1) : ' ')) : undefined;
	};
	const entries = items.map((item, at) => {
		const line = heads.indexOf(item);
		// The first item of a line draws all of it.
		const rowsOf = (): Row[] => {
			if (!isInSight(line)) return [];
			const content = lineRow(itemAt(lines, line), {width, badgeOf, selected: focused ? current?.id : undefined});
			const more = [...(seconds[line] ?? []), ...(allNotes?.[line] ?? [])].map(one => marked(one, {choice: item.id}));
			return [content, ...more].map(one => (active ? one : shaded(one, 'faint')));
		};
		return {key: item.id, label: item.label, value: at, rowsOf};
	});
	const box = useRef<DOMElement>(null);
	useRegions(box, active && (() => regionsOf(entries.flatMap(({rowsOf}) => rowsOf()))));
	const scrolls = shown < lines.length;
	const hasFrame = title !== undefined && !scrolls;
	const item = active && !allNotes && current;
	const remark = item && noteOf(item, cuts[lineOf(item.id)] ?? [], width, free - shown + Number(hasFrame));
	const {rows: note, rest} = splitNote(remark, {width, height: free - shown}, hasFrame);
	const spare = free - shown - (allNotes?.flat().length ?? 0);
	const under = active || items.length === 0 ? note : (props.idle ?? []).slice(0, spare);
	const list = (
		<Box ref={box} flexDirection="column" flexShrink={0} width={width} height={height}>
			<SelectInput
				key={[cursor.jumps, ...items.map(item => item.id)].join()}
				items={entries}
				initialIndex={place}
				isFocused={focused}
				indicatorComponent={NoIndicator}
				itemComponent={Entry}
				onHighlight={({value}) => moveTo(value)}
				onSelect={({value}) => items[value]?.pick()}
			/>
			{under.length > 0 && <Rows rows={under.length < spare ? [[], ...under] : under} width={width} />}
			{items.length === 0 && <Rows rows={empty} width={width} height={height} />}
		</Box>
	);
	if (title === undefined) return list;
	const position = scrolls && hintRow([['↑↓', `${place + 1} of ${items.length}`]], width);
	// A note that runs on from the list, or that shares the frame, starts at the left.
	const inFrame = wholeRemarks(rest, cellsBeside(position, width));
	const [footnote, footer] = note.length > 0 || scrolls ? [inFrame, position] : [undefined, inFrame];
	const heading = active ? title : shaded(row(title), 'quiet');
	return (
		<Panel
			width={props.width}
			height={props.height}
			title={heading}
			aside={active && props.aside}
			footnote={footnote}
			footer={footer}
			border={active ? 'key' : 'faint'}
		>
			{list}
		</Panel>
	);
}

/** A menu without items to offer is deaf. */
function useMenuKeys(
	items: readonly MenuItem[] | undefined,
	place: number,
	jumpTo: (id: string) => void,
	keyed: boolean,
): void {
	const terminal = useTerminal();
	const choosing = useChoosing();
	useKeys((action, press) => {
		if (!items) return false;
		const item = items.find(({id, hotkey}) => id === press.choice || hotkey === press.name);
		if (item && press.choice !== undefined) jumpTo(item.id);
		if (item) return choosing(press, item.pick);
		const isDigit = !keyed && /^[1-9]$/.test(press.name);
		const bytes = isDigit ? press.name : KEYS_FOR_INK[action ?? ''];
		if (bytes === undefined) return false;
		if (isDigit || action === 'confirm') return choosing(press, () => terminal?.typeIntoInk(bytes));
		// Unlike the arrows, the wheel stops at the ends.
		if ((action === 'scrollUp' && place === 0) || (action === 'scrollDown' && place === items.length - 1)) return true;
		terminal?.typeIntoInk(bytes);
		return true;
	}, 'menu');
}

/** Tells the stage which item is highlighted. */
function useHighlight(id: string | undefined): void {
	const pointer = useTerminal()?.pointer;
	useLayoutEffect(() => {
		if (!pointer || id === undefined) return undefined;
		pointer.highlighted = id;
		return () => (pointer.highlighted = undefined);
	}, [pointer, id]);
}

function NoIndicator(): ReactNode {
	return null;
}

/** Items that are scrolled out of sight have no rows. Ink pays for every box, so one row goes without. */
function Entry({rowsOf}: ItemProps & {readonly rowsOf?: () => Row[]}): ReactNode {
	const lines = (rowsOf?.() ?? []).map((line, place) => <RowText key={place} row={line} />);
	return lines.length > 1 ? <Box flexDirection="column">{lines}</Box> : lines;
}
