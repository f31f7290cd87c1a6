import {Box} from 'ink';
import type {ReactNode} from 'react';
import {sumOf} from '../../../domain/lists.js';
import {type Extent, inside, Panel, shares} from '../../parts/panel.js';
import {Rows} from '../../parts/rows.js';
import {usePalette} from '../../shell/contexts.js';
import {healthBar} from '../../text/bar.js';
import {joined, padded, type Part, type Row, row, rowWidth} from '../../text/row.js';
import {wrapWithin} from '../../text/wrap.js';
import type {Sight} from '../presenter.js';
import type {Block} from './block.js';
import {fightBlocks} from './fight-blocks.js';
import {ROWS_FOR_PANELS} from './layout.js';
import {roadBlocks} from './road-blocks.js';

const STRIP = {widestName: 28, bar: 12, crowdedBar: 6};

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

/** A row for each block. The last gets any rows that are over, but shares two or more with your side. */
function strips(all: readonly Block[], {width, height}: Extent): Row[] {
	const blocks = all.slice(0, height);
	const names = Math.min(STRIP.widestName, Math.max(...blocks.map(({title}) => rowWidth(row(title)))));
	const over = height - blocks.length;
	const ours = Number(over > 1 && blocks.every(({health}) => health));
	const rows = blocks.flatMap((block, place) => {
		const start = row(padded(block.title, names), ' ', barOf(block, blocks));
		const spare = place === blocks.length - 1 ? over - ours : place === 0 ? ours : 0;
		return strip(block, start, {width, height: 1 + spare});
	});
	return rows.map(line => row(' ', line));
}

/** All are as long as each other, whatever their numbers. Thick ones would run together from one row to the next. */
function barOf({health}: Block, blocks: readonly Block[]): Part {
	if (!health) return undefined;
	const mosts = blocks.flatMap(block => block.health?.most ?? []);
	const length = mosts.length > 2 ? STRIP.crowdedBar : STRIP.bar;
	const bar = healthBar(health.id, health.now, health.most, length + healthDigits(health.most), 'thin');
	return padded(bar, length + healthDigits(Math.max(...mosts)) + 2);
}

function strip(block: Block, start: Row, {width, height}: Extent): Row[] {
	const {title, health, statuses, move, lines, brief = lines, briefest} = block;
	const fits = (...parts: Part[]): boolean => rowWidth(row(start, joined(parts))) <= width;
	if (height === 1) {
		const parts = [move, statuses, ...brief.filter(line => line !== move)];
		return [briefest && !fits(...parts) ? row(title, '  ', briefest) : row(start, joined(parts))];
	}
	if (health) {
		const [first, ...rest] = lines.filter(line => rowWidth(row(line)) > 0);
		const isBeside = fits(statuses, first);
		const below = joined(isBeside ? rest : [first, ...rest]);
		const told = wrapWithin([below], width, height - 1);
		const blank = Array.from({length: height - 1 - told.length}, (): Row => []);
		return [row(start, joined([statuses, isBeside && first])), ...told, ...blank];
	}
	const indent = rowWidth(start);
	return wrapWithin([joined(brief)], width - indent, height).map((line, at) =>
		row(at === 0 ? start : ' '.repeat(indent), line),
	);
}

/** The cells that a bar's numbers take. */
function healthDigits(most: number): number {
	return 2 * Math.max(2, String(most).length) + 2;
}
