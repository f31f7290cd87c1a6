import type {TurningPoint} from '../../analysis/chart.js';
import type {OddsOf} from '../../analysis/odds.js';
import type {BeatOf} from '../../domain/catalogue.js';
import {FIGHTER_KINDS, type FighterKind} from '../../domain/clans/citizens.js';
import type {ClanTypes, ClanView} from '../../domain/clans/shapes.js';
import {itemAt} from '../../domain/lists.js';
import {counted, listed} from '../../domain/words.js';
import {chanceInWords, roundedWar} from '../chance.js';
import type {OddsNarrator, TurningPointWords} from '../narrator.js';
import {clanLog} from './log.js';
import {clanStatus, clanTranscript} from './transcript.js';

export const clanNarrator: OddsNarrator<'clans'> = {
	tagline: 'Archers, barbarians and an old grudge',
	story: [
		'The valley has one good oven, and every clan has a claim to it.',
		'Talks broke down over who had eaten the minutes.',
		'The fighters will settle it. The civilians have brought sandwiches.',
	],
	rules: [
		`${fighterRule('An', 'archer')} ${fighterRule('A', 'barbarian')} Civilians never fight and are never harmed. ` +
			"A clan's power is its fighters' attack (atk) added up.",
		"An attack goes both ways at once. Each clan's limit is the enemy's power divided by its own living " +
			'fighters, rounded down. Each of those fighters then loses a roll of 0 to that limit.',
		'The survivors on both sides gain attack. Health never comes back, so a clan that fights grows stronger and ' +
			'more fragile.',
		'A clan with no fighter left is wiped out, and both may fall together. Take a random attack or choose the pair, ' +
			'until one clan is left, or none.',
	],
	log: clanLog,
	transcript: clanTranscript,
	status: clanStatus,
	tip,
	odds: clanOddsInWords,
	turn: clanTurn,
	closing: () => ['Game Over.'],
	summary,
};

function fighterRule(article: string, kind: FighterKind): string {
	const {health, attack, gain} = FIGHTER_KINDS[kind];
	return `${article} ${kind} has ${health} health and ${attack} attack, and gains ${gain} attack after each fight.`;
}

function tip(_promptId: string, {clans}: ClanTypes['view']): string {
	const numbered = clans.flatMap(({name, wipedOut}, place) => (wipedOut ? [] : `${place + 1} for ${name}`));
	return `A pair is the attacker's number, a hyphen and the defender's: ${listed(numbered)}.`;
}

function summary({finished, attacks, winner}: ClanTypes['result']): string {
	const length = counted(attacks, 'attack');
	if (!finished) return `Undecided after ${length}`;
	return winner === null ? `No clan survived ${length}` : `Clan ${winner} won in ${length}`;
}

function clanOddsInWords(odds: OddsOf<'clans'>, {clans}: ClanView): string[] {
	const {win, noSurvivor, sampled, samples} = roundedWar(odds);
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

function clanTurn({series}: TurningPoint, {event, after: {clans, attacks}}: BeatOf<'clans'>): TurningPointWords {
	const winner = clans[series];
	const nameAt = (place: number): string => itemAt(clans, place).name;
	const deed = event.type === 'attack' ? `, when ${nameAt(event.attacker)} fell on ${nameAt(event.defender)}` : '';
	return {
		moment: `attack ${attacks}${deed}`,
		chance: winner ? `The chance of Clan ${winner.name}` : 'The chance of no survivor',
	};
}
