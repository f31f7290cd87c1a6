import type {TurningPoint} from '../../analysis/chart.js';
import type {OddsOf} from '../../analysis/odds.js';
import type {BeatOf} from '../../domain/catalogue.js';
import type {ClanView} from '../../domain/clans/shapes.js';
import {itemAt} from '../../domain/lists.js';
import {counted} from '../../domain/words.js';
import {chanceInWords} from '../chance.js';
import type {Turn} from '../narrator.js';

export function clanOddsInWords({win, noSurvivor, sampled, samples}: OddsOf<'clans'>, {clans}: ClanView): string[] {
	if (!sampled) return ['The war is decided.'];
	if (samples === 0) return ['This war is too long to forecast.'];
	const chances = clans.flatMap(({name, wipedOut}, place) =>
		wipedOut ? [] : [`Clan ${name}: ${chanceInWords(itemAt(win, place))}`],
	);
	return [
		`Chances of winning, from ${counted(samples, 'trial war')}:`,
		...chances,
		`No survivor: ${chanceInWords(noSurvivor)}`,
	];
}

export function clanTurn({series}: TurningPoint, {event, after: {clans, attacks}}: BeatOf<'clans'>): Turn {
	const winner = clans[series];
	const nameAt = (place: number): string => itemAt(clans, place).name;
	const deed = event.type === 'attack' ? `, when ${nameAt(event.attacker)} fell on ${nameAt(event.defender)}` : '';
	return {
		moment: `attack ${attacks}${deed}`,
		chance: winner ? `The chance of Clan ${winner.name}` : 'The chance of no survivor',
	};
}
