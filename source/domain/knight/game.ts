import {type Dice, roll} from '../dice.js';
import {assertOffered, type Game, type Prompt} from '../game.js';
import {CupcakeMinion, Knight} from './combatants.js';
import {KNIGHT_HEALTH, minionHealth, minionLevels, rewardFor} from './numbers.js';
import type {KnightEvent, KnightTypes, KnightView, MinionView} from './shapes.js';

export const CONTINUE_QUESTION = 'Do you want to continue the adventure? (y/n)';

const PROMPTS: Partial<Record<KnightView['phase'], Prompt>> = {
	fight: {
		id: 'attack',
		text: 'Do you attack? (y = attack, n = flee): ',
		choices: [
			{id: 'y', label: 'Attack', words: ['yes', 'a', 'fight']},
			{id: 'n', label: 'Flee', words: ['no', 'f', 'run']},
		],
	},
	road: {
		id: 'continue',
		text: `${CONTINUE_QUESTION}: `,
		choices: [
			{id: 'y', label: 'Ride on', words: ['yes', 'continue']},
			{id: 'n', label: 'Go home', words: ['no', 'home', 'stop']},
		],
	},
};

export class KnightGame implements Game<KnightTypes> {
	readonly #knight: Knight;
	readonly #dice: Dice;
	#minion: CupcakeMinion | undefined;
	#phase: KnightView['phase'] = 'road';
	#encounter = 0;
	#victories = 0;
	#gold = 0;

	constructor(knight: Knight, dice: Dice) {
		this.#knight = knight;
		this.#dice = dice;
	}

	static restore(state: KnightTypes['state'], dice: Dice): KnightGame {
		const game = new KnightGame(Knight.restore(state.knight, dice), dice);
		game.#minion = state.minion ? CupcakeMinion.restore(state.minion, dice) : undefined;
		game.#phase = state.phase;
		game.#encounter = state.encounter;
		game.#victories = state.victories;
		game.#gold = state.gold;
		return game;
	}

	start(): KnightEvent[] {
		return [{type: 'welcome'}, ...this.meet(this.nextMinion())];
	}

	/** Opens an encounter with a given minion. Either side may have no health left to begin with. */
	meet(minion: CupcakeMinion): KnightEvent[] {
		if (this.#knight.getHealth() === 0) return this.fall();
		this.#minion = minion;
		this.#phase = 'fight';
		const meeting: KnightEvent = {type: 'encounter', number: ++this.#encounter, minion: minionView(minion)};
		return minion.getHealth() === 0 ? [meeting, ...this.win(minion)] : [meeting];
	}

	prompt(): Prompt | undefined {
		return PROMPTS[this.#phase];
	}

	choose(id: string): KnightEvent[] {
		assertOffered(this.prompt(), id);
		const minion = this.#phase === 'fight' ? this.#minion : undefined;
		if (minion) return id === 'y' ? this.attack(minion) : this.flee(minion);
		return id === 'y' ? this.meet(this.nextMinion()) : this.goHome();
	}

	view(): KnightView {
		// Bots look at every turn, and spreading objects here would be much of their time.
		const {phase, encounter, victories, gold} = this.progress();
		const {name, health, damage} = this.#knight.snapshot();
		const minion = this.#minion ? minionView(this.#minion) : null;
		return {phase, encounter, victories, gold, knight: {name, health, damage, maxHealth: KNIGHT_HEALTH}, minion};
	}

	result(): KnightTypes['result'] {
		return {
			finished: this.prompt() === undefined,
			gold: this.#gold,
			alive: this.#phase !== 'fallen',
			encounters: this.#encounter,
			victories: this.#victories,
		};
	}

	state(): KnightTypes['state'] {
		return {...this.progress(), knight: this.#knight.snapshot(), minion: this.#minion?.snapshot() ?? null};
	}

	private progress(): Omit<KnightView, 'knight' | 'minion'> {
		return {phase: this.#phase, encounter: this.#encounter, victories: this.#victories, gold: this.#gold};
	}

	private nextMinion(): CupcakeMinion {
		return new CupcakeMinion(roll(minionLevels(this.#encounter + 1), this.#dice), this.#dice);
	}

	private attack(minion: CupcakeMinion): KnightEvent[] {
		const blow = this.#knight.strike(minion);
		return [{type: 'knightAttack', ...blow}, ...(blow.health === 0 ? this.win(minion) : this.suffer(minion))];
	}

	private flee(minion: CupcakeMinion): KnightEvent[] {
		const escaped = this.#knight.flee();
		if (escaped) this.#phase = 'road';
		return [{type: 'flee', escaped}, ...(escaped ? [] : this.suffer(minion))];
	}

	private suffer(minion: CupcakeMinion): KnightEvent[] {
		const blow = minion.strike(this.#knight);
		return [{type: 'minionAttack', ...blow}, ...(blow.health === 0 ? this.fall() : [])];
	}

	private win(minion: CupcakeMinion): KnightEvent[] {
		const reward = rewardFor(minion.getLevel());
		this.#gold += reward;
		this.#phase = 'road';
		this.#knight.rest();
		return [
			{type: 'victory', reward, gold: this.#gold, victories: ++this.#victories},
			{type: 'rest', health: this.#knight.getHealth()},
		];
	}

	private fall(): KnightEvent[] {
		this.#phase = 'fallen';
		return [{type: 'fallen'}];
	}

	private goHome(): KnightEvent[] {
		this.#phase = 'home';
		return [{type: 'home'}];
	}
}

function minionView(minion: CupcakeMinion): MinionView {
	const {level, health, damage} = minion.snapshot();
	return {level, health, damage, maxHealth: minionHealth(level), reward: rewardFor(level)};
}
