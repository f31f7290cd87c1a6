// A new run: its clan, and the whole of its route, which is in plain view from the start.

import type {PlayerState} from '../../arena/shapes.js';
import {type Dice, pick, shuffled} from '../../dice.js';
import {itemAt} from '../../lists.js';
import {Draft} from '../draft.js';
import {type Content, entryOf, type Minion, type RaidRow, type Table} from '../entries.js';
import {CANDLES, PAIR_POWER, STARTING_GOLD} from '../numbers.js';
import type {Door, Run, UprisingOptions, UprisingView} from '../shapes.js';
import {FAMILIES} from '../vocabulary.js';
import {drawEntry, type Luck, newFollower, type RarityOdds} from './offers.js';

const CHAMPION: PlayerState = {
	name: 'Your champion',
	basic: {strength: 14, constitution: 14, dexterity: 14, charisma: 13},
	gear: [],
	weapon: 'axe',
};
const CAPTIVE_ODDS: RarityOdds = {rare: 30, uncommon: 70};
const ELITE_GOLD = 1.5;
const PAIR_GOLD = 1.3;

export function openingView({knight, difficulty, content}: UprisingOptions, luck: Luck): UprisingView {
	const {dice} = luck;
	const {health, clan} = entryOf(content.knights, knight);
	const champion = dealerOf(Object.keys(content.champions), dice);
	const rivalClan = dealerOf(Object.keys(content.clans), dice);
	const event = dealerOf(Object.keys(content.events), dice);
	const run: Run = {
		knight,
		difficulty,
		route: content.acts.map((_, place) => ({
			doors: doorsOf(content, place + 1, event, luck),
			champion: champion(),
			clan: rivalClan(),
		})),
		boss: pick(Object.keys(content.bosses), dice),
		act: 1,
		stage: 'raid',
		path: [],
		phase: 'doors',
		health,
		maxHealth: health,
		gold: STARTING_GOLD,
		candles: CANDLES,
		clan: [],
		nextFollower: 0,
		relics: [],
		champion: CHAMPION,
		potions: [],
		recent: [],
		picks: [],
		stall: [],
		served: [],
		story: {wins: {}, peaks: {}, biggestTurn: null, firstFight: null, service: {}, departed: []},
	};
	const draft = new Draft({content, run, fight: null}, {silent: true});
	for (const trade of clan) draft.run.clan = [...draft.run.clan, newFollower(draft, trade, dice)];
	return draft.view();
}

function idsInAct(foes: Table<Minion>, act: number): string[] {
	return Object.keys(foes).filter(id => foes[id]?.act === act);
}

function doorsOf(content: Content, act: number, event: () => string, luck: Luck): Door[][] {
	const minion = dealerOf(idsInAct(content.minions, act), luck.dice);
	const elite = dealerOf(idsInAct(content.elites, act), luck.dice);
	const family = dealerOf(FAMILIES, luck.dice);
	const doorFor = (kind: RaidRow['doors'][number], {power, gold}: RaidRow): Door => {
		switch (kind) {
			case 'minion':
				return {kind: 'minions', foes: [minion()], power, gold, family: family()};
			case 'pair':
				return {
					kind: 'minions',
					foes: runawaysFirst(content, [minion(), minion()]),
					power: Math.round(power * PAIR_POWER),
					gold: Math.round(gold * PAIR_GOLD),
					family: family(),
				};
			case 'elite':
				return {kind: 'elite', foes: [elite()], power, gold: Math.round(gold * ELITE_GOLD)};
			case 'event':
				return {kind, event: event()};
			case 'captive': {
				const trade = drawEntry(content.trades, CAPTIVE_ODDS, [], luck);
				return trade === undefined ? {kind: 'oven'} : {kind, trade, rank: act};
			}
			case 'oven':
				return {kind};
		}
	};
	return itemAt(content.acts, act - 1).rows.map(row => shuffled(row.doors, luck.dice).map(kind => doorFor(kind, row)));
}

/** One that must be stopped before it leaves stands where every clan can reach it. */
function runawaysFirst({minions}: Content, ids: readonly string[]): string[] {
	const leaves = (id: string): boolean =>
		entryOf(minions, id).moves.some(move => move.do.some(({verb}) => verb === 'leave'));
	return ids.toSorted((one, other) => Number(leaves(other)) - Number(leaves(one)));
}

/** Deals every id once before it deals any twice. */
function dealerOf<Id>(ids: readonly Id[], dice: Dice): () => Id {
	let left: Id[] = [];
	return () => {
		if (left.length === 0) left = shuffled(ids, dice);
		return itemAt(left.splice(-1), 0);
	};
}
