import {describe, expect, test} from '@jest/globals';
import {
	describeOrder,
	describeTactic,
	ORDER_IDS,
	TACTIC_IDS,
} from '../../../source/domain/campaign/content/commands.js';
import {describeDifficulty} from '../../../source/domain/campaign/content/difficulties.js';
import {describeHabit, FOE_IDS, FOES, MINION_IDS} from '../../../source/domain/campaign/content/foes.js';
import {describeKnight, KNIGHT_IDS} from '../../../source/domain/campaign/content/knights.js';
import {MOVES} from '../../../source/domain/campaign/content/moves.js';
import {describeRelic, RELIC_IDS} from '../../../source/domain/campaign/content/relics.js';
import {preview, relicsAtWork} from '../../../source/domain/campaign/preview.js';
import {after, fightWith, idsIn, runWith} from '../../support/campaign.js';

/** The knight's health, what is stored, and the foe's health. */
const standing = ({knight, fight}) => [knight.health, knight.stored, fight.foe.health];

describe('the verbs', () => {
	test('a Strike deals 5, and the knight takes the whole hit', () => {
		expect(standing(after(fightWith(), 'strike'))).toEqual([31, 0, 25]);
	});

	test('a Guard takes half, rounded down, and stores the rest for the next Strike', () => {
		const game = fightWith();
		expect(standing(after(game, 'guard'))).toEqual([36, 5, 30]);
		expect(standing(after(game, 'guard'))).toEqual([32, 10, 30]);
		expect(standing(after(game, 'strike'))).toEqual([23, 0, 15]);
	});

	test('a hit always costs at least 1, and no more than 99 is stored', () => {
		const game = fightWith({hit: 3, relics: ['apron'], knight: {health: 10, stored: 98}});
		expect(standing(after(game, 'guard'))).toEqual([9, 99, 30]);
	});

	test('a killed minion does not act, and pays into the pouch', () => {
		expect(after(fightWith({health: 5, pouch: 7}), 'strike')).toMatchObject({
			phase: 'doors',
			knight: {health: 40},
			raid: {pouch: 17},
			victories: 1,
		});
	});

	test('Flee takes the move shown and brings the whole pouch home', () => {
		const view = after(fightWith({pouch: 21}), 'flee');
		expect(view).toMatchObject({phase: 'raidOver', gold: 21, knight: {health: 31}});
		expect(view.acts[0].raid).toEqual({ending: 'fled', depth: 1, gold: 21});
	});

	test.each(['strike', 'flee'])('falling to a %s costs half the pouch, as the preview warns', verb => {
		const game = fightWith({pouch: 21, knight: {health: 9}});
		expect(preview(game.view(), verb)).toMatchObject({ending: 'fallen', gold: -10});
		expect(after(game, verb).acts[0].raid).toEqual({ending: 'fallen', depth: 1, gold: 11});
	});

	test('the tenth win clears the raid', () => {
		expect(after(fightWith({health: 5, depth: 10}), 'strike').acts[0].raid.ending).toBe('cleared');
	});

	test('a choice that is not offered changes nothing', () => {
		const game = fightWith();
		const before = game.state();
		expect(() => game.choose('rally')).toThrow('"rally" is not one of the choices.');
		expect(game.state()).toBe(before);
	});
});

describe('the knights', () => {
	test('Dame Brioche strikes for 3, and stores double', () => {
		const game = fightWith({knight: {id: 'brioche', health: 30}});
		expect(standing(after(game, 'guard'))).toEqual([26, 10, 30]);
		expect(after(game, 'strike').fight.foe.health).toBe(17);
	});

	test('Ginger Snap hits harder after a Strike, and a kill heals her', () => {
		const game = fightWith({health: 10, knight: {id: 'ginger', health: 30}});
		expect(standing(after(game, 'strike'))).toEqual([21, 0, 6]);
		expect(standing(after(game, 'strike'))).toEqual([22, 0, 0]);
	});
});

describe('the habits', () => {
	const [S, G] = ['strike', 'guard'];
	const HABITS = {
		cupcake: ['hits every turn', [S, S], [22, 0, 20]],
		eclair: ['waits, hits, then smashes', [S, S, S], [16, 0, 15]],
		doughnut: ['heals after a hit', [S, S], [31, 0, 23]],
		rockCake: ['takes 2 off every Strike', [S, S], [31, 0, 24]],
		macaron: ['has a second half', [S], [40, 0, 5], {health: 5}],
		gingerbread: ['runs off on turn 4', [S, S, S, S], [22, 0, 10], {}, {phase: 'doors', raid: {pouch: 0}}],
		souffle: ['hits harder each time that it rises', [S, S, S, S], [16, 0, 10]],
		bombe: ['pays whoever outlasts its blast', [G, G, G, G], [29, 13, 0], {}, {phase: 'doors', raid: {pouch: 10}}],
		croquembouche: ['pricks a Strike while it bristles, and not a Guard', [S, S, G], [28, 0, 20]],
		cannoli: ['pierces every second Guard', [G, G], [25, 5, 30]],
		meringue: ['smashes every turn', [G, G], [26, 16, 30]],
		sponge: ['soaks up what is stored', [G, G, G], [32, 0, 30]],
		redVelvet: ['heals by half of what it drains', [S], [31, 0, 29]],
		millefeuille: ['takes at most 6 from a Strike', [G, S], [36, 0, 24]],
		hotCrossBun: ['hits harder for every Strike', [S, S, S], [16, 0, 15]],
		pretzel: ['halves a Strike while it is curled', [G, S], [36, 0, 25]],
	};

	test.each(MINION_IDS.map(kind => [kind, ...HABITS[kind]].concat([{}, {}]).slice(0, 6)))(
		'the %s %s',
		(kind, _habit, verbs, expected, scene, rest) => {
			const view = after(fightWith({kind, ...scene}), ...verbs);
			expect(standing(view)).toEqual(expected);
			expect(view).toMatchObject({phase: 'fight', ...rest});
		},
	);

	test('nothing heals above its full health', () => {
		expect(after(fightWith({kind: 'doughnut'}), 'guard', 'guard').fight.foe.health).toBe(30);
	});

	test('every foe hits at some point, so that no fight can go on for ever', () => {
		expect(FOE_IDS.filter(kind => !FOES[kind].moves.some(move => MOVES[move].hurts))).toEqual([]);
	});
});

describe('the relics', () => {
	const lull = {kind: 'eclair'};
	const weak = {knight: {health: 10}};
	const strong = {knight: {health: 11}};
	const hurtFoe = {fight: {...fightWith().view().fight, foe: {...fightWith().view().fight.foe, health: 29}}};
	/** The verb, what the relic changes and by how much, a scene in which it works, and one in which it does not. */
	const RELICS = {
		skewer: ['strike', 'dealt', 1, lull, {}],
		cleaver: ['strike', 'dealt', 1, {}, hurtFoe],
		blowtorch: ['strike', 'dealt', 2, weak, strong],
		mallet: ['strike', 'dealt', 2, {knight: {stored: 7}}, {knight: {stored: 6}}],
		whisk: ['strike', 'dealt', 2, {hit: 10}, {hit: 9}],
		zester: ['strike', 'dealt', 4, {hit: 5}, {hit: 6}],
		knife: ['strike', 'dealt', 1, {health: 7, knight: {stored: 1}}, {health: 8, knight: {stored: 1}}],
		tongs: ['strike', 'taken', -1, {}, lull],
		spatula: ['strike', 'taken', -4, {knight: {last: 'guard'}}, {}],
		piping: ['strike', 'stored', 1, {knight: {last: 'guard'}}, {}],
		mitt: ['guard', 'taken', -1, {hit: 14}, {hit: 13}],
		lid: ['guard', 'taken', -1, {hit: 5}, {hit: 6}],
		apron: ['guard', 'taken', -2, weak, strong],
		pin: ['guard', 'stored', 1, {knight: {last: 'strike'}}, {}],
		timer: ['guard', 'stored', 2, lull, {}],
		bellows: ['guard', 'stored', 1, {knight: {stored: 1}}, {}],
		grater: ['guard', 'dealt', 2, {hit: 10}, {hit: 9}],
		fork: ['guard', 'dealt', 1, {knight: {last: 'strike'}}, {}],
		spoon: ['strike', 'healed', 1, {health: 5, knight: {health: 20, stored: 1}}, {health: 5, ...strong}],
		salts: ['strike', 'healed', 2, {health: 5, ...weak}, {health: 5, ...strong}],
		scales: ['strike', 'healed', 2, {health: 5, ...strong}, {health: 4, ...strong}],
		tin: ['strike', 'stored', 2, {health: 1}, {health: 5}],
		sieve: ['strike', 'gold', 4, {health: 5, knight: {stored: 1}}, {health: 5}],
		napkin: ['flee', 'gold', 7, {}, {knight: {health: 9}}],
	};

	test.each(RELIC_IDS.map(id => [id, describeRelic(id)]))('%s: %s', id => {
		const [verb, figure, change, works, fails] = RELICS[id];
		const viewIn = (scene, relics) => fightWith({...scene, relics}).view();
		const changeIn = scene => preview(viewIn(scene, [id]), verb)[figure] - preview(viewIn(scene, []), verb)[figure];
		expect([changeIn(works), changeIn(fails)]).toEqual([change, 0]);
		expect([relicsAtWork(viewIn(works, [id]), verb), relicsAtWork(viewIn(fails, [id]), verb)]).toEqual([[id], []]);
	});

	test('the Cake Knife leaves nothing to spare, which pleases the Scales', () => {
		expect(
			after(fightWith({health: 7, relics: ['knife', 'scales'], knight: {health: 11, stored: 1}}), 'strike').knight
				.health,
		).toBe(13);
	});

	test('the Egg Timer and the Bellows load the Mallet', () => {
		const game = fightWith({...lull, relics: ['timer', 'bellows', 'mallet'], knight: {stored: 4}});
		expect(after(game, 'guard', 'strike').fight.foe.health).toBe(16);
	});

	test('a Guard that kills keeps what is stored for the next fight', () => {
		const game = fightWith({health: 2, hit: 10, relics: ['grater'], knight: {stored: 4}});
		expect(after(game, 'guard', 'left').knight).toMatchObject({health: 40, stored: 4, last: null});
	});

	test('no kill heals above full health', () => {
		expect(after(fightWith({health: 5, relics: ['scales'], knight: {health: 39}}), 'strike').knight.health).toBe(40);
	});
});

describe('the Singularity', () => {
	const bossFight = (changes = {}, options = {}) => {
		const roster = {archer: 21, barbarian: 8, civilian: 0};
		const game = runWith({step: 'boss', act: 3, roster, ...changes}, undefined, options);
		game.choose('next');
		return game;
	};
	const phasesOf = ({fight}) => [fight.foe, ...fight.next].map(foe => foe.health);

	test('cannot be fled, and Rally deals 1 for two fighters, once, through armour', () => {
		const game = bossFight({roster: {archer: 15, barbarian: 15, civilian: 0}});
		expect(idsIn(game)).toEqual(['strike', 'guard', 'rally']);
		expect(game.choose('rally').map(event => event.type)).toEqual(['verb', 'slain', 'nextForm']);
		expect(game.view().fight.foe.kind).toBe('filling');
		expect(idsIn(game)).toEqual(['strike', 'guard']);
	});

	test('loses its move to a Rally, which keeps what is stored', () => {
		const game = bossFight({roster: {archer: 4, barbarian: 0, civilian: 0}});
		expect(standing(after(game, 'guard', 'guard', 'rally'))).toEqual([38, 6, 13]);
	});

	test('grows with a lost war and with the difficulty', () => {
		const {acts} = bossFight().view();
		expect(phasesOf(bossFight().view())).toEqual([15, 16, 26]);
		expect(phasesOf(bossFight({acts: acts.with(0, {...acts[0], war: 'lost'})}).view())).toEqual([18, 19, 29]);
		expect(bossFight({}, {difficulty: 3}).view().fight.foe).toMatchObject({level: 5, health: 25});
	});

	test('wins the run when its last phase dies, and loses it when the knight does', () => {
		const {fight, knight} = bossFight().view();
		const atTheEnd = health => {
			const last = {...fight, foe: {...fight.next[1], health}, next: []};
			const game = runWith({phase: 'fight', step: 'boss', fight: last, knight: {...knight, health: 1}});
			game.choose('strike');
			return [game.prompt(), game.result()];
		};
		expect(atTheEnd(5)).toMatchObject([undefined, {finished: true, won: true, score: 1010}]);
		expect(atTheEnd(6)).toMatchObject([undefined, {finished: true, won: false, score: 0}]);
	});
});

test('every description fits its place on a small screen', () => {
	const short = [
		...RELIC_IDS.map(describeRelic),
		...FOE_IDS.map(describeHabit),
		...KNIGHT_IDS.flatMap(describeKnight),
		...TACTIC_IDS.map(id => describeTactic(id, 3)),
		...ORDER_IDS.map(id => describeOrder(id, 3)),
	];
	expect(short.filter(text => text.length === 0 || text.length > 45)).toEqual([]);
});

test('a difficulty is told in whole words', () => {
	expect([1, 3].map(describeDifficulty)).toEqual([
		'the place to start',
		'minions have 2 more health, rival champions have 1 more Strength, rival clans grow by 1 more citizen with each act ' +
			'and the boss has 30 more health and hits harder',
	]);
});
