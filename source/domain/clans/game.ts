import type {Dice} from '../dice.js';
import {assertOffered, type Choice, type Game, onward, type Prompt} from '../game.js';
import {itemAt, type Pair} from '../lists.js';
import type {Clan} from './clan.js';
import {musterOf} from './roster.js';
import type {ClanEvent, ClanTypes, ClanView} from './shapes.js';
import {type World, worldOf} from './world.js';

const RANDOM_PAIR = onward('Next attack');

/** The id of the choice in which one clan attacks another, from their places in the view: `1-3`. */
export function pairId(attacker: number, defender: number): string {
	return `${attacker + 1}-${defender + 1}`;
}

export class ClanGame implements Game<ClanTypes> {
	/** The wiped-out clans stay in this list, so that a clan's place never changes. */
	readonly #clans: readonly Clan[];
	readonly #world: World;
	readonly #dice: Dice;
	#attacks: number;

	constructor(clans: readonly Clan[], dice: Dice, attacks = 0) {
		this.#clans = clans;
		this.#world = worldOf(clans);
		this.#dice = dice;
		this.#attacks = attacks;
	}

	start(): ClanEvent[] {
		return [{type: 'muster'}];
	}

	prompt(): Prompt | undefined {
		if (this.isOver()) return undefined;
		const choices = [RANDOM_PAIR, ...this.pairs().map(pair => this.choiceFor(pair))];
		return {id: 'attack', text: 'Who attacks next? (Enter = anyone, or a pair): ', choices, default: RANDOM_PAIR.id};
	}

	choose(id: string): ClanEvent[] {
		assertOffered(this.prompt(), id);
		const chosen = this.pairs().find(pair => this.choiceFor(pair).id === id);
		const {attacker, defender, wipedOut} = chosen
			? this.#world.attack(...chosen)
			: this.#world.attackAtRandom(this.#dice);
		const events: ClanEvent[] = [
			{
				type: 'attack',
				number: ++this.#attacks,
				attacker: this.#clans.indexOf(attacker),
				defender: this.#clans.indexOf(defender),
				after: [musterOf(attacker.snapshot()), musterOf(defender.snapshot())],
			},
			...wipedOut.map(clan => ({type: 'wipedOut', clan: this.#clans.indexOf(clan)}) as const),
		];
		const winner = this.winner();
		if (this.isOver()) events.push({type: 'warOver', winner: winner ? this.#clans.indexOf(winner) : null});
		return events;
	}

	view(): ClanView {
		return {attacks: this.#attacks, clans: this.#clans.map(clan => ({...clan.snapshot(), wipedOut: clan.isDead()}))};
	}

	result(): ClanTypes['result'] {
		return {finished: this.isOver(), attacks: this.#attacks, winner: this.winner()?.getName() ?? null};
	}

	state(): ClanTypes['state'] {
		return {attacks: this.#attacks, clans: this.#clans.map(clan => clan.snapshot())};
	}

	private isOver(): boolean {
		return this.#world.getNumClans() <= 1;
	}

	private winner(): Clan | undefined {
		return this.isOver() ? this.#world.getClans()[0] : undefined;
	}

	/** Every ordered pair of different indexes in the world. */
	private pairs(): Pair<number>[] {
		const indexes = [...this.#world.getClans().keys()];
		return indexes.flatMap(attacker =>
			indexes.filter(defender => defender !== attacker).map(defender => [attacker, defender] as const),
		);
	}

	private choiceFor(pair: Pair<number>): Choice {
		const standing = this.#world.getClans();
		const attacker = itemAt(standing, pair[0]);
		const defender = itemAt(standing, pair[1]);
		return {
			id: pairId(this.#clans.indexOf(attacker), this.#clans.indexOf(defender)),
			label: `${attacker.getName()} attack ${defender.getName()}`,
		};
	}
}
