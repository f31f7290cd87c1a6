import type {GameName, ViewOf} from '../../domain/catalogue.js';
import {clamp} from '../../stage/kit/motion.js';
import {scaleFor, type Size} from '../../stage/kit/scene.js';
import type {ScreenSize} from '../../terminal/layer.js';
import type {Presenter} from '../games/presenter.js';
import {PAGE_ROWS} from '../parts/page.js';

/** The least share of a tall screen that the stage takes, when its art cannot grow by a whole step. */
const STAGE_SHARE = 0.55;
/** A stage with more rows than this for each column would be mostly sky. */
const STEEPEST_STAGE = 0.25;
/** Enough for a menu and its notes, and for a result and its chart. More would stand empty. */
export const FOOTER_ROWS = 9;
const RESULT_ROWS = 12;
const MENU_WIDTH = {least: 28, most: 48, share: 0.36};
/** The rules are shown where they can have their least width and leave so much `beside` them. */
const RULES_WIDTH = {least: 80, most: 130, share: 0.6, beside: 56};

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

/** A stage grown into the rows that nothing else has a use for. */
export function grownStage(stage: number, unused: number, columns: number): number {
	return Math.max(stage, Math.min(stage + unused, Math.floor(STEEPEST_STAGE * columns)));
}

/** How much of the width beside a menu goes to the rules; none unless it is wide. */
export function rulesWidth(width: number): number {
	const {least, most, share, beside} = RULES_WIDTH;
	return width < least + beside ? 0 : clamp(Math.round(share * width), least, most);
}

export function usualMenuWidth(columns: number): number {
	return clamp(Math.floor(MENU_WIDTH.share * columns), MENU_WIDTH.least, MENU_WIDTH.most);
}

/** On a small screen a result takes the panels' rows too. */
export function layoutOf<Name extends GameName>(
	presenter: Presenter<Name>,
	view: ViewOf<Name>,
	screen: ScreenSize,
	withResult: boolean,
): Layout {
	const body = screen.rows - PAGE_ROWS;
	const needed = presenter.rowsNeeded(view, screen);
	const art = stageRows(presenter.scene.least(view), screen, body - needed);
	const wanted = presenter.panelRows(view, body - art, screen);
	const {resultRows = RESULT_ROWS} = presenter;
	const panels = withResult && body - art - wanted < resultRows ? 0 : wanted;
	const usual = presenter.footerRows?.(view) ?? FOOTER_ROWS;
	const useful = withResult ? resultRows : Math.max(usual, needed - presenter.panelRows(view, needed, screen));
	const stage = grownStage(art, body - art - panels - useful, screen.columns);
	const wider = withResult ? undefined : presenter.menuWidth?.(view, screen.columns);
	return {stage, panels, footer: body - stage - panels, menuWidth: wider ?? usualMenuWidth(screen.columns)};
}

/** A replay's menu is short and narrow, whatever the game would ask. */
export function forReplay({stage, panels, footer}: Layout, columns: number): Layout {
	const spare = Math.max(0, footer - FOOTER_ROWS);
	return {stage: stage + spare, panels, footer: footer - spare, menuWidth: usualMenuWidth(columns)};
}
