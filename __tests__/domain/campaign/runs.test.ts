import {describe, expect, test} from '@jest/globals';
import {CAMPAIGN_BOTS} from '../../../source/analysis/campaign/bots.js';
import {fits} from '../../../source/domain/arena/gear.js';
import {ACTS} from '../../../source/domain/campaign/content/acts.js';
import {MINIONS} from '../../../source/domain/campaign/content/foes.js';
import {gearOffer, withOffer} from '../../../source/domain/campaign/offers.js';
import {scoreOf} from '../../../source/domain/campaign/score.js';
import {doorsOf, relicsOf} from '../../../source/domain/campaign/world.js';
import {livingOf} from '../../../source/domain/clans/roster.js';
import {SeededDice} from '../../../source/domain/dice.js';
import {after, idsIn, newRun, playUntil, runWith} from '../../support/campaign.js';

const {habit, best} = CAMPAIGN_BOTS;
const dice = () => new SeededDice('blows');

function campWith(changes) {
	const game = runWith({phase: 'raidOver', ...changes}, dice());
	game.choose('next');
	return game;
}

describe('the world', () => {
	test('offers the same doors, stalls and rivals however the run is played', () => {
		const sightsOf = bot => {
			const sights = new Map();
			for (const {event, after} of playUntil(newRun('daily'), bot)) {
				if (event.type === 'doors') sights.set(`doors ${after.act} ${after.raid.depth}`, event.doors);
				if (event.type === 'camp') sights.set(`stall ${after.act}`, event.camp.offers.slice(3));
				if (event.type !== 'warBegins') continue;
				const [citizens, benched] = [event.war.field.clans[1].citizens, event.war.benched[1]];
				const fighters = citizens.filter(citizen => citizen.kind !== 'civilian').length + benched;
				sights.set(`rival ${after.act}`, [after.acts[after.act - 1].rival, fighters]);
			}
			return sights;
		};
		const [one, other] = [sightsOf(habit), sightsOf(best)];
		const shared = [...one.keys()].filter(key => other.has(key));
		expect(shared).toEqual(expect.arrayContaining(['doors 2 3', 'stall 2', 'rival 2']));
		for (const key of shared) expect(one.get(key)).toEqual(other.get(key));
	});

	test('keeps later minions for later acts, and puts a relic behind the fifth pair of doors', () => {
		const doorsIn = act => ['a', 'b', 'c'].flatMap(world => [2, 3, 4, 5].flatMap(nth => doorsOf(world, act, nth, 1)));
		for (const act of [1, 2, 3]) expect(Math.max(...doorsIn(act).map(door => MINIONS[door.kind].act))).toBe(act);
		expect(doorsOf('a', 1, 5, 1)[1]).toMatchObject({level: 4, reward: {gold: 0, relic: relicsOf('a', 1)[0]}});
	});

	test('never offers a relic or a rival twice', () => {
		expect(new Set([1, 2, 3].flatMap(act => relicsOf('a', act))).size).toBe(12);
		const rivals = newRun()
			.view()
			.acts.flatMap(({rival}) => [rival.champion, rival.clan]);
		expect(new Set(rivals).size).toBe(6);
	});

	test('a higher difficulty has tougher minions, champions and clans', () => {
		const [easy, hard] = [1, 5].map(difficulty => after(newRun('crumb', {difficulty}), 'next'));
		const measures = ({fight, acts}) => [
			fight.foe.health,
			acts[2].rival.player.basic.strength,
			acts[2].rival.unscouted,
		];
		expect(measures(hard).map((value, place) => value - measures(easy)[place])).toEqual([3, 1, 6]);
	});
});

describe('the camp', () => {
	test('offers only what can be paid for', () => {
		expect(idsIn(campWith({gold: 0}))).toEqual(['leave']);
		expect(idsIn(campWith({gold: 14}))).toContain('archer');
		expect(idsIn(campWith({gold: 13}))).not.toContain('archer');
	});

	test('a civilian gives the knight 3 health, and six are the most', () => {
		const game = campWith({gold: 100});
		expect(after(game, 'civilian', 'civilian', 'civilian', 'civilian')).toMatchObject({gold: 16, knight: {health: 56}});
		expect(idsIn(game)).not.toContain('civilian');
	});

	test('undo takes back each purchase in turn, until you leave', () => {
		const game = campWith({gold: 500});
		const views = [];
		for (const id of idsIn(game).slice(0, -1)) {
			views.push(game.view());
			game.choose(id);
		}
		expect(idsIn(game)).toEqual(['archer', 'barbarian', 'civilian', 'undo', 'leave']);
		for (const view of views.reverse()) expect(after(game, 'undo')).toEqual(view);
		expect(idsIn(game)).not.toContain('undo');
	});

	test('whatever is bought in a run can be worn together', () => {
		for (const place of [0, 1]) {
			const shopping = ACTS.flatMap(({shelves}) => shelves.map(shelf => gearOffer(shelf[place])));
			const {gear} = shopping.reduce(withOffer, newRun().view()).champion;
			expect(gear.filter((item, index) => !fits(item, gear.slice(0, index)))).toEqual([]);
			expect(gear).toContainEqual(ACTS[2].shelves[0][place]);
		}
	});
});

describe('the duel', () => {
	/** At the bell, against a rival who is sure to lose or sure to win. */
	function atTheBell(winner, ...purchases) {
		const {acts, champion} = newRun().view();
		const fighter = (name, dexterity) => ({...champion, name, basic: {...champion.basic, dexterity}});
		const rival = {...acts[0].rival, player: fighter('Rival', winner === 'rival' ? 30 : 5)};
		const game = campWith({
			gold: 50,
			champion: fighter('Ours', winner === 'rival' ? 13 : 30),
			acts: acts.with(0, {...acts[0], rival}),
		});
		after(game, ...purchases, 'leave', 'next');
		return game;
	}

	test('stops for a tactic after three rounds', () => {
		const game = atTheBell('us');
		expect(game.view().duel.bout).toMatchObject({round: 4, outcome: null});
		expect(idsIn(game)).toEqual(['steady', 'showboat', 'frenzy']);
	});

	test('playing to the crowd costs Dexterity, and pays only a winner', () => {
		expect(after(atTheBell('us'), 'showboat')).toMatchObject({
			gold: 70,
			duel: {bout: {abilities: [{dexterity: 27}, {}]}},
		});
		expect(after(atTheBell('rival'), 'showboat').gold).toBe(50);
		expect(after(atTheBell('us'), 'steady').gold).toBe(50);
	});

	test('going berserk adds Strength now, and costs Constitution for good', () => {
		const {duel, champion} = after(atTheBell('us'), 'frenzy');
		expect(duel.bout.abilities[0]).toMatchObject({strength: 17, constitution: 13});
		expect(champion).toMatchObject({basic: {strength: 14, constitution: 11}, gear: []});
	});

	test('uses up potions, and leaves other gear', () => {
		const {gear} = after(atTheBell('us', 'potion', 'belt'), 'steady').champion;
		expect(gear.map(item => item.kind)).toEqual(['belt']);
	});

	test("benches the loser's best fighter", () => {
		const {war} = after(atTheBell('rival'), 'steady', 'next');
		expect(war.benched).toEqual([1, 0]);
		expect(livingOf(war.field.clans[0]).map(fighter => fighter.kind)).toEqual(['barbarian', 'archer', 'archer']);
		expect(after(atTheBell('us'), 'steady', 'next').war.benched).toEqual([0, 1]);
	});
});

describe('the war', () => {
	/** At the horn, with as many barbarians as given against eight. */
	function atTheHorn(barbarian, {civilian = 2, act = 1, earlier = null} = {}) {
		const acts = newRun()
			.view()
			.acts.map(({rival}, index) => ({
				rival: {...rival, archers: 0, barbarians: 8, unscouted: 0},
				raid: null,
				duel: 'drawn',
				war: index < act - 1 ? earlier : null,
			}));
		const game = runWith({phase: 'duelOver', act, acts, roster: {archer: 0, barbarian, civilian}}, dice());
		after(game, 'next', 'next');
		return game;
	}

	test('stops for an order after two attacks', () => {
		expect(atTheHorn(16).view().war.field.attacks).toBe(2);
		expect(idsIn(atTheHorn(16))).toEqual(['hold', 'plunder', 'levy']);
		expect(idsIn(atTheHorn(16, {civilian: 1}))).toEqual(['hold', 'plunder']);
	});

	test('looting costs every fighter attack, and pays only a winner', () => {
		const game = atTheHorn(16);
		expect(livingOf(game.choose('plunder')[0].field.clans[0])[0].attack).toBe(40);
		expect(game.view().gold).toBe(20);
		expect(after(atTheHorn(5), 'plunder').gold).toBe(0);
	});

	test('armed civilians fight as archers, and the knight goes without their lunch', () => {
		const game = atTheHorn(16, {civilian: 3});
		const {citizens} = game.choose('levy')[0].field.clans[0];
		expect(citizens.slice(16).map(citizen => citizen.kind)).toEqual(['archer', 'archer', 'civilian']);
		expect(after(game, 'next')).toMatchObject({roster: {archer: 0, barbarian: 16, civilian: 1}, knight: {health: 41}});
	});

	test('one loss is survived, and the second ends the run', () => {
		expect(after(atTheHorn(5, {act: 2, earlier: 'won'}), 'hold', 'next')).toMatchObject({phase: 'map', act: 3});
		expect(after(atTheHorn(5, {act: 2, earlier: 'lost'}), 'hold').phase).toBe('lost');
	});

	test('the third leads to the boss', () => {
		expect(after(atTheHorn(16, {act: 3, earlier: 'won'}), 'hold', 'next')).toMatchObject({phase: 'map', step: 'boss'});
	});
});

test('the score counts fights, duels, wars and gold, and a quarter more for each difficulty', () => {
	const view = newRun().view();
	const run = {...view, victories: 7, gold: 9, acts: view.acts.with(0, {...view.acts[0], duel: 'won', war: 'won'})};
	expect([scoreOf(run, false), scoreOf(run, true), scoreOf({...run, difficulty: 5}, false)]).toEqual([229, 1669, 458]);
});
