import {itemAt} from '../lists.js';
import {FIGHTS_IN_A_RAID} from './content/road.js';
import {beginFight, takeTurn} from './fight.js';
import {foesBehind} from './foes.js';
import {required, type Run} from './run.js';
import type {Door, RaidRecord, Reward, Verb} from './shapes.js';
import {doorsOf} from './world.js';

export const DOOR_IDS = ['left', 'right'];

export function beginRaid(run: Run): void {
	enter(run, itemAt(doorsTo(run, 1), 0), 1);
}

export function chooseDoor(run: Run, id: string): void {
	const {doors, depth} = required(run.view.raid);
	if (id === 'home') endRaid(run, 'home');
	else enter(run, itemAt(doors, DOOR_IDS.indexOf(id)), depth + 1);
}

export function fightMinion(run: Run, verb: Verb): void {
	const turn = takeTurn(run, verb);
	if (!turn) return;
	const {ending, gold} = turn;
	if (ending === 'fallen') {
		endRaid(run, ending, Math.abs(gold));
	} else if (ending === 'fled') {
		if (gold > 0) collect(run, {gold, relic: null}, 0);
		endRaid(run, ending);
	} else {
		if (ending !== 'ran') collect(run, {gold, relic: required(run.view.fight).reward.relic}, 1);
		rideOn(run);
	}
}

function doorsTo({world, view}: Run, nth: number): Door[] {
	return doorsOf(world, view.act, nth, view.difficulty);
}

function enter(run: Run, door: Door, depth: number): void {
	beginFight(run, depth, foesBehind(door), {reward: door.reward, rally: 0});
}

function collect(run: Run, reward: Reward, won: number): void {
	const {raid, relics, victories} = run.view;
	run.tell({
		type: 'spoils',
		reward,
		pouch: required(raid).pouch + reward.gold,
		relics: reward.relic ? [...relics, reward.relic] : relics,
		victories: victories + won,
	});
}

function rideOn(run: Run): void {
	const {depth} = required(run.view.raid);
	if (depth >= FIGHTS_IN_A_RAID) endRaid(run, 'cleared');
	else run.tell({type: 'doors', doors: doorsTo(run, depth + 1)});
}

function endRaid(run: Run, ending: RaidRecord['ending'], lost = 0): void {
	const {depth, pouch} = required(run.view.raid);
	const gold = pouch - lost;
	run.tell({type: 'raidOver', record: {ending, depth, gold}, lost, gold: run.view.gold + gold});
}
