import {describeGear} from '../../../domain/arena/description.js';
import {type OptionsOf, optionsProblem} from '../../../domain/catalogue.js';
import {itemAt, pairOf, SIDES} from '../../../domain/lists.js';
import {rollsLeft} from '../../../domain/seated-arena/building.js';
import type {SeatedArenaView} from '../../../domain/seated-arena/shapes.js';
import {ARENA_TIPS} from '../../../narration/seated-arena/narrator.js';
import {arenaOptions} from '../../../narration/seated-arena/options.js';
import {clamp} from '../../../stage/kit/motion.js';
import {sideColour} from '../../../stage/kit/palette.js';
import {seatedArenaScene} from '../../../stage/seated-arena/scene.js';
import {joined, quiet} from '../../text/row.js';
import {wrap} from '../../text/wrap.js';
import {playerSheet} from '../arena/fighter-rows.js';
import {arenaPresenter} from '../arena/presenter.js';
import {choiceItems} from '../choices.js';
import type {ChoiceMenu, MenuContext, Presenter} from '../presenter.js';
import {briefName, optionItems, sideFields, type Sides, turnOf} from '../seats.js';
import {SeatedArenaPanels} from './panels.js';

const PANEL_ROWS = {least: 2, usual: 6, building: 7};
const MENU_ROWS = {usual: 6, arm: 7, draft: 10};
const MENU_WIDTH = {least: 46, draft: 54, most: 60, share: 0.45};

const STAGES: Readonly<Record<SeatedArenaView['step'], string | undefined>> = {
	place: 'Abilities',
	draft: 'Gear',
	arm: 'Weapons',
	fight: undefined,
	swing: undefined,
};

export const seatedArenaPresenter: Presenter<'seatedarena'> = {
	scene: seatedArenaScene,
	colour: arenaPresenter.colour,
	fields: ({options, change, ...form}) =>
		sideFields({
			...form,
			sides: {names: options.players, seats: options.seats},
			fewest: SIDES.length,
			change: sides => change(optionsOf(sides)),
			problemWith: sides => optionsProblem('seatedarena', optionsOf(sides)),
		}),
	heading: ({view: {battle, step, bout, turn, seats}}) => ({
		status: joined([battle > 1 && `Battle ${battle}`, STAGES[step] ?? `Round ${bout.round}`]),
		counter: !bout.outcome && turnOf(bout.players[turn].name, seats[turn]),
	}),
	rowsNeeded: (view, screen) => (isBuilding(view) && screen.rows >= 32 ? PANEL_ROWS.building + MENU_ROWS.draft : 12),
	panelRows(view, rows) {
		if (!isBuilding(view)) return PANEL_ROWS.usual;
		const spare = rows - (view.step === 'draft' ? MENU_ROWS.draft : MENU_ROWS.arm);
		return clamp(spare, PANEL_ROWS.least, PANEL_ROWS.building);
	},
	Panels: SeatedArenaPanels,
	offer,
	menuWidth: ({step}, columns) =>
		clamp(
			Math.round(MENU_WIDTH.share * columns),
			step === 'draft' ? MENU_WIDTH.draft : MENU_WIDTH.least,
			MENU_WIDTH.most,
		),
	tips({phase, step}) {
		const text = phase === 'decided' ? undefined : ARENA_TIPS[step];
		return text === undefined ? [] : [{id: `seatedarena ${step}`, text}];
	},
	seriesColour: (side, palette) => sideColour(palette, side),
	details: {
		title: 'Gear',
		layOut: ({bout, flasks}, width, palette) =>
			SIDES.flatMap(side => [
				...(side > 0 ? [''] : []),
				...playerSheet(bout.players[side], sideColour(palette, side)),
				...flasks[side].map(item => `  Not yet drunk: ${describeGear(item)}`),
			]).flatMap(part => wrap(part, width, '    ')),
	},
	verdict: view => arenaPresenter.verdict(view),
};

function isBuilding({step}: SeatedArenaView): boolean {
	return step === 'draft' || step === 'arm';
}

function optionsOf({names, seats}: Sides): OptionsOf<'seatedarena'> {
	return {players: pairOf(side => itemAt(names, side)), seats: pairOf(side => itemAt(seats, side))};
}

function offer(context: MenuContext<'seatedarena'>): ChoiceMenu {
	const {view, prompt} = context;
	if (prompt.id === 'rematch') {
		const note = (id: string): string =>
			id === 'y' ? 'New rolls and gear, and the other player opens' : 'The tally is final';
		const gear = {
			id: 'gear',
			label: 'Compare the players',
			note: quiet('Their abilities and gear'),
			pick: context.controls.showDetails,
		};
		return {title: 'Do you want a rematch?', items: [...choiceItems(context, id => ({note: quiet(note(id))})), gear]};
	}
	const questions: Partial<Record<string, string>> = {
		place: `where does the ${rollsLeft(view, view.turn)[0] ?? ''} go?`,
		draft: view.table.length % 2 === 1 ? 'take two' : 'take one',
		arm: 'pick a weapon',
	};
	return {
		title: `${briefName(view.bout.players[view.turn].name)}, ${questions[view.step] ?? 'your move'}`,
		items: optionItems(context, arenaOptions(view)),
	};
}
