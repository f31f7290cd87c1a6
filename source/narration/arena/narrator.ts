import type {TurningPoint} from '../../analysis/chart.js';
import type {OddsOf} from '../../analysis/odds.js';
import {MAX_ROUNDS} from '../../domain/arena/arena.js';
import {EVEN_CHANCE} from '../../domain/arena/even-match.js';
import {MAX_BELT_UNITS} from '../../domain/arena/gear.js';
import type {ArenaTypes, ArenaView} from '../../domain/arena/shapes.js';
import {AVOIDANCE_DIE, STRIKING_DIE} from '../../domain/arena/swing.js';
import {HANDLING_THRESHOLD} from '../../domain/arena/weapons.js';
import type {BeatOf} from '../../domain/catalogue.js';
import {SIDES} from '../../domain/lists.js';
import {counted, fromTo} from '../../domain/words.js';
import {chanceInWords, percent, roundedBattle} from '../chance.js';
import type {OddsNarrator, TurningPointWords} from '../narrator.js';
import {arenaLog} from './log.js';
import {arenaStatus, arenaTranscript, describeTally} from './transcript.js';

const MOST_PLAYERS_IN_A_SUMMARY = 2;
const REMATCH_TIP = 'You can also type same, to keep this gear, or other, for other players.';

export const arenaNarrator: OddsNarrator<'arena'> = {
	tagline: 'Two fighters, one bag of dubious gear',
	story: [
		'Two hopefuls walk in with bare hands and high opinions of themselves.',
		'They must wear whatever comes out of the bag, and drink it too.',
		'The crowd has paid for blood, but will settle for a silly hat.',
	],
	rules: [
		'Each player is dealt a weapon and a hand of gear, and must use all that fits: one headgear, one pair of ' +
			`footwear, ${MAX_BELT_UNITS} units of belts and every potion. Some of it does harm, and potions wear off.`,
		'Health is the sum of the four abilities. The higher Charisma strikes first. ' +
			`A swing hits if its aim (Strength + ${fromTo(STRIKING_DIE)}) beats the dodge (Dexterity + ${fromTo(AVOIDANCE_DIE)}). ` +
			"It does Strength + the weapon's roll - the defender's Constitution.",
		`Katanas swing twice. A two-handed sword needs Strength above ${HANDLING_THRESHOLD}, and a flail Dexterity ` +
			`above ${HANDLING_THRESHOLD}, or its roll is halved.`,
		`It is a draw when neither can ever hurt the other, or after ${MAX_ROUNDS} rounds. An even match deals again, ` +
			`looking for a chance of at least ${percent(EVEN_CHANCE)} for each.`,
	],
	log: arenaLog,
	transcript: arenaTranscript,
	status: arenaStatus,
	tip: promptId => (promptId === 'rematch' ? REMATCH_TIP : undefined),
	odds: arenaOddsInWords,
	turn: arenaTurn,
	closing: result => [`The arena closes after ${counted(result.battles, 'battle')}: ${describeTally(result)}.`],
	summary,
};

function summary(result: ArenaTypes['result']): string {
	const {battles, players} = result;
	if (battles === 0) return 'No battle decided';
	if (players.length <= MOST_PLAYERS_IN_A_SUMMARY) return describeTally(result);
	return `${counted(battles, 'battle')} among ${players.length} players`;
}

function arenaOddsInWords(odds: OddsOf<'arena'>, {bout}: ArenaView): string[] {
	if (odds.kind === 'undealt') return ['There are no odds until the gear is dealt.'];
	if (bout.outcome) return ['The battle is decided.'];
	const {win, draw} = roundedBattle(odds);
	const chances = SIDES.map(
		side => `${bout.players[side].name}: ${chanceInWords(win[side])} to win, ${chanceInWords(odds.hit[side])} to hit.`,
	);
	return [...chances, `A draw: ${chanceInWords(draw)}.`];
}

function arenaTurn({series}: TurningPoint, {event, after: {bout}}: BeatOf<'arena'>): TurningPointWords {
	const winner = bout.players[series];
	const chance = winner ? `${winner.name}'s chance` : 'The chance of a draw';
	if (event.type !== 'swing') return {moment: 'the coin toss', chance};
	const deed = event.damage > 0 ? `hit for ${event.damage}` : event.hit ? 'hit and did no harm' : 'missed';
	return {moment: `round ${event.round}, when ${bout.players[event.attacker].name} ${deed}`, chance};
}
