import {canBuy, withOffer} from '../../domain/campaign/offers.js';
import {type Preview, preview} from '../../domain/campaign/preview.js';
import {DOOR_IDS} from '../../domain/campaign/raid.js';
import {chapterOf, required} from '../../domain/campaign/run.js';
import type {CampaignView, Offer, Verb} from '../../domain/campaign/shapes.js';
import {bestBy, itemAt} from '../../domain/lists.js';
import type {Bot} from '../bot.js';
import {duelChances} from './duel-odds.js';
import {guessWar, NO_GROWTH} from './war-estimate.js';

const WORTH_A_RALLY = 10;
const FLEE_AT = 4;
const HOME_AT = 8;
const SAFE_WAR = 0.6;
const DUEL_PER_GOLD = 0.006;
const APPEAL = {gear: 5, barbarian: 4, archer: 3, civilian: 2, relic: 1};

/** Plays by rules of thumb, as someone might on a first run. It never thinks of the foe's next move. */
export const habit: Bot<CampaignView> = (prompt, view) => {
	switch (view.phase) {
		case 'fight':
			return verbFor(view);
		case 'doors':
			return doorFor(view);
		case 'camp':
			return offerFor(view);
		default:
			return itemAt(prompt.choices, 0).id;
	}
};

function verbFor(view: CampaignView): Verb {
	const strike = preview(view, 'strike');
	if (strike.ending === 'slain') return 'strike';
	if (required(view.fight).rally > 0 && (strike.taken >= WORTH_A_RALLY || strike.ending === 'fallen')) return 'rally';
	const guard = preview(view, 'guard');
	if (strike.ending === 'fallen') return 'guard';
	const strikeAfter = ({verb, stored, foeHealth}: Preview): Preview => {
		const fight = required(view.fight);
		const foe = {...fight.foe, health: foeHealth};
		return preview({...view, knight: {...view.knight, stored, last: verb}, fight: {...fight, foe}}, 'strike');
	};
	const [second, loaded] = [strikeAfter(strike), strikeAfter(guard)];
	const saved = strike.taken - guard.taken;
	if (loaded.ending === 'slain' && saved > 0) return 'guard';
	if (second.ending === 'slain') return 'strike';
	if (view.raid && strike.health <= FLEE_AT) return 'flee';
	return saved > 0 && saved + second.foeHealth - loaded.foeHealth >= 0 ? 'guard' : 'strike';
}

/** A relic if there is one, and otherwise the gentler level and the better pay. */
function doorFor({raid, knight}: CampaignView): string {
	if (knight.health <= HOME_AT) return 'home';
	const {doors} = required(raid);
	const door = bestBy(doors, ({reward, level}) => (reward.relic ? Infinity : reward.gold / level ** 3));
	return itemAt(DOOR_IDS, doors.indexOf(door));
}

/** Gear that tells in the duel, then fighters until the war looks safe, then whatever helps the knight. */
function offerFor(view: CampaignView): string {
	const {rival} = chapterOf(view);
	const duelWith = ({champion}: CampaignView): number => duelChances(champion, rival.player).win[0];
	const isSafe = guessWar(view.roster, rival, null, view.act, NO_GROWTH) >= SAFE_WAR;
	const appealOf = (offer: Offer): number => {
		if (offer.kind === 'relic') return APPEAL.relic;
		if (offer.kind === 'recruit')
			return offer.recruit === 'civilian' ? APPEAL.civilian : isSafe ? 0 : APPEAL[offer.recruit];
		return duelWith(withOffer(view, offer)) - duelWith(view) >= DUEL_PER_GOLD * offer.price ? APPEAL.gear : 0;
	};
	const wanted = required(view.camp).offers.filter(offer => canBuy(view, offer) && appealOf(offer) > 0);
	return wanted.length > 0 ? bestBy(wanted, appealOf).id : 'leave';
}
