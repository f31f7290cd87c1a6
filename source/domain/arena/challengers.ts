import {type Dice, pick} from '../dice.js';
import {folded} from '../text.js';
import type {Tally} from './shapes.js';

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
