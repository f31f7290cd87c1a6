// A fight's chance is exact where it can be solved. The rest is sampled, with the knight played well and never fleeing.

import {MINION_IDS, MINIONS} from '../../domain/campaign/content/foes.js';
import {FIGHTS_IN_A_RAID, stretchOf} from '../../domain/campaign/content/road.js';
import {healthOfMinion, rollIntent} from '../../domain/campaign/foes.js';
import type {CampaignView, Intent} from '../../domain/campaign/shapes.js';
import {type Turn, turnOf} from '../../domain/campaign/turn.js';
import {type Dice, pick, SeededDice} from '../../domain/dice.js';
import {uncertain} from '../certainty.js';
import type {Computation} from '../computation.js';
import {bestVerb, positionBehind, TO_THE_DEATH} from './fight-policy.js';
import {type FightPosition, type Planner, plannerFor, positionAfter} from './planner.js';
import {Solver} from './solver.js';

/** `cost` is the health that the knight loses on average. */
export type FightOdds = {readonly win: number; readonly cost: number};

const FIGHT_SAMPLES = 400;
const RAID_SAMPLES = 200;

/** Without an intent, the foe's move is still to be rolled. */
export function* fightOdds(view: CampaignView, position: FightPosition, intent?: Intent): Computation<FightOdds> {
	const planner = plannerFor(view, position);
	yield* warmUp(planner, position);
	const solver = new Solver(planner);
	const exact = yield* solver.chance(position, intent);
	const dice = new SeededDice('odds');
	let wins = 0;
	let cost = 0;
	for (let sample = 0; sample < FIGHT_SAMPLES; sample++) {
		const last = fightOut({planner, solver: exact === undefined ? undefined : solver}, position, dice, intent);
		wins += TO_THE_DEATH.ending(last);
		cost += position.knight.health - last.health;
		yield;
	}
	return {win: exact ?? uncertain(wins / FIGHT_SAMPLES), cost: cost / FIGHT_SAMPLES};
}

/** How many fights the knight wins on an act's road, on average, if he rides on until he falls. */
export function* fightsOnRoad(view: CampaignView, act: number): Computation<number> {
	const kinds = MINION_IDS.filter(kind => MINIONS[kind].act <= act);
	let won = 0;
	for (let sample = 0; sample < RAID_SAMPLES; sample++) {
		// Every knight meets the same minions, so that two estimates differ by more than luck.
		const [road, blows] = [new SeededDice(`road ${sample}`), new SeededDice(`blows ${sample}`)];
		let {knight} = view;
		for (let nth = 1; nth <= FIGHTS_IN_A_RAID && knight.health > 0; nth++) {
			const [kind, {level}] = [pick(kinds, road), stretchOf(act, nth)];
			const position = positionBehind(knight, {kind, level, health: healthOfMinion(kind, level, view.difficulty)});
			const last = fightOut({planner: plannerFor(view, position)}, position, blows);
			won += TO_THE_DEATH.ending(last);
			knight = {...knight, health: last.health, stored: last.stored};
			yield;
		}
	}
	return won / RAID_SAMPLES;
}

/** A solver overrules the planner where that would take a needless risk. */
type Advisers = {readonly planner: Planner; readonly solver?: Solver | undefined};

/** Returns the last turn. */
function fightOut({planner, solver}: Advisers, start: FightPosition, dice: Dice, first?: Intent): Turn {
	let position = start;
	for (;;) {
		const {knight, foe, rally} = position;
		const intent = position === start && first ? first : rollIntent(foe, dice);
		const planned = bestVerb(planner, TO_THE_DEATH, position, intent);
		const verb = solver?.safestVerb(position, intent, planned) ?? planned;
		const turn = turnOf(planner.kit, {knight, foe, intent}, verb, rally);
		const after = positionAfter(position, verb, turn);
		if (!after) return turn;
		position = after;
	}
}

/** Plans from the end of the fight backwards, so that no one step holds up a frame. */
function* warmUp(planner: Planner, position: FightPosition): Computation<void> {
	const forms = [position.foe, ...position.next];
	for (const [place, foe] of [...forms.entries()].reverse()) {
		for (let health = 1; health <= foe.health; health++) {
			planner.cost({...position, foe: {...foe, health}, next: forms.slice(place + 1)});
			yield;
		}
	}
}
