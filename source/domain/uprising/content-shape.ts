// The one schema of the content, built-in or from a pack.

import * as z from 'zod';
import {ABILITY_NAMES} from '../arena/abilities.js';
import {gearShape, weaponShape} from '../arena/shapes.js';
import {nameShape, type Shaped, textShape} from '../shapes.js';
import {LANES, LARGEST_SPRITE, MOST_ENTRIES, MOST_FOLLOWERS} from './entries.js';
import {effectsShape, idShape, outcomesShape, rulesShape} from './rule-shapes.js';
import {FAMILIES, MOST_STATED, RARITIES} from './vocabulary.js';

const positive = z.int().min(1).max(MOST_STATED);
const whole = z.int().min(0).max(MOST_STATED);
const actNumber = z.int().min(1).max(3);

/** A picture of its own, as rows of letters, or the id of a built-in entry whose picture it borrows. */
const pictured = {
	name: nameShape,
	sprite: z
		.array(
			z
				.string()
				.regex(/^[A-Za-z.]+$/, 'a row of a sprite holds only letters and dots')
				.max(LARGEST_SPRITE.width),
		)
		.min(1)
		.max(LARGEST_SPRITE.height)
		.optional(),
	looks: idShape.optional(),
};

/** Without a rarity, an entry is never offered. `build` names the style of play that it belongs to. */
const offered = {rarity: z.enum(RARITIES).optional(), build: idShape.optional()};

const tradeShape = z.strictObject({
	...pictured,
	...offered,
	family: z.enum(FAMILIES),
	/** Its call does not use up the turn's call. */
	quick: z.boolean().optional(),
	/** It can be called once in a fight. */
	once: z.boolean().optional(),
	rules: rulesShape.min(1),
});

const relicShape = z.strictObject({
	...pictured,
	...offered,
	rules: rulesShape.optional(),
	whenFound: outcomesShape.optional(),
});

const status = z.strictObject({
	name: nameShape,
	/** The word for giving it, if that is not its name. */
	command: nameShape.optional(),
	/** It is given to foes unless an effect says otherwise. */
	harmful: z.boolean().optional(),
	/** Its stacks count turns, so neither promotion nor a war scales them. */
	timed: z.boolean().optional(),
	rules: rulesShape,
});

const foe = {
	...pictured,
	/** In order, and then over again. */
	moves: z
		.array(z.strictObject({name: nameShape, do: effectsShape}))
		.min(1)
		.max(12),
	rules: rulesShape.optional(),
};

/** Without an act, a minion appears only when it is summoned. */
const minionShape = z.strictObject({...foe, health: positive, act: actNumber.optional()});
const bossShape = z.strictObject({...foe, health: positive, greeting: textShape.optional()});

const lines = {greeting: textShape, boast: textShape, lament: textShape};
const abilities = z.record(z.enum(ABILITY_NAMES), z.int().min(0).max(99));
/** `hardiness` is its health in hundredths of the usual, which makes up for what its rule is worth. */
const champion = z.strictObject({...foe, ...lines, weapon: weaponShape, abilities, hardiness: positive});
const headcount = z.strictObject({archers: z.int().min(0).max(20), barbarians: z.int().min(1).max(20)});
const clan = z.strictObject({...foe, ...lines, armies: z.array(headcount).length(3)});

export const eventShape = z.strictObject({
	...pictured,
	text: textShape,
	/** Walking on is always possible too. */
	options: z
		.array(z.strictObject({label: nameShape, do: outcomesShape.min(1)}))
		.min(1)
		.max(3),
});

const knight = z.strictObject({
	name: nameShape,
	style: textShape,
	health: positive,
	strike: whole,
	guard: effectsShape,
	rules: rulesShape,
	clan: z.array(idShape).min(1).max(MOST_FOLLOWERS),
	relics: z.array(idShape).max(MOST_FOLLOWERS).optional(),
});

/** Each difficulty holds with all those before it. `foes` are rules that every foe has. */
const difficulty = z.strictObject({
	name: nameShape,
	you: rulesShape.optional(),
	foes: rulesShape.optional(),
	start: outcomesShape.optional(),
});

const row = z.strictObject({
	doors: z.array(z.enum(['minion', 'pair', 'elite', 'oven', 'captive', 'event'])).length(LANES),
	/** In hundredths of a foe's stated health and numbers. */
	power: positive,
	gold: whole,
	/** The chances, in a hundred, that an offer is rare or uncommon. */
	rare: whole,
	uncommon: whole,
});

const act = z.strictObject({
	name: nameShape,
	rows: z.array(row).min(1).max(8),
	/** What the rival champion gains, and the power of both rivals' rules. */
	training: abilities,
	stamina: whole,
	power: positive,
	/** The health of the rival clan's fighters, in hundredths of the usual. */
	hardiness: positive,
	/** For a duel that is won unharmed, and for a war. */
	purse: whole,
	prize: whole,
});

const ware = z.strictObject({gear: gearShape, act: actNumber.optional(), price: whole});

function table<Entry extends z.ZodType>(entry: Entry): z.ZodRecord<typeof idShape, Entry> {
	return z
		.record(idShape, entry)
		.refine(entries => Object.keys(entries).length <= MOST_ENTRIES, `a table holds at most ${MOST_ENTRIES} entries`);
}

export const contentShape = z.strictObject({
	/** Goes up with every change to the built-in content. Scores compare within one edition. */
	edition: positive,
	statuses: table(status),
	trades: table(tradeShape),
	relics: table(relicShape),
	knights: table(knight),
	/** What Guard does in a war, whoever the knight. */
	holdTheLine: effectsShape,
	minions: table(minionShape),
	elites: table(minionShape),
	bosses: table(bossShape),
	champions: table(champion),
	clans: table(clan),
	events: table(eventShape),
	wares: table(ware),
	difficulties: z.array(difficulty).min(1).max(20),
	acts: z.array(act).length(3),
	names: z.array(z.string().regex(/^[A-Z][a-z]{1,11}$/)).min(2 * MOST_FOLLOWERS),
});

export type Content = Shaped<typeof contentShape>;
export type Trade = Shaped<typeof tradeShape>;
export type Relic = Shaped<typeof relicShape>;
export type Status = Shaped<typeof status>;
export type Minion = Shaped<typeof minionShape>;
export type Boss = Shaped<typeof bossShape>;
export type RivalChampion = Shaped<typeof champion>;
export type RivalClan = Shaped<typeof clan>;
export type Foe = Minion | Boss | RivalChampion | RivalClan;
export type RoadEvent = Shaped<typeof eventShape>;
export type KnightKind = Shaped<typeof knight>;
export type Difficulty = Shaped<typeof difficulty>;
export type Act = Shaped<typeof act>;
export type RaidRow = Shaped<typeof row>;
export type Ware = Shaped<typeof ware>;
