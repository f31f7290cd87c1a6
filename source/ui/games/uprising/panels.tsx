import {Box} from 'ink';
import type {ReactNode} from 'react';
import {sumOf} from '../../../domain/lists.js';
import {type Extent, inside, Panel, shares} from '../../parts/panel.js';
import {Rows} from '../../parts/rows.js';
import {usePalette} from '../../shell/contexts.js';
import {healthBar} from '../../text/bar.js';
import {joined, padded, type Row, row, rowWidth} from '../../text/row.js';
import {wrapWithin} from '../../text/wrap.js';
import type {Sight} from '../presenter.js';
import type {Block} from './block.js';
import {fightBlocks} from './fight-blocks.js';
import {ROWS_FOR_PANELS} from './layout.js';
import {roadBlocks} from './road-blocks.js';

const STRIP = {widestName: 20, bar: 24, crowdedBar: 14};

/** Side by side in frames if there is room, and otherwise in strips, one under another. */
export function UprisingPanels({view, width, height}: Sight<'uprising'> & Extent): ReactNode {
	const palette = usePalette();
	const framed = height >= ROWS_FOR_PANELS;
	const isOver = view.run.phase === 'won' || view.run.phase === 'lost';
	const blocks = view.fight && !isOver ? fightBlocks(view, view.fight, palette) : roadBlocks(view, palette, framed);
	if (!framed) return <Rows rows={strips(blocks, {width: width - 2, height})} width={width} height={height} />;
	const slices = shares(
		width,
		sumOf(blocks, ({share = 1}) => share),
	);
	const panels = blocks.map((block, place) => {
		const own = sumOf(slices.splice(0, block.share ?? 1), Number);
		return <BlockPanel key={place} block={block} width={own} height={height} />;
	});
	return <Box>{panels}</Box>;
}

function BlockPanel({block, ...extent}: Extent & {readonly block: Block}): ReactNode {
	const {title, health, statuses, aside, lines} = block;
	const {width, height} = inside(extent);
	const bar = health ? [healthBar(health.id, health.now, health.most, width)] : [];
	const rows = [...bar, ...wrapWithin(lines, width, height - bar.length)];
	return <Panel {...extent} title={title} aside={aside} footer={statuses} rows={rows} />;
}

/** A row for each block. The last gets any rows that are over. */
function strips(all: readonly Block[], {width, height}: Extent): Row[] {
	const blocks = all.slice(0, height);
	const names = Math.min(STRIP.widestName, Math.max(...blocks.map(({title}) => rowWidth(row(title)))));
	const barWidth = blocks.filter(({health}) => health).length > 2 ? STRIP.crowdedBar : STRIP.bar;
	const rows = blocks.flatMap((block, place) => {
		const {title, health, statuses, aside, lines, brief = lines} = block;
		// Thick bars would run together from one row to the next.
		const bar = health && row(healthBar(health.id, health.now, health.most, barWidth, 'thin'), '  ');
		const start = row(padded(title, names), ' ', bar);
		const spare = place === blocks.length - 1 ? height - blocks.length : 0;
		if (spare === 0) return [row(start, joined([block.move, statuses, ...brief.filter(line => line !== block.move)]))];
		if (health) {
			const below = spare > 1 ? lines : [joined(lines)];
			return [row(start, joined([statuses, aside])), ...wrapWithin(below, width, spare)];
		}
		const told = wrapWithin([joined(brief)], width - names - 1, spare + 1);
		return told.map((line, at) => row(at === 0 ? start : ' '.repeat(names + 1), line));
	});
	return rows.map(line => row(' ', line));
}
