import * as z from 'zod';
import {playerShape, weaponShape} from '../arena/shapes.js';
import {count, nameShape, pairShape, type Shaped, smallCount, type TypesOf, without} from '../shapes.js';
import {contentShape} from './content-shape.js';
import {LANES, MOST_ENTRIES, MOST_FOLLOWERS} from './entries.js';
import {HIGHEST_RANK, LARGEST_HAND, MOST_EAGER, MOST_FOES, MOST_TURNS} from './numbers.js';
import {optionsProblem} from './references.js';
import {idShape} from './rule-shapes.js';
import {FAMILIES, FIGHT_KINDS} from './vocabulary.js';

const number = count.max(2 ** 31);
const ids = z.array(idShape).max(4 * MOST_ENTRIES);
const tally = z.record(idShape, number);
/** A follower's number, which is its own for the whole run. */
const followerId = number;
const followerIds = z.array(followerId).max(MOST_FOLLOWERS);
/** 0 is your side; the foes follow, front first. */
const who = count.max(MOST_FOES);

const follower = z.object({
	id: followerId,
	name: nameShape,
	trade: idShape,
	rank: count.max(HIGHEST_RANK),
	/** How often it has been passed over since it was last called. */
	eager: count.max(MOST_EAGER),
	growth: number,
});

const unit = z.object({
	/** The knight's id on your side, whoever fights. */
	kind: idShape,
	health: number,
	maxHealth: number.min(1),
	/** Stacks by status. None is 0. */
	statuses: tally,
	/** In hundredths of its stated numbers. */
	power: number,
	/** The place of its next move. */
	move: smallCount,
});

const troop = z.object({
	/** Nothing for your champion, who always marches, and for the rival's fighters. */
	follower: followerId.nullable(),
	kind: z.enum(['archer', 'barbarian']),
	health: number,
	maxHealth: number.min(1),
	attack: number,
});

const swingRolls = z.object({striking: smallCount, avoidance: smallCount, weapon: smallCount});

const position = z.object({
	kind: z.enum(FIGHT_KINDS),
	turn: count.max(MOST_TURNS),
	us: unit,
	/** The fallen keep their places. */
	foes: z.array(unit).min(1).max(MOST_FOES),
	/** Who has stepped forward this turn, and which of them have been called. */
	hand: followerIds.max(LARGEST_HAND),
	called: followerIds,
	/** Who has yet to step forward before the clan is shuffled again, in no order. */
	pile: followerIds,
	/** Who is out for the rest of the fight. */
	spent: followerIds,
	callsLeft: number,
	/** How many are about to step forward. */
	draws: z.int().min(-1e6).max(1e6),
	/** Your hits and damage so far this turn. */
	hits: number,
	dealt: number,
	forbidden: z.array(z.enum(['guard', 'flee'])).max(2),
	/** The statuses that do not fade, on your side and on the foes'. */
	kept: pairShape(ids),
	/** In a duel: the two champions, and this round's dice for each of their swings. */
	players: pairShape(playerShape).nullable(),
	swings: pairShape(z.array(swingRolls).max(2)),
	/** In a war: the two armies, and each fighter's roll for this round, in hundredths of the most that it can lose. */
	armies: pairShape(z.array(troop).max(40)),
	exposure: pairShape(z.array(count.max(100)).max(40)),
	/** Who fell while leading. */
	mourned: followerIds,
	/** The turns that are over, and the most stacks, hits and calls that were reached. */
	past: z.array(z.object({called: followerIds, dealt: number})).max(MOST_TURNS),
	peaks: tally,
	outcome: z.enum(['won', 'lost', 'fled']).nullable(),
});

/** All of a run that a call or a potion can change. */
const holdings = z.object({
	maxHealth: number.min(1),
	gold: number,
	clan: z.array(follower).min(1).max(MOST_FOLLOWERS),
	relics: z.array(z.object({id: idShape, growth: number})).max(MOST_ENTRIES),
	potions: ids,
});

const fight = position.extend({
	/** How things stood before the calls that can still be undone: those since anyone last stepped forward. */
	undo: z.object({fight: position, run: holdings}).nullable(),
});

const door = z.discriminatedUnion('kind', [
	z.object({
		kind: z.enum(['minions', 'elite']),
		foes: ids.min(1).max(MOST_FOES),
		power: number,
		gold: number,
		/** That of the followers who are offered after it; any, if there is none. */
		family: z.enum(FAMILIES).optional(),
	}),
	z.object({kind: z.literal('oven')}),
	z.object({kind: z.literal('captive'), trade: idShape, rank: follower.shape.rank}),
	z.object({kind: z.literal('event'), event: idShape}),
]);

/** Where a camp's stall has it, among how many. That stays the same as its neighbours are sold. */
const shelf = z.object({place: z.int().min(0).max(11), of: z.int().min(1).max(12)}).optional();
const offer = z.discriminatedUnion('kind', [
	z.object({kind: z.literal('follower'), follower, price: number, shelf}),
	z.object({kind: z.enum(['relic', 'ware']), id: idShape, price: number, shelf}),
	z.object({kind: z.literal('weapon'), weapon: weaponShape, price: number, shelf}),
]);
const offers = z.array(offer).max(12);

/** A choice that is waiting: one of some offers, or the follower to whom something is done. Any can be declined. */
const pick = z.discriminatedUnion('kind', [
	z.object({kind: z.literal('offers'), offers: offers.min(1)}),
	z.object({kind: z.enum(['promote', 'dismiss', 'copy']), price: number}),
]);

const biggestTurn = z.object({
	damage: number,
	foe: idShape,
	act: smallCount,
	names: z.array(nameShape).max(MOST_FOLLOWERS),
});
const service = z.object({name: nameShape, trade: idShape, calls: number, damage: number});
const departure = z.object({name: nameShape, trade: idShape, why: z.enum(['lost', 'dismissed']), act: smallCount});

/** What the ending tells, and what feats are judged by. */
const story = z.object({
	/** Fights won by kind, and the most that was reached of each status and of hits, calls, followers and gold. */
	wins: tally,
	peaks: tally,
	/** Against minions, elites and the boss; a war's numbers are scaled. */
	biggestTurn: biggestTurn.nullable(),
	/** The biggest turn of the first fight. */
	firstFight: number.nullable(),
	/** By follower's number: its calls, and the damage of the knight's turns in which it was called. */
	service: z.record(z.string().regex(/^\d{1,10}$/), service),
	departed: z.array(departure).max(1000),
});

const STAGES = ['raid', 'camp', 'duel', 'war', 'lastCamp', 'boss'] as const;

const run = z.object({
	knight: idShape,
	difficulty: smallCount.min(1),
	/** Each act's doors, row by row, and its rivals. */
	route: z
		.array(z.object({doors: z.array(z.array(door).length(LANES)).min(1).max(8), champion: idShape, clan: idShape}))
		.length(3),
	boss: idShape,
	act: smallCount.min(1).max(3),
	stage: z.enum(STAGES),
	/** The lane taken in each row of this act. */
	path: z.array(count.max(LANES - 1)).max(8),
	phase: z.enum(['doors', 'oven', 'event', 'fight', 'aftermath', 'pick', 'camp', 'won', 'lost']),
	/** The knight's, as of the last fight's end. */
	health: number,
	...holdings.shape,
	candles: smallCount,
	nextFollower: followerId,
	champion: playerShape,
	/** The relics that were offered last. */
	recent: ids,
	picks: z.array(pick).max(1000),
	stall: offers,
	/** What has been done at this camp, each of which can be done once. */
	served: z.array(z.enum(['promote', 'dismiss'])).max(2),
	story,
});

/** Whose rule fired. A follower's `id` is its trade, and a difficulty's is its number. */
const source = z.object({
	kind: z.enum(['follower', 'relic', 'status', 'knight', 'foe', 'difficulty']),
	id: z.string().regex(/^\w{1,32}$/),
	who,
	follower: followerId.optional(),
});

/** Every event carries the parts of the run and of the fight that have changed since the one before. */
const changes = {run: run.partial().optional(), fight: fight.partial().nullable().optional()};

function eventOf<const Type extends string, Fields extends z.ZodRawShape>(
	type: Type | readonly Type[],
	fields: Fields,
): z.ZodObject<{type: z.ZodLiteral<Type>} & Fields & typeof changes> {
	return z.object({type: z.literal([type].flat() as Type[]), ...fields, ...changes});
}

const signed = z
	.int()
	.min(-(2 ** 31))
	.max(2 ** 31);

const event = z.discriminatedUnion('type', [
	eventOf(['actBegan', 'crossroads', 'entered', 'camped', 'offered', 'declined', 'paused', 'runOver'], {}),
	eventOf('choseOption', {option: smallCount}),
	eventOf('gained', {offer}),
	eventOf('promoted', {followers: followerIds}),
	eventOf('departed', {follower, why: departure.shape.why}),
	eventOf(['gold', 'health', 'maxHealth', 'candles'], {change: signed}),
	eventOf('trained', {ability: playerShape.shape.basic.keyof(), amount: number}),

	eventOf(['fightBegan', 'turnBegan', 'steppedForward', 'rallied', 'undone', 'fightOver', 'powerGained'], {}),
	eventOf(['called', 'swallowed'], {follower: followerId}),
	eventOf('drank', {ware: idShape}),
	eventOf('acted', {act: z.enum(['strike', 'guard', 'flee'])}),
	eventOf('moved', {who, move: smallCount}),
	/** `depth` is 1 for the first link of a chain. */
	eventOf('triggered', {source, depth: smallCount}),
	/** `amount` is what got through, and `wasted` what was too much for a limit or an army's fighter; `attack` tells a Strike, swing or charge from any other hit. */
	eventOf('hit', {from: who, to: who, amount: number, blocked: number, wasted: number, attack: z.boolean()}),
	eventOf('missed', {from: who}),
	eventOf(['hurt', 'healed'], {who, amount: number}),
	eventOf('status', {who, status: idShape, change: signed, faded: z.boolean()}),
	eventOf(['fell', 'left', 'summoned'], {who}),
	eventOf('grew', {source, amount: number}),
	/** A rule of the fight was bent: calls, draws, or what is kept or forbidden. */
	eventOf('bent', {verb: z.enum(['draw', 'scare', 'callAgain', 'keep', 'forbid'])}),
]);

/** The options that a summary keeps. */
const summaryOptions = z.object({
	knight: idShape,
	difficulty: smallCount.min(1),
	/** Trades and relics that no feat has yet brought into the game. */
	withheld: ids,
	/** The names of the packs, and of any head start, that changed the content. */
	packs: z.array(nameShape).max(100),
});

const options = summaryOptions.extend({content: contentShape}).superRefine(without(optionsProblem));
const state = z.object({run, fight: fight.nullable()});
const view = state.extend({content: contentShape});

const result = z.object({
	finished: z.boolean(),
	won: z.boolean(),
	score: number,
	edition: number,
	knight: idShape,
	knightName: nameShape,
	difficulty: smallCount,
	act: smallCount,
	stage: z.enum(STAGES),
	candles: smallCount,
	/** The ids of the trades and relics held at the end. */
	trades: ids,
	relics: ids,
	wins: tally,
	peaks: tally,
	biggestTurn: number,
	firstFight: number,
	departed: number,
});

export const fightShape = fight;
export const uprisingShapes = {options, summaryOptions, view, event, result, state};

export type UprisingTypes = TypesOf<typeof uprisingShapes>;
export type UprisingOptions = UprisingTypes['options'];
export type UprisingView = UprisingTypes['view'];
/** All of a view that outlasts a fight. */
export type RunView = Pick<UprisingView, 'content' | 'run'>;
export type UprisingEvent = UprisingTypes['event'];
export type UprisingResult = UprisingTypes['result'];
export type UprisingState = UprisingTypes['state'];
export type Run = Shaped<typeof run>;
export type Fight = Shaped<typeof fight>;
export type Unit = Shaped<typeof unit>;
export type Troop = Shaped<typeof troop>;
export type Follower = Shaped<typeof follower>;
export type Door = Shaped<typeof door>;
export type Offer = Shaped<typeof offer>;
export type PendingPick = Shaped<typeof pick>;
export type Story = Shaped<typeof story>;
export type Source = Shaped<typeof source>;
