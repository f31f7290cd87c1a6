// Which of a block's wordings are told, whether in a frame or in a strip.

import {bold, padded, type Part, type Row, row} from '../../text/row.js';
import {firm, type Health, type Line, type Wordings, wordingsOf} from './block.js';
import {crammed} from './parts.js';

const CHANGE_CELLS = ' -1000'.length;

export function statusLine(statuses: Part): Wordings {
	return {...firm(statuses), lastResort: crammed(row(statuses))};
}

/** Such as `-120`, in the same room whatever it is, so that nothing moves with the cursor. */
export function changeOf({change}: Health): Row {
	if (change === undefined) return [];
	const told = change !== 0 && bold(change < 0 ? 'bad' : 'good', `${change > 0 ? ' +' : ' '}${change}`);
	return padded(told, CHANGE_CELLS);
}

/** What is vital, and then the fullest wording of each line in turn with which the whole still fits. */
export function fittingParts(lines: readonly Line[], fits: (parts: readonly Part[]) => boolean): Part[] {
	const parts = vitalOf(lines);
	const yielding = [...lines.map(wordingsOf).entries()].filter(([, {stays}]) => !stays).reverse();
	for (const [place] of yielding.sort(([, one], [, other]) => Number(one.firm ?? 0) - Number(other.firm ?? 0))) {
		if (fits(parts)) break;
		parts[place] = undefined;
	}
	for (const [place, line] of lines.entries()) {
		const {wordings, lastResort} = wordingsOf(line);
		const fitting = [...wordings, lastResort].find(wording => isTold(wording) && fits(parts.with(place, wording)));
		parts[place] = fitting ?? parts[place];
	}
	return parts;
}

/** The shortest wording of each vital line, or the one at another `place`. */
export function vitalOf(lines: readonly Line[], place = -1): Part[] {
	return lines.map(wordingsOf).map(({wordings, vital}) => vital && wordings.at(place));
}

export function isTold(part: Part): boolean {
	return row(part).some(({text}) => text !== '');
}
