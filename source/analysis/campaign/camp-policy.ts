// How `best` shops and commands: by what each choice does to the prospects of the whole run.

import {added} from '../../domain/arena/abilities.js';
import {battleChances} from '../../domain/arena/chances.js';
import {ordersFor, withOrder} from '../../domain/campaign/armies.js';
import {actOf} from '../../domain/campaign/content/acts.js';
import {type OrderId, ORDERS, TACTIC_IDS, type TacticId, TACTICS} from '../../domain/campaign/content/commands.js';
import {withTactic} from '../../domain/campaign/duel.js';
import {restedKnight} from '../../domain/campaign/kit.js';
import {canBuy, withOffer} from '../../domain/campaign/offers.js';
import {recorded} from '../../domain/campaign/reduce.js';
import {required} from '../../domain/campaign/run.js';
import type {CampaignView, Offer} from '../../domain/campaign/shapes.js';
import {bestBy} from '../../domain/lists.js';
import {prospectsOf} from './prospects.js';
import type {Ignorable} from './raid-policy.js';
import {guessField} from './war-estimate.js';

export function bestOffer(view: CampaignView, ignored?: Ignorable): string {
	const now = prospectsOf(view, true);
	const bargains = required(view.camp)
		.offers.filter(offer => canBuy(view, offer) && kindOf(offer) !== ignored)
		.map(offer => ({id: offer.id, gain: (prospectsOf(withOffer(view, offer), true) - now) / offer.price}));
	return bestBy([{id: 'leave', gain: 0}, ...bargains], bargain => bargain.gain).id;
}

function kindOf(offer: Offer): Ignorable {
	if (offer.kind === 'recruit') return offer.recruit === 'civilian' ? 'civilians' : 'recruits';
	return offer.kind === 'relic' ? 'relics' : 'gear';
}

export function bestTactic(view: CampaignView): TacticId {
	return bestBy(TACTIC_IDS, tactic => {
		const {scar = {}, pays} = TACTICS[tactic];
		const [wins] = battleChances(withTactic(required(view.duel).bout, tactic)).win;
		const scarred = {...view, champion: {...view.champion, basic: added(view.champion.basic, scar)}};
		return prospectsOfContest(scarred, 'duel', wins, pays);
	});
}

export function bestOrder(view: CampaignView): OrderId {
	return bestBy(ordersFor(view.roster), order => {
		const {levy = 0, pays} = ORDERS[order];
		const wins = guessField(withOrder(required(view.war).field, order));
		const roster = {...view.roster, civilian: view.roster.civilian - levy};
		return prospectsOfContest({...view, roster, knight: restedKnight(view.knight.id, roster)}, 'war', wins, pays);
	});
}

function prospectsOfContest(view: CampaignView, contest: 'duel' | 'war', wins: number, pays = false): number {
	const gold = view.gold + (pays ? actOf(view.act).purse : 0);
	const won = prospectsOf({...recorded(view, {[contest]: 'won'}), gold});
	return wins * won + (1 - wins) * prospectsOf(recorded(view, {[contest]: 'lost'}));
}
