import type {Dice} from '../dice.js';
import {assertOffered, type Choice, type Game, pacingPrompt, type Prompt} from '../game.js';
import {itemAt, type Pair, pairOf, SIDES} from '../lists.js';
import {Arena} from './arena.js';
import {announceFirst, boutOf, playTurn} from './bout.js';
import {deal, rollPlayers} from './even-match.js';
import {abilitiesWith} from './gear.js';
import {Player} from './player.js';
import type {ArenaEvent, ArenaTypes, ArenaView, Gear, PlayerState} from './shapes.js';
import {battlesIn, challengerName, withOutcome, withPlayer} from './tally.js';

export const MAX_BATTLES = 99;

type Series = Omit<ArenaTypes['state'], 'arena'>;

export class ArenaGame implements Game<ArenaTypes> {
	readonly #dice: Dice;
	#arena: Arena;
	#series: Series;

	private constructor(arena: Arena, series: Series, dice: Dice) {
		this.#arena = arena;
		this.#series = series;
		this.#dice = dice;
	}

	static create({players, even}: ArenaTypes['options'], dice: Dice): ArenaGame {
		const arena = new Arena(...rollPlayers(players, even, dice), dice);
		const tally = players.reduce(withPlayer, {players: [], draws: 0});
		return new ArenaGame(arena, {phase: 'bare', battle: 1, alwaysEven: even, even, unworn: [[], []], tally}, dice);
	}

	static restore({arena, ...series}: ArenaTypes['state'], dice: Dice): ArenaGame {
		return new ArenaGame(Arena.restore(arena, dice), series, dice);
	}

	start(): ArenaEvent[] {
		const {battle, bout, tally} = this.view();
		return [{type: 'enter', battle, bout, tally}];
	}

	prompt(): Prompt | undefined {
		return promptFor(this.#series.phase, this.#series.alwaysEven);
	}

	choose(id: string): ArenaEvent[] {
		assertOffered(this.prompt(), id);
		switch (this.#series.phase) {
			case 'bare':
				return this.equip();
			case 'equipped':
				this.update({phase: 'fighting'});
				return [announceFirst(this.#arena)];
			case 'fighting':
				return [...playTurn(this.#arena), ...(this.#arena.isOver() ? this.countBattle() : [])];
			default:
				return this.answerRematch(id);
		}
	}

	view(): ArenaView {
		const {phase, battle, unworn, tally} = this.#series;
		const announced = phase !== 'bare' && phase !== 'equipped';
		return {phase, battle, bout: boutOf(this.#arena, {announced}), unworn, tally};
	}

	result(): ArenaTypes['result'] {
		const {phase, tally} = this.#series;
		return {finished: phase === 'closed', battles: battlesIn(tally), ...tally};
	}

	state(): ArenaTypes['state'] {
		return {...this.#series, arena: this.#arena.snapshot()};
	}

	private update(changes: Partial<Series>): void {
		this.#series = {...this.#series, ...changes};
	}

	private equip(): ArenaEvent[] {
		const hands = deal(this.#arena, this.#series.even);
		const {players} = this.#arena.snapshot();
		this.update({unworn: pairOf(side => hands[side].filter(item => !players[side].gear.includes(item)))});
		return [...dealingEvents(players, hands), this.standReady()];
	}

	private standReady(): ArenaEvent {
		this.update({phase: 'equipped'});
		return {type: 'equipped', health: this.#arena.snapshot().health};
	}

	private countBattle(): ArenaEvent[] {
		const tally = withOutcome(this.#series.tally, this.#arena.getWinner()?.getName());
		this.update({phase: 'decided', tally});
		return [{type: 'tally', tally}, ...(this.#series.battle === MAX_BATTLES ? this.close() : [])];
	}

	private close(): ArenaEvent[] {
		this.update({phase: 'closed'});
		return [{type: 'seriesOver'}];
	}

	private answerRematch(id: string): ArenaEvent[] {
		if (id === 'n') return this.close();
		const players = this.#arena.getPlayers();
		this.update({even: this.#series.alwaysEven || id === 'e'});
		if (id === 's') return [...this.enter(players), this.standReady()];
		if (id === 'p') return this.enter(this.challengers());
		return this.enter(pairOf(side => new Player(players[side].snapshot(), this.#dice)));
	}

	private enter(players: Pair<Player>): ArenaEvent[] {
		this.#arena = new Arena(...players, this.#dice);
		this.update({phase: 'bare', battle: this.#series.battle + 1, unworn: [[], []]});
		return this.start();
	}

	private challengers(): Pair<Player> {
		const names = pairOf(() => {
			const name = challengerName(this.#series.tally, this.#dice);
			this.update({tally: withPlayer(this.#series.tally, name)});
			return name;
		});
		return rollPlayers(names, this.#series.even, this.#dice);
	}
}

const REMATCH_CHOICES: readonly Choice[] = [
	{id: 'y', label: 'Rematch', words: ['yes']},
	{id: 'n', label: 'Leave the arena', words: ['no', 'leave']},
	{id: 'e', label: 'Even rematch', words: ['even']},
	{id: 's', label: 'Same gear', words: ['same']},
	{id: 'p', label: 'Other players', words: ['players', 'other']},
];

function promptFor(phase: ArenaView['phase'], alwaysEven: boolean): Prompt | undefined {
	switch (phase) {
		case 'bare':
			return pacingPrompt('deal', 'Deal the gear');
		case 'equipped':
			return pacingPrompt('begin', 'Begin the battle');
		case 'fighting':
			return pacingPrompt('swing', 'Next swing');
		case 'decided': {
			const choices = REMATCH_CHOICES.filter(choice => !(alwaysEven && choice.id === 'e'));
			return {id: 'rematch', text: 'Do you want a rematch? (y/n): ', choices};
		}
		case 'closed':
			return undefined;
	}
}

/** Retells a finished deal item by item, to each player in turn, and then the weapons. */
function dealingEvents(players: Pair<PlayerState>, hands: Pair<readonly Gear[]>): ArenaEvent[] {
	const gear = hands[0].flatMap((_, place) =>
		SIDES.map((player): ArenaEvent => {
			const wornSoFar = hands[player].slice(0, place + 1).filter(item => players[player].gear.includes(item));
			const item = itemAt(hands[player], place);
			const abilities = abilitiesWith(players[player].basic, wornSoFar, 1);
			return {type: 'gear', player, item, worn: wornSoFar.includes(item), abilities};
		}),
	);
	return [...gear, ...SIDES.map((player): ArenaEvent => ({type: 'weapon', player, weapon: players[player].weapon}))];
}
