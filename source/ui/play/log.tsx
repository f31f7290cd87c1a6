import type {ReactNode} from 'react';
import type {BeatOf, GameName} from '../../domain/catalogue.js';
import {NARRATORS} from '../../narration/narrators.js';
import {type Extent, inside, Panel} from '../parts/panel.js';
import {Rows} from '../parts/rows.js';
import {type Part, type Row, shaded} from '../text/row.js';
import {wrap} from '../text/wrap.js';

/** So many of the latest rows keep their colours. */
const FRESH_ROWS = 3;

export type Story<Name extends GameName> = {
	readonly game: Name;
	readonly beats: readonly BeatOf<Name>[];
	readonly landed: number;
};

/** The last rows of all that has been told. */
export function logRows<Name extends GameName>(
	{game, beats, landed}: Story<Name>,
	width: number,
	most = Infinity,
): Row[] {
	const backwards: Row[] = [];
	for (let index = landed - 1; index >= 0 && backwards.length < most; index--) {
		const beat = beats[index];
		const rows = beat ? NARRATORS[game].log(beat).flatMap(line => wrap(line, width, '  ')) : [];
		backwards.push(...rows.reverse());
	}
	return backwards.slice(0, most).reverse();
}

type Props<Name extends GameName> = Story<Name> & Extent & {readonly framed: boolean; readonly title?: Part};

export function Log<Name extends GameName>({framed, title, width, height, ...story}: Props<Name>): ReactNode {
	const room = framed ? inside({width, height}) : {width, height};
	const latest = logRows(story, room.width, room.height);
	const rows = latest.map((row, place) => (place < latest.length - FRESH_ROWS ? shaded(row, 'quiet') : row));
	return framed ? <Panel width={width} height={height} title={title} rows={rows} /> : <Rows rows={rows} {...room} />;
}
