import {Box} from 'ink';
import {type ReactNode, useSyncExternalStore} from 'react';
import {clamp} from '../../stage/kit/motion.js';
import type {Tooltip} from '../../stage/kit/target.js';
import {INVERSE} from '../../terminal/grid.js';
import type {Area, ScreenSize, Surface} from '../../terminal/layer.js';
import {PAGE} from '../../terminal/text.js';
import type {Pointer} from '../input/pointer.js';
import {useCovered, useSize} from '../shell/contexts.js';
import {useLayer} from '../shell/use-layer.js';
import {bold, row, rowWidth} from '../text/row.js';
import {wrap} from '../text/wrap.js';
import {hex, STRIP} from '../theme.js';
import {type Extent, FRAME, Panel} from './panel.js';

const WIDEST = 44;

/** Shows what the mouse rests on: a tooltip opens, and a key hint lights up. */
export function Hovering({pointer}: {readonly pointer: Pointer}): ReactNode {
	const hover = useSyncExternalStore(pointer.subscribe, pointer.hover);
	const covered = useCovered();
	const box = useLayer({
		above: true,
		advance: () => 'still',
		paint(surface) {
			pointer.look();
			if (hover?.clickable) lightUp(surface, hover.area);
		},
	});
	return (
		<Box ref={box} position="absolute" width={1}>
			{!covered && hover?.tooltip && <TooltipPanel {...hover.tooltip} beside={hover.area} />}
		</Box>
	);
}

function lightUp({grid, painter}: Surface, {left, top, columns}: Area): void {
	if (top >= grid.rows) return;
	const style = painter.look.depth === 'none' || painter.look.depth === '16' ? INVERSE : 0;
	for (let column = left; column < Math.min(left + columns, grid.columns); column++) {
		const cell = top * grid.columns + column;
		const background = style ? grid.backgroundAt(cell) : painter.textInk(STRIP);
		grid.set(cell, grid.glyphAt(cell), grid.inkAt(cell), background, grid.styleAt(cell) | style);
	}
}

function TooltipPanel({title, lines, beside}: Tooltip & {readonly beside: Area}): ReactNode {
	const screen = useSize();
	const rows = lines.flatMap(line => wrap(line, WIDEST)).slice(0, screen.rows - FRAME.rows);
	const widest = Math.min(WIDEST, Math.max(rowWidth(row(' ', title, ' ')), ...rows.map(rowWidth)));
	const extent = {width: widest + FRAME.columns, height: rows.length + FRAME.rows};
	const {left, top} = placeFor(extent, beside, screen);
	return (
		<Box position="absolute" marginLeft={left} marginTop={top} {...extent} backgroundColor={hex(PAGE)}>
			<Panel {...extent} title={bold('key', title)} border="quiet" rows={rows} />
		</Box>
	);
}

/** Over its subject, or else on whichever side has room, so that it hides neither that nor its neighbours. */
function placeFor({width, height}: Extent, subject: Area, screen: ScreenSize): Pick<Area, 'left' | 'top'> {
	const centred = clamp(subject.left + Math.floor((subject.columns - width) / 2), 0, screen.columns - width);
	const level = clamp(subject.top, 0, screen.rows - height);
	const above = {left: centred, top: subject.top - height};
	const below = {left: centred, top: subject.top + subject.rows};
	const right = {left: subject.left + subject.columns + 1, top: level};
	const left = {left: subject.left - width - 1, top: level};
	const places = subject.rows === 1 ? [above, below] : [above, right, left, below];
	const fitting = places.find(
		({left, top}) => left >= 0 && top >= 0 && left + width <= screen.columns && top + height <= screen.rows,
	);
	return fitting ?? {left: centred, top: level};
}
