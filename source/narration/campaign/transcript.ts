// Line mode tells what the log tells, and adds in words what the stage and the panels would show.

import type {Bout, BoutEvent} from '../../domain/arena/shapes.js';
import {ACTS} from '../../domain/campaign/content/acts.js';
import {describeDifficulty, difficultyOf} from '../../domain/campaign/content/difficulties.js';
import {BOSS_PHASE_IDS, describeHabit} from '../../domain/campaign/content/foes.js';
import {KNIGHTS} from '../../domain/campaign/content/knights.js';
import {describeRelic} from '../../domain/campaign/content/relics.js';
import {FIGHTS_IN_A_RAID} from '../../domain/campaign/content/road.js';
import {BOSS_HEALTH_PER_LOST_WAR, warsLost} from '../../domain/campaign/foes.js';
import {nameOfOffer} from '../../domain/campaign/offers.js';
import {FATAL_WARS} from '../../domain/campaign/progress.js';
import {chapterOf, required} from '../../domain/campaign/run.js';
import type {CampaignView} from '../../domain/campaign/shapes.js';
import type {BeatOf} from '../../domain/catalogue.js';
import {healthOf, livingOf, powerOf} from '../../domain/clans/roster.js';
import type {ClanView} from '../../domain/clans/shapes.js';
import {opposite, SIDES} from '../../domain/lists.js';
import {counted} from '../../domain/words.js';
import {describeOutcome, wearingOff} from '../arena/transcript.js';
import {type Line, textOf} from '../line.js';
import {campaignLog} from './log.js';
import {rewardInWords, rivalsIn} from './phrases.js';
import {foeInWords, knightInWords, playerInWords, rivalInWords, rosterInWords} from './status.js';

const PRICE_OF_DEFEAT = `Each form of the Singularity gains ${BOSS_HEALTH_PER_LOST_WAR} health. Losing ${FATAL_WARS} wars ends the run.`;

export function campaignTranscript(beat: BeatOf<'campaign'>): string[] {
	const {event, after} = beat;
	const log = campaignLog(beat).map(asSentence);
	switch (event.type) {
		case 'actBegins':
			return [...(event.act === 1 ? welcome(after) : []), '', ...log, ...ahead(after)];
		case 'bossLooms':
			return [
				'',
				...log,
				`The Cupcake Singularity has ${BOSS_PHASE_IDS.length} forms. There is no rest, and no fleeing.`,
			];
		case 'encounter': {
			const {foe, next, reward} = event.fight;
			if (event.depth === 0) return [...log, ...[foe, ...next].map(form => foeInWords(form))];
			const place = `Fight ${event.depth} of ${FIGHTS_IN_A_RAID}, for ${rewardInWords(reward)}`;
			return ['', `${place}: ${foeInWords(foe)}`];
		}
		case 'nextForm':
			return after.step === 'boss' ? [...log, `${describeHabit(event.fight.foe.kind)}.`] : log;
		case 'foeMove':
			return [log.join(' ')];
		case 'spoils': {
			const {relic} = event.reward;
			return [`You win ${rewardInWords(event.reward)}.${relic ? ` ${describeRelic(relic)}.` : ''}`];
		}
		case 'camp':
			return ['', ...log, ...sides(after)];
		case 'bought':
			return [`Bought: ${nameOfOffer(event.offer)}.`];
		case 'duelBegins':
			return [
				'',
				`The duel: your champion, ${after.champion.name}, against ${rivalsIn(after).champion.name}.`,
				...log,
				healthIn(event.bout),
			];
		case 'bout':
			return boutInBrief(event.event, required(after.duel).bout);
		case 'bell':
			return [...log, healthIn(required(after.duel).bout)];
		case 'duelOver':
			return [`The duel is ${event.outcome}.`, ...log];
		case 'warOver':
			return event.outcome === 'lost' && warsLost(after) < FATAL_WARS ? [...log, PRICE_OF_DEFEAT] : log;
		case 'warBegins':
			return ['', `The war: your clan against the ${rivalsIn(after).clan.name}.`, ...log, armiesIn(event.war.field)];
		case 'clans':
			return event.event.type === 'attack'
				? [`Attack ${event.event.number}. ${armiesIn(required(after.war).field)}`]
				: [];
		default:
			return log;
	}
}

/** Without a full stop, speech runs one line into the next. */
function asSentence(spans: Line): string {
	return textOf(spans).trim().replace(/\w$/, '$&.');
}

function welcome({knight, difficulty, acts}: CampaignView): string[] {
	const {name, style} = KNIGHTS[knight.id];
	const rivals = acts.map(({rival}) => rival.player.name).join(', then ');
	return [
		`You are ${name}. ${style}: ${knightInWords(knight)}.`,
		`Difficulty ${difficulty}, ${difficultyOf(difficulty).name}: ${describeDifficulty(difficulty)}.`,
		`Each of ${ACTS.length} acts is a raid for gold, a camp to spend it, a duel and a war. Your rivals are ${rivals}.`,
	];
}

function ahead(view: CampaignView): string[] {
	return rivalInWords(chapterOf(view).rival).map(words => `Ahead is ${words}`);
}

function sides(view: CampaignView): string[] {
	return [
		`Your champion is ${playerInWords(view.champion)}.`,
		`Your clan has ${rosterInWords(view.roster)}.`,
		...ahead(view),
	];
}

function healthIn({players, health}: Bout): string {
	return SIDES.map(side => `${players[side].name} has ${health[side]} health.`).join(' ');
}

/** A duel may run to a hundred swings, so only those that wound are told. */
function boutInBrief(event: BoutEvent, bout: Bout): string[] {
	const {players} = bout;
	switch (event.type) {
		case 'dazzle':
			return [`${players[event.first].name} strikes first.`];
		case 'swing': {
			const wound = `${players[opposite(event.attacker)].name} takes ${event.damage}, down to ${event.health}`;
			return event.damage > 0 ? [`Round ${event.round}: ${wound}.`] : [];
		}
		case 'round':
			return event.wornOff.filter(potions => potions.length > 0).map(wearingOff);
		case 'battleOver':
			return [describeOutcome(bout, event, event.rounds)];
	}
}

function armiesIn({clans}: ClanView): string {
	const armies = clans.map((clan, place) => {
		const living = livingOf(clan);
		const army = `${counted(living.length, 'fighter')}, ${healthOf(clan)} health, ${powerOf(clan)} attack`;
		return `${place === 0 ? 'You' : 'They'} have ${living.length > 0 ? army : 'no fighter left'}.`;
	});
	return armies.join(' ');
}
