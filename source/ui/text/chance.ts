import {percent} from '../../narration/chance.js';
import {bold, type Piece} from './row.js';

/** The chance of something that the player hopes for, coloured by how good it is. */
export function hope(chance: number): Piece {
	return bold(chance >= 0.7 ? 'good' : chance >= 0.4 ? 'warning' : 'bad', percent(chance));
}

/** The chance of something that the player fears. */
export function risk(chance: number): Piece {
	return bold(chance < 0.1 ? 'good' : chance < 0.3 ? 'warning' : 'bad', percent(chance));
}
