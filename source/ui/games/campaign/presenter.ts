import {ACTS} from '../../../domain/campaign/content/acts.js';
import {describeOrder, describeTactic, ORDER_IDS, TACTIC_IDS} from '../../../domain/campaign/content/commands.js';
import {KNIGHTS} from '../../../domain/campaign/content/knights.js';
import {FIGHTS_IN_A_RAID} from '../../../domain/campaign/content/road.js';
import {resultOf} from '../../../domain/campaign/score.js';
import type {CampaignView} from '../../../domain/campaign/shapes.js';
import {capitalised, counted, formatNumber} from '../../../domain/words.js';
import {campaignScene} from '../../../stage/campaign/scene.js';
import {PAINTS} from '../../../stage/kit/palette.js';
import {hope} from '../../text/chance.js';
import {bold, joined, type Part, quiet, row} from '../../text/row.js';
import {choiceItems} from '../choices.js';
import type {ChoiceMenu, MenuContext, Presenter, Verdict} from '../presenter.js';
import {campMenu} from './camp-menu.js';
import {campaignFields} from './fields.js';
import {packRows} from './forces.js';
import {menuWidth, panelRows, rowsNeeded} from './layout.js';
import {CampaignPanels} from './panels.js';
import {doorMenu, verbMenu} from './raid-menus.js';
import {campaignTips} from './tips.js';

const NEXT_STEPS: Partial<Record<CampaignView['phase'], string>> = {
	map: 'Raid the minions for gold',
	raidOver: 'Spend your gold',
	duelReady: 'Your champion fights alone',
	duelOver: 'Your clan fights next',
	warReady: 'You give one order in it',
};

export const campaignPresenter: Presenter<'campaign'> = {
	scene: campaignScene,
	colour: PAINTS.Y,
	fields: campaignFields,
	heading: ({view}) => ({status: whereabouts(view), counter: purse(view)}),
	rowsNeeded,
	panelRows,
	menuWidth,
	Panels: CampaignPanels,
	offer,
	tips: campaignTips,
	details: {title: 'Pack', layOut: packRows},
	verdict,
};

function whereabouts({act, step, phase, raid, duel}: CampaignView): Part {
	if (step === 'boss') return 'The Singularity';
	const fight = phase === 'fight' && raid && `Fight ${raid.depth} of ${FIGHTS_IN_A_RAID}`;
	const fork = phase === 'doors' && raid && `Before fight ${raid.depth + 1}`;
	const round = phase === 'duel' && duel && `Round ${duel.bout.round}`;
	return joined([
		phase === 'map' ? `Act ${act} of ${ACTS.length}` : `Act ${act}`,
		phase !== 'map' && ([fight, fork, round].find(Boolean) ?? capitalised(step)),
	]);
}

function purse({gold, raid, phase}: CampaignView): Part {
	if (!raid || phase === 'raidOver') return bold('gold', `● ${formatNumber(gold)} gold`);
	return joined([
		bold('gold', `● ${formatNumber(raid.pouch)} in pouch`),
		gold > 0 && quiet(`${formatNumber(gold)} safe`),
	]);
}

function offer(context: MenuContext<'campaign'>): ChoiceMenu {
	const {prompt, view, odds} = context;
	const chance = (value: number | undefined): Part => value !== undefined && row(quiet('win '), hope(value));
	switch (prompt.id) {
		case 'verb':
			return verbMenu(context);
		case 'door':
			return doorMenu(context);
		case 'camp':
			return campMenu(context);
		case 'tactic': {
			const items = choiceItems(context, id => {
				const tactic = TACTIC_IDS.find(known => known === id);
				return (
					tactic && {
						aside: odds?.kind === 'duel' && chance(odds.tactics[tactic]),
						note: describeTactic(tactic, view.act),
					}
				);
			});
			return {title: 'Your tactic', items};
		}
		case 'order': {
			const items = choiceItems(context, id => {
				const order = ORDER_IDS.find(known => known === id);
				return (
					order && {aside: odds?.kind === 'war' && chance(odds.orders[order]), note: describeOrder(order, view.act)}
				);
			});
			return {title: 'Your order', items};
		}
		default: {
			const pack = {
				id: 'pack',
				label: 'Look in your pack',
				note: quiet('All you own, and the rivals'),
				pick: context.controls.showDetails,
			};
			return {
				title: 'Onward',
				aside: odds?.kind === 'fight' && chance(odds.win),
				items: [...choiceItems(context, () => ({hotkey: undefined, note: quiet(whatComesNext(view))})), pack],
			};
		}
	}
}

function whatComesNext({phase, step}: CampaignView): string {
	if (step === 'boss') return 'No rest, and no fleeing';
	return NEXT_STEPS[phase] ?? 'Back to the map';
}

function verdict(view: CampaignView): Verdict | undefined {
	const {finished, won, score, victories, duelsWon, warsWon} = resultOf(view);
	if (!finished) return undefined;
	const defeat = view.step === 'boss' ? `${KNIGHTS[view.knight.id].name} has fallen` : 'The clan is broken';
	const deeds = [counted(victories, 'fight'), counted(duelsWon, 'duel'), counted(warsWon, 'war')];
	return {
		title: won ? bold('gold', 'The Singularity crumbles!') : bold('bad', defeat),
		grim: !won,
		lines: [row('Score ', bold('gold', formatNumber(score)), quiet(` · won ${deeds.join(', ')}`))],
	};
}
