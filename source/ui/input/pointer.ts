import {type Region, regionUnder, type Tooltip} from '../../stage/kit/target.js';
import type {Mouse} from '../../terminal/keys.js';
import {type Area, type Cell, contains} from '../../terminal/layer.js';
import type {Keyboard} from './keyboard.js';

/** A box on the screen, with regions that are placed from its top left corner. A later one lies over an earlier. */
export type Zone = {area(): Area; regions(): readonly Region[]};

/** What the mouse rests on, if that has anything to show: a text to read, or that it can be clicked. */
export type Hover = {readonly area: Area; readonly tooltip: Tooltip | undefined; readonly clickable: boolean};

/** The most milliseconds, and cells, that common desktops allow between the halves of a double click. */
const DOUBLE_CLICK = {time: 500, distance: 1};
/** Milliseconds before a tooltip opens, so that a mouse on its way elsewhere opens none. */
export const TOOLTIP_DELAY = 150;
/** The keys that step through something, and that quick clicks press again and again. */
const STEPPING = ['up', 'down', 'left', 'right', '+', '-'];

/** The mouse. A click is handed out as a key is, so it waits its turn and meets the same guard. */
export class Pointer {
	/** The id of the menu item that is highlighted, whether by key or by mouse. */
	highlighted: string | undefined;
	readonly #keyboard: Keyboard;
	readonly #zones = new Set<Zone>();
	readonly #menus = new Set<(choice: string) => void>();
	readonly #watchers = new Set<() => void>();
	#cell: Cell | undefined;
	#hover: Hover | undefined;
	#opening: NodeJS.Timeout | undefined;
	#lastClick: {readonly cell: Cell; readonly at: number} | undefined;

	constructor(keyboard: Keyboard) {
		this.#keyboard = keyboard;
	}

	readonly subscribe = (watcher: () => void): (() => void) => {
		this.#watchers.add(watcher);
		return () => void this.#watchers.delete(watcher);
	};

	readonly hover = (): Hover | undefined => (this.#opening ? undefined : this.#hover);

	addZone(zone: Zone): () => void {
		this.#zones.add(zone);
		return () => void this.#zones.delete(zone);
	}

	/** Hears of each choice that the mouse moves over. */
	listen(menu: (choice: string) => void): () => void {
		this.#menus.add(menu);
		return () => void this.#menus.delete(menu);
	}

	/** `at` and `seen` are as for a key. */
	report({name, cell}: Mouse, at: number, seen: number): void {
		this.#cell = name === 'point' ? cell : undefined;
		const {choice, key} = this.regionAt(cell)?.target ?? {};
		if (name === 'point') this.highlight(choice);
		else if (name !== 'click') this.#keyboard.press({name, at, seen});
		else if (STEPPING.includes(key ?? '') || this.isSingleClick(cell, at)) {
			this.#keyboard.press({name: key ?? name, choice, at, seen});
		}
		this.look();
	}

	/** The player has turned to the keyboard. */
	putAside(): void {
		this.#cell = undefined;
		this.look();
	}

	/** Finds out again what the mouse rests on, since the screen changes under it. */
	look(): void {
		const hover = hoverOver(this.#cell && this.regionAt(this.#cell));
		if (isAlike(hover, this.#hover)) return;
		const isNew = hover?.tooltip?.title !== this.#hover?.tooltip?.title;
		this.#hover = hover;
		if (isNew) {
			clearTimeout(this.#opening);
			this.#opening = hover?.tooltip && setTimeout(() => this.open(), TOOLTIP_DELAY).unref();
		}
		this.publish();
	}

	private open(): void {
		this.#opening = undefined;
		this.publish();
	}

	private publish(): void {
		for (const watcher of this.#watchers) watcher();
	}

	private highlight(choice: string | undefined): void {
		if (choice === undefined || choice === this.highlighted) return;
		this.#keyboard.inTurn(() => this.#menus.forEach(menu => menu(choice)));
	}

	private isSingleClick(cell: Cell, at: number): boolean {
		const last = this.#lastClick;
		const distance = last && Math.max(Math.abs(cell.column - last.cell.column), Math.abs(cell.row - last.cell.row));
		if (last && at - last.at < DOUBLE_CLICK.time && Number(distance) <= DOUBLE_CLICK.distance) return false;
		this.#lastClick = {cell, at};
		return true;
	}

	private regionAt(cell: Cell): Region | undefined {
		for (const zone of this.#zones) {
			const area = zone.area();
			if (!contains(area, cell)) continue;
			const inner = {column: cell.column - area.left, row: cell.row - area.top};
			const region = regionUnder(zone.regions(), inner);
			if (region) return {...region, left: area.left + region.left, top: area.top + region.top};
		}
		return undefined;
	}
}

function hoverOver(region: Region | undefined): Hover | undefined {
	if (!region) return undefined;
	const {target, ...area} = region;
	const tooltip = typeof target.tooltip === 'function' ? target.tooltip() : target.tooltip;
	const clickable = target.key !== undefined;
	return tooltip || clickable ? {area, tooltip, clickable} : undefined;
}

/** A tooltip stays where it opened, though its figure sways. */
function isAlike(one: Hover | undefined, other: Hover | undefined): boolean {
	if (!one?.tooltip || !other?.tooltip) return JSON.stringify(one) === JSON.stringify(other);
	const near = Math.abs(one.area.left - other.area.left) < one.area.columns;
	const level = Math.abs(one.area.top - other.area.top) < one.area.rows;
	return near && level && JSON.stringify(one.tooltip) === JSON.stringify(other.tooltip);
}
