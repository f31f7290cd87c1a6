import {optionsProblem} from '../../../domain/catalogue.js';
import {MAX_CLANS, MIN_CLANS} from '../../../domain/clans/plan.js';
import {itemAt} from '../../../domain/lists.js';
import {promptFor} from '../../../domain/seated-clans/prompts.js';
import type {SeatedClanView} from '../../../domain/seated-clans/shapes.js';
import {WAR_TIPS} from '../../../narration/seated-clans/narrator.js';
import {clanOptions} from '../../../narration/seated-clans/options.js';
import {clamp} from '../../../stage/kit/motion.js';
import {sideColour} from '../../../stage/kit/palette.js';
import {seatedClanScene} from '../../../stage/seated-clans/scene.js';
import type {ScreenSize} from '../../../terminal/layer.js';
import {FRAME} from '../../parts/panel.js';
import {bold, quiet, row} from '../../text/row.js';
import {freeClanName} from '../clans/fields.js';
import {hasPanelEach} from '../clans/panels.js';
import {clanPresenter} from '../clans/presenter.js';
import type {ChoiceMenu, Field, Form, MenuContext, Presenter} from '../presenter.js';
import {briefName, optionItems, sideFields, type Sides, turnOf} from '../seats.js';
import {SeatedClanPanels} from './panels.js';

const MENU_ROWS = 6;
/** A tall screen lists the fighters too. A clan grows as it hires, so that list has its room from the start. */
const PANEL_ROWS = {totals: 6, roster: 12, rosterFrom: 48};
/** The least for the stage and the page's edges. Ten clans on a small screen leave the menu to scroll. */
const ROWS_ABOVE = 11;
const MENU_WIDTH = {least: 44, most: 54, share: 0.42};

const QUESTIONS: Partial<Record<SeatedClanView['step'], string>> = {
	hire: 'hire one',
	work: 'set your civilians to work',
};

export const seatedClanPresenter: Presenter<'seatedclans'> = {
	scene: seatedClanScene,
	colour: clanPresenter.colour,
	fields,
	heading: ({view}) => ({
		status: view.round === 0 ? 'Muster' : `Round ${view.round}`,
		counter: promptFor(view) && turnOf(itemAt(view.clans, view.turn).name, view.seats[view.turn]),
	}),
	rowsNeeded: (view, screen) => Math.min(MENU_ROWS + panelRowsFor(view, screen), screen.rows - ROWS_ABOVE),
	panelRows: (view, _, screen) => panelRowsFor(view, screen),
	Panels: SeatedClanPanels,
	offer,
	menuWidth: (_, columns) => clamp(Math.round(MENU_WIDTH.share * columns), MENU_WIDTH.least, MENU_WIDTH.most),
	tips: ({step}) => (WAR_TIPS[step] === undefined ? [] : [{id: `seatedclans ${step}`, text: WAR_TIPS[step]}]),
	seriesColour: (place, palette) => sideColour(palette, place),
	...(clanPresenter.details && {details: clanPresenter.details}),
	verdict: view => clanPresenter.verdict(view),
};

function panelRowsFor({clans}: SeatedClanView, {columns, rows}: ScreenSize): number {
	const room = rows >= PANEL_ROWS.rosterFrom ? PANEL_ROWS.roster : PANEL_ROWS.totals;
	if (hasPanelEach(clans.length, columns)) return room;
	return clans.length + FRAME.rows <= room ? clans.length + FRAME.rows : clans.length;
}

function offer(context: MenuContext<'seatedclans'>): ChoiceMenu {
	const {view, palette} = context;
	const items = optionItems(context, clanOptions(view));
	const targets = items.map(item => ({...item, shade: sideColour(palette, Number(item.id) - 1)}));
	const roster = {
		id: 'roster',
		label: 'Compare the clans',
		note: quiet('Every fighter, with health and attack'),
		pick: context.controls.showDetails,
	};
	return {
		title: `${briefName(itemAt(view.clans, view.turn).name)}, ${QUESTIONS[view.step] ?? 'attack whom?'}`,
		aside: view.step === 'hire' && row(bold('gold', itemAt(view.purses, view.turn)), quiet(' gold')),
		items: view.step === 'attack' ? [...targets, ...(targets.length === 1 ? [roster] : [])] : items,
	};
}

function fields({options: {clans, seats}, change: changeOptions, ...form}: Form<'seatedclans'>): Field[] {
	const change = ({names, seats}: Sides): void => changeOptions({clans: names, seats});
	const problemWith = ({names, seats}: Sides): string | undefined =>
		optionsProblem('seatedclans', {clans: names, seats});
	const sides = sideFields({...form, sides: {names: clans, seats}, fewest: MIN_CLANS, change, problemWith});
	const name = freeClanName(clans);
	if (clans.length >= MAX_CLANS || name === undefined) return sides;
	const add = (): void => change({names: [...clans, name], seats: [...seats, itemAt(seats, seats.length - 1)]});
	return [...sides, {id: 'add', label: 'Add a clan', note: quiet(`A war can have up to ${MAX_CLANS}`), pick: add}];
}
