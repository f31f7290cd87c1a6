import {UPRISING_BOTS} from '../../source/analysis/uprising/bots.js';
import {plansOf} from '../../source/analysis/uprising/plans.js';
import {deal, on} from '../../source/domain/uprising/content/shorthand.js';
import {lowestDice} from '../support/dice.js';
import {PLAIN, playing, scene, type Setting} from '../support/uprising.js';

/** The trades that the greedy bot calls in the first turn, and how it ends that turn. */
function greedyTurn(setting: Setting): string[] {
	const {game} = scene(setting);
	const {clan} = game.view().run;
	const chosen: string[] = [];
	while (!['strike', 'guard', 'flee'].includes(chosen.at(-1)!) && game.prompt()?.id === 'turn') {
		const id = UPRISING_BOTS.greedy(game.prompt()!, game.view(), lowestDice);
		chosen.push(clan.find(({name}) => name.toLowerCase() === id)?.trade ?? id);
		game.choose(id);
	}
	return chosen;
}

describe('the greedy bot', () => {
	const DAZED = {foe: {daze: 1}};

	test("weighs a wound by its share of the side's health", () => {
		// A Strike takes 5 of 200, and a Guard saves 4.
		const actWith = (health: number) => greedyTurn({run: {health, maxHealth: health}}).at(-1);
		expect([100, 200].map(actWith)).toEqual(['guard', 'strike']);
	});

	test('makes its calls in the order that does most', () => {
		expect(greedyTurn({...DAZED, clan: ['iceSculptor', 'snowballer']})).toEqual([
			'snowballer',
			'iceSculptor',
			'strike',
		]);
		expect(greedyTurn({...DAZED, clan: ['juggler', 'nutcracker']})).toEqual(['nutcracker', 'juggler', 'strike']);
	});

	test('leaves a call unmade that costs more health than it takes', () => {
		const statuses = {...PLAIN.statuses, spite: {name: 'Spite', rules: [on('taking', deal(20))]}};
		const turn = greedyTurn({clan: ['juggler', 'torchbearer'], foe: {spite: 1}, content: {statuses}});
		expect(turn).toEqual(['torchbearer', 'guard']);
	});

	test('does not call a fighter to a certain death in a war', () => {
		const view = scene({foes: ['unknown'], clan: ['poacher'], run: {act: 3}}).game.view();
		const [ours, theirs] = view.fight!.armies;
		const armies = [ours.map(troop => (troop.follower === 0 ? {...troop, health: 1} : troop)), theirs] as const;
		const {game} = playing({...view, fight: {...view.fight!, armies, hand: [0, 2, 3]}});
		expect(UPRISING_BOTS.greedy(game.prompt()!, game.view(), lowestDice)).not.toBe('ada');
	});
});

test('a full hand is planned in every order that can be called', () => {
	const {game} = scene({clan: Array(5).fill('lamplighter'), relics: ['dinnerGong']});
	// One, two or three of the five and then a Strike or a Guard; or at once a Strike, a Guard or flight.
	expect(plansOf(game.view(), lowestDice)).toHaveLength(2 * (5 + 5 * 4 + 5 * 4 * 3) + 3);
});

describe('a hasty search', () => {
	const lastPlays = (setting: Setting) =>
		plansOf(scene(setting).game.view(), lowestDice, {hasty: true}).map(({plays}) => plays.at(-1)!.kind);

	test('weighs a Guard only where a Strike would be answered', () => {
		expect(lastPlays({})).toEqual(['strike', 'guard', 'strike', 'guard', 'strike', 'guard']);
		expect(lastPlays({foe: {daze: 1}})).toEqual(['strike', 'strike', 'strike']);
	});

	test('stops at the first plan that wins unhurt', () => {
		expect(lastPlays({foeHealth: 5})).toEqual(['strike']);
	});
});
