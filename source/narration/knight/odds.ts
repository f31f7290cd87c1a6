import type {TurningPoint} from '../../analysis/chart.js';
import type {OddsOf} from '../../analysis/odds.js';
import type {BeatOf} from '../../domain/catalogue.js';
import type {KnightEvent} from '../../domain/knight/shapes.js';
import {formatNumber} from '../../domain/words.js';
import {chanceInWords} from '../chance.js';
import type {Turn} from '../narrator.js';

export function knightOddsInWords(odds: OddsOf<'knight'>): string[] {
	switch (odds.kind) {
		case 'fight':
			return [
				`Attack to the end: ${chanceInWords(odds.win)} to win.`,
				`Keep trying to flee: ${chanceInWords(odds.escape)} to get away.`,
				`Always take the safer choice: ${chanceInWords(odds.survive)} to live.`,
			];
		case 'road':
			return [
				`At stake: ${formatNumber(odds.goldAtStake)} gold.`,
				`Risk of falling in the next encounter: ${chanceInWords(odds.risk)} if you fight to the end, ` +
					`${chanceInWords(odds.leastRisk)} if you flee when that is safer.`,
			];
		case 'over':
			return ['The adventure is over.'];
	}
}

export function knightTurn({name}: TurningPoint, {event, after}: BeatOf<'knight'>): Turn {
	return {moment: `encounter ${after.encounter}${deedOf(event)}`, chance: `The chance of ${name.toLowerCase()}`};
}

function deedOf(event: KnightEvent): string {
	if (event.type === 'flee') return ', when you tried to flee';
	if (event.type !== 'knightAttack' && event.type !== 'minionAttack') return '';
	const striker = event.type === 'knightAttack' ? 'you' : 'the minion';
	return `, when ${striker} ${event.hit ? `hit for ${event.damage}` : 'missed'}`;
}
