import {MOVES} from '../../domain/campaign/content/moves.js';
import {amountsOf, moveOf, nextStep} from '../../domain/campaign/foes.js';
import {type Kit, kitOf} from '../../domain/campaign/kit.js';
import type {Fight, Foe, Holdings, Intent, KnightView, Verb} from '../../domain/campaign/shapes.js';
import {type Turn, turnOf} from '../../domain/campaign/turn.js';
import {sumOf} from '../../domain/lists.js';
import {memo} from '../../domain/memo.js';

/** A fight between two turns, before the foe's next move is rolled. */
export type FightPosition = Pick<Fight, 'foe' | 'next' | 'rally'> & {readonly knight: KnightView};

// What things are worth in the knight's health.
const RUNAWAY = 7;
const FOE_HEALTH = 0.9;
const STORED_AT_THE_END = 0.6;

/** A roll is stood for by the middles of its thirds. */
const QUANTILES = [1 / 6, 1 / 2, 5 / 6];
const AMPLE_HEALTH = 500;
const LAST_VERBS = {strike: 1, guard: 2, flee: 0, rally: 0};

/** The position after a turn, or nothing if the fight is over. */
export function positionAfter(
	{knight, foe, next, rally}: FightPosition,
	verb: Verb,
	turn: Turn,
): FightPosition | undefined {
	const [successor] = next;
	const goesOn = turn.ending === null;
	if (!goesOn && !(turn.ending === 'slain' && successor)) return undefined;
	const {kind, level, maxHealth} = foe;
	return {
		knight: {id: knight.id, health: turn.health, maxHealth: knight.maxHealth, stored: turn.stored, last: verb},
		foe:
			!goesOn && successor
				? successor
				: {kind, level, health: turn.foeHealth, maxHealth, step: nextStep(foe), rage: turn.rage},
		next: goesOn ? next : next.slice(1),
		rally: verb === 'rally' ? 0 : rally,
	};
}

/** Finds the least health that a fight costs on average, for a knight who has plenty. */
export class Planner {
	readonly kit: Kit;
	readonly #mayGuard: boolean;
	readonly #costs = new Map<number, number>();

	constructor(kit: Kit, mayGuard: boolean) {
		this.kit = kit;
		this.#mayGuard = mayGuard;
	}

	/** The verbs that stay in the fight. */
	verbsIn({rally}: FightPosition): Verb[] {
		const verbs: Verb[] = this.#mayGuard ? ['strike', 'guard'] : ['strike'];
		return rally > 0 ? [...verbs, 'rally'] : verbs;
	}

	cost(position: FightPosition): number {
		const key = keyOf(position);
		let cost = this.#costs.get(key);
		if (cost === undefined) this.#costs.set(key, (cost = this.averageCost(position)));
		return cost;
	}

	private averageCost({knight: {id, stored, last}, foe, next, rally}: FightPosition): number {
		const knight = {id, health: AMPLE_HEALTH, maxHealth: 2 * AMPLE_HEALTH, stored, last};
		const position = {knight, foe, next, rally};
		const {min, max} = amountsOf(foe);
		const move = moveOf(foe);
		if (min === max) return this.leastCost(position, {move, amount: min});
		const amountAt = (quantile: number): number => min + Math.floor(quantile * (max - min + 1));
		return (
			sumOf(QUANTILES, quantile => this.leastCost(position, {move, amount: amountAt(quantile)})) / QUANTILES.length
		);
	}

	/** To keep the search small, it takes any kill that a Strike offers, and saves Rally for the last phase. */
	private leastCost(position: FightPosition, intent: Intent): number {
		const {knight, foe, next, rally} = position;
		const situation = {knight, foe, intent};
		const strike = turnOf(this.kit, situation, 'strike', rally);
		let least = this.costOf(position, 'strike', strike);
		if (strike.ending === 'slain') return least;
		if (this.#mayGuard)
			least = Math.min(least, this.costOf(position, 'guard', turnOf(this.kit, situation, 'guard', rally)));
		if (rally === 0 || next.length > 0) return least;
		return Math.min(least, this.costOf(position, 'rally', turnOf(this.kit, situation, 'rally', rally)));
	}

	/** Every turn that is looked at makes headway, so that the search cannot go round in circles. */
	private costOf(position: FightPosition, verb: Verb, turn: Turn): number {
		const lost = turn.taken - turn.healed;
		const after = positionAfter(position, verb, turn);
		if (!after) return lost + (turn.ending === 'ran' ? RUNAWAY : 0) - STORED_AT_THE_END * turn.stored;
		if (turn.ending === 'slain') return lost + this.cost(after);
		if (verb === 'guard' && isIdle(position, turn)) return Infinity;
		// Healing that would undo the headway is paid for on the spot.
		const health = Math.min(turn.foeHealth, position.foe.health - Math.min(1, turn.dealt));
		if (health === turn.foeHealth) return lost + this.cost(after);
		return lost + FOE_HEALTH * (turn.foeHealth - health) + this.cost({...after, foe: {...after.foe, health}});
	}
}

function isIdle({knight, foe}: FightPosition, {stored, dealt}: Turn): boolean {
	if (dealt > 0) return false;
	if (knight.stored >= foe.health || stored < knight.stored) return true;
	return stored === knight.stored && MOVES[moveOf(foe)].hurts === true;
}

export function keyOf({knight, foe, next, rally}: FightPosition): number {
	const form = (next.length * 2 + Math.sign(rally)) * 3 + (knight.last ? LAST_VERBS[knight.last] : 0);
	return (((foe.rage * 256 + knight.stored) * 128 + foe.health) * 8 + foe.step) * 36 + form;
}

const planners = memo<Planner>();

/** A planner serves one knight with one set of relics, in one fight. */
export function plannerFor(
	{knight, relics}: Pick<Holdings, 'knight' | 'relics'>,
	{foe, next, rally}: FightPosition,
	mayGuard = true,
): Planner {
	const named = ({kind, level, maxHealth}: Foe): string => `${kind} ${level} ${maxHealth}`;
	const key = `${knight.id} ${relics.join()} ${named(foe)} ${next.map(named).join()} ${rally} ${String(mayGuard)}`;
	return planners(key, () => new Planner(kitOf(knight.id, relics), mayGuard));
}
