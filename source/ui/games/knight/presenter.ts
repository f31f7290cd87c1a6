import {FLEE_PERCENT} from '../../../domain/knight/numbers.js';
import {counted, formatNumber} from '../../../domain/words.js';
import {percent} from '../../../narration/chance.js';
import {earnings} from '../../../narration/knight/transcript.js';
import {PAINTS} from '../../../stage/kit/palette.js';
import {knightScene} from '../../../stage/knight/scene.js';
import {hope, risk} from '../../text/chance.js';
import {bold, quiet, row, tint} from '../../text/row.js';
import {choiceItems} from '../choices.js';
import type {ChoiceMenu, MenuContext, Presenter} from '../presenter.js';
import {KnightPanels} from './panels.js';

export const knightPresenter: Presenter<'knight'> = {
	scene: knightScene,
	colour: PAINTS.P,
	fields: () => [],
	heading: ({view}) => ({
		status: view.encounter > 0 && `Encounter ${view.encounter}`,
		counter: bold('gold', `● ${formatNumber(view.gold)} gold`),
	}),
	rowsNeeded: () => 11,
	panelRows: () => 5,
	Panels: KnightPanels,
	offer: context => (context.prompt.id === 'attack' ? fightMenu(context) : roadMenu(context)),
	verdict({phase, gold, victories, encounter}) {
		if (phase !== 'home' && phase !== 'fallen') return undefined;
		return {
			title: phase === 'home' ? bold('good', 'Home and alive') : bold('bad', 'Fallen'),
			lines: [
				bold('gold', earnings(gold)),
				quiet(`${counted(victories, 'win')} in ${counted(encounter, 'encounter')}.`),
			],
		};
	},
};

function fightMenu(context: MenuContext<'knight'>): ChoiceMenu {
	const odds = context.odds?.kind === 'fight' ? context.odds : undefined;
	const attack = {
		aside: odds && row(quiet('win '), hope(odds.win)),
		note: quiet(odds ? 'Your chance if you fight to the end' : 'A win pays gold, and you rest'),
	};
	const flee = {
		aside: row(quiet('works '), hope(FLEE_PERCENT / 100)),
		note: quiet(`No gold, no rest${odds ? `. With retries: ${percent(odds.escape)} to escape` : ''}`),
	};
	return {title: 'Do you attack?', items: choiceItems(context, id => (id === 'y' ? attack : flee))};
}

function roadMenu(context: MenuContext<'knight'>): ChoiceMenu {
	const odds = context.odds?.kind === 'road' ? context.odds : undefined;
	const onward = {
		aside: odds && row(risk(odds.risk), quiet(' to fall')),
		note: quiet('More gold, but no hall of fame if you fall'),
	};
	const home = {note: row(quiet('End it alive, with '), tint('gold', `${formatNumber(context.view.gold)} gold`))};
	return {title: 'The road', items: choiceItems(context, id => (id === 'y' ? onward : home))};
}
