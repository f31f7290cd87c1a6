import {actOf} from '../../domain/campaign/content/acts.js';
import type {OrderId, TacticId} from '../../domain/campaign/content/commands.js';
import {nameOfOffer} from '../../domain/campaign/offers.js';
import {required} from '../../domain/campaign/run.js';
import type {War} from '../../domain/campaign/shapes.js';
import type {BeatOf} from '../../domain/catalogue.js';
import {formatNumber} from '../../domain/words.js';
import {boutLog} from '../arena/log.js';
import {clanLog} from '../clans/log.js';
import {type Line, line, toned, variant} from '../line.js';
import {rivalsIn} from './phrases.js';
import {raidLog} from './raid-log.js';

const CAMPS = ['The kettle is on.', 'The stallholder smells gold.', 'Somebody has brought a lute.'];

const ADVICE: Readonly<Record<TacticId, string>> = {
	steady: 'More of the same, please.',
	showboat: 'Give them a twirl!',
	frenzy: 'They insulted your scones!',
};
const CRIES: Readonly<Record<OrderId, string>> = {
	hold: 'Hold the line!',
	plunder: 'Never mind them. The wagons!',
	levy: 'Sandwiches down, bows up!',
};

export function campaignLog(beat: BeatOf<'campaign'>): Line[] {
	const {event, before, after, index} = beat;
	const {champion, clan} = rivalsIn(after);
	switch (event.type) {
		case 'actBegins':
			return [line`Act ${event.act}: ${toned('strong', actOf(event.act).name)}`];
		case 'bossLooms':
			return [[toned('bad', 'The sky smells of burnt sugar.')]];
		case 'camp':
			return [line`Camp. ${variant(index, CAMPS)}`];
		case 'bought':
			return [line`${nameOfOffer(event.offer)}: ${toned('gold', `-${event.offer.price} gold`)}`];
		case 'undone':
			return [[toned('quiet', `Given back: ${nameOfOffer(event.offer)}`)]];
		case 'duelBegins':
			return speech(champion.name, champion.greeting);
		case 'bout':
			// The rival has the last word, in place of the crowd.
			return boutLog(event.event, required(after.duel).bout, index).slice(
				0,
				event.event.type === 'battleOver' ? 1 : undefined,
			);
		case 'bell':
			return [[toned('strong', 'The bell! Time for a word.')]];
		case 'tactic':
			return [line`You: "${ADVICE[event.tactic]}"`];
		case 'duelOver':
			if (event.outcome === 'drawn') return [[toned('quiet', 'The crowd asks about refunds.')]];
			return [
				...speech(champion.name, event.outcome === 'won' ? champion.lament : champion.boast),
				...prize(event.purse),
			];
		case 'warBegins':
			return [...speech(clan.name, clan.greeting), ...benches(event.war)];
		case 'clans': {
			const fields = {before: required(before.war).field, after: required(after.war).field};
			return event.event.type === 'attack' ? clanLog({...fields, event: event.event, index}) : [];
		}
		case 'horn':
			return [[toned('quiet', 'Survivors gain power each time.')], [toned('strong', 'The horn! They await an order.')]];
		case 'order':
			return [line`You: "${CRIES[event.order]}"`];
		case 'warOver':
			return event.outcome === 'won'
				? [[toned('gold', 'The war is won!')], ...speech(clan.name, clan.lament), ...prize(event.purse)]
				: [[toned('bad', 'The war is lost.')], ...speech(clan.name, clan.boast)];
		case 'runOver':
			return [ending(event.won, after.step === 'boss')];
		default:
			return raidLog(beat);
	}
}

function speech(speaker: string, words: string): Line[] {
	return [line`${toned('strong', speaker)}: "${words}"`];
}

function prize(purse: number): Line[] {
	return purse > 0 ? [line`It paid off: ${toned('gold', `+${formatNumber(purse)} gold`)}`] : [];
}

function benches({benched: [ours, theirs]}: War): Line[] {
	const sulk = (count: number): string => (count === 1 ? 'fighter sits' : `${count} fighters sit`);
	if (ours > 0) return [[toned('bad', `Your best ${sulk(ours)} out.`)]];
	return theirs > 0 ? [[toned('good', `Their best ${sulk(theirs)} out.`)]] : [];
}

function ending(won: boolean, atBoss: boolean): Line {
	if (won) return [toned('gold', 'It is over. Cake for everyone!')];
	return [toned('bad', atBoss ? 'You fall. The world is dessert.' : 'The clan is broken.')];
}
