import type {ArenaTypes} from '../../domain/arena/shapes.js';
import type {Scene} from '../kit/scene.js';
import {boutScene} from './bout-scene.js';
import {looksOf} from './looks.js';
import {COLOSSEUM} from './venue.js';

export const arenaScene: Scene<ArenaTypes> = boutScene<ArenaTypes>({
	cueOf: ({event, before, after, index}) => ({
		action: event.type === 'tally' || event.type === 'seriesOver' ? {type: 'wait'} : event,
		before: before.bout,
		after: after.bout,
		index,
	}),
	stagingOf: () => ({venue: COLOSSEUM, looksOf: (player, side) => looksOf(player.name, side)}),
});
