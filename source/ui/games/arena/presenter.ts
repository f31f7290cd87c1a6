import {describeWeapon} from '../../../domain/arena/description.js';
import {inListingOrder} from '../../../domain/arena/gear.js';
import type {ArenaView, Gear} from '../../../domain/arena/shapes.js';
import {winsOf} from '../../../domain/arena/tally.js';
import {pairOf, SIDES} from '../../../domain/lists.js';
import {capitalised, counted} from '../../../domain/words.js';
import {describeOutcome} from '../../../narration/arena/transcript.js';
import {percent, roundedBattle} from '../../../narration/chance.js';
import {arenaScene} from '../../../stage/arena/scene.js';
import {PAINTS, type Palette, sideColour} from '../../../stage/kit/palette.js';
import {bold, joined, padded, quiet, type Row, row} from '../../text/row.js';
import {wrap} from '../../text/wrap.js';
import {choiceItems} from '../choices.js';
import type {ChoiceMenu, MenuContext, Presenter} from '../presenter.js';
import {arenaFields} from './fields.js';
import {abilityRow, gearRow} from './fighter-rows.js';
import {ArenaPanels, dressingRows} from './panels.js';

const MENU_ROWS = 3;
const SHEET_GAP = '    ';
const PANEL_ROWS = {bare: 8, fighting: 6};

/** In the menu's order, so that Enter gives a contest. */
const REMATCH_NOTES: Readonly<Record<string, string>> = {
	e: 'New gear, close odds',
	y: 'With a new deal',
	s: 'Was it only luck?',
	p: 'Two newcomers',
	n: 'The tally is final',
};

export const arenaPresenter: Presenter<'arena'> = {
	scene: arenaScene,
	colour: PAINTS.O,
	fields: arenaFields,
	heading: ({view: {battle, phase, bout}, odds}) => ({
		status: joined([`Battle ${battle}`, phase === 'fighting' && `Round ${bout.round}`]),
		counter: odds?.kind === 'battle' && !bout.outcome && row(quiet('draw '), percent(roundedBattle(odds).draw)),
	}),
	rowsNeeded: () => 12,
	panelRows({phase, bout}, rows, {columns}) {
		if (phase !== 'bare' && phase !== 'equipped') return PANEL_ROWS.fighting;
		const dealt = bout.players.some(({gear}) => gear.length > 0);
		return Math.min(dealt ? dressingRows(columns) : PANEL_ROWS.bare, rows - MENU_ROWS);
	},
	Panels: ArenaPanels,
	offer,
	seriesColour: (side, palette) => sideColour(palette, side),
	logTitle: ({phase, bout}) => (phase === 'fighting' ? `Round ${bout.round}` : ''),
	details: {title: 'Gear', layOut: gearSheet},
	verdict({phase, bout, tally}) {
		if (!bout.outcome || (phase !== 'decided' && phase !== 'closed')) return undefined;
		const wins = bout.players.map(({name}) => row(`${name} `, bold('strong', winsOf(tally, name))));
		const health = bout.players.map(({name}, side) => `${name} ${bout.health[side] ?? 0}`).join(', ');
		return {
			title: bold('gold', describeOutcome(bout, bout.outcome, bout.round)),
			lines: [
				row(quiet('Wins so far: '), joined([...wins, tally.draws > 0 && counted(tally.draws, 'draw')])),
				quiet(`Health left: ${health}`),
			],
		};
	},
};

function offer(context: MenuContext<'arena'>): ChoiceMenu {
	const {prompt, controls} = context;
	const next = (id: string, label: string, note: string, then?: 'run' | 'rush'): ChoiceMenu['items'][number] => ({
		id,
		label,
		note: quiet(note),
		pick: () => controls.choose('next', then),
	});
	switch (prompt.id) {
		case 'deal':
			return {
				title: 'The bag',
				items: [
					next('deal', 'Deal the gear', 'Each must use what fits'),
					next('run', 'Deal and fight', 'Watch it to the end', 'run'),
				],
			};
		case 'begin': {
			const gear = {id: 'gear', label: 'Read all the gear', note: quiet('Item by item'), pick: controls.showDetails};
			return {
				title: 'Ready',
				items: [
					next('run', 'Fight!', 'Watch it to the end', 'run'),
					next('step', 'Swing by swing', 'At your own pace'),
					gear,
				],
			};
		}
		case 'swing': {
			const items = [
				next('step', 'Next swing', 'One blow, then wait'),
				next('run', 'Let it run', 'Any key stops it', 'run'),
			];
			return {
				title: 'The battle',
				items: [...items, next('rush', 'Skip to the result', 'The log keeps it all', 'rush')],
			};
		}
		default: {
			const items = choiceItems(context, id => ({note: quiet(REMATCH_NOTES[id] ?? '')}));
			const order = Object.keys(REMATCH_NOTES);
			return {
				title: 'Do you want a rematch?',
				items: items.toSorted((one, other) => order.indexOf(one.id) - order.indexOf(other.id)),
			};
		}
	}
}

/** The two players side by side, with a row for each item. */
function gearSheet({bout, unworn}: ArenaView, width: number, palette: Palette): Row[] {
	const half = Math.floor((width - SHEET_GAP.length) / SIDES.length);
	const [left, right] = pairOf((side): Row[] => {
		const {name, basic, gear, weapon} = bout.players[side];
		const items = (all: readonly Gear[]): Row[] => inListingOrder(all).map(item => gearRow(item, half));
		return [
			...wrap(bold(sideColour(palette, side), name), half),
			row(quiet('Bare '), abilityRow(basic)),
			row(quiet('Now  '), abilityRow(bout.abilities[side], basic)),
			...wrap(capitalised(describeWeapon(weapon)), half, '  '),
			...items(gear),
			...(unworn[side].length > 0
				? [row(bold('quiet', 'Did not fit, and does nothing:')), ...items(unworn[side])]
				: []),
		];
	});
	return Array.from({length: Math.max(left.length, right.length)}, (_, line) =>
		row(padded(left[line], half), SHEET_GAP, right[line]),
	);
}
