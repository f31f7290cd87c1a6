import {isAscii} from 'node:buffer';
import {encodingOf} from '../storage/files.js';

export const MAX_LINE_BYTES = 4096;

/** Stands for a line past the limit. It is reported at once, and the rest of it is dropped as it arrives. */
export const TOO_LONG = Symbol('too long');

export type InputLine = string | typeof TOO_LONG;

/** Node's readline would hold a line of any length in memory, and read on while nobody is asking. */
export async function* readLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<InputLine, void> {
	let line: InputLine = '';
	for await (const text of withPlainEndings(decoded(input))) {
		for (const [place, piece] of text.split('\n').entries()) {
			if (place > 0) {
				if (line !== TOO_LONG) yield line;
				line = '';
			}
			if (line === TOO_LONG) continue;
			line = extended(line, piece);
			if (line === TOO_LONG) yield line;
		}
	}
	if (line !== TOO_LONG && line !== '') yield line;
}

function extended(line: string, piece: string): InputLine {
	return Buffer.byteLength(line + piece) > MAX_LINE_BYTES ? TOO_LONG : line + piece;
}

/** Windows PowerShell pipes UTF-16, whose byte-order mark may arrive a byte at a time. */
async function* decoded(input: AsyncIterable<Uint8Array>): AsyncGenerator<string, void> {
	let decoder: InstanceType<typeof TextDecoder> | undefined;
	let held = Buffer.alloc(0);
	for await (const chunk of input) {
		held = Buffer.concat([held, chunk]);
		if (!decoder && held.length < 2 && !isAscii(held)) continue;
		decoder ??= new TextDecoder(encodingOf(held));
		yield decoder.decode(held, {stream: true});
		held = Buffer.alloc(0);
	}
	yield (decoder ?? new TextDecoder()).decode(held);
}

/** Turns CRLF and a lone CR into LF, even where a chunk ends between the two. */
async function* withPlainEndings(texts: AsyncIterable<string>): AsyncGenerator<string, void> {
	let afterReturn = false;
	for await (const text of texts) {
		if (text === '') continue;
		yield text.slice(afterReturn && text.startsWith('\n') ? 1 : 0).replaceAll(/\r\n?/g, '\n');
		afterReturn = text.endsWith('\r');
	}
}
