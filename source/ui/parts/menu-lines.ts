// A menu's items into the lines of its list. Where rows are scarce, those that can share a line do.

import {itemAt, sumOf} from '../../domain/lists.js';
import {bold, joined, marked, quiet, type Row, row, rowWidth, spread, tint} from '../text/row.js';
import type {MenuItem, MenuProps} from './menu.js';
import {cutFrom, runningOn} from './menu-notes.js';
import type {Extent} from './panel.js';

/** Most have one item. */
export type MenuLine = readonly MenuItem[];

type Placing = {
	readonly width: number;
	readonly badgeOf: (item: MenuItem) => string | undefined;
	readonly selected: string | undefined;
};

const BETWEEN = '  ';

/** The lines, and the second row that each has if its detail runs on. */
export function listingOf(
	{items, runsOn = false, noteRows = 0}: Pick<MenuProps, 'items' | 'runsOn' | 'noteRows'>,
	{width, height}: Extent,
	margin: number,
): {lines: MenuLine[]; seconds: Row[][]} {
	const long = runsOn ? items.filter(item => cutFrom(item, width, margin).length > 0).length : 0;
	const lines = linesOf(items, {width, height: height - long - noteRows}, margin);
	const heads = lines.map(line => itemAt(line, 0));
	const {items: shortened, seconds} = runningOn(heads, {width, height: runsOn ? height : 0}, margin);
	return {lines: lines.map((line, place) => line.with(0, itemAt(shortened, place))), seconds};
}

/** No more are put together than it takes to fit the `height`. `margin` is what stands before each label. */
export function linesOf(items: readonly MenuItem[], {width, height}: Extent, margin: number): MenuLine[] {
	const lines: MenuLine[] = [];
	for (const [place, item] of items.entries()) {
		const together = [...(lines.at(-1) ?? []), item];
		const isScarce = lines.length + items.length - place > height;
		const shared = isScarce && together.length > 1 && together.every(({sharing}) => sharing) && together.map(asShared);
		if (shared && widthOfLine(shared, margin) <= width) lines.splice(-1, 1, shared);
		else lines.push([item]);
	}
	return lines;
}

/** In a menu that is wide enough. */
export function fewestLines(items: readonly MenuItem[]): number {
	return items.filter(({sharing}, place) => !sharing || !items[place - 1]?.sharing).length;
}

function asShared(item: MenuItem): MenuItem {
	return {...item, detail: undefined, aside: undefined, ...item.sharing};
}

function widthOfLine(line: MenuLine, margin: number): number {
	return sumOf(line, ({label}) => margin + rowWidth(row(label, BETWEEN))) + rowWidth(row(itemAt(line, 0).aside));
}

/** The first item's aside is the line's, and a click on it picks that item if it is the only one. */
export function lineRow(line: MenuLine, {width, badgeOf, selected}: Placing): Row {
	const parts = line.map((item, place) => {
		const {id, label, shade = 'plain', detail} = item;
		const [pointer, name] = id === selected ? [bold('key', '❯ '), bold('key', label)] : ['  ', tint(shade, label)];
		const badge = badgeOf(item);
		// A blank one only keeps a line's first label in its column.
		const key = badge !== undefined && (place === 0 || badge.trim() !== '') && quiet(`${badge} `);
		return marked(row(pointer, key, name, detail), {choice: id});
	});
	const {id, aside} = itemAt(line, 0);
	const whole = spread(joined(parts, BETWEEN), aside, width);
	return line.length > 1 ? whole : marked(whole, {choice: id});
}
