// All the chance in a fight. It is rolled before the player chooses, and is then in plain view.

import {AVOIDANCE_DIE, STRIKING_DIE} from '../../arena/swing.js';
import {WEAPONS} from '../../arena/weapons.js';
import {type Dice, pick, roll} from '../../dice.js';
import {pairOf} from '../../lists.js';
import type {Draft} from '../draft.js';
import {LARGEST_HAND} from '../numbers.js';
import {isAvailable} from '../queries.js';
import {FULL_EXPOSURE} from './armies.js';

/** Follows a play that was made in `turnPlayed`: rolls for a new turn, and has step forward whoever is due. */
export function dealChance(draft: Draft, dice: Dice, turnPlayed: number): void {
	const fight = draft.battle;
	if (fight.outcome) return;
	if (fight.turn > turnPlayed) {
		rollForTurn(draft, dice);
		stepForward(draft, dice, Math.max(1, fight.draws));
		draft.emit({type: 'turnBegan'});
	} else if (fight.draws > 0) {
		stepForward(draft, dice, fight.draws);
		draft.emit({type: 'steppedForward'});
	}
}

function rollForTurn({battle: fight}: Draft, dice: Dice): void {
	const {players, armies} = fight;
	if (players) {
		fight.swings = pairOf(side => {
			const {swings, damage} = WEAPONS[players[side].weapon];
			return Array.from({length: swings}, () => ({
				striking: roll(STRIKING_DIE, dice),
				avoidance: roll(AVOIDANCE_DIE, dice),
				weapon: roll(damage, dice),
			}));
		});
	}
	if (fight.kind === 'war') fight.exposure = pairOf(side => armies[side].map(() => dice.between(0, FULL_EXPOSURE)));
}

/** Everyone steps forward once before anyone does so twice. */
function stepForward({run, battle: fight}: Draft, dice: Dice, number: number): void {
	const hand = [...fight.hand];
	const isFree = (id: number): boolean => !hand.includes(id) && isAvailable(fight, id);
	let pile = fight.pile.filter(isFree);
	for (let left = Math.min(number, LARGEST_HAND - hand.length); left > 0; left--) {
		if (pile.length === 0) pile = run.clan.map(({id}) => id).filter(isFree);
		if (pile.length === 0) break;
		const drawn = pick(pile, dice);
		hand.push(drawn);
		pile = pile.filter(id => id !== drawn);
	}
	Object.assign(fight, {hand, pile, draws: 0, undo: null});
}
