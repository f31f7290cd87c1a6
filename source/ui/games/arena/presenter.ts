import {describeGear} from '../../../domain/arena/description.js';
import type {ArenaView} from '../../../domain/arena/shapes.js';
import {winsOf} from '../../../domain/arena/tally.js';
import {SIDES} from '../../../domain/lists.js';
import {describeOutcome} from '../../../narration/arena/outcome.js';
import {percent} from '../../../narration/chance.js';
import {counted} from '../../../narration/words.js';
import {arenaScene} from '../../../stage/arena/scene.js';
import {PAINTS, type Palette, sideColour} from '../../../stage/kit/palette.js';
import {bold, joined, quiet, type Row, row} from '../../text/row.js';
import {wrap} from '../../text/wrap.js';
import {choiceItems} from '../choices.js';
import type {Asking, Offer, Presenter} from '../presenter.js';
import {arenaFields} from './fields.js';
import {playerSheet} from './fighter-rows.js';
import {ArenaPanels} from './panels.js';

const MENU_ROWS = 3;
const FULLEST_PANEL = 25;

const REMATCH_NOTES: Readonly<Record<string, string>> = {
	y: 'With a new deal',
	e: 'Both get a real chance',
	s: 'Was it only luck?',
	p: 'Two newcomers',
};

export const arenaPresenter: Presenter<'arena'> = {
	scene: arenaScene,
	colour: PAINTS.O,
	fields: arenaFields,
	heading: ({view: {battle, phase, bout}, odds}) => ({
		status: joined([`Battle ${battle}`, phase === 'fighting' && `Round ${bout.round}`]),
		counter: odds?.kind === 'battle' && !bout.outcome && row(quiet('draw '), percent(odds.draw)),
	}),
	rowsNeeded: () => 12,
	panelRows: ({phase}, rows) =>
		phase === 'bare' || phase === 'equipped' ? Math.min(FULLEST_PANEL, rows - MENU_ROWS) : 6,
	Panels: ArenaPanels,
	offer,
	seriesColour: (side, palette) => sideColour(palette, side),
	logTitle: ({bout}) => `Round ${bout.round}`,
	details: {title: 'Gear', layOut: descriptions},
	verdict({phase, bout, tally}) {
		if (!bout.outcome || (phase !== 'decided' && phase !== 'closed')) return undefined;
		const wins = bout.players.map(({name}) => row(`${name} `, bold('strong', winsOf(tally, name))));
		const health = bout.players.map(({name}, side) => `${name} ${bout.health[side] ?? 0}`).join(', ');
		return {
			title: bold('gold', describeOutcome(bout, bout.outcome, bout.round)),
			lines: [
				row(quiet('Tally: '), joined([...wins, tally.draws > 0 && counted(tally.draws, 'draw')])),
				quiet(`Health left: ${health}`),
			],
		};
	},
};

function offer(asking: Asking<'arena'>): Offer {
	const {prompt, controls} = asking;
	const next = (id: string, label: string, then?: 'run' | 'rush'): Offer['items'][number] => ({
		id,
		label,
		pick: () => controls.choose('next', then),
	});
	switch (prompt.id) {
		case 'deal':
			return {title: 'The bag', items: [next('deal', 'Deal the gear')]};
		case 'begin': {
			const gear = {id: 'gear', label: 'Read all the gear', pick: controls.showDetails};
			return {title: 'Ready', items: [next('run', 'Fight!', 'run'), next('step', 'Swing by swing'), gear]};
		}
		case 'swing': {
			const items = [next('step', 'Next swing'), next('run', 'Let it run', 'run')];
			return {title: 'The battle', items: [...items, next('rush', 'Skip to the result', 'rush')]};
		}
		default: {
			const items = choiceItems(asking, id => ({note: quiet(REMATCH_NOTES[id] ?? '')}));
			const leaving = items.filter(item => item.id === 'n');
			return {title: 'Do you want a rematch?', items: [...items.filter(item => item.id !== 'n'), ...leaving]};
		}
	}
}

function descriptions({bout, unworn}: ArenaView, width: number, palette: Palette): Row[] {
	const sheets = SIDES.flatMap(side => {
		const left = unworn[side].map(item => quiet(`  ${describeGear(item)}`));
		return [
			'',
			...playerSheet(bout.players[side], sideColour(palette, side)),
			...(left.length > 0 ? ['No room for:', ...left] : []),
		];
	});
	return sheets.slice(1).flatMap(part => wrap(part, width, '    '));
}
