import {Box} from 'ink';
import type {ReactNode} from 'react';
import {clamp} from '../../../stage/kit/motion.js';
import type {Illustration} from '../../games/presenter.js';
import {List} from '../../parts/list.js';
import {inside, Panel} from '../../parts/panel.js';
import {Stage} from '../../parts/stage.js';
import type {Part, Row} from '../../text/row.js';
import {wrapWithin} from '../../text/wrap.js';
import type {TabProps} from './tab.js';

const LIST_WIDTH = 32;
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

/** A list, beside the portrait and the facts of its highlighted item. */
export function Album<Item>({title, items, rowOf, picture, name, facts, ...tab}: Props<Item>): ReactNode {
	const {width, height, place, onMove} = tab;
	const note = {
		width: width - LIST_WIDTH,
		height: clamp(Math.floor(NOTE_ROWS.share * height), NOTE_ROWS.least, NOTE_ROWS.most),
	};
	const room = inside(note);
	return (
		<Box>
			<List
				title={title}
				items={items}
				place={place}
				onMove={onMove}
				rowOf={rowOf}
				width={LIST_WIDTH}
				height={height}
			/>
			<Box flexDirection="column">
				<Stage width={note.width} height={height - note.height} least={() => picture.least} draw={picture.draw} />
				<Panel {...note} title={name} rows={wrapWithin(facts, room.width, room.height)} />
			</Box>
		</Box>
	);
}
