import * as z from 'zod';
import {boutEventShapes, boutShape, gearShape, playerShape, weaponShape} from '../arena/shapes.js';
import {clanShapes} from '../clans/shapes.js';
import {count, pairShape, type Shaped, smallCount, textShape, type TypesOf} from '../shapes.js';
import {ACTS} from './content/acts.js';
import {ORDER_IDS, TACTIC_IDS} from './content/commands.js';
import {DIFFICULTIES} from './content/difficulties.js';
import {FOE_IDS, MINION_IDS} from './content/foes.js';
import {KNIGHT_IDS} from './content/knights.js';
import {MOVE_IDS} from './content/moves.js';
import {MOST_STORED} from './content/perks.js';
import {RECRUIT_IDS} from './content/recruits.js';
import {RELIC_IDS} from './content/relics.js';
import {CHAMPION_IDS, RIVAL_CLAN_IDS} from './content/rivals.js';

const act = z.int().min(1).max(ACTS.length);
const level = z.int().min(1).max(20);
const foeHealth = count.max(99);
const difficulty = z.int().min(1).max(DIFFICULTIES.length);
const relic = z.enum(RELIC_IDS);
const relics = z.array(relic).max(RELIC_IDS.length);
const verb = z.enum(['strike', 'guard', 'flee', 'rally']);

/** `stored` is added to the next Strike; `last` is the verb before this one in the fight. */
const knight = z.object({
	id: z.enum(KNIGHT_IDS),
	health: smallCount,
	maxHealth: smallCount,
	stored: count.max(MOST_STORED),
	last: verb.nullable(),
});

/** A minion or a phase of the boss. `step` is its place in its moves, and `rage` is added to its hits. */
const foe = z.object({
	kind: z.enum(FOE_IDS),
	level,
	health: foeHealth,
	maxHealth: foeHealth,
	step: count.max(7),
	rage: smallCount,
});

const intent = z.object({move: z.enum(MOVE_IDS), amount: smallCount});
const reward = z.object({gold: count, relic: relic.nullable()});
const door = z.object({kind: z.enum(MINION_IDS), level, health: foeHealth, reward});
const doors = z.array(door).max(2);

const fight = z.object({
	foe,
	intent,
	/** What takes the foe's place when it dies: a macaron's other half, or the boss's later phases. */
	next: z.array(foe).max(5),
	reward,
	/** What Rally would deal: 0 in a raid, and once it is used. */
	rally: smallCount,
});

/** `depth` counts the fights begun, and `doors` is empty during one. */
const raid = z.object({depth: smallCount, pouch: count, doors});
const raidRecord = z.object({ending: z.enum(['home', 'fled', 'fallen', 'cleared']), depth: smallCount, gold: count});

const roster = z.record(z.enum(RECRUIT_IDS), smallCount);

/** All that carries over from one act to the next. */
const holdings = z.object({gold: count, knight, relics, roster, champion: playerShape});

/** `id` is also the id of the choice that buys it. */
const sale = {id: textShape, price: count, soldOut: z.boolean()};
const offer = z.discriminatedUnion('kind', [
	z.object({kind: z.literal('recruit'), ...sale, recruit: z.enum(RECRUIT_IDS)}),
	z.object({kind: z.literal('gear'), ...sale, gear: gearShape}),
	z.object({kind: z.literal('weapon'), ...sale, weapon: weaponShape}),
	z.object({kind: z.literal('relic'), ...sale, relic}),
]);

/** `bought` holds the ids of what can still be undone, the latest last. */
const camp = z.object({offers: z.array(offer).max(12), bought: z.array(textShape).max(200)});

const rival = z.object({
	champion: z.enum(CHAMPION_IDS),
	player: playerShape,
	clan: z.enum(RIVAL_CLAN_IDS),
	archers: smallCount,
	barbarians: smallCount,
	unscouted: smallCount,
});

const duelOutcome = z.enum(['won', 'lost', 'drawn']);
const warOutcome = z.enum(['won', 'lost']);

/** One act on the map: its rival, and its outcomes so far. */
const chapter = z.object({
	rival,
	raid: raidRecord.nullable(),
	duel: duelOutcome.nullable(),
	war: warOutcome.nullable(),
});

// The player is side 0 of a duel and clan 0 of a war.
const tactic = z.enum(TACTIC_IDS);
const order = z.enum(ORDER_IDS);
const duel = z.object({bout: boutShape, tactic: tactic.nullable()});
const war = z.object({field: clanShapes.view, benched: pairShape(smallCount), order: order.nullable()});

/** In the order of play. The boss has a `map` and a `fight` too; `won` and `lost` end the run. */
// prettier-ignore
const phase = z.enum([
	'map', 'fight', 'doors', 'raidOver', 'camp',
	'duelReady', 'duel', 'tactic', 'duelOver',
	'warReady', 'war', 'order', 'warOver',
	'won', 'lost',
]);

const view = holdings.extend({
	phase,
	difficulty,
	/** Stays at the last act for the boss. */
	act,
	step: z.enum(['raid', 'camp', 'duel', 'war', 'boss']),
	acts: z.array(chapter).length(ACTS.length),
	/** Fights won in raids. */
	victories: count,
	// Each of these stays in view from its start until the next step begins.
	raid: raid.nullable(),
	fight: fight.nullable(),
	camp: camp.nullable(),
	duel: duel.nullable(),
	war: war.nullable(),
});

const event = z.discriminatedUnion('type', [
	z.object({type: z.literal('actBegins'), act, knight}),
	z.object({type: z.literal('bossLooms'), knight}),
	// `depth` is 0 for the boss.
	z.object({type: z.literal('encounter'), depth: smallCount, fight, knight}),
	// The knight's half of a turn. `damage` is dealt to the foe, as even a Guard may do with a relic.
	z.object({type: z.literal('verb'), verb, damage: smallCount, knight, foe, rally: smallCount}),
	// The foe's half. `damage` is what the knight took, after `blocked`; `healed` is what the foe got back.
	z.object({
		type: z.literal('foeMove'),
		move: intent.shape.move,
		damage: smallCount,
		blocked: smallCount,
		healed: smallCount,
		knight,
		foe,
	}),
	z.object({type: z.literal('intent'), intent, foe}),
	// `healed` is what the knight got back.
	z.object({type: z.literal('slain'), healed: smallCount, knight}),
	z.object({type: z.literal('nextForm'), fight}),
	z.object({type: z.literal('spoils'), reward, pouch: count, relics, victories: count}),
	z.object({type: z.literal('doors'), doors}),
	// `record.gold` came home and `lost` did not; `gold` is the new total.
	z.object({type: z.literal('raidOver'), record: raidRecord, lost: count, gold: count}),

	z.object({type: z.literal('camp'), camp, knight}),
	z.object({type: z.literal('bought'), offer, camp, holdings}),
	z.object({type: z.literal('undone'), offer, camp, holdings}),

	z.object({type: z.literal('duelBegins'), bout: boutShape}),
	z.object({type: z.literal('bout'), event: z.discriminatedUnion('type', boutEventShapes)}),
	z.object({type: z.literal('bell')}),
	z.object({type: z.literal('tactic'), tactic, bout: boutShape}),
	z.object({type: z.literal('duelOver'), outcome: duelOutcome, purse: count, holdings}),

	z.object({type: z.literal('warBegins'), war}),
	z.object({type: z.literal('clans'), event: clanShapes.event}),
	z.object({type: z.literal('horn')}),
	z.object({type: z.literal('order'), order, field: clanShapes.view, holdings}),
	z.object({type: z.literal('warOver'), outcome: warOutcome, purse: count, holdings}),

	z.object({type: z.literal('runOver'), won: z.boolean(), score: count}),
]);

const options = z.object({knight: knight.shape.id, difficulty});

const result = options.extend({
	finished: z.boolean(),
	won: z.boolean(),
	score: count,
	/** How far the run has come. */
	act,
	step: view.shape.step,
	victories: count,
	duelsWon: count,
	warsWon: count,
	relics,
});

/** `world` seeds all that no choice can change; `arrival` is the view on entering camp, from which undo starts. */
const state = z.object({view, world: textShape, arrival: view.nullable()});

export const campaignShapes = {options, view, event, result, state};

export type CampaignTypes = TypesOf<typeof campaignShapes>;
export type CampaignView = CampaignTypes['view'];
export type CampaignEvent = CampaignTypes['event'];
export type Chapter = Shaped<typeof chapter>;
export type Door = Shaped<typeof door>;
export type Fight = Shaped<typeof fight>;
export type Foe = Shaped<typeof foe>;
export type Holdings = Shaped<typeof holdings>;
export type Intent = Shaped<typeof intent>;
export type KnightView = Shaped<typeof knight>;
export type Offer = Shaped<typeof offer>;
export type RaidRecord = Shaped<typeof raidRecord>;
export type Reward = Shaped<typeof reward>;
export type Rival = Shaped<typeof rival>;
export type Roster = Shaped<typeof roster>;
export type Verb = Shaped<typeof verb>;
export type War = Shaped<typeof war>;
