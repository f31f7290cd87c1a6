import {healthAfter} from '../amounts.js';
import {type Dice, LOWEST_ROLLS, roll} from '../dice.js';
import {opposite, type Pair, pairOf, type Side, SIDES} from '../lists.js';
import {freshDice} from '../seed.js';
import {type Abilities, totalOf} from './abilities.js';
import {dealHands} from './bag.js';
import {Player} from './player.js';
import type {ArenaState, Gear, Outcome, PlayerState, Swing} from './shapes.js';
import {AVOIDANCE_DIE, canWound, damageOf, describeSwing, lands, STRIKING_DIE} from './swing.js';
import {drawFromArmory, WEAPONS} from './weapons.js';

export interface Battle {
	/** Deals gear afresh. An error after the first swing. */
	assignGears(): void;
	/** Hands out weapons afresh. An error after the first swing. */
	assignWeapons(): void;
	/** Takes the current player's turn, without passing it, and says what happened. */
	attack(): string;
	switchPlayer(): void;
	/** A line on the health and the result, and then both players' descriptions. */
	getBattleStatus(): string;
	/** A line on the round and whose turn it is, and then the swings of the latest turn. */
	getRoundInfo(): string;
	isOver(): boolean;
	/** Nobody while the battle lasts, or when it is drawn. */
	getWinner(): Player | undefined;
}

export const MAX_ROUNDS = 50;

export class Arena implements Battle {
	readonly #players: Pair<Player>;
	#dice: Dice;
	#abilities!: Pair<Abilities>;
	#lastPotionRound = 0;
	#health: [number, number] = [0, 0];
	/** How many swings each has made in this round. */
	#swings: [number, number] = [0, 0];
	#latestSwings: readonly Swing[] = [];
	#round = 1;
	#first: Side = 0;
	#turn: Side = 0;
	#begun = false;
	#outcome: Outcome | null = null;

	constructor(first: Player, second: Player, dice: Dice = freshDice()) {
		if (first === second) throw new Error('A battle needs two different players.');
		this.#players = [first, second];
		this.#dice = dice;
		this.lineUp();
	}

	static restore(state: ArenaState, dice: Dice = freshDice()): Arena {
		// The order of striking is saved, so the constructor's coin toss must not use up a real roll.
		const arena = arenaOf(state.players, LOWEST_ROLLS);
		arena.#dice = dice;
		arena.#health = [...state.health];
		arena.#swings = [...state.swings];
		arena.#round = state.round;
		arena.#first = state.first;
		arena.#turn = state.turn;
		arena.#begun = state.begun;
		arena.#outcome = state.outcome;
		arena.#abilities = arena.abilitiesIn(state.round);
		return arena;
	}

	/** Returns both hands in the order dealt, with whatever could not be worn. */
	assignGears(): Pair<readonly Gear[]> {
		this.assertNotBegun();
		const hands = dealHands(this.#dice);
		for (const side of SIDES) this.#players[side].equip(hands[side]);
		this.lineUp();
		return hands;
	}

	assignWeapons(): void {
		this.assertNotBegun();
		for (const player of this.#players) player.wield(drawFromArmory(this.#dice));
	}

	attack(): string {
		return this.describeSwings(this.strike()).join('\n');
	}

	/** The current player's turn, as data. */
	strike(): Swing[] {
		if (this.#outcome) throw new Error('The battle is over, so nobody can attack.');
		const attacker = this.#players[this.#turn];
		if (this.#swings[this.#turn] > 0) throw new Error(`${attacker.getName()} has already attacked in this turn.`);
		this.#begun = true;
		const swings = [this.swing()];
		while (!this.isOver() && swings.length < WEAPONS[attacker.getWeapon()].swings) swings.push(this.swing());
		if (this.#turn !== this.#first) this.judgeRound();
		this.#latestSwings = [...swings];
		return swings;
	}

	switchPlayer(): void {
		// A turn may be passed without attacking, and the round is judged all the same.
		if (this.#turn !== this.#first && this.#swings[this.#turn] === 0 && this.#begun) this.judgeRound();
		if (this.#outcome) return;
		this.#turn = opposite(this.#turn);
		if (this.#turn === this.#first && this.#begun) this.nextRound();
	}

	getBattleStatus(): string {
		return [this.describeHealth(), ...this.#players.map(String)].join('\n');
	}

	getRoundInfo(): string {
		const round = this.#outcome
			? `The battle ended in round ${this.#round}.`
			: `Round ${this.#round}: it is ${this.#players[this.#turn].getName()}'s turn.`;
		return [round, ...this.describeSwings(this.#latestSwings)].join('\n');
	}

	isOver(): boolean {
		return this.#outcome !== null;
	}

	getWinner(): Player | undefined {
		const side = this.#outcome?.winner ?? null;
		return side === null ? undefined : this.#players[side];
	}

	getPlayers(): Pair<Player> {
		return [...this.#players];
	}

	getFirstStriker(): Player {
		return this.#players[this.#first];
	}

	getRound(): number {
		return this.#round;
	}

	snapshot(): ArenaState {
		return {
			players: pairOf(side => this.#players[side].snapshot()),
			health: [...this.#health],
			swings: [...this.#swings],
			round: this.#round,
			first: this.#first,
			turn: this.#turn,
			begun: this.#begun,
			outcome: this.#outcome && {...this.#outcome},
		};
	}

	private describeHealth(): string {
		const health = SIDES.map(side => `${this.#players[side].getName()} has ${this.#health[side]} health`).join(', ');
		if (!this.#outcome) return `${health}.`;
		const winner = this.getWinner();
		return `${health}. ${winner ? `${winner.getName()} wins!` : 'The battle is a draw.'}`;
	}

	private describeSwings(swings: readonly Swing[]): string[] {
		const names = pairOf(side => this.#players[side].getName());
		return swings.map(swing => describeSwing(names[swing.attacker], names[opposite(swing.attacker)], swing));
	}

	private assertNotBegun(): void {
		if (this.#begun) throw new Error('Players cannot be equipped after the first swing.');
	}

	/** Takes health and the order of striking from the players as they stand. */
	private lineUp(): void {
		this.#abilities = this.abilitiesIn(1);
		this.#lastPotionRound = Math.max(this.#players[0].getLastPotionRound(), this.#players[1].getLastPotionRound());
		this.#health = [totalOf(this.#abilities[0]), totalOf(this.#abilities[1])];
		const lead = this.#abilities[0].charisma - this.#abilities[1].charisma;
		this.#first = lead > 0 || (lead === 0 && this.#dice.between(0, 1) === 0) ? 0 : 1;
		this.#turn = this.#first;
	}

	private swing(): Swing {
		const attacker = this.#turn;
		const defender = opposite(attacker);
		const mine = this.#abilities[attacker];
		const theirs = this.#abilities[defender];
		const strikingPower = mine.strength + roll(STRIKING_DIE, this.#dice);
		const avoidance = theirs.dexterity + roll(AVOIDANCE_DIE, this.#dice);
		const hit = lands(strikingPower, avoidance);
		const weaponRoll = hit ? this.#players[attacker].rollWeapon(this.#dice, mine) : 0;
		const damage = hit ? damageOf(mine, weaponRoll, theirs) : 0;
		const health = healthAfter(this.#health[defender], damage);
		this.#health[defender] = health;
		if (health === 0) this.#outcome = {winner: attacker, reason: 'knockout'};
		const nth = ++this.#swings[attacker];
		return {round: this.#round, attacker, nth, strikingPower, avoidance, hit, weaponRoll, damage, health};
	}

	private judgeRound(): void {
		if (this.#outcome) return;
		if (this.#round >= this.#lastPotionRound && !this.canEverWound(0) && !this.canEverWound(1)) {
			this.#outcome = {winner: null, reason: 'stalemate'};
		} else if (this.#round >= MAX_ROUNDS) {
			this.#outcome = {winner: null, reason: 'roundLimit'};
		}
	}

	/** Judged on the abilities that are left when every potion has worn off. */
	private canEverWound(side: Side): boolean {
		const lasting = this.#round > this.#lastPotionRound ? this.#abilities : this.abilitiesIn(this.#lastPotionRound + 1);
		return canWound(lasting[side], this.#players[side].getWeapon(), lasting[opposite(side)]);
	}

	private nextRound(): void {
		if (this.#round <= this.#lastPotionRound) this.#abilities = this.abilitiesIn(this.#round + 1);
		this.#round++;
		this.#swings = [0, 0];
	}

	private abilitiesIn(round: number): Pair<Abilities> {
		return [this.#players[0].getAbilities(round), this.#players[1].getAbilities(round)];
	}
}

/** A new battle between copies of two players. */
export function arenaOf(players: Pair<PlayerState>, dice: Dice): Arena {
	return new Arena(...pairOf(side => Player.restore(players[side], dice)), dice);
}
