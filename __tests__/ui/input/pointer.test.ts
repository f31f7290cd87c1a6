import {afterEach, beforeEach, expect, jest, test} from '@jest/globals';
import {Pointer, TOOLTIP_DELAY} from '../../../source/ui/input/pointer.js';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

/** Each target is four cells wide, in a row that starts at column 10. */
function pointerOver(...targets) {
	const presses = [];
	const pointer = new Pointer({press: ({name, choice}) => presses.push(choice ?? name), inTurn: change => change()});
	pointer.addZone({
		area: () => ({left: 10, top: 5, columns: 20, rows: 1}),
		regions: () => targets.map((target, place) => ({left: 4 * place, top: 0, columns: 4, rows: 1, target})),
	});
	const use = (name: string, column: number, at = 0) => pointer.report({name, cell: {column, row: 5}}, at, 0);
	return {pointer, presses, use};
}

// prettier-ignore
test.each([
	['a click on a choice, on a hint and on nothing', [[10, 0], [14, 0], [9, 0]], ['oven', 'escape', 'click']],
	['a double click that slips by a cell', [[10, 0], [11, 499]], ['oven']],
	['a double click on a hint', [[14, 0], [14, 200]], ['escape']],
	['two slow clicks', [[10, 0], [10, 500]], ['oven', 'oven']],
	['quick clicks on an arrow', [[18, 0], [18, 100], [18, 200]], ['down', 'down', 'down']],
])('%s', (_, clicks, expected) => {
	const {presses, use} = pointerOver({choice: 'oven'}, {key: 'escape'}, {key: 'down'});
	for (const [column, at] of clicks) use('click', column, at);
	expect(presses).toEqual(expected);
});

test('a tooltip opens once the mouse has stayed, follows what it tells of, and closes at a key', () => {
	let health = 9;
	const {pointer, use} = pointerOver(
		{tooltip: {title: 'Apron', lines: []}},
		{tooltip: () => ({title: 'Bun', lines: [health]})},
	);
	for (const column of [10, 14]) {
		use('point', column);
		jest.advanceTimersByTime(TOOLTIP_DELAY - 1);
		expect(pointer.hover()).toBeUndefined();
	}
	jest.advanceTimersByTime(1);
	expect(pointer.hover()).toMatchObject({tooltip: {title: 'Bun', lines: [9]}, area: {left: 14, top: 5}});
	health = 4;
	pointer.look();
	expect(pointer.hover().tooltip.lines).toEqual([4]);
	pointer.putAside();
	expect(pointer.hover()).toBeUndefined();
});
