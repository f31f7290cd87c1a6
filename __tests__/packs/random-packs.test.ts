import {expect, test} from '@jest/globals';
import stringWidth from 'string-width';
import {DEEPEST_CHAIN} from '../../source/domain/uprising/numbers.js';
import {verify} from '../../source/domain/verification.js';
import {uprisingNarrator} from '../../source/narration/uprising/narrator.js';
import {STANDARD_PALETTE} from '../../source/stage/kit/palette.js';
import {uprisingScene} from '../../source/stage/uprising/scene.js';
import {uprisingPresenter} from '../../source/ui/games/uprising/presenter.js';
import {LEAST_SIZE} from '../../source/ui/least-size.js';
import {rowWidth} from '../../source/ui/text/row.js';
import {newHome} from '../storage/support.js';
import {frameOf} from '../support/frames.js';
import {screenOf} from '../ui/screens.js';
import {randomPack} from './random-pack.js';
import {HEADING, packOf, playOut, runWith} from './support.js';

const GIFTS = ['t1', 't2', 't3', 't4', 'r1', 'r2'];
const SHEET_WIDTH = 70;
const seeds = (count: number) => Array.from({length: count}, (_, seed) => `pack ${seed}`);
const begin = (seed: string) => runWith(packOf(randomPack(seed)), seed, GIFTS);

/** The first of each kind, since drawing is slow. */
function firstOfEach<Item>(items: readonly Item[], kindOf: (item: Item) => string) {
	return [...new Map(items.toReversed().map(item => [kindOf(item), item])).values()];
}

test.each(seeds(12))('%s plays to the end, is told, and verifies from its file', seed => {
	const session = begin(seed);
	const words = [];
	playOut(session, 'random', () => words.push(...uprisingNarrator.briefing({view: session.view(), again: false})));
	words.push(...session.beats.flatMap(beat => uprisingNarrator.transcript(beat)));
	expect(words.filter(line => /NaN|undefined|Infinity|\[object/.test(line))).toEqual([]);

	const home = newHome();
	expect(home.open().record(session, home.path('run.json'))).toBeUndefined();
	const {problem, recording, result} = home.open().replayAt(home.path('run.json'), 'verify');
	expect(problem).toBeUndefined();
	expect([result.finished, verify(recording, result).verdict]).toEqual([true, 'verified']);
});

test.each(seeds(4))('%s breaks no screen', seed => {
	const session = begin(seed);
	const seen = new Set();
	const look = () => {
		const view = session.view();
		const kind = `${session.prompt()?.id} ${view.fight?.kind} ${view.fight?.foes.length}`;
		if (seen.has(kind)) return;
		seen.add(kind);
		const lines = screenOf(session, {odds: false}).split('\n');
		expect([kind, lines.length]).toEqual([kind, LEAST_SIZE.rows]);
		expect(lines.filter(line => stringWidth(line) > LEAST_SIZE.columns)).toEqual([]);
		const sheets = [uprisingPresenter.details, ...uprisingPresenter.sheets];
		const rows = sheets.flatMap(sheet => sheet.layOut(view, SHEET_WIDTH, STANDARD_PALETTE));
		expect(rows.find(row => rowWidth(row) > SHEET_WIDTH)).toBeUndefined();
	};
	playOut(session, 'greedy', look);
	look();

	const {beats} = session;
	for (const beat of firstOfEach(beats, ({event, after}) => `${event.type} ${after.fight?.kind}`)) {
		const elapsed = uprisingScene.timing(beat, beats).duration / 2;
		const {pixels} = frameOf(uprisingScene, beats, beat, {size: [80, 11], elapsed});
		expect([beat.event.type, pixels.indexOf(0)]).toEqual([beat.event.type, -1]);
	}
});

test.each(seeds(3))('%s resumes from its save just as it would have gone on', seed => {
	const home = newHome();
	const kept = home.open().keep(begin(seed), 'fresh');
	for (let left = 8; left > 0; left--) kept.session.choose(kept.session.prompt().choices[0].id);
	kept.release();
	const resumed = home.open().resume('uprising');
	resumed.release();
	expect(playOut(resumed.session, 'random').result()).toEqual(playOut(kept.session, 'random').result());
});

test('triggers that feed each other end at the cap', () => {
	const echo = '{name: Echo, rules: [{on: hit, do: [{verb: deal, amount: 1, times: 9999}]}]}';
	const ids = Array.from({length: 12}, (_, place) => `echo${place}`);
	const session = runWith(packOf(`${HEADING}relics:\n${ids.map(id => `  ${id}: ${echo}\n`).join('')}`), 'echo', ids);
	playOut(session, 'random');
	const depths = session.beats.map(({event}) => event.depth ?? 0);
	expect(depths.reduce((most, depth) => Math.max(most, depth))).toBe(DEEPEST_CHAIN);
	expect(session.result()).toMatchObject({finished: true});
});

test('a run whose relics have offered thousands of followers is still saved', () => {
	const offers = Array(11).fill('{verb: offerFollowers, rarity: common}');
	const link = (place: number) =>
		`  link${place}: {name: Link, whenFound: [${offers}, {verb: find, relic: link${(place + 1) % 60}}]}\n`;
	const chain = Array.from({length: 60}, (_, place) => link(place)).join('');
	const home = newHome();
	const kept = home.open().keep(runWith(packOf(`${HEADING}relics:\n${chain}`), 'chain', ['link0']), 'fresh');
	kept.release();
	expect(home.open().resume('uprising').session.view().run.nextFollower).toBeGreaterThan(1000);
});
