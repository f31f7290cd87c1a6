import {type BattleChances, battleChances, openingPosition} from '../../domain/arena/chances.js';
import {abilitiesWith} from '../../domain/arena/gear.js';
import type {PlayerState} from '../../domain/arena/shapes.js';
import {memo} from '../../domain/memo.js';

const duels = memo<BattleChances>(20_000);

/** The exact chances of a duel that has not begun. */
export function duelChances(champion: PlayerState, rival: PlayerState): BattleChances {
	return duels(`${keyOf(champion)} ${keyOf(rival)}`, () => battleChances(openingPosition([champion, rival])));
}

function keyOf({basic, gear, weapon}: PlayerState): string {
	const lasting = Object.values(abilitiesWith(basic, gear, Infinity)).join();
	const potions = gear.map(item =>
		item.kind === 'potion' ? `${item.rounds}:${Object.values(item.effects).join()}` : '',
	);
	return `${lasting} ${weapon} ${potions.join('')}`;
}
