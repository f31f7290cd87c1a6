// Fits the rows of a turn's menu to its width, with their columns and notes.

import type {Family} from '../../../domain/uprising/vocabulary.js';
import {counted, listed} from '../../../domain/words.js';
import {widthOf} from '../../../terminal/glyphs.js';
import type {MenuItem} from '../../parts/menu.js';
import {joined, quiet, rightAligned, type Row, row, rowWidth, shortened, tint} from '../../text/row.js';
import type {Forecast} from './forecast.js';
import {isFatalSoFar} from './outcomes.js';

export const GAP = '  ';
/** Only a pack's long name is cut. */
const WHOLE_LABEL = 24;

export type TurnRow = Omit<MenuItem, 'detail' | 'aside'> & {
	/** A follower's, which is left out where the row has no room for it. */
	readonly name?: string;
	readonly family?: Family;
	readonly text: Row;
	readonly forecast?: Forecast | undefined;
};

export function isPotion({id}: TurnRow): boolean {
	return id.startsWith('drink');
}

export function tabulated(lines: readonly TurnRow[], cells: readonly number[], width: number): MenuItem[] {
	// A potion's long name takes no room from the calls.
	const widest = (texts: readonly string[]): number =>
		Math.max(...lines.map((line, place) => (isPotion(line) ? 0 : widthOf(texts[place] ?? ''))));
	const named = lines.map(({name, label}) => (name === undefined ? label : `${name} the ${label}`));
	const plain = lines.map(({label}) => shortened(label, Math.max(WHOLE_LABEL, Math.floor(width / 2))));
	const marksOf = (word: (calls: number) => string): string[] =>
		lines.map(({forecast}) => (forecast?.callsLeft ? `${word(forecast.callsLeft)} left${GAP}` : ''));
	const fits = (labels: readonly string[], marks: readonly string[], place: number): boolean =>
		widest(labels) + rowWidth(lines[place]?.text ?? []) + widthOf(marks[place] ?? '') <= width;
	const allFit = (labels: readonly string[], marks: readonly string[]): boolean =>
		lines.every((_, place) => fits(labels, marks, place));
	const worded = marksOf(calls => counted(calls, 'call'));
	const short = marksOf(String);
	// A mark that every call has tells them apart no better than the title does.
	const ofCalls = short.filter((_, place) => lines[place]?.name !== undefined && lines[place].forecast);
	const isTelling = ofCalls.length < 2 || new Set(ofCalls).size > 1 || allFit(plain, short);
	const marks = allFit(plain, worded) ? worded : isTelling ? short : [];
	const labels = allFit(named, worded) ? named : plain;
	return lines.map(({name, family, text, forecast, ...item}, place) => {
		const label = labels[place] ?? '';
		const who = quiet(name === undefined ? 'After: ' : `${name}, ${family ?? ''}: `);
		const changes = forecast && forecast.changes.length > 0 && row(who, forecast.changes);
		const calls = forecast?.callsLeft ?? 0;
		const note = joined([
			forecast?.cells.some(isFatalSoFar) &&
				tint(
					'warning',
					`The columns count this ${name === undefined ? 'potion' : 'call'} alone: a further call or potion may save you`,
				),
			forecast?.falls,
			forecast?.waste !== undefined && tint('warning', forecast.waste),
			forecast && forecast.honoured.length > 0 && tint('gold', `★ The win promotes ${listed(forecast.honoured)}`),
			calls > 0 && marks !== worded && tint('key', `${counted(calls, 'call')} left after it`),
			item.note ?? changes,
			forecast && forecast.stored > 0 && quiet(`+${forecast.stored} = stored for your next attack`),
			forecast && forecast.causes !== '' && quiet(forecast.causes),
		]);
		const columns = cells.map((cell, column) => rightAligned(forecast?.cells[column], cell));
		return {
			...item,
			label: label + ' '.repeat(Math.max(0, widest(labels) - widthOf(label))) + GAP,
			detail: text,
			aside: forecast && row(' ', calls > 0 && tint('key', marks[place] ?? ''), joined(columns, GAP)),
			note: note.length > 0 && note,
		};
	});
}
