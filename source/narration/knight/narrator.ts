import type {TurningPoint} from '../../analysis/chart.js';
import type {OddsOf} from '../../analysis/odds.js';
import type {BeatOf} from '../../domain/catalogue.js';
import {
	FLEE_PERCENT,
	KNIGHT_DAMAGE,
	KNIGHT_HEALTH,
	KNIGHT_HIT_PERCENT,
	MINION_HIT_PERCENT,
	minionDamage,
	minionHealth,
	rewardFor,
} from '../../domain/knight/numbers.js';
import type {KnightEvent, KnightTypes} from '../../domain/knight/shapes.js';
import {counted, formatNumber, fromTo} from '../../domain/words.js';
import {chanceInWords} from '../chance.js';
import type {Narrator, TurningPointWords} from '../narrator.js';
import {knightLog} from './log.js';
import {earnings, knightStatus, knightTranscript} from './transcript.js';

export const knightNarrator: Narrator<'knight'> = {
	tagline: 'One knight, and cupcakes that fight back',
	story: [
		'Cupcakes have become sentient, and their minions roam the land.',
		'The Kingdom pays for every one that is turned back into crumbs.',
		'The farther you ride, the richer the filling. Know when to go home.',
	],
	rules: [
		`You have ${KNIGHT_HEALTH} health, and a damage of ${fromTo(KNIGHT_DAMAGE)} that is rolled once. Each round you ` +
			`attack, which hits ${KNIGHT_HIT_PERCENT}% of the time, or flee, which works ${FLEE_PERCENT}% of the time. ` +
			`A minion that still has you in reach then hits ${MINION_HIT_PERCENT}% of the time.`,
		`Minions grow as you go. At ${minionRule(1)}; at ${minionRule(5)}.`,
		'After a win you rest to full health. After fleeing you earn nothing and have no time to rest.',
		'After each encounter, ride on or go home. The treasury gets the gold either way, but only a knight who comes ' +
			'home alive enters the hall of fame.',
	],
	log: knightLog,
	transcript: knightTranscript,
	status: knightStatus,
	odds: knightOddsInWords,
	turn: knightTurn,
	closing: ({gold}) => [earnings(gold)],
	summary,
};

function minionRule(level: number): string {
	const body = `${minionHealth(level)} health and ${fromTo(minionDamage(level))} damage`;
	return `level ${level} one has ${body}, and pays ${rewardFor(level)} gold`;
}

function summary({finished, alive, gold, victories}: KnightTypes['result']): string {
	const haul = `with ${formatNumber(gold)} gold after ${counted(victories, 'win')}`;
	if (!finished) return `On the road ${haul}`;
	return alive ? `Came home ${haul}` : `Fell ${haul}`;
}

function knightOddsInWords(odds: OddsOf<'knight'>): string[] {
	switch (odds.kind) {
		case 'fight':
			return [
				`Attack to the end: ${chanceInWords(odds.win)} to win.`,
				`Keep trying to flee: ${chanceInWords(odds.escape)} to get away.`,
				`Always take the safer choice: ${chanceInWords(odds.survive)} to live.`,
			];
		case 'road':
			return [
				`The treasury gets your ${formatNumber(odds.goldAtStake)} gold either way, but a fall costs you the hall of fame.`,
				`Risk of falling in the next encounter: ${chanceInWords(odds.risk)} if you fight to the end, ` +
					`${chanceInWords(odds.leastRisk)} if you flee when that is safer.`,
			];
		case 'over':
			return ['The adventure is over.'];
	}
}

function knightTurn({name}: TurningPoint, {event, after}: BeatOf<'knight'>): TurningPointWords {
	return {moment: `encounter ${after.encounter}${deedOf(event)}`, chance: `The chance of ${name.toLowerCase()}`};
}

function deedOf(event: KnightEvent): string {
	if (event.type === 'flee') return ', when you tried to flee';
	if (event.type !== 'knightAttack' && event.type !== 'minionAttack') return '';
	const striker = event.type === 'knightAttack' ? 'you' : 'the minion';
	return `, when ${striker} ${event.hit ? `hit for ${event.damage}` : 'missed'}`;
}
