import {clearScreenDown, moveCursor} from 'node:readline';
import {Writable} from 'node:stream';
import stringWidth from 'string-width';
import {charactersOf} from '../terminal/glyphs.js';

export type TerminalOutput = Writable & {readonly columns?: number};

const USUAL_COLUMNS = 80;
/** inquirer ends each drawing by sending the cursor to a column. */
const LAST_COLUMN = /\[(\d+)G$/;

/**
 * Stands between inquirer and the screen. inquirer wipes and redraws its whole line at every key, which a screen reader
 * takes for new text. This writes the question once, and then only what has changed in the answer.
 */
export class Echo extends Writable {
	/** So wide that inquirer never wraps, and a column is a place in the answer. */
	readonly columns = Number.MAX_SAFE_INTEGER;
	readonly #screen: TerminalOutput;
	readonly #question: string;
	#typed = '';
	#shown = '';
	/** Where inquirer has the start of the answer, and its cursor. */
	#editor: {readonly start: number; readonly cursor: number} | undefined;
	/** In columns from the start of the question. */
	#cursor = 0;
	#update: NodeJS.Immediate | undefined;

	constructor(screen: TerminalOutput, question: string) {
		super({decodeStrings: false});
		this.#screen = screen;
		this.#question = question;
	}

	/** Writes the question and the answer so far, from the start of a line. */
	begin(): void {
		this.#cursor = 0;
		this.append(this.#question + this.#shown);
		this.catchUp();
	}

	follow(typed: string): void {
		this.#typed = typed;
	}

	/** Completes the line. */
	close(): void {
		clearImmediate(this.#update);
		this.#editor = undefined;
		this.catchUp();
		this.#screen.write('\n');
	}

	override _write(drawing: string, _encoding: string, done: () => void): void {
		const column = LAST_COLUMN.exec(drawing)?.[1];
		if (column !== undefined) {
			this.#editor = {start: this.#editor?.start ?? Number(column), cursor: Number(column)};
			// One key makes several drawings, of which only the last is right.
			clearImmediate(this.#update);
			this.#update = setImmediate(() => this.catchUp());
		}
		done();
	}

	private catchUp(): void {
		if (this.#typed !== this.#shown) {
			const kept = commonStart(this.#shown, this.#typed);
			this.moveTo(stringWidth(this.#question + kept));
			if (kept !== this.#shown) clearScreenDown(this.#screen);
			this.append(this.#typed.slice(kept.length));
			this.#shown = this.#typed;
		}
		const place = this.#editor ? this.#editor.cursor - this.#editor.start : stringWidth(this.#shown);
		this.moveTo(stringWidth(this.#question) + place);
	}

	private append(text: string): void {
		if (text === '') return;
		this.#cursor += stringWidth(text);
		// A terminal keeps its cursor on a full row until something more is written.
		this.#screen.write(this.#cursor % this.width === 0 ? `${text} \b` : text);
	}

	private moveTo(cursor: number): void {
		if (cursor === this.#cursor) return;
		const {width} = this;
		const rows = Math.floor(cursor / width) - Math.floor(this.#cursor / width);
		moveCursor(this.#screen, (cursor % width) - (this.#cursor % width), rows);
		this.#cursor = cursor;
	}

	private get width(): number {
		// A terminal that has never been given a size reports 0.
		return (this.#screen.columns ?? 0) || USUAL_COLUMNS;
	}
}

function commonStart(one: string, other: string): string {
	let common = '';
	for (const character of charactersOf(one)) {
		if (!other.startsWith(character, common.length)) break;
		common += character;
	}
	return common;
}
