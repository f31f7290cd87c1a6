import type {Boss, Minion, Table} from '../entries.js';
import type {Rule} from '../vocabulary.js';
import {attack, clear, deal, give, heal, move, multiply, on, onlyIf, per, spend} from './shorthand.js';

const LEAVE = {verb: 'leave'} as const;
const SWALLOW = {verb: 'swallow'} as const;
const SCARE = {verb: 'scare', amount: 1} as const;

// prettier-ignore
export const MINIONS: Table<Minion> = {
	cupcake: {name: 'Cupcake', act: 1, health: 38, moves: [move('Bite', attack(7)), move('Nibble', attack(3, {times: 2})), move('Chomp', attack(11))]},
	eclair: {name: 'Eclair', act: 1, health: 42, moves: [move('Jab', attack(6)), move('Wind up', give('stored', 11)), move('Smash', attack(8))]},
	doughnut: {name: 'Jam Doughnut', act: 1, health: 36, moves: [move('Roll', attack(9)), move('Gobble', SWALLOW, heal(4), attack(5))]},
	rockCake: {name: 'Rock Cake', act: 1, health: 30, moves: [move('Rumble', attack(5)), move('Tumble', attack(11))], rules: [on('fightStart', give('armour', 2))]},
	macaron: {name: 'Macaron', act: 1, health: 21, moves: [move('Snap', attack(8)), move('Pinch', attack(5))], rules: [on('fell', {verb: 'summon', minion: 'halfMacaron'})]},
	halfMacaron: {name: 'Half a Macaron', health: 15, moves: [move('Reel', give('fury', 1)), move('Spite', attack(10))]},
	gingerbread: {name: 'Gingerbread Man', act: 1, health: 42, moves: [move('Kick', attack(7)), move('Taunt', give('shield', 4), attack(6)), move('Trip', attack(9)), move('Bolt', spend(15), LEAVE)]},

	souffle: {name: 'Souffle', act: 2, health: 132, moves: [move('Rise', give('fury', 5), attack(4)), move('Billow', attack(8))], rules: [onlyIf('wounded', {count: 'hits', atLeast: 3}, clear('fury'))]},
	bombe: {name: 'Bombe', act: 2, health: 140, moves: [move('Fizz', attack(9)), move('Tick', give('shield', 12), attack(4)), move('Tock', attack(9)), move('Explode', attack(34), LEAVE)]},
	croquembouche: {name: 'Croquembouche', act: 2, health: 118, moves: [move('Bristle', give('thorns', 3), attack(7)), move('Pelt', attack(5, {times: 3}))]},
	cannoli: {name: 'Cannoli', act: 2, health: 125, moves: [move('Club', attack(14)), move('Skewer', attack({per: 'stored', of: 'foe', times: 0.25, plus: 5}, {pierce: true}))]},
	meringue: {name: 'Meringue', act: 2, health: 150, moves: [move('Whip up', attack(7)), move('Smash', attack(22))], rules: [onlyIf('taking', {every: 2}, multiply(1.5))]},

	sponge: {name: 'Victoria Sponge', act: 3, health: 245, moves: [move('Slap', attack(15)), move('Soak', clear('burn', 'self'), clear('stored', 'foe'), attack(9)), move('Flatten', attack(22))]},
	redVelvet: {name: 'Red Velvet', act: 3, health: 215, moves: [move('Drain', attack(17)), move('Mesmerise', give('crack', 2), attack(6))], rules: [on('attacked', heal(per('amount', 2)))]},
	millefeuille: {name: 'Mille-feuille', act: 3, health: 165, moves: [move('Flake', attack(5, {times: 3})), move('Slice', attack(16))], rules: [on('taking', {verb: 'limit', amount: 25})]},
	hotCrossBun: {name: 'Hot Cross Bun', act: 3, health: 235, moves: [move('Glower', give('burn', 3), attack(4)), move('Lash out', attack(12))], rules: [on('wounded', give('fury', 1))]},
	pretzel: {name: 'Pretzel', act: 3, health: 200, moves: [move('Tie up', SWALLOW, give('shield', 30), attack(7)), move('Whip', attack(11, {times: 2}))]},
	bridesmaid: {name: 'Fairy Cake', looks: 'cupcake', health: 30, moves: [move('Throw rice', attack(3, {times: 2}))]},
};

// prettier-ignore
export const ELITES: Table<Minion> = {
	blackForest: {name: 'Black Forest Gateau', act: 1, health: 66, moves: [move('Loom', SCARE, attack(7)), move('Cherry bombs', attack(3, {times: 3})), move('Timber', attack(15))]},
	brandySnap: {name: 'Brandy Snap', act: 1, health: 62, moves: [move('Ignite', give('burn', 3)), move('Snap', attack(9)), move('Crackle', attack(5, {times: 2}))]},
	bakedAlaska: {name: 'Baked Alaska', act: 2, health: 185, moves: [move('Freeze', give('chill', 10), attack(9)), move('Flame', give('burn', 3), attack(7)), move('Avalanche', attack(22))]},
	trifle: {name: 'Sherry Trifle', act: 2, health: 180, moves: [move('Wobble', attack(9)), move('Slop', attack(6, {times: 2}))], rules: [onlyIf('called', {family: 'civilian'}, give('fury', 2))]},
	weddingCake: {name: 'Wedding Cake', act: 3, health: 320, moves: [move('Invite', {verb: 'summon', minion: 'bridesmaid'}, attack(8)), move('Toast', give('fury', 3), attack(11)), move('Topple', attack(23))]},
	plumPudding: {name: 'Plum Pudding', act: 3, health: 335, moves: [move('Steam', attack(15)), move('Sixpence', attack(11, {pierce: true})), move('Cannonball', attack(27))], rules: [onlyIf('called', {family: 'barbarian'}, give('armour', 3))]},
};

const THICK = onlyIf('taking', {count: 'hits', atMost: 1}, multiply(0.5));
const GREEDY = onlyIf('turnEnd', {every: 2}, SWALLOW);
const FEEDS = on('called', give('fury', 2));
/** So that even the strongest clan has a boss's moves to answer. */
const VAST = on('taking', {verb: 'ration', amount: 90});
/** It hits, so that felling the first form is no free turn, and when to do it is a choice. */
const RISE_AGAIN = move('Rise again', clear('stored', 'foe'), attack(10), give('fury', 2));

function risesAs(minion: string): Rule {
	return on('fell', {verb: 'summon', minion});
}

// prettier-ignore
export const BOSSES: Table<Boss> = {
	crust: {
		name: 'The Crust', health: 370, greeting: 'ALL THINGS END IN CRUMBS.',
		moves: [move('Harden', give('shield', 40), attack(16)), move('Crush', attack(16, {pierce: true})), move('Shed', clear('burn', 'self'), clear('chill', 'self'), give('fury', 3), attack(6)), move('Grind', attack(7, {times: 3}))],
		rules: [THICK, VAST, risesAs('lastCrust')],
	},
	filling: {
		name: 'The Filling', health: 400, greeting: 'YOU HAVE ONLY LET ME OUT.',
		moves: [move('Ooze', attack(18)), move('Lick', attack(8, {pierce: true})), move('Engulf', attack(32)), move('Digest', clear('burn', 'self'), give('fury', 3), attack(6))],
		rules: [GREEDY, VAST, risesAs('lastFilling')],
	},
	core: {
		name: 'The Molten Core', health: 430, greeting: 'I AM THE LAST COURSE.',
		moves: [move('Scald', give('burn', 3), attack(10)), move('Erupt', attack(24)), move('Flow', clear('burn', 'self'), attack(8, {pierce: true}))],
		rules: [FEEDS, VAST, risesAs('lastCore')],
	},
};

/** Each pays back a share of what it is dealt, so a clan that kills fast has as much to fear as one that is slow. */
// prettier-ignore
export const SECOND_HELPINGS: Table<Minion> = {
	lastCrust: {name: 'The Burnt Crust', looks: 'crust', health: 340, moves: [RISE_AGAIN, move('Splinter', attack(7, {times: 3})), move('Crush', attack(30))], rules: [on('wounded', give('stored', per('amount', 0.3))), VAST]},
	lastFilling: {name: 'The Last Dollop', looks: 'filling', health: 360, moves: [RISE_AGAIN, move('Engulf', attack(26)), move('Smother', attack(10, {pierce: true}))], rules: [on('wounded', deal(per('amount', 0.25))), VAST]},
	lastCore: {name: 'The White Heat', looks: 'core', health: 380, moves: [RISE_AGAIN, move('Erupt', attack(22)), move('Scald', give('burn', 4), attack(12))], rules: [on('wounded', give('fury', per('amount', 0.1))), VAST]},
};
