// Short ways to write the commonest data of the vocabulary, so that an entry fits on a line or two.

import type {Amount, Condition, Effect, Rule, Target, Trigger, WithVerb} from '../vocabulary.js';

type Blow = Omit<WithVerb<Effect, 'deal'>, 'verb' | 'amount'>;

export function on(trigger: Trigger, ...effects: Effect[]): Rule {
	return {on: trigger, do: effects};
}

export function onlyIf(trigger: Trigger, condition: Condition, ...effects: Effect[]): Rule {
	return {on: trigger, if: condition, do: effects};
}

export function call(...effects: Effect[]): Rule {
	return on('call', ...effects);
}

export function move(name: string, ...effects: Effect[]): {name: string; do: Effect[]} {
	return {name, do: effects};
}

export function per(count: string, times = 1, plus = 0): Amount {
	return {per: count, ...(times !== 1 && {times}), ...(plus !== 0 && {plus})};
}

export function deal(amount: Amount, blow: Blow = {}): Effect {
	return {verb: 'deal', amount, ...blow};
}

export function attack(amount?: Amount, blow: Blow = {}): Effect {
	return {verb: 'attack', ...(amount !== undefined && {amount}), ...blow};
}

export function give(status: string, amount: Amount, to?: Target): Effect {
	return {verb: 'give', status, amount, ...(to && {to})};
}

export function clear(status: string, to?: Target): Effect {
	return {verb: 'clear', status, ...(to && {to})};
}

export function multiply(by: number): Effect {
	return {verb: 'multiply', by};
}

function withAmount(verb: WithVerb<Effect, 'heal' | 'earn'>['verb']): (amount: Amount) => Effect {
	return amount => ({verb, amount});
}

export const add = withAmount('add');
export const subtract = withAmount('subtract');
export const heal = withAmount('heal');
export const bleed = withAmount('bleed');
export const fade = withAmount('fade');
export const earn = withAmount('earn');
export const spend = withAmount('spend');
export const grow = withAmount('grow');
