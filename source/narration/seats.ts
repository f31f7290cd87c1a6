import {againstComputer, type Seat} from '../domain/seats.js';
import {capitalised} from '../domain/words.js';
import {type Line, textOf} from './line.js';
import {spelledOut} from './spelled-out.js';

/** A choice of a seated game with what it would do, for the menu and for line mode alike. */
export type Option = {readonly id: string; readonly label: string; readonly facts: Line; readonly note: string};

export const SEAT_LABELS: Readonly<Record<Seat, string>> = {
	person: 'Person',
	best: 'Computer',
	random: 'Easy computer',
};

/** Who plays in the Arena or Clan War, as both set-ups offer it. */
export const WAYS_TO_PLAY = [
	{id: 'watch', label: 'Watch', note: 'The dice decide everything'},
	{id: 'computer', label: 'Against the computer', note: 'You make the choices of one side'},
	{id: 'friends', label: 'Against friends', note: 'Take turns at this keyboard'},
] as const;

export type WayToPlay = (typeof WAYS_TO_PLAY)[number]['id'];

export function seatsFor(way: WayToPlay, sides: number): Seat[] {
	return againstComputer(sides).map(seat => (way === 'friends' ? 'person' : seat));
}

/** The notes are left out when the same kind of question has just been asked. */
export function optionsInWords(options: readonly Option[], withNotes: boolean): string[] {
	return options.map(({id, label, facts, note}) => {
		const parts = [textOf(facts).trimEnd().replaceAll(' · ', ', '), withNotes ? note : ''].filter(part => part !== '');
		const name = id === label.toLowerCase() ? label : `${id}: ${label}`;
		return `  ${[name, ...parts.map(part => capitalised(spelledOut(part)))].join('. ')}.`;
	});
}
