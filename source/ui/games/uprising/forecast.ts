// All that a turn's table tells of each play.

import {isDeepStrictEqual} from 'node:util';
import {weakMemo} from '../../../domain/memo.js';
import {questionOf} from '../../../domain/uprising/choices.js';
import {previewOf} from '../../../domain/uprising/fight/preview.js';
import type {Play} from '../../../domain/uprising/fight/turn.js';
import type {Fight, UprisingView} from '../../../domain/uprising/shapes.js';
import {joined, type Part, quiet, type Row, row} from '../../text/row.js';
import {
	callsAfter,
	causesOf,
	changesRow,
	honouredAfter,
	lossesRow,
	outcomeRow,
	overkillOf,
	storedBy,
	turnAfter,
	wastedCalls,
	wastedDraw,
} from './outcomes.js';
import {mayBeSaved} from './peril.js';

export type Forecast = {
	readonly cells: readonly Row[];
	readonly changes: Row;
	readonly falls: Part;
	readonly honoured: readonly string[];
	readonly causes: readonly string[];
	/** The most that any column stores. */
	readonly stored: number;
	/** The calls that can still follow, which the cells leave out. */
	readonly callsLeft: number;
	readonly waste: string | undefined;
	readonly rallies: boolean;
};

const forecasts = weakMemo<ReadonlyMap<string, Forecast>>();

export function actsOf(fight: Fight): ('strike' | 'guard')[] {
	return fight.forbidden.includes('guard') ? ['strike'] : ['strike', 'guard'];
}

/** By the id of each play. */
export function forecastsOf(view: UprisingView, fight: Fight): ReadonlyMap<string, Forecast> {
	return forecasts(view, () => workOutForecasts(view, fight));
}

function workOutForecasts(view: UprisingView, fight: Fight): Map<string, Forecast> {
	const answers = questionOf(view)?.choices ?? [];
	const forecastOf = (play: Play): Forecast => {
		const preview = previewOf(view, play);
		const turns = actsOf(fight).map(act => turnAfter(view, play, act));
		return {
			cells: turns.map(steps => (steps ? outcomeRow(view, steps, () => mayBeSaved(view, play)) : [])),
			changes: changesRow(view, preview),
			falls: lossesPart(
				fight,
				turns.map(steps => steps && lossesRow(view, steps)),
			),
			honoured: turns.map(steps => honouredAfter(steps ?? [])).find(names => names.length > 0) ?? [],
			causes: causesOf(view, turns.find(Boolean) ?? []),
			stored: Math.max(...turns.map(steps => storedBy(view, steps ?? []))),
			callsLeft: callsAfter(preview),
			waste: wastedDraw(view, preview) ?? wastedCalls(view, preview) ?? overkillOf(view, preview),
			rallies: preview.events.some(({type}) => type === 'rallied'),
		};
	};
	return new Map(answers.flatMap(({id, means}) => (means.kind === 'play' ? [[id, forecastOf(means.play)]] : [])));
}

/** From the losses after each act, which are nothing for an act that cannot follow. */
function lossesPart({kind}: Fight, [striking, guarding]: readonly (Row | undefined)[]): Part {
	if (!striking || !guarding || isDeepStrictEqual(striking, guarding)) return striking ?? guarding;
	return joined([
		striking.length > 0 && row(quiet(kind === 'war' ? 'Charge: ' : 'Attack: '), striking),
		guarding.length > 0 && row(quiet('Guard: '), guarding),
	]);
}
