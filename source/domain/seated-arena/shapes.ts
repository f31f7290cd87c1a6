import * as z from 'zod';
import {ABILITY_NAMES} from '../arena/abilities.js';
import {arenaShapes, boutShape, gearShape} from '../arena/shapes.js';
import {seatShape} from '../seats.js';
import {pairShape, type Shaped, sideShape, smallCount, type TypesOf} from '../shapes.js';
import {MOVES} from './moves.js';
import {MOST_ITEMS} from './numbers.js';

const abilities = boutShape.shape.abilities.def.items[0];
const potion = gearShape.options[2];
const drink = z.object({item: potion, lastRound: smallCount});
const seats = pairShape(seatShape);
const rolls = z.array(smallCount.min(1)).length(ABILITY_NAMES.length);
const items = z.array(gearShape).max(MOST_ITEMS);
const stance = z.object({move: z.enum(MOVES), cheered: z.boolean()});
/** Nothing is asked at `swing`, which lasts from a move to the end of its turn. */
const step = z.enum(['place', 'draft', 'arm', 'fight', 'swing']);

/** The Arena's own view, so that its scene, panels and words serve. An ability that is still to be placed is 0. */
const view = arenaShapes.view.extend({
	seats,
	step,
	turn: sideShape,
	/** Who places and drafts first in this battle. */
	opener: sideShape,
	/** The numbers that both players place, highest first. */
	rolls,
	table: items,
	/** Potions kept for the battle. One that is drunk joins the gear, with its last round as its `rounds`. */
	flasks: pairShape(z.array(potion).max(MOST_ITEMS)),
	/** Each player's latest. Its effects are part of the bout's abilities until their next turn. */
	stances: pairShape(stance),
});

const event = z.discriminatedUnion('type', [
	...arenaShapes.event.options,
	z.object({type: z.literal('rolled'), rolls, opener: sideShape}),
	z.object({type: z.literal('turn'), step, seat: sideShape}),
	z.object({type: z.literal('place'), player: sideShape, ability: z.enum(ABILITY_NAMES), value: smallCount}),
	z.object({type: z.literal('table'), items}),
	z.object({type: z.literal('keep'), player: sideShape, item: potion}),
	// The second player's turn of a round; the first's comes with the round itself.
	z.object({type: z.literal('ready'), player: sideShape, abilities}),
	z.object({type: z.literal('move'), player: sideShape, stance, abilities, drink: drink.nullable()}),
]);

const options = z.object({players: arenaShapes.options.shape.players, seats});

export const seatedArenaShapes = {options, view, event, result: arenaShapes.result, state: view};

export type SeatedArenaTypes = TypesOf<typeof seatedArenaShapes>;
export type SeatedArenaView = SeatedArenaTypes['view'];
export type SeatedArenaEvent = SeatedArenaTypes['event'];
export type Potion = Shaped<typeof potion>;
