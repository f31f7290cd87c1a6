import {expect, test} from '@jest/globals';
import {textOf} from '../../source/narration/line.js';
import {campaignScene} from '../../source/stage/campaign/scene.js';
import {Canvas} from '../../source/stage/kit/canvas.js';
import {newRun, playUntil} from '../support/campaign.js';
import {fingerprint, frameOf} from '../support/frames.js';

const strikeAndGoHome = ({choices}) => (choices.find(({id}) => id === 'home') ?? choices[0]).id;

function stageAt(phase: string, changes = {}) {
	const game = newRun('a');
	const beats = playUntil(game, strikeAndGoHome, view => view.phase === phase);
	return {game, canvas: frameOf(campaignScene, beats, beats.at(-1), changes)};
}

test('a mark covers every cell that its pixels touch, at any scale', () => {
	const areas = [1, 3].map(scale => {
		const canvas = new Canvas(30, 10, scale);
		canvas.mark(2, 1, 3, 2, {});
		return canvas.regions[0];
	});
	expect(areas).toMatchObject([
		{left: 2, top: 0, columns: 3, rows: 2},
		{left: 6, top: 1, columns: 9, rows: 4},
	]);
});

test.each([
	['doors', [80, 12], ['home']],
	['camp', [80, 7], ['leave']],
	['camp', [160, 28], ['leave']],
])('at the %s, on a stage of %j, every choice has a figure that lights up, but for %j', (phase, size, unstaged) => {
	const {game, canvas} = stageAt(phase, {size});
	const marked = canvas.regions.map(({target}) => target.choice);
	const choices = [...(game.view().camp?.offers ?? []), ...game.prompt().choices].map(({id}) => id);
	expect(choices.filter(id => !marked.includes(id))).toEqual(unstaged);
	const looks = highlighted =>
		[0, 350].map(clock => fingerprint(stageAt(phase, {size, highlighted, clock}).canvas)).join();
	const unlit = looks(undefined);
	expect(choices.filter(id => looks(id) === unlit)).toEqual(unstaged);
});

test('in a fight the foe, the knight and the next move can be read', () => {
	const tooltips = stageAt('fight').canvas.regions.map(({target}) => target.tooltip());
	expect(tooltips.map(({title}) => title)).toEqual(['Cupcake', 'Sir Duncan', 'Its next move']);
	expect(textOf(tooltips[0].lines[0])).toBe('Level 3, with 12 health');
});
