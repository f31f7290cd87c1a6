import * as z from 'zod';
import {count, nameShape, pairShape, type Shaped, type TypesOf, without} from '../shapes.js';
import {MAX_CITIZENS, MAX_CLANS, MIN_CLANS, plansProblem} from './plan.js';

const fighter = z.object({kind: z.enum(['archer', 'barbarian']), health: count, attack: count});
const citizen = z.discriminatedUnion('kind', [z.object({kind: z.literal('civilian')}), fighter]);

const clanShape = z.object({name: nameShape, citizens: z.array(citizen).min(1).max(MAX_CITIZENS)});

/** The health and attack of every fighter of a clan, living or dead, in roster order. */
const musterShape = z.object({health: z.array(count), attack: z.array(count)});

/** A clan's place in the view, which it keeps when others are wiped out. */
const place = count.max(MAX_CLANS - 1);

const view = z.object({
	attacks: count,
	clans: z
		.array(clanShape.extend({wipedOut: z.boolean()}))
		.min(MIN_CLANS)
		.max(MAX_CLANS),
});

const event = z.discriminatedUnion('type', [
	z.object({type: z.literal('muster')}),
	// `after` holds the attacker and then the defender, wounded and with the power that they gained.
	z.object({type: z.literal('attack'), number: count, attacker: place, defender: place, after: pairShape(musterShape)}),
	z.object({type: z.literal('wipedOut'), clan: place}),
	z.object({type: z.literal('warOver'), winner: place.nullable()}),
]);

const options = z.object({
	clans: z
		.array(z.object({name: z.string(), citizens: z.union([z.int(), z.string()])}))
		.superRefine(without(plansProblem)),
});

const result = z.object({finished: z.boolean(), attacks: count, winner: nameShape.nullable()});
const state = z.object({attacks: count, clans: z.array(clanShape).min(MIN_CLANS).max(MAX_CLANS)});

export const clanShapes = {options, view, event, result, state};

export type ClanTypes = TypesOf<typeof clanShapes>;
export type ClanView = ClanTypes['view'];
export type ClanEvent = ClanTypes['event'];
export type FighterState = Shaped<typeof fighter>;
export type CitizenState = Shaped<typeof citizen>;
export type ClanState = Shaped<typeof clanShape>;
export type Muster = Shaped<typeof musterShape>;
