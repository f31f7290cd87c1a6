import {MOST_CLANS_FORECAST} from '../../analysis/seated-clans/odds.js';
import type {BeatOf} from '../../domain/catalogue.js';
import {itemAt} from '../../domain/lists.js';
import {FORGED_ATTACK, HEALED_HEALTH, type Job, PURSE, RECRUITS} from '../../domain/seated-clans/numbers.js';
import {promptFor} from '../../domain/seated-clans/prompts.js';
import type {SeatedClanView} from '../../domain/seated-clans/shapes.js';
import {counted, listed} from '../../domain/words.js';
import {clanLog} from '../clans/log.js';
import {clanNarrator} from '../clans/narrator.js';
import {clanStatus, strengthOf} from '../clans/transcript.js';
import {type Line, line, type Span, textOf, toned} from '../line.js';
import type {Narrator} from '../narrator.js';
import {optionsInWords} from '../seats.js';
import {clanOptions, yieldOf} from './options.js';

type WarBeat = BeatOf<'seatedclans'>;

const DEEDS: Readonly<Record<Job, string>> = {
	forge: 'forge weapons',
	heal: 'heal the wounded',
	enlist: 'enlist their civilians',
};

export const WAR_TIPS: Readonly<Record<string, string>> = {
	hire: 'Hire in turns until the gold is gone. A civilian or two will pay.',
	work: 'Forge early, heal the wounded, and enlist when the end is near.',
	attack: 'Both sides lose health, and gain power. Deal and take are averages.',
};

export const seatedClanNarrator: Narrator<'seatedclans'> = {
	tagline: 'Raise a clan, and pick its fights',
	story: [
		'The valley still has one good oven, and now you have a claim to it.',
		'Every chief has the same purse. The civilians have offered to make themselves useful.',
	],
	rules: [
		`Each clan starts with a barbarian and ${PURSE} gold, and they hire in turns until it is spent. Prices differ ` +
			`from war to war. ${itemAt(clanNarrator.rules, 0)}`,
		`In each round, every clan first gives its civilians one job. Each can forge ${FORGED_ATTACK} power, heal ` +
			`${HEALED_HEALTH} health, or enlist for good as an archer. Then every clan attacks one other.`,
		itemAt(clanNarrator.rules, 1),
		'The survivors on both sides gain their power. A clan with no fighter left is wiped out, and its civilians join ' +
			'the clan that beat it. The last clan wins, and both may fall together.',
	],
	ruleAtHand: ({round}) => Math.min(round, 1),
	log,
	transcript,
	status,
	briefing: ({view, again}) => [
		...(view.step === 'hire' ? [`${itemAt(view.purses, view.turn)} gold is left.`] : []),
		...optionsInWords(clanOptions(view), !again),
	],
	tip: promptId => WAR_TIPS[promptId],
	odds(odds, view) {
		if (!odds.sampled || odds.samples > 0) return clanNarrator.odds(odds, view);
		return [`There are no odds until the muster is over and at most ${MOST_CLANS_FORECAST} clans stand.`];
	},
	turn: (point, {event, ...beat}) =>
		clanNarrator.turn(point, {...beat, event: event.type === 'attack' ? event : {type: 'muster'}}),
	closing: result => (result.finished ? clanNarrator.closing(result) : ['The war is unfinished.']),
	summary: result => clanNarrator.summary(result),
};

function log(beat: WarBeat): Line[] {
	const {event, before, after} = beat;
	const nameOf = (place: number): Span => toned('strong', itemAt(after.clans, place).name);
	switch (event.type) {
		case 'market': {
			const prices = listed(RECRUITS.map(kind => `${kind}s ${event.prices[kind]}`));
			return [line`The prices: ${prices}.`, line`The lot falls on ${nameOf(event.opener)} to begin.`];
		}
		case 'turn':
			return event.round === before.round ? [] : [[toned('quiet', `Round ${event.round}`)]];
		case 'hire':
			return [line`${nameOf(event.clan)} hire ${event.citizen.kind === 'archer' ? 'an' : 'a'} ${event.citizen.kind}.`];
		case 'work':
			return [line`${nameOf(event.clan)} ${DEEDS[event.job]}: ${toned('good', yieldOf(event.job, event.amount))}.`];
		case 'capture':
			return [line`${nameOf(event.clan)} take in ${toned('good', counted(event.civilians, 'civilian'))}.`];
		default:
			return clanLog({...beat, event});
	}
}

/** A listing of every citizen after each attack would bury the question, so the clans are summed up once a round. */
function transcript(beat: WarBeat): string[] {
	const {event, before, after} = beat;
	const lines = log(beat).map(textOf);
	if (event.type !== 'turn' || event.round === before.round) return lines;
	return [
		'',
		...lines,
		...after.clans.filter(clan => !clan.wipedOut).map(clan => `Clan ${clan.name}: ${strengthOf(clan)}.`),
	];
}

function status(view: SeatedClanView): string[] {
	const {clans, purses, round, turn} = view;
	const gold = listed(clans.map(({name}, place) => `${name} ${itemAt(purses, place)}`));
	return [
		...clanStatus(view),
		...(round === 0 ? [`Gold: ${gold}.`] : []),
		...(promptFor(view) ? [`It is the turn of Clan ${itemAt(clans, turn).name}.`] : []),
	];
}
