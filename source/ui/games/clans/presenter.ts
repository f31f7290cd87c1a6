import {pairId} from '../../../domain/clans/game.js';
import {civiliansOf, fightersOf, livingOf, powerOf} from '../../../domain/clans/roster.js';
import type {ClanView} from '../../../domain/clans/shapes.js';
import {counted, formatNumber} from '../../../domain/words.js';
import {percent, roundedWar} from '../../../narration/chance.js';
import {clanScene} from '../../../stage/clans/scene.js';
import {type Palette, sideColour, STANDARD_PALETTE} from '../../../stage/kit/palette.js';
import type {ScreenSize} from '../../../terminal/layer.js';
import type {MenuItem} from '../../parts/menu.js';
import {FRAME} from '../../parts/panel.js';
import {bold, joined, quiet, type Row, row} from '../../text/row.js';
import {wrap} from '../../text/wrap.js';
import type {ChoiceMenu, MenuContext, Presenter} from '../presenter.js';
import {fighterRow} from './clan-rows.js';
import {clanFields} from './fields.js';
import {ClanPanels, hasPanelEach} from './panels.js';

const MENU_ROWS = 3;
const LEAST_PANEL_ROWS = 7;
const MOST_SHARE_FOR_PANELS = 0.42;
const ROSTER_COLUMN = 34;

export const clanPresenter: Presenter<'clans'> = {
	scene: clanScene,
	colour: sideColour(STANDARD_PALETTE, 0),
	fields: clanFields,
	heading: ({view, odds}) => ({
		status: joined([
			view.attacks > 0 && `Attack ${view.attacks}`,
			quiet(`${counted(standing(view).length, 'clan')} left`),
		]),
		counter: odds?.sampled && odds.samples > 0 && row(quiet('nobody survives '), percent(roundedWar(odds).noSurvivor)),
	}),
	rowsNeeded: (view, screen) => MENU_ROWS + panelRowsFor(view, screen),
	panelRows: (view, rows, screen) => Math.min(panelRowsFor(view, screen), rows - MENU_ROWS),
	seriesColour: (place, palette) => sideColour(palette, place),
	Panels: ClanPanels,
	offer,
	details: {title: 'Roster', layOut: roster},
	verdict(view) {
		const [winner, rival] = view.clans.filter(clan => !clan.wipedOut);
		if (rival) return undefined;
		const length = `after ${counted(view.attacks, 'attack')}`;
		if (!winner) return {title: bold('bad', 'No clan is left'), lines: [`The oven goes cold ${length}.`]};
		return {
			title: bold('gold', `Clan ${winner.name} wins!`),
			lines: [`${counted(livingOf(winner).length, 'fighter')} left standing ${length}.`],
		};
	},
};

/** Enough to list every fighter, or else every clan, as far as the screen allows. */
function panelRowsFor({clans}: ClanView, {columns, rows}: ScreenSize): number {
	const most = Math.floor(rows * MOST_SHARE_FOR_PANELS);
	if (!hasPanelEach(clans.length, columns)) {
		return clans.length + FRAME.rows <= most ? Math.max(LEAST_PANEL_ROWS, clans.length + FRAME.rows) : clans.length;
	}
	const rosters = clans.map(clan => fightersOf(clan).length + 1 + FRAME.rows);
	return Math.max(LEAST_PANEL_ROWS, ...rosters.filter(needed => needed <= most));
}

function standing({clans}: ClanView): number[] {
	return clans.flatMap((clan, place) => (clan.wipedOut ? [] : [place]));
}

function offer({view, controls, palette}: MenuContext<'clans'>): ChoiceMenu {
	const clanItems = (pick: (place: number) => void, except?: number): MenuItem[] =>
		view.clans.flatMap((clan, place) => {
			const aside = quiet(`power ${formatNumber(powerOf(clan))}`);
			const item = {id: String(place), label: clan.name, shade: sideColour(palette, place), aside};
			return clan.wipedOut || place === except ? [] : [{...item, pick: () => pick(place)}];
		});
	const askDefender = (attacker: number): void => {
		const items = clanItems(place => controls.choose(pairId(attacker, place)), attacker);
		if (items.length === 1) items[0]?.pick();
		else controls.ask({title: 'Attacks whom?', items});
	};
	const askAttacker = (): void => controls.ask({title: 'Who attacks?', items: clanItems(askDefender)});
	return {
		title: 'The war',
		items: [
			{id: 'next', label: 'Next attack', note: quiet('Two clans, drawn by lot'), pick: () => controls.choose('next')},
			{id: 'pair', label: 'Choose who fights', note: quiet('Both sides take losses'), pick: askAttacker},
			{id: 'run', label: 'Let it run', note: quiet('Any key stops it'), pick: () => controls.choose('next', 'run')},
		],
	};
}

function roster({clans}: ClanView, width: number, palette: Palette): Row[] {
	const across = Math.max(1, Math.floor(width / ROSTER_COLUMN));
	const each = Math.floor((width + 3) / across) - 3;
	const sheets = clans.flatMap((clan, place) => {
		const living = livingOf(clan);
		const facts = [
			counted(living.length, 'fighter'),
			counted(civiliansOf(clan), 'civilian'),
			`power ${formatNumber(powerOf(clan))}`,
		];
		const heading = joined([bold(sideColour(palette, place), clan.name), ...facts.map(fact => quiet(fact))]);
		const lines = Array.from({length: Math.ceil(living.length / across)}, (_, line) =>
			joined(
				living.slice(line * across, (line + 1) * across).map(fighter => fighterRow(fighter, each)),
				'   ',
			),
		);
		return [row(), ...wrap(heading, width), ...lines];
	});
	return sheets.slice(1);
}
