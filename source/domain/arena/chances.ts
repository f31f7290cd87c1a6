// Exact odds live with the rules because dealing an even match depends on them.

import {opposite, type Pair, pairOf, type Side} from '../lists.js';
import {type Abilities} from './abilities.js';
import {MAX_ROUNDS} from './arena.js';
import {abilitiesIn, lastPotionRound, startingHealthOf} from './gear.js';
import type {PlayerState} from './shapes.js';
import {AVOIDANCE_DIE, damageOf, lands, STRIKING_DIE} from './swing.js';
import {handledRoll, WEAPONS} from './weapons.js';

/** A battle at any moment, as a spectator sees it. */
export type BattlePosition = {
	readonly players: Pair<PlayerState>;
	readonly health: Pair<number>;
	readonly round: number;
	/** Swings already made in this round. */
	readonly swings: Pair<number>;
	/** Null until it is known who strikes first. */
	readonly first: Side | null;
};

export type BattleChances = {readonly win: Pair<number>; readonly draw: number};

export function openingPosition(players: Pair<PlayerState>): BattlePosition {
	const health = pairOf(side => startingHealthOf(players[side]));
	return {players, health, round: 1, swings: [0, 0], first: null};
}

export function hitChance(attacker: Abilities, defender: Abilities): number {
	let landed = 0;
	let cases = 0;
	for (let strike = STRIKING_DIE.min; strike <= STRIKING_DIE.max; strike++) {
		for (let dodge = AVOIDANCE_DIE.min; dodge <= AVOIDANCE_DIE.max; dodge++, cases++) {
			if (lands(attacker.strength + strike, defender.dexterity + dodge)) landed++;
		}
	}
	return landed / cases;
}

/**
 * What one player does to the other does not depend on what is done back, so each side's round of victory is
 * worked out alone and the two are raced. Only sums and products are used: an impossible outcome is exactly 0.
 */
export function battleChances(position: BattlePosition): BattleChances {
	const {health, players} = position;
	if (health[0] === 0 || health[1] === 0) return {win: pairOf(side => (health[side] > 0 ? 1 : 0)), draw: 0};
	const lead = abilitiesIn(players[0], 1).charisma - abilitiesIn(players[1], 1).charisma;
	const leadsRound = position.first === null ? (Math.sign(lead) + 1) / 2 : 1 - position.first;
	const attempts = pairOf(side => new Attempt(position, side));
	const win: [number, number] = [0, 0];
	let standsBefore: Pair<number> = [1, 1];
	for (let round = position.round; round <= MAX_ROUNDS; round++) {
		const fells = pairOf(side => attempts[side].playRound(round));
		const standsAfter = pairOf(side => attempts[opposite(side)].targetStands());
		win[0] += fells[0] * (leadsRound * standsBefore[0] + (1 - leadsRound) * standsAfter[0]);
		win[1] += fells[1] * ((1 - leadsRound) * standsBefore[1] + leadsRound * standsAfter[1]);
		standsBefore = standsAfter;
	}
	// Two tiny chances can have a product too small for a number.
	const leastDraw = standsBefore.includes(0) ? 0 : Number.MIN_VALUE;
	return {win, draw: Math.max(leastDraw, standsBefore[0] * standsBefore[1])};
}

/** The chance that a swing lands, and the equally likely wounds if it does, from least to greatest. */
type Threat = {readonly hits: number; readonly wounds: readonly number[]};

function threatIn(round: number, attacker: PlayerState, defender: PlayerState): Threat {
	const mine = abilitiesIn(attacker, round);
	const theirs = abilitiesIn(defender, round);
	const {damage} = WEAPONS[attacker.weapon];
	const wounds: number[] = [];
	for (let rolled = damage.min; rolled <= damage.max; rolled++) {
		wounds.push(damageOf(mine, handledRoll(attacker.weapon, mine, rolled), theirs));
	}
	return {hits: hitChance(mine, theirs), wounds};
}

/** One player's swings at the other, as the chance of each amount of health that the target may have left. */
class Attempt {
	readonly #position: BattlePosition;
	readonly #side: Side;
	readonly #left: Float64Array;
	readonly #lastPotionRound: number;
	readonly #lastingThreat: Threat;

	constructor(position: BattlePosition, side: Side) {
		this.#position = position;
		this.#side = side;
		this.#left = new Float64Array(position.health[opposite(side)] + 1).fill(1, -1);
		const {players} = position;
		this.#lastPotionRound = Math.max(...players.map(player => lastPotionRound(player.gear)));
		this.#lastingThreat = threatIn(this.#lastPotionRound + 1, players[side], players[opposite(side)]);
	}

	/** Returns the chance that the target falls in this very round. */
	playRound(round: number): number {
		const attacker = this.#position.players[this.#side];
		const defender = this.#position.players[opposite(this.#side)];
		const threat = round > this.#lastPotionRound ? this.#lastingThreat : threatIn(round, attacker, defender);
		const made = round === this.#position.round ? this.#position.swings[this.#side] : 0;
		let fells = 0;
		for (let swing = made; swing < WEAPONS[attacker.weapon].swings; swing++) fells += this.swing(threat);
		return fells;
	}

	targetStands(): number {
		const left = this.#left;
		let stands = 0;
		for (let health = 1; health < left.length; health++) stands += left[health] ?? 0;
		return stands;
	}

	/** Works upwards in place, which is safe because health only moves down. */
	private swing({hits, wounds}: Threat): number {
		if (hits === 0 || wounds.at(-1) === 0) return 0;
		const left = this.#left;
		let fells = 0;
		for (let health = 1; health < left.length; health++) {
			const chance = left[health] ?? 0;
			if (chance === 0) continue;
			const each = (chance * hits) / wounds.length;
			left[health] = chance * (1 - hits);
			for (const wound of wounds) {
				if (wound >= health) fells += each;
				else left[health - wound] = (left[health - wound] ?? 0) + each;
			}
		}
		return fells;
	}
}
