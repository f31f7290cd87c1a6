// All that the screen shows beside a menu, for line mode to say just before the question.

import type {Outlook} from '../../analysis/campaign/camp-odds.js';
import {ordersFor} from '../../domain/campaign/armies.js';
import {describeOrder, describeTactic, ORDERS, TACTIC_IDS, TACTICS} from '../../domain/campaign/content/commands.js';
import {FOES} from '../../domain/campaign/content/foes.js';
import {MOVES} from '../../domain/campaign/content/moves.js';
import {describeRelic} from '../../domain/campaign/content/relics.js';
import {canBuy, describeOffer, nameOfOffer} from '../../domain/campaign/offers.js';
import {lostByFalling, type Preview, preview, verbsOf} from '../../domain/campaign/preview.js';
import {DOOR_IDS} from '../../domain/campaign/raid.js';
import {present} from '../../domain/campaign/run.js';
import type {CampaignView, Offer} from '../../domain/campaign/shapes.js';
import {itemAt} from '../../domain/lists.js';
import {percent} from '../chance.js';
import type {Occasion} from '../narrator.js';
import {rewardInWords} from './names.js';
import {campaignOddsInWords, fightInWords, figuresOf} from './odds.js';
import {foeInWords, healthInWords} from './status.js';

type Asked = Occasion<'campaign'>;

export function campaignBriefing(asked: Asked): string[] {
	const {view, odds} = asked;
	switch (view.phase) {
		case 'fight':
			return verbs(asked);
		case 'doors':
			return doors(asked);
		case 'camp':
			return stall(asked);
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

/** A choice by the id that takes it, and a sentence for each fact. */
function entry(id: string, ...facts: readonly (string | false | undefined | null)[]): string {
	return `  ${id}: ${facts.flatMap(fact => (fact ? fact.replace(/\.?$/, '.') : [])).join(' ')}`;
}

function toWin(chance: number | undefined): string | undefined {
	return chance === undefined ? undefined : `${percent(chance)} to win`;
}

function verbs({view, odds}: Asked): string[] {
	const {foe, intent} = present(view.fight);
	const chance = odds?.kind === 'fight' ? `, ${percent(odds.win)} to win` : '';
	return [
		`You: ${healthInWords(view.knight)}${chance}. ${FOES[foe.kind].name}: ${foe.health} health. ` +
			`Next: ${MOVES[intent.move].describe(intent.amount)}.`,
		...verbsOf(view).map(verb => entry(verb, effectsOf(preview(view, verb), view))),
	];
}

function effectsOf({verb, ending, dealt, taken, healed, stored, gold}: Preview, {knight, raid}: CampaignView): string {
	const amount = (word: string, value: number): string | false => value > 0 && `${word} ${value}`;
	const effects = [
		ending === 'slain' ? 'kill it' : amount('deal', dealt),
		amount('heal', healed),
		amount('take', taken),
		ending === null && amount('store', stored - (verb === 'strike' ? 0 : knight.stored)),
		ending === 'fallen' && (raid ? `fall and lose ${Math.abs(gold)} gold` : 'fall and lose the run'),
		ending === 'fled' && `go home with ${(raid?.pouch ?? 0) + gold} gold`,
		ending === 'ran' && 'it gets away',
		ending === 'burst' && 'outlast it and win',
	];
	return effects.filter(Boolean).join(', ') || 'no effect';
}

function doors({view, odds}: Asked): string[] {
	const {doors: behind, pouch} = present(view.raid);
	const entries = behind.map((door, place) => {
		const {relic} = door.reward;
		const chances = odds?.kind === 'doors' && odds.doors[place];
		const reward = `Pays ${rewardInWords(door.reward)}${relic ? ` (${describeRelic(relic)})` : ''}`;
		return entry(itemAt(DOOR_IDS, place), foeInWords(door), reward, chances && fightInWords(chances));
	});
	return [
		`You: ${healthInWords(view.knight)}.`,
		...entries,
		entry('home', `Keep ${pouch} gold, of which a fall would lose ${lostByFalling(pouch)}`),
	];
}

/** The whole stall is read out once. After that, only what can still be bought is, and without its description. */
function stall({view, odds, again}: Asked): string[] {
	const {offers, bought} = present(view.camp);
	const entries = offers
		.filter(offer => (again ? canBuy(view, offer) : !offer.soldOut))
		.map(offer => {
			const after = odds?.kind === 'camp' && odds.offers[offer.id];
			const changes = after && changesBetween(odds.now, after);
			return entry(offer.id, priceTag(offer, view), !again && describeOffer(offer), changes);
		});
	const latest = offers.find(offer => offer.id === bought.at(-1));
	return [
		[`You have ${view.gold} gold.`, ...(odds ? campaignOddsInWords(odds, view) : [])].join(' '),
		...entries,
		...(latest ? [entry('undo', `Give back the ${nameOfOffer(latest)}`)] : []),
		entry('leave', 'Go to the duel, and keep your gold'),
	];
}

function priceTag(offer: Offer, view: CampaignView): string {
	const name = nameOfOffer(offer);
	const price = `${offer.price} gold${canBuy(view, offer) ? '' : ', too dear'}`;
	return name.toLowerCase() === offer.id ? price : `${name}, ${price}`;
}

function changesBetween(now: Outlook, after: Outlook): string {
	const before = figuresOf(now);
	const changed = figuresOf(after).filter(([, figure], place) => figure !== before[place]?.[1]);
	return changed.length > 0 ? `Makes ${changed.map(pair => pair.join(' ')).join(', ')}` : 'Same odds';
}
