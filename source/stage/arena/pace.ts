// A battle has a budget of time, and each swing takes its share of what is left, judged by how the rest should go.

import type {Abilities} from '../../domain/arena/abilities.js';
import {MAX_ROUNDS} from '../../domain/arena/arena.js';
import {battleChances, hitChance} from '../../domain/arena/chances.js';
import {abilitiesIn, lastPotionRound} from '../../domain/arena/gear.js';
import type {Bout, Swing} from '../../domain/arena/shapes.js';
import {damageOf} from '../../domain/arena/swing.js';
import {handledRoll, type WeaponName, WEAPONS} from '../../domain/arena/weapons.js';
import {opposite, pairOf, SIDES} from '../../domain/lists.js';
import {clamp} from '../kit/motion.js';
import type {Timing} from '../kit/scene.js';
import type {Cue} from './cue.js';

/** From the first swing to the last; the dazzle and the ending bring it to about twenty seconds. */
const FIGHTING_TIME = 17_500;
/** A battle that is all but sure to be drawn is dull from end to end. */
const FOREGONE = {draw: 0.95, time: 6000};
const LONGEST_TURN = 980;
const SHORTEST_TURN = 70;
const POTION_TIME = 280;
/** The time that a miss or a harmless hit gets, beside a wound. */
const DULL_SHARE = 0.6;

const FIXED = {
	enter: {duration: 1100, impact: 250},
	gear: {duration: 100, impact: 0},
	weapon: {duration: 420, impact: 300},
	equipped: {duration: 450, impact: 100},
	dazzle: {duration: 1400, impact: 700},
	battleOver: {duration: 1100, impact: 150},
	resolve: {duration: 700, impact: 150},
	wait: {duration: 0, impact: 0},
} as const;

/** `spent` is the time that the fighting has taken so far. */
export function timingOf({action, before}: Cue, spent: number): Timing {
	if (action.type === 'round') return {duration: action.wornOff.flat().length > 0 ? POTION_TIME : 0, impact: 0};
	if (action.type !== 'swing') return FIXED[action.type];
	const duration = Math.round(swingTime(action, before, spent));
	return {duration, impact: Math.round(0.45 * duration)};
}

function swingTime(swing: Swing, bout: Bout, spent: number): number {
	const {round, attacker} = swing;
	const potionEnds = bout.players.some(({gear}) => gear.some(item => item.kind === 'potion' && item.rounds === round));
	const turn = LONGEST_TURN - (potionEnds && attacker !== bout.first ? POTION_TIME : 0);
	const {swings} = WEAPONS[bout.players[attacker].weapon];
	const longest = turn / swings;
	if (swing.health === 0) return longest;
	const share = swing.damage > 0 ? 1 : DULL_SHARE;
	const budget = battleChances(bout).draw > FOREGONE.draw ? FOREGONE.time : FIGHTING_TIME;
	return clamp(((budget - spent) * share) / sharesToCome(bout), SHORTEST_TURN / swings, longest);
}

/** Plays the rest of the battle with average rolls. */
function sharesToCome({players, health, round: now}: Bout): number {
	const settled = Math.max(...players.map(player => lastPotionRound(player.gear)));
	const left: [number, number] = [...health];
	let shares = 0;
	for (let round = now; round <= MAX_ROUNDS && Math.min(...left) > 0; round++) {
		const abilities = pairOf(side => abilitiesIn(players[side], round));
		const turns = pairOf(side => averageTurn(abilities[side], players[side].weapon, abilities[opposite(side)]));
		for (const side of SIDES) left[opposite(side)] -= turns[side].damage;
		shares += turns[0].shares + turns[1].shares;
		if (round > settled && turns.every(turn => turn.damage === 0)) break;
	}
	return shares;
}

function averageTurn(attacker: Abilities, weapon: WeaponName, defender: Abilities): {damage: number; shares: number} {
	const {damage: dice, swings} = WEAPONS[weapon];
	const chance = hitChance(attacker, defender) / (dice.max - dice.min + 1);
	let [damage, shares] = [0, DULL_SHARE];
	for (let rolled = dice.min; rolled <= dice.max; rolled++) {
		const dealt = damageOf(attacker, handledRoll(weapon, attacker, rolled), defender);
		damage += chance * dealt;
		if (dealt > 0) shares += chance * (1 - DULL_SHARE);
	}
	return {damage: swings * damage, shares: swings * shares};
}
