import {describe, expect, test} from '@jest/globals';
import {BUILT_IN} from '../../../source/domain/uprising/content/built-in.js';
import {foeOf} from '../../../source/domain/uprising/entries.js';
import {afterMoveOf} from '../../../source/domain/uprising/fight/preview.js';
import {difficultyText, guardText, knightCard} from '../../../source/narration/uprising/entry-text.js';
import {foeCard, foeRules, intentText} from '../../../source/narration/uprising/foe-text.js';
import {statusText} from '../../../source/narration/uprising/status-text.js';
import {type Facts, only, playing, scene, type Setting, standing} from '../../support/uprising.js';

type Scenario = [text: string, facts: Partial<Facts>, plays: (number | string)[], setting?: Setting];

const STURDY = {health: 1000, maxHealth: 1000};
const strikes = (number: number) => Array<string>(number).fill('strike');

// What each foe shows before each move of its round, and how things stand once the knight has met them all with a Strike.
// prettier-ignore
const ROUNDS: Record<string, [intents: string[], facts: Partial<Facts>, setting?: Setting]> = {
	cupcake: [['7 damage', '3 + 3 damage', '11 damage'], {taken: 24}],
	eclair: [['6 damage', 'store 11', '17 damage'], {taken: 23}],
	doughnut: [['9 damage', '5 damage, swallow whoever you called this turn, heal 4'], {taken: 14, dealt: 6}],
	rockCake: [['5 damage', '11 damage'], {taken: 16, dealt: 6}],
	macaron: [['8 damage', '5 damage'], {taken: 13}],
	halfMacaron: [['fury 1', '11 damage'], {taken: 11}],
	gingerbread: [['7 damage', '6 damage, shield 4', '9 damage', 'steal 15 gold, leave the fight'], {taken: 22, outcome: 'won', gold: 100 - 15 + 14}],
	souffle: [['9 damage, fury 5', '13 damage'], {taken: 22}],
	bombe: [['9 damage', '4 damage, shield 12', '9 damage', '34 damage, leave the fight'], {taken: 56, outcome: 'won'}],
	croquembouche: [['7 damage, thorns 3', '5 + 5 + 5 damage'], {taken: 25}],
	cannoli: [['14 damage', '5 damage through any shield, more with your stored'], {taken: 5}, {relics: ['biscuitTin'], us: {shield: 50}}],
	meringue: [['7 damage', '22 damage'], {taken: 29}],
	sponge: [['15 damage', '9 damage, end its burn, end your stored', '22 damage'], {taken: 46, foe: {}}, {foe: {burn: 9}}],
	redVelvet: [['17 damage', '8 damage, crack 2'], {taken: 25, us: {crack: 2}}],
	millefeuille: [['5 + 5 + 5 damage', '16 damage'], {taken: 31}],
	hotCrossBun: [['4 damage, burn 3', '13 damage'], {taken: 5 + 3 + 14 + 2}],
	pretzel: [['7 damage, swallow whoever you called this turn, shield 30', '11 + 11 damage'], {taken: 29, dealt: 5}],
	bridesmaid: [['3 + 3 damage'], {taken: 6}],
	blackForest: [['7 damage, 1 fewer will step forward', '3 + 3 + 3 damage', '15 damage'], {taken: 31}],
	brandySnap: [['burn 3', '9 damage', '5 + 5 damage'], {taken: 19 + 6}],
	bakedAlaska: [['9 damage, chill 10', '7 damage, burn 3', '22 damage'], {taken: 38 + 5, dealt: 5 + 0 + 2}],
	trifle: [['9 damage', '6 + 6 damage'], {taken: 21}],
	weddingCake: [['8 damage, summon Fairy Cake', '14 damage, fury 3', '26 damage'], {taken: 48 + 12, foes: ['weddingCake', 'bridesmaid']}],
	plumPudding: [['15 damage', '11 damage through any shield', '27 damage'], {taken: 53}],
	crust: [['16 damage, shield 40', '16 damage through any shield', '9 damage, end its burn, end its chill, fury 3', '10 + 10 + 10 damage'], {taken: 71}],
	filling: [['18 damage', '8 damage through any shield', '32 damage', '9 damage, end its burn, fury 3'], {taken: 67}],
	core: [['10 damage, burn 3', '24 damage', '8 damage through any shield, end its burn'], {taken: 42 + 6}],
	lastCrust: [['10 damage, end your stored, fury 2', '9 + 9 + 9 damage', '32 damage'], {taken: 69}],
	lastFilling: [['10 damage, end your stored, fury 2', '28 damage', '12 damage through any shield'], {taken: 50 + 3}],
	lastCore: [['10 damage, end your stored, fury 2', '24 damage', '14 damage, burn 4'], {taken: 48 + 4}],
};

test.each(Object.keys({...BUILT_IN.minions, ...BUILT_IN.elites, ...BUILT_IN.bosses}))(
	'the %s makes the moves that it shows',
	id => {
		const [intents, facts, setting] = ROUNDS[id];
		const played = scene({foes: [id], run: STURDY, ...setting});
		const shown = foeOf(BUILT_IN, id).moves.map(() => {
			const intent = intentText(played.game.view(), 1);
			played.play('strike');
			return intent;
		});
		expect({shown, ...only(played.facts, facts)}).toEqual({shown: intents, ...facts});
	},
);

// prettier-ignore
const ORDERS: Record<string, [intents: string[], facts: Partial<Facts>]> = {
	archers: [['50 to your leader, 30 + 30 to your rear', '70 to your leader through any shield'], {taken: 50 + 60 + 70}],
	barbarians: [['50 to your leader', '70 to your leader, shield 80, store 50', '90 to your leader through any shield, 38 over all'], {taken: 238}],
	unknown: [['50 to your leader', '70 + 70 to your leader through any shield', '90 to your leader, burn 20'], {taken: 200 + 20 + 20, foe: {fury: 20}}],
};

test.each(Object.keys(BUILT_IN.clans))('the clan of %s follows the orders that it shows', id => {
	const [intents, facts] = ORDERS[id];
	const played = scene({foes: [id], clan: ['pikeman', 'pikeman']});
	const shown = foeOf(BUILT_IN, id).moves.map(() => [intentText(played.game.view(), 1), played.play('strike')][0]);
	expect({shown, ...only(played.facts, facts)}).toEqual({shown: intents, ...facts});
});

// With every die at its lowest, the champions' swings are always the same, and a charge does no damage of its own.
// prettier-ignore
const RULES: Record<string, Scenario> = {
	rockCake: ['From the start: armour 2', {dealt: 3}, strikes(1)],
	macaron: ['When it falls: summon Half a Macaron', {foes: ['halfMacaron'], outcome: null}, strikes(1), {foeHealth: 5}],
	meringue: ['Every second turn, hits on it are 50% bigger', {dealt: 5 + 7}, strikes(2)],
	redVelvet: ['After it attacks: heal twice as much', {dealt: 5 - 2 * 17}, strikes(1), {foeHealth: 50}],
	millefeuille: ['Hits on it do at most 25', {dealt: 25}, strikes(1), {us: {stored: 50}}],
	hotCrossBun: ['When it loses health: fury 1', {foe: {fury: 4}}, [1], {clan: ['slinger']}],
	trifle: ['When you call a civilian: it gains fury 2', {foe: {fury: 2}}, [1]],
	crust: ['Your first hit of a turn is halved. Hits on it are halved past 90 damage in a turn. When it falls: summon The Burnt Crust', {dealt: 1 + 3 * 2}, [1], {clan: ['slinger']}],
	core: ['When you call anyone: it gains fury 2. Hits on it are halved past 90 damage in a turn. When it falls: summon The White Heat', {foe: {fury: 2}}, [1]],
	brute: ['Every third turn, its attacks are doubled', {taken: 30}, strikes(3), {foe: {daze: 2}}],
	dancer: ['Your first hit of a turn does nothing', {dealt: 3 * 2}, [1], {clan: ['slinger']}],
	wall: ['When it loses health: shield half as much', {dealt: 5, foe: {shield: 2}}, [1], {clan: ['pikeman']}],
	twins: ['When you call anyone, every second turn: deal 3 to you, twice', {taken: 6}, [1, 'guard', 1], {foe: {daze: 1}}],
	dandy: ['When you Guard: it gains fury 3', {foe: {fury: 3}}, ['guard', 'strike']],
	brawler: ['When it loses health: store 15% as much', {foe: {stored: 1}}, [1], {clan: ['pikeman++']}],
	archers: ['When you call a civilian: deal 2 to your rear', {taken: 20}, [1]],
	barbarians: ['After each turn: heal 3', {dealt: 50 - 30}, [1, 'strike'], {clan: ['pikeman']}],
	unknown: ['When it kills: fury 2', {foe: {fury: 20}}, strikes(1), {clan: ['pikeman'], foe: {stored: 300}}],
	plumPudding: ['When you call a barbarian: it gains armour 3', {foe: {armour: 3}}, [1], {clan: ['pikeman']}],
	filling: ['After every second turn: swallow whoever you called this turn. Hits on it are halved past 90 damage in a turn. When it falls: summon The Last Dollop', {spent: 1}, [1, 'strike', 1, 'strike']],
	lastCrust: ['When it loses health: store 30% as much. Hits on it are halved past 90 damage in a turn', {dealt: 18, foe: {stored: 5}}, [1], {clan: ['mercenary']}],
	lastCore: ['When it loses health: fury 10% as much. Hits on it are halved past 90 damage in a turn', {dealt: 18, foe: {fury: 1}}, [1], {clan: ['mercenary']}],
	lastFilling: ['When it loses health: deal 25% as much to you. Hits on it are halved past 90 damage in a turn', {dealt: 18, taken: 4}, [1], {clan: ['mercenary']}],
	souffle: ['When it loses health, from your third hit of a turn on: end its fury', {foe: {}}, [1], {clan: ['slinger'], foe: {fury: 9}}],
};

const {minions, elites, bosses, champions, clans} = BUILT_IN;
const WITH_RULES = Object.entries({...minions, ...elites, ...bosses, ...champions, ...clans}).flatMap(
	([id, {rules}]) => (rules ? id : []),
);

test.each(WITH_RULES)('the rule of the %s does what its text says', id => {
	const [text, facts, plays, setting] = RULES[id];
	const played = scene({foes: [id], ...setting}).play(...plays);
	expect({text: foeRules(BUILT_IN, {kind: id, power: 100}).join('. '), ...only(played.facts, facts)}).toEqual({
		text,
		...facts,
	});
});

// prettier-ignore
const STATUSES: Record<string, Scenario> = {
	shield: ['Hits on you are blocked, which uses it up. Each turn: it ends', {taken: 10, us: {}}, strikes(2), {us: {shield: 25}}],
	stored: ['Your attacks do that much more, which uses it up. Each turn: it falls by 25%', {dealt: 5 + 6 + 5}, ['guard', ...strikes(2)], {us: {stored: 8}}],
	fury: ['Your attacks do that much more', {dealt: 16}, strikes(2), {us: {fury: 3}}],
	thorns: ['When attacked: deal that much', {dealt: 6}, ['guard', 'guard'], {us: {thorns: 3}}],
	armour: ['Hits on you do that much less', {taken: 14}, strikes(2), {us: {armour: 3}}],
	burn: ['Before it moves: lose that much health, it falls by 25%', {dealt: 16 + 12, foe: {burn: 9}}, ['guard', 'guard'], {foe: {burn: 16}}],
	chill: ['Its attacks do that much less. After each turn: it falls by 50%', {taken: 2 + 6, foe: {chill: 2}}, strikes(2), {foe: {chill: 8}}],
	crack: ['Hits on it do that much more', {dealt: 16}, strikes(2), {foe: {crack: 3}}],
	daze: ['Its attacks do nothing. After each turn: it falls by 1', {taken: 10}, strikes(2), {foe: {daze: 1}}],
};

test.each(Object.keys(BUILT_IN.statuses))('%s does what its text says', id => {
	const [text, facts, plays, setting] = STATUSES[id];
	expect({text: statusText(BUILT_IN, id), ...only(scene(setting).play(...plays).facts, facts)}).toEqual({
		text,
		...facts,
	});
});

const KNIGHTS: Record<string, Scenario> = {
	duncan: ['When you Guard: fury 1 plus 1 per act', {dealt: 8 + 8}, ['guard', 'strike', 'strike']],
	brioche: ['When you block: store as much', {dealt: 4 + 5 - 1}, ['guard', 'strike']],
	ginger: [
		'If your first call of a turn is an archer: one more call',
		{calls: 0, dealt: 10},
		[1, 2],
		{clan: ['poacher', 'poacher']},
	],
};

test.each(Object.keys(BUILT_IN.knights))('the rule of %s does what its text says', knight => {
	const [text, facts, plays, setting] = KNIGHTS[knight];
	const played = scene({knight, ...setting}).play(...plays);
	expect({text: knightCard(BUILT_IN, knight).lines[0], ...only(played.facts, facts)}).toEqual({text, ...facts});
});

test.each([1, 2, 3])("in act %i, Sir Duncan's Guard keeps up with his Strike", act => {
	const played = scene({knight: 'duncan', run: {act}});
	expect(guardText(played.game.view())).toBe(`Shield ${2 + 3 * act}`);
	expect(played.play('guard').facts).toMatchObject({taken: Math.max(0, 10 - 2 - 3 * act), us: {fury: 1 + act}});
});

// Each is tried alone, without those before it.
// prettier-ignore
const DIFFICULTIES: Scenario[] = [
	['Every foe, after each turn, from turn 6 on: fury 1 per act', {foe: {fury: 2}}, strikes(7)],
	['Every foe, after each turn, in duels, wars and the boss fight: fury 2 per act', {foe: {fury: 4}}, strikes(2), {foes: ['brute']}],
	['Every foe, from the start, in minion fights and elite fights: fury 1 per relic of yours', {taken: 13}, strikes(1), {relics: ['stockpot', 'piggyBank', 'bellows']}],
	['Every foe, after each turn, in duels and wars: shield 7 per act', {foe: {shield: 14}}, ['guard'], {foes: ['brute'], run: {act: 2}}],
	['At the start: the Food Critic joins', {clan: ['critic']}, []],
	['After every third turn: 1 fewer will step forward', {hand: 2}, [...strikes(2), 1, 'strike']],
	['Every foe, when it falls, in minion fights and elite fights: attack for 2 per act', {taken: 2, outcome: 'won'}, strikes(1), {foeHealth: 5}],
	['Every foe, with at most 50% health, its attacks are 20% bigger', {taken: 22}, strikes(2), {foeHealth: 110}],
];

test.each(BUILT_IN.difficulties.map((entry, place) => [place + 1, entry] as const))(
	'difficulty %i adds the rule that it states',
	(level, entry) => {
		const [text, facts, plays, setting] = DIFFICULTIES[level - 1];
		const content = {difficulties: [entry]};
		const played = entry.start ? playing(standing({content})) : scene({content, ...setting});
		if (entry.start) played.game.start();
		expect({text: difficultyText(BUILT_IN, level), ...only(played.play(...plays).facts, facts)}).toEqual({
			text,
			...facts,
		});
	},
);

test("a foe's move leaves out the hits that your own rules provoke during it", () => {
	const played = scene({foes: ['lastFilling'], relics: ['pineapple'], us: {shield: 20}});
	expect(intentText(played.game.view(), 1)).toBe('10 damage, end your stored, fury 2');
});

test("the Cannoli's Skewer feeds on what you have stored", () => {
	const played = scene({foes: ['cannoli'], us: {stored: 80}}).play('guard');
	expect(intentText(played.game.view(), 1)).toBe(`${5 + 60 / 4} damage through any shield, more with your stored`);
});

test.each([
	['its fury', {foes: ['cupcake'], foe: {fury: 5}}, '8 + 8 damage'],
	['the fury that this move gives', {foes: ['souffle']}, '13 damage'],
	['a chill as it will have faded', {foes: ['meringue'], foe: {chill: 8}}, '18 damage'],
])('the move after next is told with %s', (_, setting, text) => {
	const played = scene(setting);
	expect(intentText(afterMoveOf(played.game.view(), 1)!, 1)).toBe(text);
	expect(intentText(played.play('strike').game.view(), 1)).toBe(text);
});

test('a foe that is about to burn to death still shows its move', () => {
	const played = scene({foes: ['macaron'], foe: {burn: 99}});
	expect(intentText(played.game.view(), 1)).toBe('8 damage');
});

test("a foe's move is shown with the rules that its health brings in", () => {
	expect(intentText(scene({foeHealth: 50, run: {difficulty: 8}}).game.view(), 1)).toBe('12 damage');
});

describe.each(Object.keys(BUILT_IN.bosses))('the %s', boss => {
	test('halves what the hits of a turn do beyond 90, and starts afresh in the next', () => {
		const played = scene({foes: [boss], clan: ['idler'], foe: {crack: 15}, us: {fury: 110}});
		const dealtBy = (...plays) =>
			played.play(...plays).events.findLast(event => event.type === 'hit' && event.to === 1);
		// The Crust halves the first hit besides.
		const amount = boss === 'crust' ? 65 : 90 + 20;
		expect(dealtBy('strike')).toMatchObject({amount});
		const {amount: next, blocked} = dealtBy('strike');
		expect(next + blocked).toBe(amount);
	});

	test.each([
		['a hit', {}, 'strike'],
		['a burn', {burn: 9999}, 'guard'],
	])('rises again when %s fells it, however hard', (_, foe, act) => {
		const {facts} = scene({foes: [boss], us: {fury: 9999}, foe}).play(act);
		expect(facts).toMatchObject({outcome: null, foes: [expect.stringMatching(/^last/)]});
	});

	test('tells the health, the moves and the rule of its second form', () => {
		const {lines} = foeCard(BUILT_IN, {kind: boss, power: 100});
		expect(lines).toContainEqual(
			expect.stringMatching(
				/^The .* has 3\d0 health: end your stored, attack for 10, fury 2; then .*\. When it loses health: /,
			),
		);
	});
});
