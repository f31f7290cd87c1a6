import type {GameName, ViewOf} from '../../domain/catalogue.js';
import {clamp} from '../../stage/kit/motion.js';
import {scaleFor, type Size} from '../../stage/kit/scene.js';
import type {ScreenSize} from '../../terminal/layer.js';
import type {Presenter} from '../games/presenter.js';
import {PAGE_ROWS} from '../parts/page.js';

/** The least share of a tall screen that the stage takes, when its art cannot grow by a whole step. */
const STAGE_SHARE = 0.55;
const RESULT_ROWS = 12;
const MENU_WIDTH = {least: 28, most: 48, share: 0.3};

export type Layout = {
	readonly stage: number;
	readonly panels: number;
	/** The rows of the menu and of what stands beside it. */
	readonly footer: number;
	readonly menuWidth: number;
};

/** The rows for a stage whose art is scaled as far as the room allows. */
export function stageRows(least: Size, {columns, rows}: ScreenSize, available: number): number {
	const scale = scaleFor(least, columns, available);
	return Math.min(available, Math.max(Math.ceil((scale * least.height) / 2), Math.round(STAGE_SHARE * rows)));
}

/** On a small screen a result takes the panels' rows too. */
export function layoutOf<Name extends GameName>(
	presenter: Presenter<Name>,
	view: ViewOf<Name>,
	screen: ScreenSize,
	withResult: boolean,
): Layout {
	const body = screen.rows - PAGE_ROWS;
	const stage = stageRows(presenter.scene.least(view), screen, body - presenter.rowsNeeded(view, screen));
	const wanted = presenter.panelRows(view, body - stage, screen);
	const panels = withResult && body - stage - wanted < RESULT_ROWS ? 0 : wanted;
	const menuWidth = clamp(Math.round(MENU_WIDTH.share * screen.columns), MENU_WIDTH.least, MENU_WIDTH.most);
	const wider = withResult ? undefined : presenter.menuWidth?.(view, screen.columns);
	return {stage, panels, footer: body - stage - panels, menuWidth: wider ?? menuWidth};
}
