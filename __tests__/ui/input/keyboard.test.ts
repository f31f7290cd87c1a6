import {setImmediate as turn} from 'node:timers/promises';
import {afterEach, beforeEach, describe, expect, jest, test} from '@jest/globals';
import {DEFAULT_SETTINGS} from '../../../source/storage/settings.js';
import {actionOf} from '../../../source/ui/input/actions.js';
import {Keyboard, REPEAT_INTERVAL} from '../../../source/ui/input/keyboard.js';
import {KeyGuard} from '../../../source/ui/play/use-guard.js';

beforeEach(() => void jest.useFakeTimers({doNotFake: ['setImmediate', 'nextTick']}));
afterEach(() => void jest.useRealTimers());

async function settle() {
	for (let turns = 0; turns < 40; turns++) await turn();
}

test('keys wait for the first screen, and each meets the screen that the one before has left', async () => {
	const keyboard = new Keyboard();
	const heard: string[] = [];
	const show = (screen: number) => {
		const leave = keyboard.listen('menu', ({name}) => {
			heard.push(`${name} on ${screen}`);
			leave();
			setImmediate(() => show(screen + 1));
			return true;
		});
	};
	for (const name of 'abxc') keyboard.press({name, at: 0, seen: 0});
	show(1);
	keyboard.listen('guard', ({name}) => name === 'x');
	await keyboard.start();
	expect(heard).toEqual(['a on 1', 'b on 2', 'c on 3']);
});

test('arrows, Enter and Esc work whatever is bound, and signs work without Shift', () => {
	const keys = {...DEFAULT_SETTINGS.keys, up: 'ж', log: '='};
	const actions = ['up', 'ж', 'k', 'enter', 'escape', '/', '_', '='].map(name => actionOf({name}, keys));
	expect(actions).toEqual(['up', 'up', undefined, 'confirm', 'back', 'help', 'slower', 'log']);
});

// prettier-ignore
test.each([
	['a held key chooses once', [[0, 'enter'], [500, 'enter'], [33, 'enter'], [33, 'enter']], 'enter'],
	['taps of one key all choose', [[0, 'enter'], [200, 'enter'], [200, 'enter']], 'enter enter enter'],
	['a double tap keeps its turn', [[0, '2'], [0, '2'], [0, '1']], '2 2 1'],
	['another key counts straight after a held one', [[0, '2'], [500, '2'], [33, '2'], [33, '1']], '2 1'],
])('in any menu, %s', async (_, strokes, expected) => {
	const [keyboard, chosen] = [new Keyboard(), []];
	keyboard.listen('menu', press => keyboard.suspects(press) || chosen.push(press.name) > 0);
	await keyboard.start();
	for (const [after, name] of [...strokes, [REPEAT_INTERVAL]]) {
		jest.advanceTimersByTime(after);
		await settle();
		if (name) keyboard.press({name, at: performance.now(), seen: 0});
		await settle();
	}
	expect(chosen.join(' ')).toBe(expected);
});

describe('the guard', () => {
	type Scene = 'question' | 'unseen question' | 'animation' | 'dialog';
	type Stroke = [after: number, name: string, scene?: Scene];

	const held = (name: string, scene?: Scene): Stroke[] => Array(10).fill([33, name, scene]);

	/** What some keys do, each so many milliseconds after the last. */
	async function effectsOf(...strokes: Stroke[]) {
		const keyboard = new Keyboard();
		const [guard, effects] = [new KeyGuard(keyboard), []];
		let scene: Scene;
		keyboard.listen('guard', press => {
			const circumstances = {seen: scene === 'question', harmless: press.name === 'down'};
			if (scene === 'dialog') effects.push(`dialog ${press.name}`);
			else if (scene === 'animation') effects.push(guard.skips(press) && 'skip');
			else if (guard.admits(press, circumstances)) effects.push(press.name);
			return true;
		});
		await keyboard.start();
		for (const [after, name, now = 'question'] of [...strokes, [REPEAT_INTERVAL]]) {
			jest.advanceTimersByTime(after);
			await settle();
			scene = now;
			if (name) keyboard.press({name, at: performance.now(), seen: 0});
			await settle();
		}
		return effects.filter(Boolean).join(', ');
	}

	test('keys that follow one whose row had gone choose nothing, until there is a pause', () => {
		const guard = new KeyGuard(undefined);
		guard.typedAhead({at: 0}, 'lost');
		const admitted = [200, 400, 1000].map(at => guard.admits({at}, {seen: true, harmless: false}));
		expect(admitted).toEqual([false, false, true]);
	});

	test('a key that is typed ahead counts in the moment between its question and the frame that shows it', () => {
		const guard = new KeyGuard(undefined);
		const obey = jest.fn(() => 'answer');
		expect([guard.catchesUp({at: 0}, obey), guard.catchesUp({at: 10}, () => undefined)]).toEqual([true, false]);
		guard.skips({at: 1000});
		expect([guard.catchesUp({at: 1010}, obey), obey.mock.calls.length]).toEqual([false, 1]);
	});

	// prettier-ignore
	const CASES: [string, Stroke[], string][] = [
		['keys in one chunk each count', [[0, 'down'], [0, 'down'], [0, 'enter']], 'down, down, enter'],
		['a key that came before its question was shown does nothing', [[0, 'y', 'unseen question']], ''],
		['a key that skips is used up', [[0, 'y', 'animation']], 'skip'],
		['a held key skips once and answers nothing', [[0, 'enter', 'animation'], [500, 'enter'], ...held('enter')], 'skip'],
		['a held key answers one question', [[0, 'enter'], [500, 'enter'], ...held('enter')], 'enter'],
		['a key held since another screen answers nothing', [[0, 'enter', 'dialog'], [500, 'enter'], ...held('enter')], 'dialog enter'],
		['a held key does not skip one animation after another', held('enter', 'animation'), 'skip'],
		['a held arrow goes on moving the cursor', held('down').slice(7), 'down, down, down'],
		['mashing skips and answers nothing', [[0, 'a', 'animation'], [60, 'y'], [90, 'n'], [40, 'enter']], 'skip'],
		['a key counts again after a pause', [...held('enter', 'animation'), [REPEAT_INTERVAL, 'enter']], 'skip, enter'],
		['quick taps of one key all count', [[0, 'y'], [200, 'y'], [200, 'y']], 'y, y, y'],
		['a quick answer after a skip counts', [[0, 'space', 'animation'], [80, 'y']], 'skip, y'],
		['a key that is held back never lands in a dialog', [[0, 'y'], [200, 'y'], [50, 'escape', 'dialog']], 'y, dialog escape'],
	];

	test.each(CASES)('%s', async (_, strokes, effects) => {
		expect(await effectsOf(...strokes)).toBe(effects);
	});
});
