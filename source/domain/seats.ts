import * as z from 'zod';
import {counted} from './words.js';

export const SEAT_KINDS = ['person', 'best', 'random'] as const;

/** Who makes the choices of one player or clan: someone who is asked, or one of two bots. */
export type Seat = (typeof SEAT_KINDS)[number];

export const seatShape = z.enum(SEAT_KINDS);

export function seatsProblem(seats: number, sides: number, noun: 'player' | 'clan'): string | undefined {
	return seats === sides ? undefined : `${counted(sides, noun)} need ${counted(sides, 'seat')}, not ${seats}`;
}

/** A person in the first seat, and the computer at its best in the others. */
export function againstComputer(sides: number): Seat[] {
	return Array.from({length: sides}, (_, place) => (place === 0 ? 'person' : 'best'));
}
