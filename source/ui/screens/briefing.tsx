import type {ReactNode} from 'react';
import type {GameName} from '../../domain/catalogue.js';
import {NARRATORS} from '../../narration/narrators.js';
import {hintRow} from '../parts/page.js';
import {type Extent, inside, Panel} from '../parts/panel.js';
import {rulesWithin} from '../play/rules-panel.js';
import {useSettings} from '../shell/contexts.js';
import {padded, type Part, row} from '../text/row.js';
import {paragraphs} from '../text/wrap.js';

/** Longer lines would be hard to follow, so a wider box has more columns. */
const COLUMN = {most: 120, gap: 4};

type Props = Extent & {readonly game: GameName; readonly about: readonly Part[]};

/** The box beside a set-up's menu: a word on the highlighted line, and the game's rules in the room that is left. */
export function Briefing({game, about, ...extent}: Props): ReactNode {
	const {keys} = useSettings();
	const room = inside(extent);
	const columns = Math.ceil(room.width / COLUMN.most);
	const width = Math.floor((room.width + COLUMN.gap) / columns) - COLUMN.gap;
	const lead = [...paragraphs(about, width), []];
	const rules = rulesWithin(NARRATORS[game].rules, {width, height: columns * room.height - lead.length});
	const lines = [...lead, ...rules.rows];
	const rows = Array.from({length: room.height}, (_, line) =>
		row(
			...Array.from({length: columns}, (_, column) =>
				padded(lines[column * room.height + line], column < columns - 1 ? width + COLUMN.gap : width),
			),
		),
	);
	const footer = !rules.whole && hintRow([[keys.help, 'all the rules']], room.width);
	return <Panel {...extent} footer={footer} rows={rows} />;
}
