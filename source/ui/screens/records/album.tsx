import {Box} from 'ink';
import type {ReactNode} from 'react';
import {clamp} from '../../../stage/kit/motion.js';
import {scaleFor} from '../../../stage/kit/scene.js';
import {PAGE} from '../../../terminal/text.js';
import type {Illustration} from '../../games/presenter.js';
import {List} from '../../parts/list.js';
import {FRAME, Panel} from '../../parts/panel.js';
import {Stage} from '../../parts/stage.js';
import type {Part, Row} from '../../text/row.js';
import {wrapWithin} from '../../text/wrap.js';
import {hex} from '../../theme.js';
import type {TabProps} from './tab.js';

const LIST_WIDTH = 32;
const INSET_FROM = 120;
const NOTE_ROWS = {least: 7, share: 0.4, most: 12};

type Props<Item> = TabProps & {
	readonly title: string;
	readonly items: readonly Item[];
	readonly rowOf: (item: Item, width: number) => Row;
	/** These three are of the highlighted item. */
	readonly picture: Illustration;
	readonly name: Part;
	readonly facts: readonly Part[];
};

/** A list, beside the portrait and the facts of its highlighted item. The portrait has the rows that the facts leave. */
export function Album<Item>({title, items, rowOf, picture, name, facts, ...tab}: Props<Item>): ReactNode {
	const {width, height, place, onMove} = tab;
	const mostRows = clamp(Math.floor(NOTE_ROWS.share * height), NOTE_ROWS.least, NOTE_ROWS.most);
	const listRows = items.length + FRAME.rows;
	// On a large screen a short list is laid over a corner of the picture, since a column of its own would stand empty.
	const isInset = width >= INSET_FROM && listRows <= height - mostRows;
	const page = isInset ? width : width - LIST_WIDTH;
	const rows = wrapWithin(facts, page - FRAME.columns, mostRows - FRAME.rows);
	const note = {width: page, height: rows.length + FRAME.rows};
	// The scale allows for the longest note, so that every portrait has the same.
	const scale = scaleFor(picture.least, width - LIST_WIDTH, height - mostRows);
	const least = {width: Math.floor(page / scale), height: picture.least.height};
	const list = {title, items, place, onMove, rowOf, width: LIST_WIDTH};
	return (
		<Box>
			{!isInset && <List {...list} height={height} />}
			<Box flexDirection="column">
				<Stage width={page} height={height - note.height} least={() => least} draw={picture.draw} />
				<Panel {...note} title={name} rows={rows} />
			</Box>
			{isInset && (
				<Box position="absolute" backgroundColor={hex(PAGE)}>
					<List {...list} height={listRows} />
				</Box>
			)}
		</Box>
	);
}
