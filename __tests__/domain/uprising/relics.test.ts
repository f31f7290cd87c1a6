import {expect, test} from '@jest/globals';
import {BUILT_IN} from '../../../source/domain/uprising/content/built-in.js';
import {relicText} from '../../../source/narration/uprising/entry-text.js';
import {type Facts, only, playing, scene, type Setting, standing} from '../../support/uprising.js';

type Scenario = [text: string, facts: Partial<Facts>, plays: (number | string)[], setting?: Setting];

const WEAK = {foeHealth: 1};
const idlers = (number: number) => ({clan: Array(number).fill('idler')});

// Against a dummy that hits for 10. The knight's Strike deals 5, and Guard shields 4.
// prettier-ignore
const IN_A_FIGHT: Record<string, Scenario> = {
	pilotLight: ['As a fight starts: burn 2 to all. After a win: its number rises by 1 for the run', {foe: {burn: 2}, growth: 1}, ['strike'], WEAK],
	toastingFork: ['Your attacks add its burn', {dealt: 5 + 4 + 4}, ['strike'], {foe: {burn: 4}}],
	slowCooker: ['As a fight starts: burn 3 to all, its burn never fades', {dealt: 6, foe: {burn: 3}}, ['guard', 'guard']],
	chilliOil: ['After each hit of yours: burn 1', {foe: {burn: 4}}, [1], {clan: ['slinger']}],
	bellows: ['Burn stacks you give are doubled', {foe: {burn: 10}}, [1], {clan: ['torchbearer']}],
	ovenMitts: ['Shield stacks you give are 50% bigger', {taken: 4}, ['guard']],
	pineapple: ['When you block: deal 1 plus half as much', {dealt: 3}, ['guard']],
	bainMarie: ['When you Guard: store equal to your shield', {us: {stored: 10 - 2}}, [1, 'guard'], {clan: ['potwasher']}],
	crumbTray: ['Every second turn: shield 4. After winning elite fights, duels and wars: its number rises by 1 for the run', {us: {shield: 4, burn: 2}, growth: 1}, ['strike', 'strike'], {foeHealth: 10, foes: ['brandySnap']}],
	provingDrawer: ['Stored stacks you give are doubled. When you lose health: end your stored', {us: {stored: 28}}, [1], {clan: ['berserker'], us: {stored: 50}}],
	biscuitTin: ['As a fight starts: your shield never fades. After every third turn: end your shield', {us: {shield: 3}}, [1, 'guard'], {clan: ['shieldmaiden']}],
	toffeeHammer: ['After you attack: crack 1', {dealt: 11, foe: {crack: 2}}, ['strike', 'strike']],
	breadsticks: ['When you call an archer: deal 2, twice', {dealt: 9}, [1], {clan: ['poacher']}],
	sprinkles: ['After each hit of yours: shield 1', {us: {shield: 4}}, [1], {clan: ['slinger']}],
	cheeseGrater: ['From your third hit of a turn on, your hits are doubled', {dealt: 2 + 2 + 4 + 4 + 10}, [1, 'strike'], {clan: ['slinger']}],
	eggWhisk: ['After you attack: an extra Strike. Hits on you do 2 more', {dealt: 10, taken: 12}, ['strike']],
	mintSprig: ['When you call a civilian: chill 2', {foe: {chill: 2}}, [1]],
	scoop: ['Your attacks add 150% of its chill', {dealt: 11}, ['strike'], {foe: {chill: 4}}],
	temperingSlab: ['When you give chill: burn as much', {foe: {burn: 4, chill: 4}}, [1], {clan: ['iceCutter']}],
	iceBox: ['As a fight starts: its chill never fades. After every third turn: end its chill', {taken: 6 + 6 + 6 + 10}, Array(4).fill('strike'), {foe: {chill: 4}}],
	jamSyringe: ['When you kill: heal 5', {health: 55}, ['strike'], {...WEAK, run: {health: 50}}],
	meadHorn: ['When you call a barbarian: fury 2', {us: {fury: 2}}, [1], {clan: ['pikeman']}],
	coulis: ['When you lose health: fury 2', {us: {fury: 2}}, ['strike']],
	blackPudding: ['With at most 50% health, your hits are doubled', {dealt: 15}, ['strike', 'strike'], {run: {health: 60}}],
	espresso: ['Each turn: pay 3 health, 1 more steps forward, one more call', {taken: 13, hand: 4, calls: 2}, [1, 'strike']],
	glassCloche: ['Your hits are doubled. Hits on you are doubled. As a fight starts: you cannot Flee', {dealt: 10, taken: 20, choices: ['amara', 'anouk', 'basil', 'strike', 'guard']}, [1, 'strike']],
	piggyBank: ['After a win: gain gold: 8 plus 1 per 10 gold', {gold: 100 + 18 + 14}, ['strike'], WEAK],
	goldenSyrup: ['Your attacks do 1 more per 20 gold. When found: gain 30 gold', {dealt: 10}, ['strike']],
	starter: ['As a fight starts: store 10. After a win: its number rises by 2 for the run', {outcome: 'won', growth: 2}, ['strike'], {foeHealth: 15}],
	stockpot: ['After a win: the knight gains 3 greatest health', {health: 103, maxHealth: 103}, ['strike'], WEAK],
	whetstone: ['Your attacks do 1 more. After a win: its number rises by 1 for the run', {outcome: 'won', growth: 1}, ['strike'], {foeHealth: 6}],
	gingerBeer: ['Every second turn: deal 4 to all. After a win: its number rises by 2 for the run', {dealt: 4}, ['guard', 'guard']],
	funeralBiscuits: ['As a fight starts: fury 2 per follower lost or dismissed. When found: dismiss a follower', {us: {fury: 2}}, [], {run: {story: {wins: {}, peaks: {}, biggestTurn: null, firstFight: null, service: {}, departed: [{name: 'Al', trade: 'idler', why: 'lost', act: 1}]}}}],
	tableForTwo: ['Each turn, with at most 7 followers: one more call. When found: dismiss 2 followers', {calls: 2}, [], idlers(7)],
	rollingPin: ['If you have called nobody, your attacks are doubled', {dealt: 15}, ['strike', 1, 'strike']],
	teaUrn: ['When you call anyone: shield 2', {us: {shield: 4}}, [1, 2], {clan: ['juggler']}],
	poppingCandy: ['As a fight starts: 1 more steps forward, one more call', {hand: 4, calls: 2}, []],
	longTable: ['Each turn, with at least 12 followers: 2 more step forward, one more call', {hand: 5, calls: 2}, [], idlers(12)],
	dinnerGong: ['Each turn: 2 more step forward', {hand: 5}, ['strike']],
	rosette: ['Your attacks do 1 more per 2 promotions in the clan', {dealt: 7}, ['strike'], {clan: ['idler+++', 'idler+']}],
	eggTimer: ['Every third turn, your hits are doubled', {dealt: 20}, ['strike', 'strike', 'strike']],
	prizeHam: ['In elite fights, duels and wars, your hits are 50% bigger', {dealt: 7}, ['strike'], {foes: ['brandySnap']}],
	bunting: ['Every second turn, in the boss fight, duels and wars: 2 more step forward, one more call', {hand: 5, calls: 2}, [1, 'strike'], {foes: ['filling']}],
};

const WHEN_FOUND: Record<string, [text: string, facts: Partial<Facts>]> = {
	recipeBook: ['When found: promote 2 followers', {picks: ['promote', 'promote']}],
	cookieCutter: ['When found: copy a follower; dismiss a follower', {picks: ['copy', 'dismiss']}],
	goldenSyrup: [IN_A_FIGHT.goldenSyrup[0], {gold: 130}],
	funeralBiscuits: [IN_A_FIGHT.funeralBiscuits[0], {picks: ['dismiss']}],
	tableForTwo: [IN_A_FIGHT.tableForTwo[0], {picks: ['dismiss', 'dismiss']}],
};

const having = (part: 'rules' | 'whenFound') => Object.keys(BUILT_IN.relics).filter(id => BUILT_IN.relics[id][part]);

test.each(having('rules'))('the %s does what its text says', id => {
	const [text, facts, plays, setting] = IN_A_FIGHT[id];
	const played = scene({...setting, relics: [id]}).play(...plays);
	expect({text: relicText(BUILT_IN, id), ...only(played.facts, facts)}).toEqual({text, ...facts});
});

test.each(having('whenFound'))('finding the %s does what its text says', id => {
	const [text, facts] = WHEN_FOUND[id];
	const view = standing({run: {phase: 'pick', picks: [{kind: 'offers', offers: [{kind: 'relic', id, price: 0}]}]}});
	const played = playing(view).play(`relic-${id.toLowerCase()}`);
	expect({text: relicText(BUILT_IN, id), ...only(played.facts, facts)}).toEqual({text, ...facts});
});

test('a relic that has grown says so, and does so', () => {
	expect(relicText(BUILT_IN, 'whetstone', 4)).toMatch(/^Your attacks do 5 more/);
	expect(scene({run: {relics: [{id: 'whetstone', growth: 4}]}}).play('strike').facts.dealt).toBe(10);
});

test('a relic that doubles what is given leaves a multiplying as it is', () => {
	expect(scene({clan: ['prover'], relics: ['provingDrawer'], us: {stored: 100}}).play(1).facts.us).toEqual({
		shield: 3,
		stored: 100 + 25 + 2 * 16,
	});
});
