import {expect, test} from '@jest/globals';
import {finish} from '../../source/analysis/computation.js';
import {oddsFor} from '../../source/analysis/odds.js';
import {RULES} from '../../source/domain/catalogue.js';
import {Session} from '../../source/domain/session.js';
import {ComingOdds} from '../../source/ui/play/coming-odds.js';

const viewOf = seed => Session.begin({game: 'clans', seed, options: RULES.clans.defaults}).view();
const quickOdds = view => finish(oddsFor('clans', view, {quick: true}));
const view = viewOf('crumb');

function preparedFor(frames) {
	const coming = new ComingOdds('clans');
	for (let frame = 0; frame < frames; frame++) coming.prepare(view);
	return coming;
}

test("a war's odds are ready at once after a wind-up of twenty frames", () => {
	expect(preparedFor(0).of(view).next().done).toBe(false);
	expect(preparedFor(20).of(view).next()).toEqual({done: true, value: quickOdds(view)});
});

test('odds that are half prepared come out the same', () => {
	expect(finish(preparedFor(3).of(view))).toEqual(quickOdds(view));
});

test('another view gets its own odds', () => {
	const other = viewOf('crust');
	expect(quickOdds(other)).not.toEqual(quickOdds(view));
	expect(finish(preparedFor(20).of(other))).toEqual(quickOdds(other));
});
