import unicode11 from '@xterm/addon-unicode11';
import xterm, {type IBufferCell} from '@xterm/headless';

export type Size = {readonly columns: number; readonly rows: number};

/** `#rrggbb`, a place in the palette, or nothing for the terminal's own colour. */
type Colour = string | number | undefined;

type Cell = {
	readonly text: string;
	/** 2 for a wide glyph, and 0 for the cell that it spills into. */
	readonly width: number;
	readonly foreground: Colour;
	readonly background: Colour;
	readonly bold: boolean;
	readonly inverse: boolean;
};

/** What a program must put back before it leaves. */
type Modes = {
	readonly alternateScreen: boolean;
	readonly cursorVisible: boolean;
	readonly autoWrap: boolean;
	readonly bracketedPaste: boolean;
	readonly mouse: boolean;
	/** Whether it is in the middle of a frame. */
	readonly synchronised: boolean;
};

export const END_OF_FRAME = '\u001B[?2026l';
const CURSOR_MODE = 25;

/** What a person would see, worked out by a real terminal emulator. */
export class Screen {
	readonly #emulator: xterm.Terminal;
	#cursorVisible = true;

	/** `reply` receives the terminal's answers to a program's queries. */
	constructor({columns, rows}: Size, reply?: (bytes: string) => void) {
		this.#emulator = new xterm.Terminal({cols: columns, rows, scrollback: 5000, allowProposedApi: true});
		this.#emulator.loadAddon(new unicode11.Unicode11Addon());
		this.#emulator.unicode.activeVersion = '11';
		if (reply) this.#emulator.onData(reply);
		// The emulator reports every mode but this one.
		for (const final of ['h', 'l']) {
			this.#emulator.parser.registerCsiHandler({prefix: '?', final}, modes => {
				if (modes.includes(CURSOR_MODE)) this.#cursorVisible = final === 'h';
				return false;
			});
		}
	}

	/** Resolves once the bytes, and all before them, are on the screen. */
	async write(bytes: string): Promise<void> {
		return new Promise(resolve => this.#emulator.write(bytes, resolve));
	}

	resize({columns, rows}: Size): void {
		this.#emulator.resize(columns, rows);
	}

	/** The visible rows, without trailing spaces. */
	lines(): string[] {
		const {active} = this.#emulator.buffer;
		return linesOf(active, active.baseY);
	}

	text(): string {
		return this.lines().join('\n').trimEnd();
	}

	/** Where some text starts, on a row without wide glyphs before it. */
	find(text: string): {readonly column: number; readonly row: number} {
		for (const [row, line] of this.lines().entries()) if (line.includes(text)) return {column: line.indexOf(text), row};
		throw new Error(`"${text}" is not on the screen:\n${this.text()}`);
	}

	/** The ordinary screen with all that has scrolled off it, even while the alternate screen hides it. */
	scrollback(): string {
		return linesOf(this.#emulator.buffer.normal, 0).join('\n').trimEnd();
	}

	/** Every visible cell, as `cells()[row][column]`. */
	cells(): Cell[][] {
		const {rows, cols, buffer} = this.#emulator;
		return Array.from({length: rows}, (_, row) => {
			const line = buffer.active.getLine(buffer.active.baseY + row);
			return Array.from({length: cols}, (_, column) => line?.getCell(column) ?? buffer.active.getNullCell()).map(
				cellOf,
			);
		});
	}

	modes(): Modes {
		const {buffer, modes} = this.#emulator;
		return {
			alternateScreen: buffer.active.type === 'alternate',
			cursorVisible: this.#cursorVisible,
			autoWrap: modes.wraparoundMode,
			bracketedPaste: modes.bracketedPasteMode,
			mouse: modes.mouseTrackingMode !== 'none',
			synchronised: modes.synchronizedOutputMode,
		};
	}
}

function linesOf(buffer: xterm.IBuffer, first: number): string[] {
	const lineAt = (row: number): string => buffer.getLine(row)?.translateToString().trimEnd() ?? '';
	return Array.from({length: buffer.length - first}, (_, offset) => lineAt(first + offset));
}

function cellOf(cell: IBufferCell): Cell {
	return {
		text: cell.getChars() || ' '.repeat(cell.getWidth()),
		width: cell.getWidth(),
		foreground: cell.isFgDefault() ? undefined : colourOf(cell.getFgColor(), cell.isFgRGB()),
		background: cell.isBgDefault() ? undefined : colourOf(cell.getBgColor(), cell.isBgRGB()),
		bold: Boolean(cell.isBold()),
		inverse: Boolean(cell.isInverse()),
	};
}

function colourOf(value: number, isTrueColour: boolean): Colour {
	return isTrueColour ? `#${value.toString(16).padStart(6, '0')}` : value;
}
