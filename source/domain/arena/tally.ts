import {type Dice, pick} from '../dice.js';
import {sumOf} from '../lists.js';
import {folded} from '../text.js';
import type {Tally} from './shapes.js';

export function withPlayer(tally: Tally, name: string): Tally {
	return {...tally, players: [...tally.players, {name, wins: 0}]};
}

/** Counts a win for that name, or a draw for none. */
export function withOutcome({players, draws}: Tally, winner: string | undefined): Tally {
	return {
		players: players.map(({name, wins}) => ({name, wins: name === winner ? wins + 1 : wins})),
		draws: winner === undefined ? draws + 1 : draws,
	};
}

export function battlesIn({players, draws}: Tally): number {
	return sumOf(players, player => player.wins) + draws;
}

export function winsOf({players}: Tally, name: string): number {
	return players.find(player => player.name === name)?.wins ?? 0;
}

const NAMES = 'Aldous Bruna Corvin Dagny Eudo Freya Gorm Hilde Ivo Juno Kasimir Lioba Magnus Nessa Osric'.split(' ');
const EPITHETS = 'Bold Brief Damp Grim Hasty Humble Loud Lucky Mighty Polite Restless Sly Tardy Unwashed Wary'.split(
	' ',
);
/** Enough for two newcomers in every battle of the longest series. */
const CHALLENGERS = NAMES.flatMap(name => EPITHETS.map(epithet => `${name} the ${epithet}`));

/** A name that nobody in the tally has. */
export function challengerName({players}: Tally, dice: Dice): string {
	const taken = new Set(players.map(player => folded(player.name)));
	const free = CHALLENGERS.filter(name => !taken.has(name.toLowerCase()));
	return pick(free, dice);
}
