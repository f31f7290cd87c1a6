import {type ReactNode, useState} from 'react';
import {capitalised} from '../../domain/words.js';
import {glyphsOf, widthOf} from '../../terminal/glyphs.js';
import {edited, type EditedLine} from '../input/line-edit.js';
import {useChoosing, useKeys} from '../input/use-keys.js';
import {bold, fit, quiet, type Row, row, type Shade, tint} from '../text/row.js';
import {wrap} from '../text/wrap.js';
import {Dialog} from './dialog.js';
import {FRAME} from './panel.js';

export type TextRequest = {
	readonly title: string;
	readonly advice: string;
	readonly initial: string;
	/** Respells the text as it is typed. */
	readonly respell?: (text: string) => string;
	/** Says what is wrong with a text, if anything is. */
	problemWith(text: string): string | undefined;
	readonly accept: (text: string) => void;
};

const WIDTH = 64;
/** So many UTF-16 units are enough to fill the field, and a longer text is not measured. */
const MOST_SHOWN = 4 * WIDTH;
const MESSAGE_ROWS = 3;

/** Asks for one line of text. What it starts with is selected, so typing replaces it and other keys edit it. */
export function TextDialog({request, onBack}: {readonly request: TextRequest; readonly onBack: () => void}): ReactNode {
	const [typed, setTyped] = useState<EditedLine>();
	const [problem, setProblem] = useState<string>();
	const line = typed ?? {before: request.initial, after: ''};
	const text = line.before + line.after;
	const submit = (): void => {
		const found = request.problemWith(text.trim());
		if (found === undefined) request.accept(text.trim());
		setProblem(found);
	};
	const choosing = useChoosing();
	useKeys((_, key) => {
		const changed = edited(typed === undefined && key.text !== undefined ? {before: '', after: ''} : line, key);
		if (changed) {
			const {respell = String} = request;
			setTyped({before: respell(changed.before), after: respell(changed.after)});
			setProblem(undefined);
		} else if (key.name === 'escape') onBack();
		else if (key.name === 'enter') choosing(key, submit);
		return true;
	});
	const field = fieldRow(line, typed === undefined ? 'key' : 'strong');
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

/** Of a text that is longer than the field, it shows what is around the cursor. */
function fieldRow({before, after}: EditedLine, shade: Shade): Row {
	const [next, ...rest] = glyphsOf(after.slice(0, MOST_SHOWN)).map(glyph => glyph.text);
	const cursor = next === undefined ? bold('key', '_') : {...bold('key', next), inverse: true};
	const room = WIDTH - '❯ '.length - widthOf(cursor.text);
	const start = tailOf(before, room - Math.min(widthOf(rest.join('')), WIDTH / 4));
	return row(bold('key', '❯ '), bold(shade, start), cursor, fit(bold(shade, rest.join('')), room - widthOf(start)));
}

function tailOf(text: string, room: number): string {
	if (text.length < MOST_SHOWN && widthOf(text) <= room) return text;
	let used = 1;
	const kept = glyphsOf(text.slice(-MOST_SHOWN))
		.reverse()
		.filter(glyph => (used += glyph.width) <= room);
	return kept.reduce((tail, glyph) => `…${glyph.text}${tail.slice(1)}`, '…');
}
