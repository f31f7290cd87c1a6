import * as z from 'zod';
import {MAX_CLANS, plansProblem} from '../clans/plan.js';
import {clanShapes} from '../clans/shapes.js';
import {seatShape, seatsProblem} from '../seats.js';
import {count, smallCount, type TypesOf, without} from '../shapes.js';
import {JOBS, MOST_CITIZENS, RECRUITS} from './numbers.js';

const citizen = clanShapes.view.shape.clans.element.shape.citizens.element;
const citizens = z.array(citizen).min(1).max(MOST_CITIZENS);
const place = count.max(MAX_CLANS - 1);
const seats = z.array(seatShape).max(MAX_CLANS);
const prices = z.record(z.enum(RECRUITS), smallCount.min(1));
/** Nothing is asked at `done`, which lasts from a hire or a job to the next turn. */
const step = z.enum(['hire', 'work', 'attack', 'done']);

/** Clan War's own view, so that its scene, panels and words serve. */
const view = clanShapes.view.extend({
	seats,
	/** 0 during the muster. */
	round: smallCount,
	step,
	turn: place,
	/** Who hires first, and attacks first. */
	opener: place,
	/** Whom the clan has attacked, from the attack to the end of its turn. */
	target: place.nullable(),
	prices,
	purses: z.array(smallCount),
});

const event = z.discriminatedUnion('type', [
	...clanShapes.event.options,
	z.object({type: z.literal('market'), prices, opener: place}),
	z.object({type: z.literal('turn'), round: smallCount, step, seat: place}),
	z.object({type: z.literal('hire'), clan: place, citizen, purse: smallCount}),
	// `amount` is of attack forged, health healed or archers enlisted.
	z.object({type: z.literal('work'), clan: place, job: z.enum(JOBS), amount: count, citizens}),
	z.object({type: z.literal('capture'), clan: place, from: place, civilians: count.max(MOST_CITIZENS)}),
]);

const options = z
	.object({clans: z.array(z.string()), seats: z.array(seatShape)})
	.superRefine(
		without(
			({clans, seats}) =>
				plansProblem(clans.map(name => ({name, citizens: 1}))) ?? seatsProblem(seats.length, clans.length, 'clan'),
		),
	);

export const seatedClanShapes = {options, view, event, result: clanShapes.result, state: view};

export type SeatedClanTypes = TypesOf<typeof seatedClanShapes>;
export type SeatedClanView = SeatedClanTypes['view'];
export type SeatedClanEvent = SeatedClanTypes['event'];
