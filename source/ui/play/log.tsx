import {type ReactNode, useMemo} from 'react';
import type {BeatOf, GameName} from '../../domain/catalogue.js';
import {itemAt} from '../../domain/lists.js';
import {memo} from '../../domain/memo.js';
import {NARRATORS} from '../../narration/narrators.js';
import {type Extent, inside, Panel} from '../parts/panel.js';
import {Rows} from '../parts/rows.js';
import {useSettings} from '../shell/contexts.js';
import {bold, type Part, quiet, type Row, row, shaded, spread} from '../text/row.js';
import {wrap} from '../text/wrap.js';

/** At least so many of the latest rows keep their colours. */
const FRESH_ROWS = 3;
const MOST_KEPT = 100;

export type Story<Name extends GameName> = {
	readonly game: Name;
	readonly beats: readonly BeatOf<Name>[];
	readonly landed: number;
};

/** One line of the narration, in as many rows as it takes. */
type Sentence = readonly Row[];

/** What was said of the beat with some index. */
type Teller = (index: number) => Sentence[];

/** It remembers the latest beats, which stay in the log for many renders. */
function tellerOf<Name extends GameName>(game: Name, beats: readonly BeatOf<Name>[], width: number): Teller {
	const kept = memo<Sentence[]>(MOST_KEPT);
	return index => kept(index, () => NARRATORS[game].log(itemAt(beats, index)).map(line => wrap(line, width, '  ')));
}

/** What was said of each beat, from the latest back, until there are so many rows. */
function entriesOf(tell: Teller, landed: number, most: number): Sentence[][] {
	const entries: Sentence[][] = [];
	for (let index = landed - 1, rows = 0; index >= 0 && rows < most; index--) {
		const entry = tell(index);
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
export function logRows<Name extends GameName>(
	{game, beats, landed}: Story<Name>,
	width: number,
	most = Infinity,
): Row[] {
	return endOf(entriesOf(tellerOf(game, beats, width), landed, most), most);
}

type Props<Name extends GameName> = Story<Name> & Extent & {readonly framed: boolean; readonly title?: Part};

/** The latest entry stands out, and the story fills the rows that the game has not yet. */
export function Log<Name extends GameName>({
	game,
	beats,
	landed,
	framed,
	title,
	width,
	height,
}: Props<Name>): ReactNode {
	const {keys} = useSettings();
	const room = framed ? inside({width, height}) : {width, height};
	const tell = useMemo(() => tellerOf(game, beats, room.width), [game, beats, room.width]);
	const entries = entriesOf(tell, landed, room.height);
	const latest = entries[0]?.flat() ?? [];
	const told = endOf(entries, room.height);
	const fresh = Math.max(FRESH_ROWS, latest.length);
	const rows = told.map((line, place) => (place < told.length - fresh ? shaded(line, 'quiet') : line));
	const isAllTold = entries.flat(2).length < room.height;
	const prologue = isAllTold ? [...wrap(quiet(NARRATORS[game].story.join(' ')), room.width), []] : [];
	const all = prologue.length + rows.length <= room.height ? [...prologue, ...rows] : rows;
	const rest = latest.length > room.height && row(bold('key', keys.log), quiet(' for the rest'));
	// An entry that is too long is read from its start, and says where the rest is.
	const shown = rest ? latest.slice(0, room.height) : all;
	if (framed) return <Panel width={width} height={height} title={title} footer={rest} rows={shown} />;
	return <Rows rows={rest ? shown.with(-1, spread(shown.at(-1), rest, width - 1)) : shown} {...room} />;
}
