import {Clan} from '../clans/clan.js';
import {civiliansOf, musterOf, stands} from '../clans/roster.js';
import {worldOf} from '../clans/world.js';
import {roll} from '../dice.js';
import {itemAt, itemWhere, pairOf} from '../lists.js';
import type {OpenRules, Play} from '../open-game.js';
import {recruitOf, workOf} from './jobs.js';
import {type Job, JOBS, PRICES, PURSE, type Recruit, RECRUITS} from './numbers.js';
import {affordableFor, promptFor, standingIn} from './prompts.js';
import {reduceSeatedClans} from './reduce.js';
import type {SeatedClanTypes, SeatedClanView} from './shapes.js';

type WarPlay = Play<SeatedClanTypes>;

export const seatedClans: OpenRules<SeatedClanTypes> = {
	opening: ({clans, seats}) => ({
		attacks: 0,
		clans: clans.map(name => ({name, citizens: [recruitOf('barbarian')], wipedOut: false})),
		seats,
		round: 0,
		step: 'hire',
		turn: 0,
		opener: 0,
		target: null,
		prices: pricesBy(kind => PRICES[kind].max),
		purses: clans.map(() => PURSE),
	}),
	start(play) {
		const {dice, view} = play;
		const prices = pricesBy(kind => roll(PRICES[kind], dice));
		play.emit({type: 'muster'});
		play.emit({type: 'market', prices, opener: dice.between(0, view.clans.length - 1)});
	},
	prompt: promptFor,
	choose(play, id) {
		const {step} = play.view;
		if (step === 'hire')
			hire(
				play,
				itemWhere(RECRUITS, kind => kind === id),
			);
		else if (step === 'work')
			work(
				play,
				itemWhere(JOBS, job => job === id),
			);
		else attack(play, Number(id) - 1);
	},
	finishTurn,
	result(view) {
		const [winner, rival] = view.clans.filter(stands);
		return {finished: !rival, attacks: view.attacks, winner: rival ? null : (winner?.name ?? null)};
	},
	reduce: reduceSeatedClans,
};

function pricesBy(priceOf: (kind: Recruit) => number): SeatedClanView['prices'] {
	return {archer: priceOf('archer'), barbarian: priceOf('barbarian'), civilian: priceOf('civilian')};
}

/** Every place, from the opener on. */
export function orderOfPlay({clans, opener}: SeatedClanView): number[] {
	return clans.map((_, offset) => (opener + offset) % clans.length);
}

/** Those who come after the clan whose turn it is, in this part of the round. */
export function stillToPlay(view: SeatedClanView): number[] {
	const order = orderOfPlay(view);
	return order.slice(order.indexOf(view.turn) + 1);
}

function hire(play: WarPlay, kind: Recruit): void {
	const {turn: clan, purses, prices} = play.view;
	play.emit({type: 'hire', clan, citizen: recruitOf(kind), purse: itemAt(purses, clan) - prices[kind]});
}

function work(play: WarPlay, job: Job): void {
	const {turn, clans} = play.view;
	play.emit({type: 'work', clan: turn, job, ...workOf(itemAt(clans, turn), job)});
}

function attack(play: WarPlay, defender: number): void {
	const {turn: attacker, clans, attacks} = play.view;
	const places = [attacker, defender] as const;
	const armies = pairOf(side => Clan.restore(itemAt(clans, places[side]), play.dice));
	worldOf(armies).attack(0, 1);
	const after = pairOf(side => musterOf(armies[side].snapshot()));
	play.emit({type: 'attack', number: attacks + 1, attacker, defender, after});
}

function finishTurn(play: WarPlay): void {
	const {step, round, target} = play.view;
	if (step === 'done' && round === 0) passMuster(play);
	else if (step === 'done') passWork(play, round, stillToPlay(play.view));
	else if (target !== null) passAttack(play, target);
}

function passMuster(play: WarPlay): void {
	const order = orderOfPlay(play.view);
	const seat = [...stillToPlay(play.view), ...order].find(place => affordableFor(play.view, place).length > 0);
	if (seat === undefined) passWork(play, 1, order);
	else play.emit({type: 'turn', round: 0, step: 'hire', seat});
}

/** All work before any attacks, or the opener's civilians would be a turn ahead for the whole war. */
function passWork(play: WarPlay, round: number, waiting: readonly number[]): void {
	const standing = standingIn(play.view);
	const seat = waiting.find(place => standing.includes(place) && civiliansOf(itemAt(play.view.clans, place)) > 0);
	if (seat !== undefined) {
		play.emit({type: 'turn', round, step: 'work', seat});
		return;
	}
	const first = itemWhere(orderOfPlay(play.view), place => standing.includes(place));
	play.emit({type: 'turn', round, step: 'attack', seat: first});
}

function passAttack(play: WarPlay, target: number): void {
	const {turn, round, clans} = play.view;
	const standing = standingIn(play.view);
	const fallen = [turn, target].filter(place => !standing.includes(place));
	for (const clan of fallen) if (!itemAt(clans, clan).wipedOut) play.emit({type: 'wipedOut', clan});
	if (standing.length <= 1) {
		play.emit({type: 'warOver', winner: standing[0] ?? null});
		return;
	}
	if (fallen.length === 1) capture(play, itemAt(fallen, 0), fallen.includes(turn) ? target : turn);
	const seat = stillToPlay(play.view).find(place => standing.includes(place));
	if (seat === undefined) passWork(play, round + 1, orderOfPlay(play.view));
	else play.emit({type: 'turn', round, step: 'attack', seat});
}

function capture(play: WarPlay, from: number, clan: number): void {
	const civilians = civiliansOf(itemAt(play.view.clans, from));
	if (civilians > 0) play.emit({type: 'capture', clan, from, civilians});
}
