import type {CampaignTypes} from '../../../domain/campaign/shapes.js';
import type {Beat} from '../../../domain/game.js';
import {type Animation, NO_ANIMATION} from '../../knight/animation.js';
import {knockout, LAST_STAND, retreat, SURRENDER, TRIUMPH} from './endings.js';
import {moveAct} from './moves.js';
import {arrival, fork, plunder, rebirth, recovery} from './passages.js';
import {verbAct} from './verbs.js';

export type RaidBeat = Beat<CampaignTypes>;

/** Nothing for a beat that belongs to the map, the camp, a duel or a war. */
export function actFor({event, before}: RaidBeat): Animation | undefined {
	const {fight, knight} = before;
	const doors = before.raid?.doors ?? [];
	switch (event.type) {
		case 'encounter':
			return arrival(event.fight, doors);
		case 'verb':
			return fight ? verbAct(event, fight, knight) : NO_ANIMATION;
		case 'foeMove':
			return fight ? moveAct(event, fight, knight) : NO_ANIMATION;
		case 'intent':
			return NO_ANIMATION;
		case 'slain':
			return recovery(event.healed);
		case 'nextForm':
			return rebirth(event.fight);
		case 'spoils':
			return plunder(event.reward);
		case 'doors':
			return fork(event.doors);
		case 'raidOver':
			return event.record.ending === 'fallen' ? knockout(event.lost) : retreat(event.record, doors);
		case 'runOver':
			return event.won ? TRIUMPH : fight ? LAST_STAND : SURRENDER;
		default:
			return undefined;
	}
}
