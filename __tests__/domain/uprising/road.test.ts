import {describe, expect, test} from '@jest/globals';
import {SeededDice} from '../../../source/domain/dice.js';
import {BUILT_IN} from '../../../source/domain/uprising/content/built-in.js';
import {Draft} from '../../../source/domain/uprising/draft.js';
import {nextStage} from '../../../source/domain/uprising/road/journey.js';
import {uprisingRules} from '../../../source/domain/uprising/rules.js';
import type {Door, Run} from '../../../source/domain/uprising/shapes.js';
import {wareText} from '../../../source/narration/uprising/entry-text.js';
import {describeOutcomes} from '../../../source/narration/uprising/outcome-text.js';
import {lowestDice} from '../../support/dice.js';
import {type Facts, only, playing, scene, type Setting, standing} from '../../support/uprising.js';

/** Goes through a door with 50 of 100 health, 100 gold and 2 candles. */
function through(door: Door, {run, ...setting}: Setting = {}) {
	const view = standing({...setting, run: {health: 50, candles: 2, path: [], ...run}});
	const route = view.run.route.map(leg => ({...leg, doors: leg.doors.with(0, [door, door, door])}));
	return playing({...view, run: {...view.run, route}}).play('upper');
}

// prettier-ignore
const EVENTS: Record<string, [text: string, facts: Partial<Facts>][]> = {
	wishingWell: [['Pay 40 gold; pick one of 2 uncommon relics', {gold: 60, picks: ['2 relics']}], ['Pay 10 health; gain 55 gold', {health: 40, gold: 155}]],
	pedlar: [['Pay 10 greatest health; pick one of 2 rare relics', {maxHealth: 90, picks: ['2 relics']}], ['Pay 30 gold; pick one of 2 common relics', {gold: 70, picks: ['2 relics']}]],
	abandonedBakery: [['Heal 18', {health: 68}], ['Pay 5 health; pick one of 3 uncommon followers', {health: 45, picks: ['3 followers']}]],
	tollBridge: [['Dismiss a follower; gain 20 gold', {gold: 120, picks: ['dismiss']}], ['Pay 12 health; pick one of 2 common relics', {health: 38, picks: ['2 relics']}]],
	bakeOff: [['Pay 6 health; promote a follower', {health: 44, picks: ['promote']}], ['Pay 45 gold; promote 2 followers', {gold: 55, picks: ['promote', 'promote']}]],
	graveyard: [['Relight a candle; heal 8', {candles: 3, health: 58}], ['Put out a candle; pick one of 2 rare relics', {candles: 1, picks: ['2 relics']}]],
	beehive: [['Pay 14 health; gain 8 greatest health', {health: 44, maxHealth: 108}], ['The Beekeeper joins; gain 15 gold', {clan: ['beekeeper'], gold: 115}]],
	jellyMould: [['Pay 30 gold; copy a follower', {gold: 70, picks: ['copy']}], ['Pay 5 greatest health; copy a follower', {maxHealth: 95, picks: ['copy']}]],
	drillSergeant: [['Your champion gains 2 Strength; your champion gains 2 Constitution', {champion: '16 16 14 13'}], ['Pay 15 gold; promote a follower', {gold: 85, picks: ['promote']}]],
	gamblers: [['Pay 35 gold; pick one of 3 rare followers', {gold: 65, picks: ['3 followers']}], ['Put out a candle; gain 120 gold', {candles: 1, gold: 220}]],
	iceHouse: [['Pay 12 health; pick one of 3 rare followers', {health: 38, picks: ['3 followers']}], ['Heal 12', {health: 62}]],
	criticsTable: [['The Food Critic joins; pick one of 2 rare relics', {clan: ['critic'], picks: ['2 relics']}], ['Dismiss a follower', {picks: ['dismiss']}]],
};

test.each(Object.entries(BUILT_IN.events))('each option at the %s does what its text says', (event, {options}) => {
	const found = options.map((option, place) => [
		describeOutcomes(option.do, BUILT_IN),
		only(through({kind: 'event', event}).play(`option-${place + 1}`).facts, EVENTS[event][place][1]),
	]);
	expect(found).toEqual(EVENTS[event]);
});

describe('the road', () => {
	test('an option whose price cannot be paid is not offered', () => {
		expect(through({kind: 'event', event: 'wishingWell'}, {run: {gold: 39, health: 10}}).facts.choices).toEqual([
			'pass',
		]);
	});

	test('an oven heals two fifths, or promotes', () => {
		expect(through({kind: 'oven'}).play('rest').facts.health).toBe(90);
		expect(through({kind: 'oven'}, {clan: ['pikeman']}).play('promote', 'ada').facts).toMatchObject({
			health: 50,
			clan: ['pikeman+'],
		});
	});

	test('a captive joins as a veteran, for a ransom', () => {
		const played = through({kind: 'captive', trade: 'stoker', rank: 1});
		expect(played.play(played.facts.choices![0]).facts).toMatchObject({clan: ['stoker+'], gold: 75});
	});

	test("a ransom grows with the captive's stars", () => {
		const played = through({kind: 'captive', trade: 'stoker', rank: 3});
		expect(played.play(played.facts.choices![0]).facts).toMatchObject({clan: ['stoker+++'], gold: 25});
	});

	test("the story credits a blow at either of the boss's forms to the boss", () => {
		const {story} = scene({foes: ['filling'], us: {fury: 9999}, foeHealth: 1})
			.play('strike', 'strike')
			.game.view().run;
		expect(story.biggestTurn).toMatchObject({foe: 'filling'});
	});

	test.each([1, 2, 3])('in act %i a recruit has a star for each act that is over, and a captive one more', act => {
		const {picks} = through({kind: 'minions', foes: ['dummy'], power: 1, gold: 0}, {run: {act}})
			.play('strike')
			.game.view().run;
		const captives = standing()
			.run.route[act - 1].doors.flat()
			.filter(door => door.kind === 'captive');
		expect(picks).toMatchObject([{offers: Array(3).fill({follower: {rank: act - 1}})}]);
		expect(captives).toMatchObject([{rank: act}]);
	});

	test('a door leads only to its own lane and the next', () => {
		expect(through({kind: 'oven'}).play('rest').facts.choices).toEqual(['upper', 'middle', 'home']);
	});

	test('of a pair, one that runs away stands in front', () => {
		const doors = Array.from(
			{length: 40},
			(_, seed) =>
				uprisingRules.create(uprisingRules.defaults, new SeededDice(`pair ${seed}`)).view().run.route[0].doors,
		);
		const pairs = doors.flat(2).flatMap(door => ('foes' in door && door.foes.length > 1 ? [door.foes] : []));
		const leaders = pairs.filter(foes => foes.includes('gingerbread')).map(([front]) => front);
		expect(new Set(leaders)).toEqual(new Set(['gingerbread']));
	});

	test('an elite gives a relic and then a follower', () => {
		expect(scene({foes: ['brandySnap'], foeHealth: 1}).play('strike').facts.picks).toEqual(['3 relics', '3 followers']);
	});

	test('fleeing takes the move and ends the raid, with no candle lost, and camp heals half', () => {
		const played = scene({run: {health: 30}}).play('flee');
		expect(played.facts).toMatchObject({taken: 10, candles: 3});
		expect(played.game.view().run).toMatchObject({phase: 'camp', health: 70});
	});

	test('a fall costs a candle and whoever was called last', () => {
		const played = scene({clan: ['pikeman', 'poacher'], run: {health: 5}}).play(2, 'strike');
		expect(played.facts).toMatchObject({candles: 2, clan: ['pikeman'], choices: ['next']});
		expect(played.play('next').game.view().run.phase).toBe('camp');
	});

	test('the defeat that leaves one candle brings no gift', () => {
		const played = scene({run: {health: 5, candles: 2}}).play('strike', 'next');
		expect(played.game.view().run).toMatchObject({phase: 'camp', candles: 1, picks: [], health: 50});
	});

	const lastCampWith = (candles: number, dice = lowestDice) => {
		const draft = new Draft(standing({run: {act: 3, stage: 'war', candles}}));
		nextStage(draft, {dice, withheld: []});
		return draft.run;
	};

	test.each([1, 2, 3])('with %i lit, the candles toughen the knight at the last camp', candles => {
		const health = 100 + 12 * candles;
		expect(lastCampWith(candles)).toMatchObject({stage: 'lastCamp', health, maxHealth: health});
	});

	test('the last camp sells no relic that would need wins to grow', () => {
		const stalls = Array.from({length: 60}, (_, seed) => lastCampWith(3, new SeededDice(`stall ${seed}`)).stall);
		const sold = stalls.flat().flatMap(offer => (offer.kind === 'relic' ? offer.id : []));
		expect(sold.filter(id => ['crumbTray', 'whetstone', 'starter', 'gingerBeer', 'pilotLight'].includes(id))).toEqual(
			[],
		);
		expect(sold).toHaveLength(60 * 3);
	});

	test('relics that are promised to be rare are, even if all were offered lately', () => {
		const recent = Object.keys(BUILT_IN.relics).filter(id => BUILT_IN.relics[id].rarity === 'rare');
		const {picks} = through({kind: 'event', event: 'pedlar'}, {run: {recent}}).play('option-1').game.view().run;
		expect(picks).toEqual([{kind: 'offers', offers: recent.slice(0, 2).map(id => ({kind: 'relic', id, price: 0}))}]);
	});

	test('a rare relic that was offered lately is not offered again while there are others', () => {
		const rare = Object.keys(BUILT_IN.relics).filter(id => BUILT_IN.relics[id].rarity === 'rare');
		const played = through({kind: 'event', event: 'pedlar'}, {run: {recent: rare.slice(0, -2)}}).play('option-1');
		expect(played.game.view().run.picks).toMatchObject([{offers: rare.slice(-2).map(id => ({id}))}]);
	});

	test('minions offer followers of the family that their door names', () => {
		const door = {kind: 'minions', foes: ['dummy'], power: 1, gold: 0, family: 'archer'} as const;
		const [pick] = through(door).play('strike').game.view().run.picks;
		const families =
			'offers' in pick && pick.offers.map(offer => 'follower' in offer && BUILT_IN.trades[offer.follower.trade].family);
		expect(families).toEqual(['archer', 'archer', 'archer']);
	});

	test('the last candle ends the run, and so does the boss', () => {
		expect(
			scene({run: {health: 5, candles: 1}})
				.play('strike')
				.game.result(),
		).toMatchObject({finished: true, won: false});
		expect(
			scene({foes: ['filling'], run: {health: 5}})
				.play('strike')
				.game.result(),
		).toMatchObject({finished: true, won: false});
	});

	test('a win scores the boss and each candle, and more at a higher difficulty', () => {
		const scoreAt = (difficulty: number) =>
			scene({foes: ['filling'], us: {fury: 9999}, foeHealth: 1, run: {difficulty}})
				.play('strike', 'strike')
				.game.result().score;
		expect([scoreAt(1), scoreAt(3)]).toEqual([450, 675]);
	});
});

describe('camp', () => {
	const camp = (run: Partial<Run> = {}) =>
		playing(standing({clan: ['pikeman'], run: {stage: 'camp', phase: 'camp', ...run}}));

	test('a service is paid for only when it is done, and is done once', () => {
		expect(camp().play('promote', 'pass').facts).toMatchObject({gold: 100, choices: ['promote', 'dismiss', 'leave']});
		expect(camp().play('promote', 'ada').facts).toMatchObject({
			gold: 65,
			clan: ['pikeman+'],
			choices: ['dismiss', 'leave'],
		});
	});

	test('a clan is never dismissed below three', () => {
		expect(camp({clan: standing().run.clan.slice(0, 3)}).facts.choices).toEqual(['promote', 'leave']);
	});

	test.each(Object.entries(BUILT_IN.wares))('the %s gives the champion what its text says', (id, {gear}) => {
		const played = camp({stall: [{kind: 'ware', id, price: 1}]}).play(`ware-${id}`, 'leave');
		if (gear.kind === 'potion') played.play(`drink-${id}`);
		const gains = [...wareText(BUILT_IN, id).matchAll(/(\d+) (Strength|Constitution|Dexterity)/g)];
		const [worn] = played.game.view().fight!.players![0].gear;
		expect(Object.entries(worn.effects).filter(([, gain]) => gain !== 0)).toEqual(
			gains.map(([, gain, name]) => [name.toLowerCase(), Number(gain)]),
		);
	});
});
