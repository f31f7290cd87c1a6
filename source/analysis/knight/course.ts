import type {BeatOf} from '../../domain/catalogue.js';
import {chancesOf, chartOf, type ChartPoint, type Course, stepAt, type TurningPoint} from '../chart.js';
import type {Computation} from '../computation.js';
import {turnTowards} from '../turning-point.js';
import {beforeMinionStrikes} from './fight.js';
import {fightOdds} from './odds.js';

/** Of the fight at hand: victory if he attacks to the end, and survival if he plays it safe. */
const NAMES = ['Victory', 'Survival'];
const VICTORY = 0;
const SURVIVAL = 1;

/** Every fight, one after another. A fallen knight's story turns in his last one, and another's in his best comeback. */
export function* knightCourse(beats: readonly BeatOf<'knight'>[]): Computation<Course> {
	const fights: ChartPoint[][] = [];
	for (const beat of beats) {
		if (beat.event.type === 'encounter') fights.push([]);
		const chances = chancesAfter(beat);
		if (chances) fights.at(-1)?.push({beat: beat.index, chances});
		yield;
	}
	const hasFallen = beats.at(-1)?.after.knight.health === 0;
	const turns = (hasFallen ? fights.slice(-1) : fights).flatMap(turnOfFight);
	const [greatest] = turns.toSorted((one, other) => other.to - other.from - (one.to - one.from));
	return {...chartOf(NAMES, fights.flat()), turningPoint: greatest ?? null};
}

function chancesAfter({event, after: {knight, minion}}: BeatOf<'knight'>): number[] | undefined {
	if (!minion || !['encounter', 'knightAttack', 'minionAttack', 'flee'].includes(event.type)) return undefined;
	if (event.type === 'flee' && event.escaped) return [0, 1];
	const unhurt = fightOdds(knight, minion);
	const minionIsToStrike = minion.health > 0 && (event.type === 'knightAttack' || event.type === 'flee');
	if (!minionIsToStrike) return [unhurt.win, unhurt.survive];
	const wounded = fightOdds({...knight, health: knight.health - minion.damage}, minion);
	return [beforeMinionStrikes(unhurt.win, wounded.win), beforeMinionStrikes(unhurt.survive, wounded.survive)];
}

/** Only a fight that was won or lost can have turned: fleeing is a choice, and no stroke of luck. */
function turnOfFight(points: readonly ChartPoint[]): TurningPoint[] {
	const ending = points.at(-1)?.chances;
	const isWon = ending?.[VICTORY] === 1;
	if (!isWon && ending?.[SURVIVAL] !== 0) return [];
	const victory = chancesOf(points, VICTORY);
	const defeat = victory.map(chance => 1 - chance);
	const turn = isWon ? turnTowards(victory, [defeat]) : turnTowards(defeat, [victory]);
	return turn === undefined ? [] : [stepAt(NAMES, points, VICTORY, turn)];
}
