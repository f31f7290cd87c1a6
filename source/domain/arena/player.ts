import {type Dice, roll} from '../dice.js';
import {freshDice} from '../seed.js';
import {type Abilities, rollAbilities} from './abilities.js';
import {describePlayer} from './description.js';
import {abilitiesWith, fits, lastPotionRound} from './gear.js';
import type {Gear, PlayerState} from './shapes.js';
import {handledRoll, type WeaponName, WEAPONS} from './weapons.js';

/** A player holds no wounds and no round: those belong to a battle, so none can leak into the next one. */
export class Player {
	readonly #name: string;
	readonly #basic: Abilities;
	#gear: Gear[] = [];
	#weapon: WeaponName = 'bare hands';

	constructor(name: string | Pick<PlayerState, 'name' | 'basic'>, dice: Dice = freshDice()) {
		this.#name = typeof name === 'object' ? name.name : name;
		this.#basic = Object.freeze(typeof name === 'object' ? {...name.basic} : rollAbilities(dice));
	}

	static restore(state: PlayerState, dice?: Dice): Player {
		const player = new Player(state, dice);
		player.equip(state.gear);
		player.wield(state.weapon);
		return player;
	}

	getName(): string {
		return this.#name;
	}

	getBasicAbilities(): Abilities {
		return this.#basic;
	}

	/** With gear, and with the potions that still work in that round. */
	getAbilities(round = 1): Abilities {
		return abilitiesWith(this.#basic, this.#gear, round);
	}

	getGear(): Gear[] {
		return [...this.#gear];
	}

	getWeapon(): WeaponName {
		return this.#weapon;
	}

	getLastPotionRound(): number {
		return lastPotionRound(this.#gear);
	}

	/** Takes everything off, then uses each item in turn unless it cannot be combined with those before it. */
	equip(items: readonly Gear[]): void {
		this.#gear = [];
		for (const item of items) if (fits(item, this.#gear)) this.#gear.push(item);
	}

	wield(weapon: WeaponName): void {
		this.#weapon = weapon;
	}

	rollWeapon(dice: Dice, abilities: Abilities = this.getAbilities()): number {
		return handledRoll(this.#weapon, abilities, roll(WEAPONS[this.#weapon].damage, dice));
	}

	snapshot(): PlayerState {
		return {name: this.#name, basic: this.#basic, gear: this.getGear(), weapon: this.#weapon};
	}

	toString(): string {
		return describePlayer(this.snapshot());
	}
}
