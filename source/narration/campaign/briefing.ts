// All that the screen shows beside a menu, for line mode to say just before the question.

import type {OddsOf} from '../../analysis/odds.js';
import {ordersFor} from '../../domain/campaign/armies.js';
import {describeOrder, describeTactic, ORDERS, TACTIC_IDS, TACTICS} from '../../domain/campaign/content/commands.js';
import {MOVES} from '../../domain/campaign/content/moves.js';
import {describeRelic} from '../../domain/campaign/content/relics.js';
import {lostByFalling, type Preview, preview, verbsOf} from '../../domain/campaign/preview.js';
import {DOOR_IDS} from '../../domain/campaign/raid.js';
import {required} from '../../domain/campaign/run.js';
import type {CampaignView} from '../../domain/campaign/shapes.js';
import {itemAt} from '../../domain/lists.js';
import {capitalised} from '../../domain/words.js';
import type {PromptContext} from '../narrator.js';
import {effectsOf} from './effects.js';
import {fightInWords, toWin} from './odds.js';
import {entry, rewardInWords, theFoe} from './phrases.js';
import {stallBriefing} from './stall.js';
import {foeInWords, healthInWords} from './status.js';

type Odds = OddsOf<'campaign'> | undefined;

export const CAMPAIGN_TIPS: Readonly<Record<string, string>> = {
	verb: 'Type a choice, or its first letter. What a Guard blocks is stored, and added to your next Strike.',
	door: 'Pick a door for another fight, or go home to camp. Wounds last the whole raid.',
	camp:
		'Gear is for your champion in the duel, fighters are for the war, and the rest is for your knight. ' +
		'Type the first word of an offer to buy it, help to list the stall again, or odds to compare.',
};

export function campaignBriefing(occasion: PromptContext<'campaign'>): string[] {
	const {view, forecast} = occasion;
	if (view.phase === 'camp') return stallBriefing(occasion);
	const odds = forecast?.(view);
	switch (view.phase) {
		case 'fight':
			return verbs(view, odds);
		case 'doors':
			return doors(view, odds);
		case 'tactic':
			return TACTIC_IDS.map(id =>
				entry(id, TACTICS[id].name, describeTactic(id, view.act), odds?.kind === 'duel' && toWin(odds.tactics[id])),
			);
		case 'order':
			return ordersFor(view.roster).map(id =>
				entry(id, ORDERS[id].name, describeOrder(id, view.act), odds?.kind === 'war' && toWin(odds.orders[id])),
			);
		default:
			return [];
	}
}

function verbs(view: CampaignView, odds: Odds): string[] {
	const {foe, intent} = required(view.fight);
	const {health, stored} = view.knight;
	const move = MOVES[intent.move].describe(intent.amount);
	const facts = [
		`You have ${health} health${stored > 0 ? ` and ${stored} stored` : ''}`,
		`${theFoe(foe.kind)} has ${foe.health}`,
		odds?.kind === 'fight' && toWin(odds.win),
		`Next it ${move.charAt(0).toLowerCase()}${move.slice(1)}`,
	];
	return [
		facts.flatMap(fact => (fact ? `${capitalised(fact)}.` : [])).join(' '),
		...verbsOf(view).map(verb => entry(verb, turnInWords(preview(view, verb), view))),
	];
}

function turnInWords(turn: Preview, view: CampaignView): string {
	const effects = effectsOf(turn, view).map(({words, amount}) => (amount === undefined ? words : `${words} ${amount}`));
	return effects.join(', ') + upshotOf(turn, view);
}

function upshotOf({verb, ending, gold}: Preview, {raid}: CampaignView): string {
	switch (ending) {
		case 'fallen':
			return raid ? ` and lose ${Math.abs(gold)} gold` : ' and lose the run';
		case 'fled':
			return ` with ${(raid?.pouch ?? 0) + gold} gold`;
		case 'ran':
			return ' off with the reward';
		case 'burst':
			return ' and you win';
		default:
			return verb === 'rally' ? ', once only' : '';
	}
}

function doors(view: CampaignView, odds: Odds): string[] {
	const {doors: behind, pouch} = required(view.raid);
	const entries = behind.map((door, place) => {
		const {relic} = door.reward;
		const chances = odds?.kind === 'doors' && odds.doors[place];
		const reward = `Pays ${rewardInWords(door.reward)}${relic ? ` (${describeRelic(relic)})` : ''}`;
		return entry(itemAt(DOOR_IDS, place), foeInWords(door), reward, chances && capitalised(fightInWords(chances)));
	});
	return [
		`You have ${healthInWords(view.knight)}.`,
		...entries,
		entry('home', `Keep ${pouch} gold, of which a fall would lose ${lostByFalling(pouch)}`),
	];
}
