import {type ReactNode, useState} from 'react';
import {printable} from '../../domain/text.js';
import {capitalised} from '../../domain/words.js';
import {glyphsOf, widthOf} from '../../terminal/glyphs.js';
import {MAX_PASTE_LENGTH} from '../../terminal/input-splitter.js';
import {useChoosing, useKeys} from '../input/use-keys.js';
import {bold, quiet, row, tint} from '../text/row.js';
import {wrap} from '../text/wrap.js';
import {Dialog} from './dialog.js';
import {FRAME} from './panel.js';

export type TextRequest = {
	readonly title: string;
	readonly advice: string;
	readonly initial: string;
	/** Says what is wrong with a text, if anything is. */
	problemWith(text: string): string | undefined;
	readonly accept: (text: string) => void;
};

const WIDTH = 64;
const MESSAGE_ROWS = 3;

/** Asks for one line of text. What it starts with is selected, so typing replaces it and Backspace edits it. */
export function TextDialog({request, onBack}: {readonly request: TextRequest; readonly onBack: () => void}): ReactNode {
	const [typed, setTyped] = useState<string>();
	const [problem, setProblem] = useState<string>();
	const text = typed ?? request.initial;
	const edit = (edited: string): void => {
		setTyped(edited.slice(0, MAX_PASTE_LENGTH));
		setProblem(undefined);
	};
	const submit = (): void => {
		const found = request.problemWith(text.trim());
		if (found === undefined) request.accept(text.trim());
		setProblem(found);
	};
	const choosing = useChoosing();
	useKeys((_, key) => {
		if (key.name === 'escape') onBack();
		else if (key.name === 'enter') choosing(key, submit);
		else if (key.name === 'backspace') edit(withoutLastGlyph(text));
		else if (key.name === 'ctrl-u' || key.name === 'delete') edit('');
		else if (key.name === 'right' || key.name === 'end') edit(text);
		else if (key.text !== undefined) edit((typed ?? '') + (key.name === 'paste' ? oneLine(key.text) : key.text));
		return true;
	});
	const field = row(bold('key', '❯ '), bold(typed === undefined ? 'key' : 'strong', tailOf(text)), bold('key', '_'));
	const message = problem === undefined ? quiet(request.advice) : tint('bad', `${capitalised(problem)}.`);
	return (
		<Dialog
			title={request.title}
			hints={[
				['enter', 'accept'],
				['esc', 'back'],
			]}
			width={WIDTH + FRAME.columns}
			height={2 + MESSAGE_ROWS + FRAME.rows}
			rows={[field, [], ...wrap(message, WIDTH)]}
		/>
	);
}

function oneLine(pasted: string): string {
	return printable(pasted.replace(/[\r\n]+$/, '').replaceAll(/[\t\r\n]+/g, ' '));
}

function withoutLastGlyph(text: string): string {
	const last = glyphsOf(text.slice(-WIDTH)).at(-1)?.text ?? text;
	return text.slice(0, text.lastIndexOf(last));
}

/** The end of a text that is longer than the field. */
function tailOf(text: string): string {
	const room = WIDTH - '❯ _'.length;
	if (text.length < 4 * WIDTH && widthOf(text) <= room) return text;
	let used = 1;
	const kept = glyphsOf(text.slice(-4 * WIDTH))
		.reverse()
		.filter(glyph => (used += glyph.width) <= room);
	return kept.reduce((tail, glyph) => `…${glyph.text}${tail.slice(1)}`, '…');
}
