import {blowsToFell} from '../../../analysis/knight/fight.js';
import {FLEE_PERCENT} from '../../../domain/knight/numbers.js';
import type {KnightView} from '../../../domain/knight/shapes.js';
import {counted, formatNumber} from '../../../domain/words.js';
import {PAINTS} from '../../../stage/kit/palette.js';
import {knightScene} from '../../../stage/knight/scene.js';
import {hope, risk} from '../../text/chance.js';
import {bold, type Part, quiet, row, tint} from '../../text/row.js';
import {choiceItems} from '../choices.js';
import type {Asking, ChoiceMenu, Presenter} from '../presenter.js';
import {KnightPanels} from './panels.js';

export const knightPresenter: Presenter<'knight'> = {
	scene: knightScene,
	colour: PAINTS.P,
	fields: () => [],
	heading: ({view}) => ({
		status: view.encounter > 0 && `Encounter ${view.encounter}`,
		counter: bold('gold', `● ${formatNumber(view.gold)} gold`),
	}),
	rowsNeeded: () => 10,
	panelRows: () => 4,
	Panels: KnightPanels,
	offer: asking => (asking.prompt.id === 'attack' ? fightMenu(asking) : roadMenu(asking)),
	verdict({phase, gold, victories, encounter}) {
		if (phase !== 'home' && phase !== 'fallen') return undefined;
		return {
			title: phase === 'home' ? bold('good', 'Home and alive') : bold('bad', 'Fallen'),
			lines: [
				row('You earned ', bold('gold', `${formatNumber(gold)} gold`), ' for the treasury.'),
				quiet(`${counted(victories, 'win')} in ${counted(encounter, 'encounter')}.`),
			],
		};
	},
};

function fightMenu(asking: Asking<'knight'>): ChoiceMenu {
	const odds = asking.odds?.kind === 'fight' ? asking.odds : undefined;
	const items = choiceItems(asking, id =>
		id === 'y'
			? {aside: odds && row(quiet('win '), hope(odds.win)), note: stakesOf(asking.view)}
			: {
					aside: odds && row(quiet('escape '), hope(odds.escape)),
					note: quiet(`Works ${FLEE_PERCENT}% a try. No gold, and no rest`),
				},
	);
	return {title: 'Do you attack?', items};
}

function stakesOf({knight, minion}: KnightView): Part {
	if (!minion) return undefined;
	if (minion.damage >= knight.health) return tint('bad', 'Its next hit fells you');
	const hits = blowsToFell(minion.health, knight.damage);
	return quiet(hits === 1 ? 'One hit finishes it' : `${hits} hits finish it`);
}

function roadMenu(asking: Asking<'knight'>): ChoiceMenu {
	const odds = asking.odds?.kind === 'road' ? asking.odds : undefined;
	const gold = tint('gold', `${formatNumber(asking.view.gold)} gold`);
	const items = choiceItems(asking, id =>
		id === 'y'
			? {aside: odds && row(quiet('risk '), risk(odds.risk)), note: row(gold, quiet(' at stake'))}
			: {note: row(quiet('Bring home '), gold)},
	);
	return {title: 'Do you continue?', items};
}
