import {stands} from '../clans/roster.js';
import type {Choice, Prompt} from '../game.js';
import {itemAt} from '../lists.js';
import {capitalised} from '../words.js';
import {jobsFor} from './jobs.js';
import {type Recruit, RECRUITS} from './numbers.js';
import type {SeatedClanView} from './shapes.js';

export function affordableFor({prices, purses}: SeatedClanView, place: number): Recruit[] {
	return RECRUITS.filter(kind => prices[kind] <= itemAt(purses, place));
}

export function standingIn({clans}: SeatedClanView): number[] {
	return [...clans.keys()].filter(place => stands(itemAt(clans, place)));
}

export function targetsIn(view: SeatedClanView): number[] {
	return standingIn(view).filter(place => place !== view.turn);
}

/** A target goes by its place, counted from 1. */
export function targetId(place: number): string {
	return String(place + 1);
}

export function promptFor(view: SeatedClanView): Prompt | undefined {
	if (standingIn(view).length <= 1) return undefined;
	const {step, turn: seat, clans} = view;
	const clan = itemAt(clans, seat);
	const asking = (question: string, choices: Choice[]): Prompt => ({
		id: step,
		text: `${clan.name}, ${question}? `,
		choices,
		seat,
	});
	switch (step) {
		case 'hire':
			return asking('whom do you hire', affordableFor(view, seat).map(byInitial));
		case 'work':
			return asking('what do your civilians do', jobsFor(clan).map(byInitial));
		default:
			return asking(
				'whom do you attack',
				targetsIn(view).map(place => ({id: targetId(place), label: itemAt(clans, place).name})),
			);
	}
}

function byInitial(id: string): Choice {
	return {id, label: capitalised(id), words: [id.charAt(0)]};
}
