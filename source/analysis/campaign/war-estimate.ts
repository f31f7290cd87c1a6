// A quick guess at a war, for a bot that must weigh thousands. The odds on screen fight the war instead.

import {benchedAfter} from '../../domain/campaign/armies.js';
import type {Chapter, Rival, Roster} from '../../domain/campaign/shapes.js';
import {FIGHTER_KINDS, type FighterKind} from '../../domain/clans/citizens.js';
import {livingOf} from '../../domain/clans/roster.js';
import type {ClanView} from '../../domain/clans/shapes.js';
import {itemAt, sumOf} from '../../domain/lists.js';
import {logistic} from '../certainty.js';

/** Might is counted in fresh archers. */
const MIGHT: Readonly<Record<FighterKind, number>> = {archer: 1, barbarian: 1.7};

const VARIANCE_PER_UNSCOUTED = 0.49;
const VARIANCE_PER_MIGHT = 0.05;
/** Makes the logistic curve stand in for the normal one. */
const STEEPNESS = 1.7;

const GAINS_TO_COME = 1.5;
const DECISIVENESS = 7;

function mightOf({archer, barbarian}: Pick<Roster, FighterKind>, benched = 0): number {
	const barbariansOut = Math.min(benched, barbarian);
	return MIGHT.barbarian * (barbarian - barbariansOut) + MIGHT.archer * (archer - benched + barbariansOut);
}

type Growth = {readonly might: number; readonly variance: number};

export const NO_GROWTH: Growth = {might: 0, variance: 0};

/** `growth` is what the clan may yet gain before it fights. */
export function guessWar(roster: Roster, rival: Rival, duel: Chapter['duel'], act: number, growth: Growth): number {
	const benched = benchedAfter(duel, act);
	const known = {archer: rival.archers + rival.unscouted / 3, barbarian: rival.barbarians + rival.unscouted / 3};
	const theirs = mightOf(known, benched[1]);
	const lead = mightOf(roster, benched[0]) + growth.might - theirs;
	const variance = VARIANCE_PER_MIGHT * theirs + VARIANCE_PER_UNSCOUTED * rival.unscouted + growth.variance;
	return logistic((STEEPNESS * lead) / Math.sqrt(variance));
}

/** An army's strength goes with its health times its attack. */
export function guessField({clans}: ClanView): number {
	const armies = clans.map(livingOf);
	const strengths = armies.map(
		army =>
			sumOf(army, ({health}) => health) *
			sumOf(
				army,
				({kind, attack, health}) => (attack + GAINS_TO_COME * FIGHTER_KINDS[kind].gain) * Math.sqrt(health / 100),
			),
	);
	const size = sumOf(armies, army => army.length);
	return logistic((DECISIVENESS / 4) * Math.sqrt(size) * Math.log(itemAt(strengths, 0) / itemAt(strengths, 1)));
}
