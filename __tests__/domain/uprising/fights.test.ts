import {describe, expect, test} from '@jest/globals';
import {lossesOf, type Spread, troopOf, wounded} from '../../../source/domain/uprising/fight/armies.js';
import {bestSwingOf} from '../../../source/domain/uprising/fight/blows.js';
import {LARGEST_NUMBER, MOST_EFFECTS_RUN} from '../../../source/domain/uprising/numbers.js';
import type {Fight} from '../../../source/domain/uprising/shapes.js';
import {uprisingValidation} from '../../../source/domain/uprising/validation.js';
import type {Rule} from '../../../source/domain/uprising/vocabulary.js';
import {intentText} from '../../../source/narration/uprising/foe-text.js';
import {PLAIN, playing, scene, type Setting} from '../../support/uprising.js';

function withRelics(...rules: Rule[]): Setting {
	const relics = Object.fromEntries(rules.map((rule, place) => [`relic${place}`, {name: 'Relic', rules: [rule]}]));
	return {content: {relics}, relics: Object.keys(relics)};
}

function changed(setting: Setting, changes: Partial<Fight>) {
	const view = scene(setting).game.view();
	return playing({...view, fight: {...view.fight!, ...changes}});
}

describe('the resolver', () => {
	test('adds before it multiplies, whatever the order of the relics', () => {
		const double: Rule = {on: 'attacking', do: [{verb: 'multiply', by: 2}]};
		const sharpen: Rule = {on: 'attacking', do: [{verb: 'add', amount: 3}]};
		expect(scene(withRelics(double, sharpen)).play('strike').facts.dealt).toBe(16);
	});

	test('names the source of each link of a chain', () => {
		const {events} = scene({clan: ['iceCutter'], relics: ['temperingSlab', 'bellows']}).play(1);
		const links = events.flatMap(event => (event.type === 'triggered' ? `${event.depth} ${event.source.id}` : []));
		expect(links).toEqual(['2 temperingSlab', '3 bellows']);
	});

	test('does not let a rule set itself off', () => {
		expect(scene(withRelics({on: 'hit', do: [{verb: 'deal', amount: 1}]})).play('strike').facts.dealt).toBe(6);
	});

	test('ends rules that feed each other at its cap, and the foe still moves', () => {
		const echo = (): Rule => ({on: 'hit', do: [{verb: 'deal', amount: 1, times: 9}]});
		const {events, facts} = scene({...withRelics(echo(), echo(), echo(), echo()), foeHealth: 9999}).play('strike');
		expect(events.filter(({type}) => type === 'hit').length).toBeLessThanOrEqual(MOST_EFFECTS_RUN);
		expect(facts).toMatchObject({taken: 10, outcome: null});
	});

	test('tells what a ration took off a hit as wasted, and does not announce it', () => {
		const {events} = scene({foes: ['filling'], us: {fury: 125}}).play('strike');
		expect(events.find(({type}) => type === 'hit')).toMatchObject({amount: 90 + 20, wasted: 20});
		expect(events.flatMap(event => (event.type === 'triggered' ? event.source.id : []))).toEqual(['fury']);
	});

	test('caps numbers', () => {
		const boost = (): Rule => ({on: 'dealing', do: [{verb: 'multiply', by: 100}]});
		const {events} = scene(withRelics(boost(), boost(), boost(), boost())).play('strike');
		expect(events.find(({type}) => type === 'hit')).toMatchObject({amount: LARGEST_NUMBER});
	});
});

describe('a turn', () => {
	test('everyone steps forward once before anyone does twice', () => {
		const played = scene();
		const hands = [0, 1, 2].map(() => [played.game.view().fight!.hand, played.play(1, 'guard')][0]);
		expect(hands).toEqual([
			[0, 1, 2],
			[3, 4, 5],
			[0, 1, 2],
		]);
	});

	test('after the call, only quick calls are left', () => {
		expect(scene({clan: ['pikeman', 'juggler', 'poacher']}).play(1).facts.choices).toEqual([
			'agnes',
			'strike',
			'guard',
			'flee',
			'undo',
		]);
	});

	test.each([
		[3, [], 2],
		[4, ['poppingCandy'], 3],
		[5, ['dinnerGong'], 3],
	])('of %i who step forward, never all and never four can be called, even if all are quick', (hand, relics, most) => {
		const played = scene({clan: Array(6).fill('lamplighter'), relics});
		let calls = 0;
		while (played.facts.choices![0] !== 'strike') played.play(++calls);
		expect([played.facts.hand, calls]).toEqual([hand, most]);
	});

	test('a turn without a call rallies the clan for the next, and for that one only', () => {
		const played = scene().play('guard');
		expect(played.facts).toMatchObject({hand: 5, calls: 2});
		expect(played.play('strike').facts).toMatchObject({hand: 5, calls: 2});
		expect(played.play(1, 'strike').facts).toMatchObject({hand: 3, calls: 1});
	});

	test('a quick call stops a rally, and a potion does not', () => {
		expect(scene({clan: ['juggler']}).play(1, 'guard').facts.hand).toBe(3);
		expect(scene({foes: ['brute'], run: {potions: ['fizz']}}).play('drink-fizz', 'guard').facts.hand).toBe(5);
	});

	test("the knight's Strike grows with each act", () => {
		expect([1, 2, 3].map(act => scene({run: {act}}).play('strike').facts.dealt)).toEqual([5, 10, 15]);
	});

	test('a slain foe does not act, and the rest of a flurry goes to the next', () => {
		const played = scene({clan: ['slinger'], foes: ['dummy', 'dummy'], foeHealth: 2}).play(1, 'guard');
		expect(played.facts).toMatchObject({dealtBehind: 6, taken: 6});
	});

	test('a price in health never kills', () => {
		expect(scene({clan: ['berserker'], run: {health: 2}}).play(1).facts).toMatchObject({taken: 1, outcome: null});
	});

	test('a fight that nobody can win is lost after 30 turns', () => {
		const idle = {...PLAIN.minions, dummy: {name: 'Dummy', health: 9999, moves: [{name: 'Wait', do: []}]}};
		expect(scene({content: {minions: idle}}).play(...Array(30).fill('guard')).facts).toMatchObject({
			outcome: 'lost',
			candles: 2,
		});
	});
});

describe('an undo', () => {
	test('takes back the calls and potions since the turn began, with what they earned, grew and cost', () => {
		const played = scene({foes: ['brute'], clan: ['pickpocket', 'apprentice'], run: {potions: ['fizz']}});
		const before = played.game.view();
		expect(played.play(1, 'drink-fizz', 2).facts).toMatchObject({gold: 106, spent: 2});
		expect(played.play('undo').game.view()).toEqual(before);
	});

	test('goes back no further than to the last who stepped forward', () => {
		const played = scene({clan: ['scout', 'pikeman']}).play(1);
		const before = played.game.view();
		expect(played.facts.choices).not.toContain('undo');
		expect(played.play(2, 'undo').game.view()).toEqual(before);
	});

	test('is not offered before a call, or once your side has acted', () => {
		expect(scene().facts.choices).not.toContain('undo');
		expect(scene().play(1, 'strike').facts.choices).not.toContain('undo');
	});

	test('does not cost the rally', () => {
		expect(scene().play(1, 'undo', 'guard').facts.hand).toBe(5);
	});

	test('that would bring back a stranger makes a stored run unsound', () => {
		const view = scene().play(1).game.view();
		const undo = view.fight!.undo!;
		const forged = {...view.fight!, undo: {...undo, fight: {...undo.fight, hand: [77]}}};
		expect([view, {...view, fight: forged}].map(uprisingValidation.isSound)).toEqual([true, false]);
	});
});

describe('a duel', () => {
	const rolls = (striking: number, avoidance: number, weapon = 6) => [{striking, avoidance, weapon}];

	test('a swing does Strength and the weapon, less Constitution, and what is stored', () => {
		const played = changed({foes: ['brute'], us: {stored: 4}}, {swings: [rolls(1, 1, 9), rolls(1, 6)]}).play('strike');
		expect(played.facts).toMatchObject({dealt: 14 + 9 - 13 + 4, us: {}});
	});

	test("the best swing is that of the weapon's highest roll, for each of its swings", () => {
		const {players, ...fight} = scene({foes: ['brute']}).game.view().fight!;
		const armed = (weapon: string) => ({...fight, players: [{...players![0], weapon}, players![1]]}) as Fight;
		expect(['axe', 'katanas'].map(weapon => bestSwingOf(armed(weapon), 0))).toEqual([14 + 10 - 13, 2 * (14 + 6 - 13)]);
	});

	test('a miss keeps what is stored, which only fades', () => {
		const played = changed({foes: ['brute'], us: {stored: 4}}, {swings: [rolls(1, 6), rolls(1, 6)]}).play('strike');
		expect([played.facts.dealt, played.facts.us]).toEqual([0, {stored: 4 - 1}]);
	});

	test('a potion changes the swings that are already rolled, and wears off', () => {
		const played = changed({foes: ['brute'], run: {potions: ['fizz']}}, {swings: [rolls(1, 6), rolls(10, 1)]});
		expect(played.play('drink-fizz', 'strike').facts.taken).toBe(0);
		expect(played.play('strike').facts.taken).toBe(15);
	});

	test("the winner picks a relic, and may take the loser's weapon", () => {
		const played = scene({foes: ['brute'], foeHealth: 1}).play('strike', 'pass', 'weapon');
		expect(played.game.view().run).toMatchObject({
			champion: {weapon: 'two-handed sword', basic: {strength: 14 + 15}},
			stage: 'war',
		});
	});

	test.each(['dandy', 'brawler'])('the weapon of the %s, which is no better than an axe, is not offered', rival => {
		expect(scene({foes: [rival], foeHealth: 1, us: {fury: 9}, clan: ['pikeman']}).play(1).facts.picks).toEqual([
			'3 relics',
		]);
	});

	test("the prize is cut by the share of the champion's health that is lost", () => {
		const prizeWith = (health: number) => {
			const {us} = scene({foes: ['brute']}).game.view().fight!;
			return changed({foes: ['brute'], foeHealth: 1}, {us: {...us, health}}).play('strike').facts.gold - 100;
		};
		expect([55, 22, 1].map(prizeWith)).toEqual([45, 18, 1]);
	});

	test('a defeat costs a candle and no follower', () => {
		const played = scene({foes: ['brute'], clan: ['pikeman'], foe: {stored: 99}}).play(1, 'strike');
		expect(played.facts).toMatchObject({candles: 2, clan: ['pikeman']});
	});

	test.each([
		[1, ['common', 'common']],
		[2, ['common', 'common']],
		[3, []],
	])('the loser in act %i is offered relics that are %j, and goes on to the war', (act, rarities) => {
		const {game} = scene({foes: ['brute'], foe: {stored: 999}, run: {act}}).play('strike');
		game.choose(game.prompt()!.choices[0].id);
		const {content, run} = game.view();
		const offers = run.picks.flatMap(pick => (pick.kind === 'offers' ? pick.offers : []));
		expect(offers.map(offer => offer.kind === 'relic' && content.relics[offer.id].rarity)).toEqual(rarities);
		if (offers.length > 0) game.choose(game.prompt()!.choices[0].id);
		expect(game.view().run).toMatchObject({stage: 'war', relics: {length: Math.min(1, offers.length)}});
	});
});

describe('a war', () => {
	const setting = {foes: ['barbarians'], clan: ['pikeman', 'poacher+', 'potwasher']};

	test('the champion and the fighters march, and a veteran is stronger', () => {
		expect(
			scene(setting)
				.game.view()
				.fight!.armies[0].map(({follower, health, attack}) => [follower, health, attack]),
		).toEqual([
			[null, 200, 20],
			[0, 200, 20],
			[1, 125, 25],
		]);
	});

	test("each fighter loses its roll of the enemy's power divided among the living", () => {
		const fight = {...scene(setting).game.view().fight!, exposure: [[100, 50, 0], []]} as Fight;
		expect(lossesOf(fight, 0)).toEqual([40, 20, 0]);
	});

	test('both sides strike at once, and then the survivors gain power', () => {
		const played = changed(
			{...setting, us: {stored: 600}},
			{
				exposure: [
					[100, 100, 100],
					[0, 0, 0, 0, 0, 0],
				],
			},
		).play('strike');
		expect(played.facts.taken).toBe(50 + 120);
		expect(played.game.view().fight!.armies[1].map(({attack}) => attack)).toEqual([20, 35, 35, 35, 35, 35]);
	});

	test("a call's numbers count ten times over", () => {
		expect(scene({...setting, foes: ['unknown']}).play(1).facts.dealt).toBe(50);
	});

	test("the rival's fighters gain two promotions' worth of attack in each act", () => {
		const attackIn = (act: number) => scene({foes: ['barbarians'], run: {act}}).game.view().fight!.armies[1][0].attack;
		expect([1, 2, 3].map(attackIn)).toEqual([20, 50, 80]);
	});

	test('holding the line shields half the attack of the clan, and deals nothing', () => {
		const played = changed(setting, {exposure: [[100, 100, 100], [100]]}).play('guard');
		expect(played.facts).toMatchObject({dealt: 0, taken: 50 + 120 - 32});
	});

	test("an extra attack is the knight's Strike, and no second charge", () => {
		expect(changed({foes: ['unknown'], clan: ['drummer']}, {exposure: [[], [100, 100]]}).play(1).facts.dealt).toBe(170);
	});

	test('what is too much for one fighter is wasted, and its hit says so', () => {
		const {events} = scene({foes: ['barbarians'], clan: ['pikeman'], foe: {crack: 1000}}).play(1);
		expect(events.find(({type}) => type === 'hit')).toMatchObject({amount: 390, wasted: 1050 - 390});
	});

	test('what falls on all is shared, and passes from the fallen to the living', () => {
		const healthsAfter = (damage: number, spread: Spread) =>
			wounded([troopOf('barbarian'), troopOf('archer')], damage, spread).map(({health}) => health);
		expect(healthsAfter(61, 'even')).toEqual([169, 70]);
		expect(healthsAfter(260, 'even')).toEqual([40, 0]);
		expect(healthsAfter(250, [0, 1])).toEqual([50, 0]);
	});

	const healthsOf = (played: ReturnType<typeof scene>) => played.game.view().fight!.armies[0].map(({health}) => health);

	test('the champion leads until a fighter is called, and that one leads until another is', () => {
		const played = scene(setting);
		expect(healthsOf(played.play('strike'))).toEqual([150, 200, 125]);
		expect(healthsOf(scene(setting).play(2, 'strike', 1, 'strike'))).toEqual([200, 200, 125 - 50 - 70]);
		expect(healthsOf(scene(setting).play(2, 'strike', 'strike', 1, 'strike'))[2]).toBe(125 - 50 - 70);
	});

	test('when a leader falls, the foremost takes the next blow', () => {
		const played = scene({foes: ['unknown'], clan: ['pikeman', 'idler', 'idler', 'poacher']}).play(1, 'strike');
		const view = played.game.view();
		const [ours, theirs] = view.fight!.armies;
		const armies = [ours.with(2, {...ours[2], health: 10}), theirs] as const;
		const ambush = playing({...view, fight: {...view.fight!, armies}}).play(1);
		expect(intentText(ambush.game.view(), 1)).toBe('70 + 70 to your leader through any shield');
		expect(healthsOf(ambush.play('strike'))).toEqual([200 - 70, 200 - 50, 0]);
		expect(ambush.game.view().fight!.mourned).toEqual([3]);
	});

	test('one who led earlier, and falls behind a new leader, is not mourned', () => {
		const played = scene({foes: ['barbarians'], clan: ['poacher', 'idler', 'idler', 'pikeman']}).play(1, 'strike', 1);
		const view = played.game.view();
		const us = {...view.fight!.us, statuses: {burn: 200}};
		const {armies, mourned} = playing({...view, fight: {...view.fight!, us}})
			.play('strike')
			.game.view().fight!;
		expect({fallen: armies[0].filter(({health}) => health === 0), mourned}).toMatchObject({
			fallen: [{follower: 0}],
			mourned: [],
		});
	});

	test('the fallen do not step forward', () => {
		const view = scene({foes: ['barbarians'], clan: ['idler', 'idler', 'idler', 'pikeman']}).game.view();
		const [ours, theirs] = view.fight!.armies;
		const armies = [ours.with(1, {...ours[1], health: 0}), theirs] as const;
		const played = playing({...view, fight: {...view.fight!, armies}}).play(1, 'strike');
		expect(played.game.view().fight!.hand).toEqual([4, 5, 0]);
	});
});
