import {Box} from 'ink';
import {type ReactNode, useRef} from 'react';
import type {Canvas} from '../../stage/kit/canvas.js';
import {type Ambience, canvasFor, type Size} from '../../stage/kit/scene.js';
import type {Pace} from '../../terminal/layer.js';
import {useRegions} from '../input/use-mouse.js';
import {useCovered, usePalette, useSettings, useTerminal} from '../shell/contexts.js';
import {useLayer} from '../shell/use-layer.js';
import type {Extent} from './panel.js';

type Props = Extent & {
	readonly least: () => Size;
	readonly draw: (canvas: Canvas, ambience: Ambience) => void;
	readonly advance?: (milliseconds: number) => Pace;
};

/** An empty box, through which a picture shows. */
export function Stage({width, height, least, draw, advance = () => 'ambient'}: Props): ReactNode {
	const palette = usePalette();
	const {reducedMotion, speed} = useSettings();
	// Scenes keep to three flashes a second only up to normal speed.
	const calm = reducedMotion || speed === 'fast' || speed === 'instant';
	const pointer = useTerminal()?.pointer;
	const covered = useCovered();
	const kept = useRef<Canvas>(undefined);
	const box = useLayer({
		advance,
		paint({grid, painter, clock}, {left, top, columns, rows}) {
			const canvas = canvasFor(least(), columns, rows, kept.current);
			kept.current = canvas;
			draw(canvas, {clock, calm, palette, highlighted: covered ? undefined : pointer?.highlighted});
			painter.paint(grid, canvas, left, top);
		},
	});
	useRegions(box, () => kept.current?.regions ?? []);
	return <Box ref={box} flexShrink={0} width={width} height={height} />;
}
