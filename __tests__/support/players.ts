import {Arena} from '../../source/domain/arena/arena.js';
import {Player} from '../../source/domain/arena/player.js';

/** A player of the arena with 10 in every ability that is not given. */
export function playerWith({name = 'Ann', gear = [], weapon = 'bare hands', ...abilities} = {}) {
	const basic = {strength: 10, constitution: 10, dexterity: 10, charisma: 10, ...abilities};
	return Player.restore({name, basic, gear, weapon});
}

/** Ann strikes first, and has 41 health to Bob's 40 unless their abilities are changed. */
export function duel(ann, bob, dice) {
	return new Arena(playerWith({charisma: 11, ...ann}), playerWith({name: 'Bob', ...bob}), dice);
}

/** Fights a battle to its end, as a program would through the `Battle` interface. */
export function fought(arena) {
	while (!arena.isOver()) {
		arena.attack();
		arena.switchPlayer();
	}
	return arena;
}
