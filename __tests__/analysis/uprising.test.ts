import {UPRISING_BOTS} from '../../source/analysis/uprising/bots.js';
import {quickPlansOf} from '../../source/analysis/uprising/plans.js';
import {SeededDice} from '../../source/domain/dice.js';
import {deal, on} from '../../source/domain/uprising/content/shorthand.js';
import {uprisingRules} from '../../source/domain/uprising/rules.js';
import {lowestDice} from '../support/dice.js';
import {PLAIN, scene, type Setting} from '../support/uprising.js';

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
	test('makes its calls in the order that does most', () => {
		expect(greedyTurn({clan: ['iceSculptor', 'snowballer']})).toEqual(['snowballer', 'iceSculptor', 'strike']);
		expect(greedyTurn({clan: ['juggler', 'nutcracker']})).toEqual(['nutcracker', 'juggler', 'strike']);
	});

	test('leaves a call unmade that costs more health than it takes', () => {
		const statuses = {...PLAIN.statuses, spite: {name: 'Spite', rules: [on('taking', deal(20))]}};
		const turn = greedyTurn({clan: ['juggler', 'torchbearer'], foe: {spite: 1}, content: {statuses}});
		expect(turn).toEqual(['torchbearer', 'guard']);
	});
});

test('calls whose order makes no difference are planned in one order', () => {
	const plans = quickPlansOf(scene({clan: ['lamplighter', 'snowballer', 'potwasher']}).game.view(), lowestDice);
	// All three and then a Strike or a Guard; or at once a Strike, a Guard or flight.
	expect(plans.map(({first}) => first.kind)).toEqual(['call', 'call', 'strike', 'guard', 'flee']);
});

test('what the greedy bot remembers of its last search changes neither its choice nor its dice', () => {
	const elsewhere = scene().game.view();
	const choicesOf = (beforeEach: () => unknown) => {
		const game = uprisingRules.create(uprisingRules.defaults, new SeededDice('memory'));
		const dice = new SeededDice('bot');
		const chosen: string[] = [];
		game.start();
		for (let prompt = game.prompt(); prompt; prompt = game.prompt()) {
			beforeEach();
			chosen.push(UPRISING_BOTS.greedy(prompt, game.view(), dice));
			game.choose(chosen.at(-1)!);
		}
		return {chosen, dice: dice.snapshot()};
	};
	expect(choicesOf(() => quickPlansOf(elsewhere, lowestDice))).toEqual(choicesOf(() => undefined));
});
