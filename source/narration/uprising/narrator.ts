import type {Beat} from '../../domain/game.js';
import {CAMP_HEALING, CANDLES, HAND, MOST_TURNS, RANK_BONUS, WAR_SCALE} from '../../domain/uprising/numbers.js';
import type {UprisingResult, UprisingTypes, UprisingView} from '../../domain/uprising/shapes.js';
import {DIFFICULTY_BONUS, POINTS} from '../../domain/uprising/story.js';
import {counted, formatNumber, listed} from '../../domain/words.js';
import {textOf} from '../line.js';
import {UPRISING_TIPS, uprisingBriefing, uprisingStatus} from './briefing.js';
import {CALL_LIMITS, CANDLE_GIFT, EAGERNESS, RALLY} from './entry-text.js';
import {uprisingLog} from './log.js';

/** By topic, in the order of play. */
const PARAGRAPHS = {
	run:
		'A run has three acts, each a raid, a camp, a duel and a war, and then a last camp and the Cupcake Singularity. ' +
		`You have ${CANDLES} candles. Each defeat puts one out, and the run ends with the last, or with a fall to the boss. ${CANDLE_GIFT}.`,
	turn:
		`Each turn the foe's next move is shown, and ${HAND} of your clan step forward. Call one or none, and then your side ` +
		`acts. ${EAGERNESS}. ${RALLY}. A quick call lets you call another. ${CALL_LIMITS}. Everyone steps forward once before anyone does twice.`,
	raid:
		'Raid: the knight Strikes the front foe, Guards, or Flees, which takes the move and ends the raid. A slain foe does ' +
		'not act. Wounds last. A fall ends the raid, and whoever you called last is lost for good.',
	clan:
		'A win promotes whoever you called last in its turn, up to one star for each act. ' +
		`A promotion adds ${100 * RANK_BONUS}% of a call's first numbers. An attack is a ` +
		'Strike, a swing or a charge; a hit is an attack or anything that a call or relic deals.',
	camp: `Camp: the knight heals ${100 * CAMP_HEALING}% of full health. Buy followers, relics, and gear and potions for the duel. Promote one follower, and dismiss one.`,
	duel:
		"Duel: your champion swings by the Arena's formulas, and both swings are rolled before you choose. A miss keeps what " +
		"is stored, and the champion can Guard. A potion does not use up the call. The winner picks a relic, may take the loser's weapon, and is paid by the health that is left. Before the last act, the loser picks from two common relics.",
	war:
		`War: your champion, archers and barbarians charge by the rules of Clan War, and calls and relics count ${WAR_SCALE} ` +
		'times over. To Guard is to hold the line and not charge. The fighter you called last is your leader, whom the rival singles out, at times through any shield. Only the living step forward. What is too much for the one fighter that a call hits is wasted. After a win, those who fell while leading are lost for good, those who led and live are promoted, and the other fallen get up. ' +
		'After a defeat, whoever you called last is lost for good.',
	boss: `The Singularity cannot be fled, and must be felled twice: its second form has none of the statuses of the first. Like every fight, it is lost if it lasts ${MOST_TURNS} turns.`,
	score:
		`Score: ${POINTS.minions} a fight, ${POINTS.elite} an elite, ${POINTS.duel} a duel, ${POINTS.war} a war and ${POINTS.boss} ` +
		`the boss, with ${POINTS.candle} for each candle still lit. Each difficulty above the first adds ${100 * DIFFICULTY_BONUS}%.`,
};

export const uprisingNarrator = {
	tagline: 'Your clan is your deck',
	story: [
		'Beyond the peaks the Singularity is rising, and so are the bakers.',
		'Each turn three of your clan step forward, and you call one.',
		'Choose who joins, and build something that no cake can stand.',
	],
	rules: Object.values(PARAGRAPHS),
	ruleAtHand: ({run: {phase, stage}}: UprisingView): number => {
		const topic =
			phase === 'pick'
				? 'clan'
				: phase === 'camp'
					? 'camp'
					: phase !== 'fight'
						? 'run'
						: stage === 'raid'
							? 'turn'
							: stage;
		return Object.keys(PARAGRAPHS).indexOf(topic);
	},
	log: uprisingLog,
	transcript: (beat: Beat<UprisingTypes>): string[] => uprisingLog(beat).map(textOf),
	status: uprisingStatus,
	briefing: ({view, again}: {readonly view: UprisingView; readonly again: boolean}): string[] =>
		uprisingBriefing(view, again),
	tip: (promptId: string): string | undefined => UPRISING_TIPS[promptId],
	closing,
	summary,
};

function closing({finished, won, score, wins, biggestTurn}: UprisingResult): string[] {
	const {minions = 0, elite = 0, duel = 0, war = 0} = wins;
	const deeds = listed([counted(minions + elite, 'fight'), counted(duel, 'duel'), counted(war, 'war')]);
	const state = finished ? (won ? 'won' : 'lost') : 'unfinished';
	return [
		`The uprising is ${state}. You won ${deeds}, and your biggest turn dealt ${formatNumber(biggestTurn)}. Score: ${formatNumber(score)}.`,
	];
}

function summary({finished, won, score, knightName, difficulty, act, stage}: UprisingResult): string {
	if (finished) return `${knightName} ${won ? 'won' : 'lost'}: ${formatNumber(score)} at difficulty ${difficulty}`;
	return `${knightName} ${stage === 'boss' ? 'at the boss' : `in act ${act}`}, difficulty ${difficulty}`;
}
