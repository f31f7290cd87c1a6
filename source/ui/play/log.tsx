import type {ReactNode} from 'react';
import type {BeatOf, GameName} from '../../domain/catalogue.js';
import {NARRATORS} from '../../narration/narrators.js';
import {type Extent, inside, Panel} from '../parts/panel.js';
import {Rows} from '../parts/rows.js';
import {useSettings} from '../shell/contexts.js';
import {bold, type Part, quiet, type Row, row, shaded, spread} from '../text/row.js';
import {wrap} from '../text/wrap.js';

/** At least so many of the latest rows keep their colours. */
const FRESH_ROWS = 3;

export type Story<Name extends GameName> = {
	readonly game: Name;
	readonly beats: readonly BeatOf<Name>[];
	readonly landed: number;
};

/** One line of the narration, in as many rows as it takes. */
type Sentence = readonly Row[];

/** What was said of each beat, from the latest back, until there are so many rows. */
function entriesOf<Name extends GameName>(
	{game, beats, landed}: Story<Name>,
	width: number,
	most: number,
): Sentence[][] {
	const entries: Sentence[][] = [];
	for (let index = landed - 1, rows = 0; index >= 0 && rows < most; index--) {
		const beat = beats[index];
		const entry = beat ? NARRATORS[game].log(beat).map(line => wrap(line, width, '  ')) : [];
		if (entry.length > 0) entries.push(entry);
		rows += entry.flat().length;
	}
	return entries;
}

/** The last sentences that fit whole in so many rows. */
function endOf(entries: readonly Sentence[][], most: number): Row[] {
	let room = most;
	const latestFirst = entries.flatMap(entry => entry.toReversed());
	return latestFirst
		.filter(sentence => (room -= sentence.length) >= 0)
		.reverse()
		.flat();
}

/** The last rows of all that has been told. */
export function logRows<Name extends GameName>(story: Story<Name>, width: number, most = Infinity): Row[] {
	return endOf(entriesOf(story, width, most), most);
}

type Props<Name extends GameName> = Story<Name> & Extent & {readonly framed: boolean; readonly title?: Part};

/** The latest entry stands out, and the story fills the rows that the game has not yet. */
export function Log<Name extends GameName>({framed, title, width, height, ...story}: Props<Name>): ReactNode {
	const {keys} = useSettings();
	const room = framed ? inside({width, height}) : {width, height};
	const entries = entriesOf(story, room.width, room.height);
	const latest = entries[0]?.flat() ?? [];
	const told = endOf(entries, room.height);
	const fresh = Math.max(FRESH_ROWS, latest.length);
	const rows = told.map((line, place) => (place < told.length - fresh ? shaded(line, 'quiet') : line));
	const isAllTold = entries.flat(2).length < room.height;
	const prologue = isAllTold ? [...wrap(quiet(NARRATORS[story.game].story.join(' ')), room.width), []] : [];
	const all = prologue.length + rows.length <= room.height ? [...prologue, ...rows] : rows;
	const rest = latest.length > room.height && row(bold('key', keys.log), quiet(' for the rest'));
	// An entry that is too long is read from its start, and says where the rest is.
	const shown = rest ? latest.slice(0, room.height) : all;
	if (framed) return <Panel width={width} height={height} title={title} footer={rest} rows={shown} />;
	return <Rows rows={rest ? shown.with(-1, spread(shown.at(-1), rest, width - 1)) : shown} {...room} />;
}
