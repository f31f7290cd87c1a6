import {canBuy} from '../../domain/campaign/offers.js';
import {preview} from '../../domain/campaign/preview.js';
import {DOOR_IDS} from '../../domain/campaign/raid.js';
import {chapterOf, present} from '../../domain/campaign/run.js';
import type {CampaignView, Verb} from '../../domain/campaign/shapes.js';
import {itemAt} from '../../domain/lists.js';
import type {Bot} from '../bot.js';
import {guessWar} from './might.js';
import {bestBy} from './numbers.js';

const WORTH_GUARDING = 3;
const WORTH_A_RALLY = 10;
const HOME_AT = 10;
const SAFE_WAR = 0.7;

/** Plays by rules of thumb, as someone might on a first run: it reads this turn's preview, and never looks further. */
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
	if (present(view.fight).rally > 0 && (strike.taken >= WORTH_A_RALLY || strike.ending === 'fallen')) return 'rally';
	const guard = preview(view, 'guard');
	if (strike.ending === 'fallen') return 'guard';
	if (view.raid && strike.taken > 0 && strike.health <= WORTH_GUARDING) return 'flee';
	return strike.taken - guard.taken > WORTH_GUARDING ? 'guard' : 'strike';
}

/** A relic if there is one, and otherwise the weaker minion. */
function doorFor({raid, knight}: CampaignView): string {
	if (knight.health <= HOME_AT) return 'home';
	const {doors} = present(raid);
	const door = bestBy(doors, ({reward, health}) => (reward.relic ? Infinity : -health));
	return itemAt(DOOR_IDS, doors.indexOf(door));
}

/** A belt, then barbarians until the war looks safe, then whatever helps the knight. */
function offerFor(view: CampaignView): string {
	const offers = present(view.camp).offers.filter(offer => canBuy(view, offer));
	const isSafe = guessWar(view.roster, chapterOf(view).rival, null, view.act, {might: 0, variance: 0}) >= SAFE_WAR;
	const relics = offers.filter(offer => offer.kind === 'relic').map(offer => offer.id);
	const wishes = [
		'belt',
		...(isSafe ? ['civilian', ...relics] : []),
		'barbarian',
		'archer',
		'headgear',
		'footwear',
		'potion',
	];
	return wishes.find(wish => offers.some(offer => offer.id === wish)) ?? 'leave';
}
