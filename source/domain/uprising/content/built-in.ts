// The content that comes with the game. Only the front ends import it; the rules are handed it.

import {changes} from '../../arena/abilities.js';
import {belt, footwear, headgear, potion} from '../../arena/bag.js';
import type {Act, Content, Difficulty, KnightKind, Row, Table, Ware} from '../entries.js';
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
		health: 54,
		strike: 5,
		guard: [give('shield', 6)],
		rules: [on('guarded', give('fury', 2))],
		clan: ['pikeman', 'pikeman', 'poacher', 'potwasher', 'torchbearer', 'shieldmaiden'],
	},
	brioche: {
		name: 'Dame Brioche',
		style: 'Waits behind her shield, then ends it',
		health: 48,
		strike: 3,
		guard: [give('shield', 6)],
		rules: [on('blocked', give('stored', per('amount')))],
		clan: ['pikeman', 'pikeman', 'poacher', 'potwasher', 'iceCutter', 'prover'],
	},
	ginger: {
		name: 'Ginger Snap',
		style: 'Frail, quick and never alone',
		health: 45,
		strike: 3,
		guard: [give('shield', 5), give('stored', 2)],
		rules: [onlyIf('called', {family: 'archer', count: 'calls', atMost: 1}, {verb: 'callAgain', amount: 1})],
		clan: ['poacher', 'slinger', 'lookout', 'pikeman', 'potwasher', 'nutcracker'],
	},
};

// prettier-ignore
const DIFFICULTIES: readonly Difficulty[] = [
	{name: 'Soft Centre', foes: [onlyIf('turnEnd', {count: 'turn', atLeast: 7}, give('fury', per('act', 2)))]},
	{name: 'Half Baked', foes: [onlyIf('turnEnd', {fight: ['duel', 'war', 'boss']}, give('fury', per('act', 2)))]},
	{name: 'Well Done', foes: [on('fightStart', give('fury', per('relics', 0.5)))]},
	{name: 'Tough Cookie', foes: [onlyIf('taking', {fight: ['duel', 'war', 'boss']}, multiply(0.7))]},
	{name: 'Twice Baked', start: [{verb: 'recruit', trade: 'critic'}]},
	{name: 'Hard Tack', foes: [onlyIf('turnEnd', {every: 3}, {verb: 'scare', amount: 1})]},
	{name: 'Charred', foes: [onlyIf('fell', {fight: ['minions', 'elite']}, attack(per('act', 2)))]},
	{name: 'Burnt to a Crisp', foes: [onlyIf('attacking', {count: 'healthPercent', atMost: 50}, multiply(1.25))]},
];

// prettier-ignore
function rowsOf(gold: number): Row[] {
	return [
		{doors: ['minion', 'minion', 'minion'], power: 100, gold, rare: 3, uncommon: 30},
		{doors: ['minion', 'pair', 'event'], power: 105, gold: gold + 2, rare: 5, uncommon: 35},
		{doors: ['elite', 'pair', 'captive'], power: 105, gold: gold + 4, rare: 8, uncommon: 40},
		{doors: ['oven', 'minion', 'event'], power: 115, gold: gold + 8, rare: 18, uncommon: 50},
		{doors: ['elite', 'pair', 'minion'], power: 120, gold: gold + 12, rare: 40, uncommon: 50},
	];
}

// prettier-ignore
const ACTS: readonly Act[] = [
	{name: 'The Sugar Meadows', rows: rowsOf(14), training: changes({strength: 2}), stamina: 40, power: 100, hardiness: 125, prize: 25},
	{name: 'The Treacle Marsh', rows: rowsOf(18), training: changes({strength: 8, constitution: 2}), stamina: 140, power: 160, hardiness: 145, prize: 35},
	{name: 'The Burnt Peaks', rows: rowsOf(22), training: changes({strength: 14, constitution: 4}), stamina: 290, power: 240, hardiness: 180, prize: 45},
];

const WARES: Table<Ware> = {
	basin: {gear: headgear('Pudding Basin', 2), act: 1, price: 20},
	slippers: {gear: footwear('Buttered Slippers', 3), act: 1, price: 20},
	twine: {gear: belt("Butcher's Twine", 'small', {strength: 2}), act: 1, price: 20},
	mould: {gear: headgear('Copper Jelly Mould', 4), act: 2, price: 25},
	clogs: {gear: footwear('Winged Clogs', 5), act: 2, price: 25},
	rope: {gear: belt('Bell Rope', 'medium', {strength: 4}), act: 2, price: 25},
	cauldron: {gear: headgear('Cast-Iron Cauldron', 7), act: 3, price: 25},
	sandals: {gear: footwear('Hot-Coal Sandals', 9), act: 3, price: 25},
	chain: {gear: belt('Anchor Chain', 'large', {strength: 4, constitution: 3}), act: 3, price: 30},
	thunder: {gear: potion('Bottled Thunder', 2, {strength: 8}), price: 12},
	gravy: {gear: potion('Granite Gravy', 2, {constitution: 7}), price: 12},
	fizz: {gear: potion('Quicksilver Fizz', 1, {dexterity: 20}), price: 12},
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
