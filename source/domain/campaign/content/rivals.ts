import type {WeaponName} from '../../arena/weapons.js';
import {idsOf, tableOf} from './table.js';

/** What a rival says before the fight, on winning it, and on losing it. */
type Lines = {readonly greeting: string; readonly boast: string; readonly lament: string};

type Champion = Lines & {
	readonly name: string;
	readonly weapon: WeaponName;
	/** Strength, Constitution, Dexterity and Charisma in the first act. */
	readonly abilities: readonly [number, number, number, number];
};

export const CHAMPIONS = tableOf<Champion>()({
	brute: {
		name: 'Big Bertha Bloomer',
		weapon: 'two-handed sword',
		abilities: [16, 13, 12, 11],
		greeting: 'I knead a volunteer.',
		boast: 'Flat as a pancake.',
		lament: 'I shall rise again. Give me an hour.',
	},
	dancer: {
		name: 'Pavlova',
		weapon: 'flail',
		abilities: [13, 12, 15, 14],
		greeting: 'Do try to keep up.',
		boast: 'And I never cracked.',
		lament: 'You trod on my solo.',
	},
	wall: {
		name: 'Old Hardtack',
		weapon: 'axe',
		abilities: [14, 16, 13, 12],
		greeting: 'Better teeth than yours have tried.',
		boast: 'I keep for years.',
		lament: 'Crumbs.',
	},
	twins: {
		name: 'Twice-Baked Biscotti',
		weapon: 'katanas',
		abilities: [14, 13, 13, 13],
		greeting: 'I say everything twice. Twice.',
		boast: 'Done. Done.',
		lament: 'Once was enough.',
	},
	dandy: {
		name: 'Count Battenberg',
		weapon: 'broadsword',
		abilities: [14, 13, 14, 19],
		greeting: 'You may admire me first.',
		boast: 'Fair and square. Four squares.',
		lament: 'Not the marzipan!',
	},
	brawler: {
		name: 'Knuckles Flapjack',
		weapon: 'bare hands',
		abilities: [22, 14, 12, 9],
		greeting: 'Cutlery is for cowards.',
		boast: 'Made by hand.',
		lament: 'Might try a fork next time.',
	},
});

/** What is known of a rival clan. The unscouted are random citizens, who show themselves as the war starts. */
type Headcount = readonly [archers: number, barbarians: number, unscouted: number];

type ClanStyle = Lines & {readonly name: string; readonly style: string; readonly hosts: readonly Headcount[]};

/** Each has a host for every act. */
export const RIVAL_CLANS = tableOf<ClanStyle>()({
	archers: {
		name: 'Sprinkle Wardens',
		style: 'A cloud of archers',
		hosts: [
			[3, 0, 3],
			[6, 0, 4],
			[8, 1, 4],
		],
		greeting: 'We come in hundreds and thousands.',
		boast: 'A light dusting was enough.',
		lament: 'Scattered. Again.',
	},
	barbarians: {
		name: 'Sourdough Horde',
		style: 'A wall of barbarians',
		hosts: [
			[0, 2, 2],
			[0, 4, 3],
			[0, 6, 4],
		],
		greeting: 'Our grudge is a century old. We feed it daily.',
		boast: 'Proved.',
		lament: 'We are toast.',
	},
	unknown: {
		name: 'Mince Pie Mob',
		style: 'Nobody knows what is in them',
		hosts: [
			[0, 1, 5],
			[1, 1, 8],
			[1, 2, 10],
		],
		greeting: 'Guess how many of us there are.',
		boast: 'Wrong guess.',
		lament: 'Mostly raisins, as it turns out.',
	},
});

export type ChampionId = keyof typeof CHAMPIONS;
export type RivalClanId = keyof typeof RIVAL_CLANS;
export const CHAMPION_IDS = idsOf(CHAMPIONS);
export const RIVAL_CLAN_IDS = idsOf(RIVAL_CLANS);
