// The questions that the rules, panels, scenes and bots all ask of a view.

import {itemAt} from '../lists.js';
import {type Act, type Content, entryOf, foeOf, type Trade} from './entries.js';
import {PRICES, RANK_BONUS, WAR_SCALE} from './numbers.js';
import type {Door, Fight, Follower, Run, RunView, Unit, UprisingView} from './shapes.js';
import type {Family, FightKind, Rule} from './vocabulary.js';

export function actOf({content, run}: RunView): Act {
	return itemAt(content.acts, run.act - 1);
}

export function isRunOver({phase}: Run): boolean {
	return phase === 'won' || phase === 'lost';
}

/** This act's doors and rivals. */
export function legOf(run: Run): Run['route'][number] {
	return itemAt(run.route, run.act - 1);
}

/** The door that was entered last in this act. */
export function doorOf(run: Run): Door | undefined {
	const lane = run.path.at(-1);
	return lane === undefined ? undefined : legOf(run).doors[run.path.length - 1]?.[lane];
}

/** The lanes of the next row that can be reached: straight on, or one to either side. */
export function openLanes(run: Run): number[] {
	const lanes = [...(legOf(run).doors[run.path.length] ?? []).keys()];
	return lanes.filter(lane => isReachable(run.path, run.path.length, lane));
}

export function followerOf({clan}: Run, id: number): Follower {
	for (const follower of clan) if (follower.id === id) return follower;
	throw new RangeError(`The clan has no follower ${id}.`);
}

export function tradeOf({trades}: Content, {trade}: Pick<Follower, 'trade'>): Trade {
	return entryOf(trades, trade);
}

export function familySize({content, run}: RunView, family: Family): number {
	return run.clan.filter(follower => tradeOf(content, follower).family === family).length;
}

/** What a follower's stated numbers are multiplied by. */
export function powerOfFollower({rank, eager}: Pick<Follower, 'rank' | 'eager'>): number {
	return 1 + (rank + eager) * RANK_BONUS;
}

/** A stated number at some power, rounded up. The margin keeps a product such as 10 × 1.1 from becoming 12. */
export function powered(stated: number, power: number): number {
	return Math.max(0, Math.ceil(stated * power - 1e-9));
}

/** It grows with the acts, so that it stays worth weighing against a Guard. */
export function strikeOf({content, run}: RunView): number {
	return entryOf(content.knights, run.knight).strike * run.act;
}

/** It is 1 between fights. */
export function scaleOf(fight: Pick<Fight, 'kind'> | null): number {
	return fight?.kind === 'war' ? WAR_SCALE : 1;
}

/** Whether it is the knight who fights. */
export function isKnightsFight({kind}: Pick<Fight, 'kind'>): boolean {
	return kind !== 'duel' && kind !== 'war';
}

export function knightsHealth({run, fight}: UprisingView): number {
	return fight && !fight.outcome && isKnightsFight(fight) ? fight.us.health : run.health;
}

/** What a rest gives back, if it is good for this share of the knight's greatest health. */
export function healingOf({health, maxHealth}: Run, share: number): number {
	return Math.min(maxHealth - health, Math.ceil(maxHealth * share));
}

export function unitOf(fight: Pick<Fight, 'us' | 'foes'>, who: number): Unit {
	return who === 0 ? fight.us : itemAt(fight.foes, who - 1);
}

/** The foes that stand, front first. */
export function standingFoes({foes}: Pick<Fight, 'foes'>): number[] {
	const standing: number[] = [];
	for (let who = 1; who <= foes.length; who++) if (itemAt(foes, who - 1).health > 0) standing.push(who);
	return standing;
}

/** Whether a follower can step forward and be called: not spent, and not fallen in this war. */
export function isAvailable(fight: Fight, id: number): boolean {
	return !fight.spent.includes(id) && !hasFallen(fight, id);
}

export function hasFallen({armies}: Fight, id: number): boolean {
	return armies[0].some(troop => troop.follower === id && troop.health === 0);
}

export function nameOfUnit({content}: Pick<UprisingView, 'content'>, fight: Fight, who: number): string {
	if (who > 0) return foeOf(content, unitOf(fight, who).kind).name;
	if (fight.kind === 'war') return 'Your clan';
	return fight.players?.[0].name ?? entryOf(content.knights, fight.us.kind).name;
}

/** Whether a door can still be reached after taking those of this `path`. */
export function isReachable(path: Run['path'], row: number, lane: number): boolean {
	const from = path.at(-1);
	return row >= path.length && (from === undefined || Math.abs(lane - from) <= row - path.length + 1);
}

export function ransomOf({rank}: Extract<Door, {kind: 'captive'}>): number {
	return PRICES.ransom * rank;
}

/** Whether a rule's condition allows this kind of fight. */
export function appliesIn({if: condition}: Rule, kind: FightKind): boolean {
	return condition?.fight?.includes(kind) ?? true;
}
