// Citizens as plain data, and the questions that panels, scenes and odds ask of it.

import {sumOf} from '../lists.js';
import {Archer, Barbarian, type Citizen, Civilian, Conscript, Fighter, fighterOf} from './citizens.js';
import type {CitizenState, ClanState, FighterState, Muster} from './shapes.js';

export function citizenState(citizen: Citizen | Conscript): CitizenState {
	if (citizen instanceof Conscript) return citizenState(citizen.asFighter());
	if (!(citizen instanceof Fighter)) return {kind: 'civilian'};
	const kind = citizen instanceof Barbarian ? 'barbarian' : 'archer';
	return {kind, health: citizen.getCurrentHealth(), attack: citizen.getCurrentAttack()};
}

export function restoreCitizen(state: CitizenState): Citizen {
	if (state.kind === 'civilian') return new Civilian();
	return fighterOf(state.kind, state.health, state.attack);
}

/** A new citizen for each letter: A for an archer, B for a barbarian, C for a civilian. */
export function citizensFromLetters(letters: string): Citizen[] {
	return Array.from(letters, letter => {
		if (letter === 'C') return new Civilian();
		return letter === 'A' ? new Archer() : new Barbarian();
	});
}

/** Living and dead alike, in roster order. */
export function fightersOf(clan: ClanState): FighterState[] {
	return clan.citizens.filter(citizen => citizen.kind !== 'civilian');
}

export function livingOf(clan: ClanState): FighterState[] {
	return fightersOf(clan).filter(fighter => fighter.health > 0);
}

export function stands(clan: ClanState): boolean {
	return clan.citizens.some(citizen => citizen.kind !== 'civilian' && citizen.health > 0);
}

export function civiliansOf(clan: ClanState): number {
	return clan.citizens.length - fightersOf(clan).length;
}

export function healthOf(clan: ClanState): number {
	return sumOf(fightersOf(clan), fighter => fighter.health);
}

export function powerOf(clan: ClanState): number {
	return sumOf(livingOf(clan), fighter => fighter.attack);
}

/** What the survivors of an attack have gained, whatever was lost with the fallen. */
export function powerGained(before: ClanState, after: ClanState): number {
	const attackOf = (clan: ClanState): number => sumOf(fightersOf(clan), fighter => fighter.attack);
	return attackOf(after) - attackOf(before);
}

export type Losses = {readonly health: number; readonly fighters: number; readonly survivors: number};

export function lossesBetween(before: ClanState, after: ClanState): Losses {
	const survivors = livingOf(after).length;
	return {health: healthOf(before) - healthOf(after), fighters: livingOf(before).length - survivors, survivors};
}

export function musterOf(clan: ClanState): Muster {
	const fighters = fightersOf(clan);
	return {health: fighters.map(fighter => fighter.health), attack: fighters.map(fighter => fighter.attack)};
}

export function withMuster<Roster extends ClanState>(clan: Roster, {health, attack}: Muster): Roster {
	let place = -1;
	const citizens = clan.citizens.map(citizen => {
		if (citizen.kind === 'civilian') return citizen;
		place++;
		return {kind: citizen.kind, health: health[place] ?? citizen.health, attack: attack[place] ?? citizen.attack};
	});
	return {...clan, citizens};
}
