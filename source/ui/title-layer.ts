// The first frame is drawn from this file while React is still loading, so it imports little.

import type {Canvas} from '../stage/kit/canvas.js';
import {paletteFor} from '../stage/kit/palette.js';
import {canvasFor} from '../stage/kit/scene.js';
import {drawTitle, TITLE_SIZE} from '../stage/title/scene.js';
import type {Settings} from '../storage/settings.js';
import type {Layer} from '../terminal/layer.js';
import {isTooSmall} from './least-size.js';

export const ROWS_UNDER_TITLE_ART = 2;

export function titleLayer(settings: Settings): Layer {
	let canvas: Canvas | undefined;
	return {
		advance: () => 'ambient',
		paint({grid, painter, clock}) {
			if (isTooSmall(grid)) return;
			canvas = canvasFor(TITLE_SIZE, grid.columns, grid.rows - ROWS_UNDER_TITLE_ART, canvas);
			drawTitle(canvas, {clock, calm: settings.reducedMotion, palette: paletteFor(settings)});
			painter.paint(grid, canvas, 0, 0);
		},
	};
}
