import {Box} from 'ink';
import type {ReactNode} from 'react';
import {itemAt} from '../../../domain/lists.js';
import {cellsAtRight, inside, Panel} from '../../parts/panel.js';
import {Rows} from '../../parts/rows.js';
import {usePalette} from '../../shell/contexts.js';
import {row} from '../../text/row.js';
import type {PanelsProps} from '../presenter.js';
import {withLine} from './block.js';
import {bandRows, frameRows, frameWidths, stripRows} from './block-rows.js';
import {fightBlocks} from './fight-blocks.js';
import {isFramed} from './layout.js';
import {bandOf, fightShown, panelNeedsOf} from './needs.js';
import {crammed} from './parts.js';
import {roadBlocks} from './road-blocks.js';

/** Side by side in frames if there is room, and otherwise in strips, one under another. */
export function UprisingPanels({view, highlighted, width, height: whole}: PanelsProps<'uprising'>): ReactNode {
	const palette = usePalette();
	const framed = isFramed(view, {width, height: whole});
	const fight = fightShown(view);
	const blocks = fight
		? fightBlocks(view, fight, palette, highlighted)
		: roadBlocks(view, palette, framed, highlighted);
	const needs = panelNeedsOf(view, width);
	const room = framed ? needs.band : Math.min(needs.band, whole - needs.inStrips().strips);
	const band = room > 0 ? bandRows(bandOf(view), {width, height: room}) : [];
	const height = whole - band.length;
	if (!framed) {
		// With no row of their own, the difficulty's rules are at least counted in your strip.
		const count = fight && band.length === 0 ? bandOf(view).at(-1) : undefined;
		const strips = count ? blocks.with(0, withLine(itemAt(blocks, 0), count)) : blocks;
		return <Rows rows={[...stripRows(strips, {width, height}), ...band]} width={width} height={whole} />;
	}
	const widths = frameWidths(blocks, width);
	const panels = blocks.map((block, place) => {
		const extent = {width: itemAt(widths, place), height};
		const {title, aside, statuses} = block;
		const footer = crammed(row(statuses), cellsAtRight(inside(extent).width));
		const rows = frameRows(block, inside(extent));
		return <Panel key={place} {...extent} title={title} aside={aside} footer={footer} rows={rows} />;
	});
	return (
		<>
			<Box>{panels}</Box>
			{band.length > 0 && <Rows rows={band} width={width} />}
		</>
	);
}
