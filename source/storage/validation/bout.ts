import type {ArenaEvent} from '../../domain/arena/shapes.js';

/** The stage draws more for a heavier blow. */
const MOST_DAMAGE = 1000;

export function fitsBout(event: ArenaEvent): boolean {
	return event.type !== 'swing' || event.damage <= MOST_DAMAGE;
}
