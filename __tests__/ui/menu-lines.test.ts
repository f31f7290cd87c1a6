import {expect, test} from '@jest/globals';
import {textOf} from '../../source/narration/line.js';
import {fewestLines, lineRow, linesOf} from '../../source/ui/parts/menu-lines.js';
import {regionsOf} from '../../source/ui/text/row.js';

const ITEMS = [
	{id: 'call', label: 'Call', detail: ' a friend'},
	{id: 'hit', label: 'Hit', detail: ' hard', aside: '5', sharing: {aside: '5 0'}},
	{id: 'duck', label: 'Duck', detail: ' low', sharing: {}},
	{id: 'run', label: 'Run away', sharing: {label: 'Run'}},
];
const MARGIN = 4;

const placing = {width: 40, badgeOf: ({id}) => id[0], selected: 'duck'};

test.each([
	[40, 4, ['call', 'hit', 'duck', 'run']],
	[40, 3, ['call', 'hit duck', 'run']],
	[40, 2, ['call', 'hit duck run']],
	[40, 1, ['call', 'hit duck run']],
	[25, 2, ['call', 'hit duck', 'run']],
])('in %i by %i cells, items share no more lines than they must and can', (width, height, lines) => {
	expect(linesOf(ITEMS, {width, height}, MARGIN).map(line => line.map(({id}) => id).join(' '))).toEqual(lines);
});

test('the fewest lines are those of the lowest menu', () => {
	expect(fewestLines(ITEMS)).toBe(2);
});

test('on a shared line each item has its own key, cursor and place for the mouse', () => {
	const shared = lineRow(linesOf(ITEMS, {width: 40, height: 2}, MARGIN)[1], placing);
	expect(textOf(shared)).toBe('  h Hit  ❯ d Duck    r Run           5 0');
	const clicked = regionsOf([shared]).map(({left, columns, target}) => [
		target.choice,
		textOf(shared).slice(left, left + columns),
	]);
	expect(clicked).toEqual([
		['hit', '  h Hit'],
		['duck', '❯ d Duck'],
		['run', '  r Run'],
	]);
});

test('a click anywhere on a line of one item picks it', () => {
	const regions = regionsOf([lineRow([ITEMS[1]], placing)]);
	expect(new Set(regions.map(({target}) => target.choice))).toEqual(new Set(['hit']));
	expect(regions.reduce((sum, {columns}) => sum + columns, 0)).toBe(placing.width);
});
