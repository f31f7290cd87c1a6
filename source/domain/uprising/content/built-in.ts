// The content that comes with the game. Only the front ends import it; the rules are handed it.

import {changes} from '../../arena/abilities.js';
import {belt, footwear, headgear, potion} from '../../arena/bag.js';
import type {Act, Content, Difficulty, KnightKind, RaidRow, Table, Ware} from '../entries.js';
import {EVENTS} from './events.js';
import {BOSSES, ELITES, MINIONS, SECOND_HELPINGS} from './foes.js';
import {RELICS} from './relics.js';
import {CHAMPIONS, CLANS} from './rivals.js';
import {attack, give, multiply, on, onlyIf, per} from './shorthand.js';
import {STATUSES} from './statuses.js';
import {TRADES} from './trades.js';

const KNIGHTS: Table<KnightKind> = {
	duncan: {
		name: 'Sir Duncan',
		style: 'Digs in, and hits harder for it',
		health: 56,
		strike: 6,
		guard: [give('shield', per('act', 3, 2))],
		rules: [on('guarded', give('fury', per('act', 1, 1)))],
		clan: ['pikeman', 'berserker', 'poacher', 'beekeeper', 'torchbearer', 'shieldmaiden'],
	},
	brioche: {
		name: 'Dame Brioche',
		style: 'Waits behind her shield, then ends it',
		health: 44,
		strike: 4,
		guard: [give('shield', per('act', 3, 2))],
		rules: [on('blocked', give('stored', per('amount')))],
		clan: ['pikeman', 'wrestler', 'poacher', 'potwasher', 'iceCutter', 'prover'],
	},
	ginger: {
		name: 'Ginger Snap',
		style: 'Frail, quick and never alone',
		health: 54,
		strike: 5,
		guard: [give('shield', per('act', 3, 2)), give('stored', 3)],
		rules: [onlyIf('called', {family: 'archer', count: 'calls', atMost: 1}, {verb: 'callAgain', amount: 1})],
		clan: ['poacher', 'slinger', 'lookout', 'pikeman', 'potwasher', 'nutcracker'],
	},
};

// prettier-ignore
const DIFFICULTIES: readonly Difficulty[] = [
	{name: 'Soft Centre', foes: [onlyIf('turnEnd', {count: 'turn', atLeast: 6}, give('fury', per('act')))]},
	{name: 'Half Baked', foes: [onlyIf('turnEnd', {fight: ['duel', 'war', 'boss']}, give('fury', per('act', 2)))]},
	{name: 'Well Done', foes: [onlyIf('fightStart', {fight: ['minions', 'elite']}, give('fury', per('relics')))]},
	{name: 'Tough Cookie', foes: [onlyIf('turnEnd', {fight: ['duel', 'war']}, give('shield', per('act', 7)))]},
	{name: 'Twice Baked', start: [{verb: 'recruit', trade: 'critic'}]},
	{name: 'Hard Tack', you: [onlyIf('turnEnd', {every: 3}, {verb: 'scare', amount: 1})]},
	{name: 'Charred', foes: [onlyIf('fell', {fight: ['minions', 'elite']}, attack(per('act', 2)))]},
	{name: 'Burnt to a Crisp', foes: [onlyIf('attacking', {count: 'healthPercent', atMost: 50}, multiply(1.2))]},
];

const ROWS: readonly Omit<RaidRow, 'power'>[] = [
	{doors: ['minion', 'minion', 'minion'], gold: 0, rare: 3, uncommon: 30},
	{doors: ['minion', 'pair', 'event'], gold: 2, rare: 5, uncommon: 35},
	{doors: ['elite', 'pair', 'captive'], gold: 4, rare: 8, uncommon: 40},
	{doors: ['oven', 'minion', 'event'], gold: 8, rare: 18, uncommon: 50},
	{doors: ['elite', 'pair', 'minion'], gold: 12, rare: 40, uncommon: 50},
];

/** Each row adds `climb` to the power. Later raids are steeper, so that a strong clan still has to judge when to stop. */
function raid(rows: number, gold: number, power: number, climb: number): RaidRow[] {
	return ROWS.slice(-rows).map((row, place) => ({...row, gold: gold + row.gold, power: power + place * climb}));
}

// prettier-ignore
const ACTS: readonly Act[] = [
	{name: 'The Sugar Meadows', rows: raid(5, 14, 108, 8), training: changes({strength: 5}), stamina: 125, power: 100, hardiness: 195, purse: 45, prize: 25},
	{name: 'The Treacle Marsh', rows: raid(5, 18, 100, 11), training: changes({strength: 12, constitution: 2}), stamina: 365, power: 150, hardiness: 197, purse: 55, prize: 35},
	{name: 'The Burnt Peaks', rows: raid(4, 24, 100, 13), training: changes({strength: 21, constitution: 4}), stamina: 840, power: 200, hardiness: 225, purse: 60, prize: 45},
];

const WARES: Table<Ware> = {
	basin: {gear: headgear('Pudding Basin', 3), act: 1, price: 25},
	slippers: {gear: footwear('Buttered Slippers', 4), act: 1, price: 25},
	twine: {gear: belt("Butcher's Twine", 'small', {strength: 4}), act: 1, price: 25},
	mould: {gear: headgear('Copper Jelly Mould', 6), act: 2, price: 35},
	clogs: {gear: footwear('Winged Clogs', 9), act: 2, price: 35},
	rope: {gear: belt('Bell Rope', 'medium', {strength: 8}), act: 2, price: 35},
	cauldron: {gear: headgear('Cast-Iron Cauldron', 9), act: 3, price: 40},
	sandals: {gear: footwear('Hot-Coal Sandals', 14), act: 3, price: 40},
	chain: {gear: belt('Anchor Chain', 'large', {strength: 14}), act: 3, price: 40},
	thunder: {gear: potion('Bottled Thunder', 1, {strength: 25}), price: 12},
	gravy: {gear: potion('Granite Gravy', 2, {constitution: 12}), price: 12},
	fizz: {gear: potion('Quicksilver Fizz', 1, {dexterity: 40}), price: 12},
};

const NAMES =
	`Ada Agnes Alf Amara Anouk Basil Bea Bram Bruno Cass Cato Clem Cora Dara Dodie Dot Edda Elke Emeka Enid Ezra
	Fenn Fitz Flora Freya Gil Greta Gus Hana Hattie Hob Hugo Ida Idris Inga Ivo Jem Joss Juno Kai Kit Lars Lena Lotte Mabel
	Mei Milo Mina Moll Nan Ned Nils Noor Odo Olive Orla Otto Peg Pia Pip Quill Rafe Ravi Rosa Rufus Sami Sid Suki Tam Tess
	Tilly Tobit Una Uri Vera Wat Wilma Wren Yara Zev`.split(/\s+/);

export const BUILT_IN: Content = {
	edition: 1,
	statuses: STATUSES,
	trades: TRADES,
	relics: RELICS,
	knights: KNIGHTS,
	holdTheLine: [give('shield', per('clanAttack', 0.5))],
	minions: {...MINIONS, ...SECOND_HELPINGS},
	elites: ELITES,
	bosses: BOSSES,
	champions: CHAMPIONS,
	clans: CLANS,
	events: EVENTS,
	wares: WARES,
	difficulties: DIFFICULTIES,
	acts: ACTS,
	names: NAMES,
};
