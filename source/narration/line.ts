import {itemAt} from '../domain/lists.js';

/** What a stretch of text means to the player. The full screen picks a colour for it; line mode ignores it. */
export type Tone = 'plain' | 'quiet' | 'strong' | 'good' | 'bad' | 'gold';

export type Span = {readonly text: string; readonly tone: Tone};
export type Line = readonly Span[];

export function toned(tone: Tone, text: string | number): Span {
	return {text: String(text), tone};
}

/** A template tag: line`You hit for ${toned('good', 8)}.` */
export function line(texts: TemplateStringsArray, ...values: readonly (Span | string | number)[]): Line {
	const spans = texts.flatMap((text, index) => {
		const value = values[index] ?? '';
		return [toned('plain', text), typeof value === 'object' ? value : toned('plain', value)];
	});
	return spans.filter(span => span.text !== '');
}

export function textOf(spans: readonly {readonly text: string}[]): string {
	return spans.map(span => span.text).join('');
}

/** One of several ways to say a thing. Beats of a kind come at short, regular strides, so five or seven ways vary best. */
export function variant<Wording>(index: number, wordings: readonly Wording[]): Wording {
	return itemAt(wordings, index % wordings.length);
}
