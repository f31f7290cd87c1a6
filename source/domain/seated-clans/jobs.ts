// What a clan's civilians can do before it attacks.

import {FIGHTER_KINDS} from '../clans/citizens.js';
import {civiliansOf, livingOf} from '../clans/roster.js';
import type {CitizenState, ClanState, FighterState} from '../clans/shapes.js';
import {sumOf} from '../lists.js';
import {FORGED_ATTACK, HEALED_HEALTH, type Job, JOBS, type Recruit} from './numbers.js';

/** `amount` is of attack forged, health healed or archers enlisted. */
export type Work = {readonly amount: number; readonly citizens: readonly CitizenState[]};

export function recruitOf(kind: Recruit): CitizenState {
	return kind === 'civilian' ? {kind} : {kind, health: FIGHTER_KINDS[kind].health, attack: FIGHTER_KINDS[kind].attack};
}

export function jobsFor(clan: ClanState): Job[] {
	return civiliansOf(clan) === 0 ? [] : JOBS.filter(job => job !== 'heal' || woundsOf(clan) > 0);
}

export function workOf(clan: ClanState, job: Job): Work {
	const civilians = civiliansOf(clan);
	switch (job) {
		case 'forge': {
			const amount = FORGED_ATTACK * civilians;
			return {amount, citizens: sharedOut(clan, 'attack', amount, () => 1)};
		}
		case 'heal': {
			const amount = Math.min(HEALED_HEALTH * civilians, woundsOf(clan));
			return {amount, citizens: sharedOut(clan, 'health', amount, woundOf)};
		}
		case 'enlist':
			return {
				amount: civilians,
				citizens: clan.citizens.map(citizen => (citizen.kind === 'civilian' ? recruitOf('archer') : citizen)),
			};
	}
}

function woundOf({kind, health}: FighterState): number {
	return Math.max(0, FIGHTER_KINDS[kind].health - health);
}

export function woundsOf(clan: ClanState): number {
	return sumOf(livingOf(clan), woundOf);
}

/** Shares all of an amount among the living, in whole points and in proportion to their claims. */
function sharedOut(
	clan: ClanState,
	field: 'attack' | 'health',
	amount: number,
	claimOf: (fighter: FighterState) => number,
): CitizenState[] {
	let left = amount;
	let claims = sumOf(livingOf(clan), claimOf);
	return clan.citizens.map(citizen => {
		if (citizen.kind === 'civilian' || citizen.health === 0 || claims === 0) return citizen;
		const share = Math.round((left * claimOf(citizen)) / claims);
		left -= share;
		claims -= claimOf(citizen);
		return {...citizen, [field]: citizen[field] + share};
	});
}
