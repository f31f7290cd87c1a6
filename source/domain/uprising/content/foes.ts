import type {Boss, Minion, Table} from '../entries.js';
import type {Rule} from '../vocabulary.js';
import {attack, clear, give, heal, move, multiply, on, onlyIf, per, spend} from './shorthand.js';

const LEAVE = {verb: 'leave'} as const;
const SWALLOW = {verb: 'swallow'} as const;
const SCARE = {verb: 'scare', amount: 1} as const;

// prettier-ignore
export const MINIONS: Table<Minion> = {
	cupcake: {name: 'Cupcake', act: 1, health: 32, moves: [move('Bite', attack(5)), move('Nibble', attack(2, {times: 2})), move('Chomp', attack(9))]},
	eclair: {name: 'Eclair', act: 1, health: 36, moves: [move('Jab', attack(4)), move('Wind up', give('stored', 10)), move('Smash', attack(7))]},
	doughnut: {name: 'Jam Doughnut', act: 1, health: 30, moves: [move('Roll', attack(7)), move('Gobble', SWALLOW, heal(4), attack(3))]},
	rockCake: {name: 'Rock Cake', act: 1, health: 25, moves: [move('Rumble', attack(3)), move('Tumble', attack(9))], rules: [on('fightStart', give('armour', 2))]},
	macaron: {name: 'Macaron', act: 1, health: 18, moves: [move('Snap', attack(6)), move('Pinch', attack(3))], rules: [on('fell', {verb: 'summon', minion: 'halfMacaron'})]},
	halfMacaron: {name: 'Half a Macaron', health: 12, moves: [move('Reel', give('fury', 1)), move('Spite', attack(8))]},
	gingerbread: {name: 'Gingerbread Man', act: 1, health: 36, moves: [move('Kick', attack(5)), move('Taunt', give('shield', 4), attack(4)), move('Trip', attack(7)), move('Bolt', spend(15), LEAVE)]},

	souffle: {name: 'Souffle', act: 2, health: 76, moves: [move('Rise', give('fury', 4), attack(2)), move('Billow', attack(7))]},
	bombe: {name: 'Bombe', act: 2, health: 88, moves: [move('Fizz', attack(6)), move('Tick', give('shield', 8)), move('Tock', attack(6)), move('Explode', attack(32), LEAVE)]},
	croquembouche: {name: 'Croquembouche', act: 2, health: 67, moves: [move('Bristle', give('thorns', 2), attack(6)), move('Pelt', attack(4, {times: 3}))]},
	cannoli: {name: 'Cannoli', act: 2, health: 71, moves: [move('Club', attack(11)), move('Skewer', attack(8, {pierce: true}))]},
	meringue: {name: 'Meringue', act: 2, health: 69, moves: [move('Smash', attack(14))], rules: [on('fightStart', give('crack', 2, 'self'))]},

	sponge: {name: 'Victoria Sponge', act: 3, health: 155, moves: [move('Slap', attack(14)), move('Soak', clear('burn', 'self'), clear('stored', 'foe'), attack(8)), move('Flatten', attack(20))]},
	redVelvet: {name: 'Red Velvet', act: 3, health: 138, moves: [move('Drain', attack(16)), move('Mesmerise', give('crack', 2), attack(5))], rules: [on('attacked', heal(per('amount')))]},
	millefeuille: {name: 'Mille-feuille', act: 3, health: 115, moves: [move('Flake', attack(5, {times: 3})), move('Slice', attack(15))], rules: [on('taking', {verb: 'limit', amount: 18})]},
	hotCrossBun: {name: 'Hot Cross Bun', act: 3, health: 150, moves: [move('Glower', give('burn', 3), attack(3)), move('Lash out', attack(11))], rules: [on('wounded', give('fury', 1))]},
	pretzel: {name: 'Pretzel', act: 3, health: 126, moves: [move('Tie up', SWALLOW, give('shield', 20), attack(6)), move('Whip', attack(10, {times: 2}))]},
	bridesmaid: {name: 'Fairy Cake', looks: 'cupcake', health: 24, moves: [move('Throw rice', attack(3, {times: 2}))]},
};

// prettier-ignore
export const ELITES: Table<Minion> = {
	blackForest: {name: 'Black Forest Gateau', act: 1, health: 52, moves: [move('Loom', SCARE, attack(6)), move('Cherry bombs', attack(3, {times: 3})), move('Timber', attack(13))]},
	brandySnap: {name: 'Brandy Snap', act: 1, health: 48, moves: [move('Ignite', give('burn', 3)), move('Snap', attack(8)), move('Crackle', attack(4, {times: 2}))]},
	bakedAlaska: {name: 'Baked Alaska', act: 2, health: 121, moves: [move('Freeze', give('chill', 8), attack(8)), move('Flame', give('burn', 3), attack(6)), move('Avalanche', attack(20))]},
	trifle: {name: 'Sherry Trifle', act: 2, health: 116, moves: [move('Wobble', attack(7)), move('Slop', attack(5, {times: 2}))], rules: [onlyIf('called', {family: 'civilian'}, give('fury', 2))]},
	weddingCake: {name: 'Wedding Cake', act: 3, health: 218, moves: [move('Invite', {verb: 'summon', minion: 'bridesmaid'}, attack(8)), move('Toast', give('fury', 3), attack(11)), move('Topple', attack(22))]},
	plumPudding: {name: 'Plum Pudding', act: 3, health: 230, moves: [move('Steam', attack(14)), move('Sixpence', attack(12, {pierce: true})), move('Cannonball', attack(26))], rules: [onlyIf('called', {family: 'barbarian'}, give('armour', 2))]},
};

const THICK = onlyIf('taking', {count: 'hits', atMost: 1}, multiply(0.5));
const GREEDY = onlyIf('turnEnd', {every: 2}, SWALLOW);
const FEEDS = on('called', give('fury', 1));
/** So that even the strongest clan has a boss's moves to answer. */
const VAST = on('taking', {verb: 'ration', amount: 60});
const RISE_AGAIN = move('Rise again', clear('stored', 'foe'), give('fury', 2));

function risesAs(minion: string): Rule {
	return on('fell', {verb: 'summon', minion});
}

// prettier-ignore
export const BOSSES: Table<Boss> = {
	crust: {
		name: 'The Crust', health: 240, greeting: 'ALL THINGS END IN CRUMBS.',
		moves: [move('Harden', give('shield', 30), attack(14)), move('Shed', clear('burn', 'self'), clear('chill', 'self'), give('fury', 3)), move('Grind', attack(7, {times: 3})), move('Crush', attack(28))],
		rules: [THICK, VAST, risesAs('lastCrust')],
	},
	filling: {
		name: 'The Filling', health: 270, greeting: 'YOU HAVE ONLY LET ME OUT.',
		moves: [move('Ooze', attack(16)), move('Lick', attack(12)), move('Engulf', attack(26)), move('Digest', clear('burn', 'self'), give('fury', 3))],
		rules: [GREEDY, VAST, risesAs('lastFilling')],
	},
	core: {
		name: 'The Molten Core', health: 290, greeting: 'I AM THE LAST COURSE.',
		moves: [move('Scald', give('burn', 3), attack(10)), move('Erupt', attack(19)), move('Flow', clear('burn', 'self'), attack(8, {pierce: true}))],
		rules: [FEEDS, VAST, risesAs('lastCore')],
	},
};

// prettier-ignore
export const SECOND_HELPINGS: Table<Minion> = {
	lastCrust: {name: 'The Burnt Crust', looks: 'crust', health: 220, moves: [RISE_AGAIN, move('Splinter', attack(7, {times: 3})), move('Crush', attack(36))], rules: [THICK, VAST]},
	lastFilling: {name: 'The Last Dollop', looks: 'filling', health: 240, moves: [RISE_AGAIN, move('Engulf', attack(23)), move('Smother', attack(10, {pierce: true}))], rules: [GREEDY, VAST]},
	lastCore: {name: 'The White Heat', looks: 'core', health: 250, moves: [RISE_AGAIN, move('Erupt', attack(20)), move('Scald', give('burn', 4), attack(12))], rules: [FEEDS, VAST]},
};
