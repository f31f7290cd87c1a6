// Fights are sampled, with the knight played as `best` would play him if he could not flee.

import {MINION_IDS, MINIONS} from '../../domain/campaign/content/foes.js';
import {FIGHTS_IN_A_RAID, stretchOf} from '../../domain/campaign/content/road.js';
import {healthOfMinion, rollIntent} from '../../domain/campaign/foes.js';
import type {CampaignView, Intent} from '../../domain/campaign/shapes.js';
import {type Turn, turnOf} from '../../domain/campaign/turn.js';
import {type Dice, pick, SeededDice} from '../../domain/dice.js';
import {uncertain} from '../certainty.js';
import type {Computation} from '../computation.js';
import {bestVerb, positionBehind, TO_THE_DEATH} from './fight-policy.js';
import {type Planner, plannerFor, type Position, positionAfter} from './planner.js';

/** `cost` is the health that the knight loses on average. */
export type FightOdds = {readonly win: number; readonly cost: number};

const FIGHT_SAMPLES = 400;
const RAID_SAMPLES = 200;

/** Without an intent, the foe's move is still to be rolled. */
export function* fightOdds(view: CampaignView, position: Position, intent?: Intent): Computation<FightOdds> {
	const planner = plannerFor(view, position);
	yield* warmUp(planner, position);
	const dice = new SeededDice('odds');
	let wins = 0;
	let cost = 0;
	let isCertain = intent !== undefined;
	for (let sample = 0; sample < FIGHT_SAMPLES; sample++) {
		const {last, turns} = fightOut(planner, position, dice, intent);
		wins += TO_THE_DEATH.ending(last);
		cost += position.knight.health - last.health;
		isCertain &&= turns === 1;
		yield;
	}
	const win = wins / FIGHT_SAMPLES;
	return {win: isCertain ? win : uncertain(win), cost: cost / FIGHT_SAMPLES};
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
			const {last} = fightOut(plannerFor(view, position), position, blows);
			won += TO_THE_DEATH.ending(last);
			knight = {...knight, health: last.health, stored: last.stored};
			yield;
		}
	}
	return won / RAID_SAMPLES;
}

function fightOut(planner: Planner, start: Position, dice: Dice, first?: Intent): {last: Turn; turns: number} {
	let position = start;
	for (let turns = 1; ; turns++) {
		const {knight, foe, rally} = position;
		const intent = turns === 1 && first ? first : rollIntent(foe, dice);
		const verb = bestVerb(planner, TO_THE_DEATH, position, intent);
		const last = turnOf(planner.kit, {knight, foe, intent}, verb, rally);
		const after = positionAfter(position, verb, last);
		if (!after) return {last, turns};
		position = after;
	}
}

/** Plans from the end of the fight backwards, so that no one step holds up a frame. */
function* warmUp(planner: Planner, position: Position): Computation<void> {
	const forms = [position.foe, ...position.next];
	for (const [place, foe] of [...forms.entries()].reverse()) {
		for (let health = 1; health <= foe.health; health++) {
			planner.cost({...position, foe: {...foe, health}, next: forms.slice(place + 1)});
			yield;
		}
	}
}
