import {Box} from 'ink';
import type {ReactNode} from 'react';
import {itemAt} from '../../../domain/lists.js';
import {cellsBeside, inside, Panel} from '../../parts/panel.js';
import {Rows} from '../../parts/rows.js';
import {usePalette} from '../../shell/contexts.js';
import {row, rowWidth} from '../../text/row.js';
import type {PanelsProps} from '../presenter.js';
import {withBandIn} from './difficulty-lines.js';
import {fightBlocks} from './fight-blocks.js';
import {frameRows, frameWidths, inFrame} from './frames.js';
import {isFramed} from './layout.js';
import {fightShown, panelNeedsOf} from './needs.js';
import {roadBlocks} from './road-blocks.js';
import {bandRows, stripRows} from './strips.js';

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
	const {rules} = needs;
	const band = bandRows([...rules.whole, ...rules.cut], {width, height: room});
	const height = whole - band.length;
	if (!framed) {
		const strips = fight && band.length === 0 ? withBandIn(blocks, rules) : blocks;
		return <Rows rows={[...stripRows(strips, {width, height}), ...band]} width={width} height={whole} />;
	}
	const widths = frameWidths(blocks, width);
	const panels = blocks.map((given, place) => {
		const extent = {width: itemAt(widths, place), height};
		const block = inFrame(given, inside(extent).width);
		const {title, statuses} = block;
		const aside = rowWidth(row(title)) <= cellsBeside(block.aside, inside(extent).width) && block.aside;
		const rows = frameRows(block, inside(extent));
		return <Panel key={place} {...extent} title={title} aside={aside} footer={statuses} rows={rows} />;
	});
	return (
		<>
			<Box>{panels}</Box>
			{band.length > 0 && <Rows rows={band} width={width} />}
		</>
	);
}
