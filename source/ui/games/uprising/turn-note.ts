// What is said under a turn's table of its highlighted row.

import {counted, listed} from '../../../domain/words.js';
import {joined, type Part, quiet, type Row, row, rowWidth, tint} from '../../text/row.js';
import type {Forecast} from './forecast.js';
import {isFatalAlone} from './outcomes.js';
import type {TurnRow} from './turn-table.js';

type Setting = {
	/** The most that the note may take. */
	readonly cells: number;
	readonly hasPotions: boolean;
	/** Whether the row has a terser wording in place of its text. */
	readonly isShortened: boolean;
	/** Whether the row says in words how many calls are left. */
	readonly isMarked: boolean;
};

export function turnNote(line: TurnRow, {cells, hasPotions, isShortened, isMarked}: Setting): Row {
	const {name, text, note, forecast} = line;
	const calls = forecast?.callsLeft ?? 0;
	const [alone, further] = [name === undefined ? 'potion' : 'call', hasPotions ? 'call or potion' : 'call'];
	const remarks = [
		forecast?.cells.some(isFatalAlone) &&
			tint('warning', `The columns count this ${alone} alone: a further ${further} may save you`),
		forecast?.falls,
		forecast?.waste !== undefined && tint('warning', forecast.waste),
		forecast && forecast.honoured.length > 0 && tint('gold', `★ The win promotes ${listed(forecast.honoured)}`),
		isShortened && text,
		calls > 0 && !isMarked && tint('key', `${counted(calls, 'call')} left after it`),
		note ?? changesRemark(line, cells),
		forecast && forecast.stored > 0 && storedRemark(forecast),
		forecast && causesRemark(forecast.causes, cells),
	];
	return wholeWithin(remarks, cells);
}

/** A long list of changes does without the name of whoever makes them. */
function changesRemark({name, family, forecast}: TurnRow, cells: number): Part {
	if (!forecast || forecast.changes.length === 0) return undefined;
	const named = row(quiet(name === undefined ? 'After: ' : `${name}, ${family ?? ''}: `), forecast.changes);
	return rowWidth(named) <= cells ? named : forecast.changes;
}

/** Such as `With Fury and Burn`, or `With Fury and 5 more`. */
function causesRemark(causes: readonly string[], cells: number): Part {
	const wordings = causes.map((_, left) =>
		row(quiet(`With ${listed(left > 0 ? [...causes.slice(0, -left), `${left} more`] : causes)}`)),
	);
	return wordings.find(wording => rowWidth(wording) <= cells);
}

/** It explains a column's mark, if there is one, and why that is less than was stored. */
function storedRemark({stored, cells}: Forecast): Part {
	const isMarked = cells.flat().some(({text}) => text === `+${stored}`);
	return quiet(`${isMarked ? '+' : ''}${stored} stored for your next attack, after fading`);
}

/** The first remark, and each further one that there is still room for. */
function wholeWithin(remarks: readonly Part[], cells: number): Row {
	return remarks.reduce<Row>((note, remark) => {
		const longer = joined([note, remark]);
		return note.length === 0 || rowWidth(longer) <= cells ? longer : note;
	}, []);
}
