import {expect, test} from '@jest/globals';
import {botFor} from '../../source/analysis/player-bot.js';
import {questionOf} from '../../source/domain/uprising/choices.js';
import {BUILT_IN} from '../../source/domain/uprising/content/built-in.js';
import {uprisingScene} from '../../source/stage/uprising/scene.js';
import {frameOf, wordsOn} from '../support/frames.js';
import {scene} from '../support/uprising.js';
import {begin} from '../ui/screens.js';

/** The moments at which a question is asked. The gong brings five forward in every turn. */
const ASKING = ['duncan', 'brioche', 'ginger'].flatMap((knight, place) => {
	const relics = ['bellows', 'glassCloche', 'mintSprig', 'toffeeHammer', ...(place > 0 ? ['dinnerGong'] : [])];
	const knights = {[knight]: {...BUILT_IN.knights[knight], health: 400, relics}};
	const session = begin('uprising', {knight, difficulty: 4, content: {...BUILT_IN, knights}}, `captions ${place}`);
	const asking = [];
	for (const choose = botFor(session, 'greedy'); session.prompt(); session.choose(choose(session.prompt()))) {
		asking.push({beats: session.beats, beat: session.beats.at(-1)});
	}
	return asking;
});

const overlaps = (one, other) =>
	one.row === other.row &&
	one.column + one.text.search(/\S/) < other.column + other.text.length &&
	other.column < one.column + one.text.trimEnd().length;

test.each([
	[80, 9],
	[80, 10],
	[100, 13],
	[120, 17],
	[160, 26],
])('while a question waits on a stage of %i by %i, no caption is cut or lies under another', (...size) => {
	let canvas;
	const faults = ASKING.flatMap(({beats, beat}) => {
		const highlighted = questionOf(beat.after).choices[0].id;
		canvas = frameOf(uprisingScene, beats, beat, {size, canvas, highlighted});
		const labels = canvas.labels.filter(({text}) => /\w/.test(text));
		return labels.flatMap((label, place) => {
			const over = labels.slice(place + 1).find(other => overlaps(label, other));
			return over || label.text.includes('…') ? `${beat.after.run.phase}: ${label.text}|${over?.text ?? ''}` : [];
		});
	});
	expect(ASKING.length).toBeGreaterThan(400);
	expect([...new Set(faults)]).toEqual([]);
});

function wordsAt(view, size) {
	const beat = {event: {type: 'turnBegan'}, index: 0, before: view, after: view};
	return wordsOn(frameOf(uprisingScene, [beat], beat, {size}));
}

test.each([
	[80, 9, ['Burn 12', 'Chill 10', '+3']],
	[160, 26, ['Burn 12', 'Chill 10', 'Crack 3', 'Fury 4', 'Shield 140']],
])('a stage of %i by %i counts the statuses that it has no room to name', (columns, rows, chips) => {
	const view = scene({foe: {burn: 12, chill: 10, crack: 3, fury: 4, shield: 140}}).game.view();
	expect(wordsAt(view, [columns, rows]).filter(words => /^(Burn|Chill|Crack|Fury|Shield| ?\+)/.test(words))).toEqual(
		chips,
	);
});

test.each([
	['upper', ['oven', 'event']],
	['middle', ['oven', 'event', 'captive']],
	['lower', ['event', 'captive']],
])('the smallest map names the doors that the %s one leads to', (lane, names) => {
	const {beats, beat} = ASKING[0];
	const {run} = beat.after;
	const next = [
		{kind: 'oven'},
		{kind: 'event', event: Object.keys(BUILT_IN.events)[0]},
		{kind: 'captive', trade: 'mason'},
	];
	const route = run.route.map(leg => ({...leg, doors: leg.doors.with(1, next)}));
	const changed = {...beat, after: {...beat.after, run: {...run, route}}};
	const words = wordsOn(frameOf(uprisingScene, beats.with(beat.index, changed), changed, {highlighted: lane}));
	expect(words.filter(word => /^[a-z]+$/.test(word))).toEqual(names);
});

test.each([16, 17, 18])('a map of 120 by %i names every stop', rows => {
	const {beats, beat} = ASKING[0];
	const words = wordsOn(frameOf(uprisingScene, beats, beat, {size: [120, rows]}));
	expect(words).toEqual(expect.arrayContaining(['elite', 'oven', 'camp', 'duel', 'war', 'boss']));
});
