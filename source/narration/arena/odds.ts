import type {TurningPoint} from '../../analysis/chart.js';
import type {OddsOf} from '../../analysis/odds.js';
import type {ArenaView} from '../../domain/arena/shapes.js';
import type {BeatOf} from '../../domain/catalogue.js';
import {SIDES} from '../../domain/lists.js';
import {chanceInWords} from '../chance.js';
import type {Turn} from '../narrator.js';

export function arenaOddsInWords(odds: OddsOf<'arena'>, {bout}: ArenaView): string[] {
	if (odds.kind === 'undealt') return ['There are no odds until the gear is dealt.'];
	if (bout.outcome) return ['The battle is decided.'];
	const chances = SIDES.map(
		side =>
			`${bout.players[side].name}: ${chanceInWords(odds.win[side])} to win, ${chanceInWords(odds.hit[side])} to hit.`,
	);
	return [...chances, `A draw: ${chanceInWords(odds.draw)}.`];
}

export function arenaTurn({series}: TurningPoint, {event, after: {bout}}: BeatOf<'arena'>): Turn {
	const winner = bout.players[series];
	const chance = winner ? `${winner.name}'s chance` : 'The chance of a draw';
	if (event.type !== 'swing') return {moment: 'the coin toss', chance};
	const deed = event.damage > 0 ? `hit for ${event.damage}` : event.hit ? 'hit and did no harm' : 'missed';
	return {moment: `round ${event.round}, when ${bout.players[event.attacker].name} ${deed}`, chance};
}
