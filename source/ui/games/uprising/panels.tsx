import {Box} from 'ink';
import type {ReactNode} from 'react';
import {itemAt} from '../../../domain/lists.js';
import {inside, Panel} from '../../parts/panel.js';
import {Rows} from '../../parts/rows.js';
import {usePalette} from '../../shell/contexts.js';
import type {PanelsProps} from '../presenter.js';
import {frameRows, frameWidths, stripRows} from './block-rows.js';
import {fightBlocks} from './fight-blocks.js';
import {isFramed} from './layout.js';
import {fightShown} from './needs.js';
import {roadBlocks} from './road-blocks.js';

/** Side by side in frames if there is room, and otherwise in strips, one under another. */
export function UprisingPanels({view, highlighted, width, height}: PanelsProps<'uprising'>): ReactNode {
	const palette = usePalette();
	const framed = isFramed(view, {width, height});
	const fight = fightShown(view);
	const blocks = fight
		? fightBlocks(view, fight, palette, highlighted)
		: roadBlocks(view, palette, framed, highlighted);
	if (!framed) return <Rows rows={stripRows(blocks, {width, height})} width={width} height={height} />;
	const widths = frameWidths(blocks, width);
	const panels = blocks.map((block, place) => {
		const extent = {width: itemAt(widths, place), height};
		const {title, aside, statuses} = block;
		const rows = frameRows(block, inside(extent));
		return <Panel key={place} {...extent} title={title} aside={aside} footer={statuses} rows={rows} />;
	});
	return <Box>{panels}</Box>;
}
