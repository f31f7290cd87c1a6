import {describe, expect, test} from '@jest/globals';
import {botFor} from '../../source/analysis/player-bot.js';
import {RULES} from '../../source/domain/catalogue.js';
import {Session} from '../../source/domain/session.js';
import {campaignScene} from '../../source/stage/campaign/scene.js';
import {Director} from '../../source/ui/play/director.js';
import {Playback} from '../../source/ui/play/playback.js';
import {Projector} from '../../source/ui/play/projector.js';

const scene = {timing: () => ({duration: 500, impact: 200})};

function directing(game, options = {}) {
	const session = Session.begin({game, seed: 'crumb', options: RULES[game].defaults});
	const director = new Director(session, {scene, ...options});
	director.skip();
	return {session, director};
}

function runFor(show, milliseconds, rate = 1) {
	for (let time = 0; time < milliseconds; time += 100) show.advance(100, rate);
	return show.snapshot();
}

describe('a game being played', () => {
	test('the panels change when the blow lands, and the next question waits for the animation', () => {
		const {director, session} = directing('clans');
		director.choose('next');
		expect(session.beats).toHaveLength(2);
		expect(runFor(director, 100)).toMatchObject({landed: 1, status: 'playing'});
		expect(runFor(director, 100)).toMatchObject({landed: 2, status: 'playing'});
		expect(runFor(director, 300)).toMatchObject({landed: 2, status: 'asking'});
	});

	test.each([
		['at its end', scene, 1, 500],
		['at its end, at double speed', scene, 2, 250],
		['at the blow', {timing: () => ({duration: 500, impact: 200, asksEarly: true})}, 1, 200],
	])(
		'a show that asks %s is scripted until the frame before, so no question is drawn early',
		(_, scene, rate, asks) => {
			const {director} = directing('clans', {scene});
			director.choose('next');
			const paces = [asks - 20, 10, 10].map(step => director.advance(step, rate));
			expect(paces).toEqual(['scripted', 'busy', 'ambient']);
		},
	);

	test('an answer during an animation is not taken', () => {
		const {director, session} = directing('clans');
		director.choose('next');
		director.choose('next');
		expect(session.recording().choices).toEqual(['next']);
	});

	test('purchases can follow one another with no wait', () => {
		const {director, session} = directing('campaign', {scene: campaignScene});
		const bot = botFor(session, 'habit');
		while (session.view().phase !== 'camp') {
			director.choose(bot(session.prompt()));
			director.skip();
		}
		for (const id of ['archer', 'undo', 'archer']) {
			director.choose(id);
			director.advance(16, 1);
			expect(director.snapshot()).toMatchObject({status: 'asking', landed: session.beats.length});
			expect(director.playback.busy).toBe(true);
		}
		expect(session.recording().choices.slice(-3)).toEqual(['archer', 'undo', 'archer']);
	});

	test('time spent at a question does not eat into the next animation', () => {
		const {director} = directing('clans');
		runFor(director, 5000);
		director.choose('next');
		expect(runFor(director, 100).landed).toBe(1);
	});

	test('a war left to run goes on by itself, until a skip stops it', () => {
		const {director, session} = directing('clans');
		director.choose('next', 'run');
		expect(runFor(director, 1200).status).toBe('running');
		director.skip();
		expect(runFor(director, 2000).status).toBe('asking');
		expect(session.recording().choices).toHaveLength(3);
	});

	test('a menu outlasts a short answer, but not a long one or a war left to run', () => {
		const [short, long, run] = ['clans', 'arena', 'clans'].map(game => directing(game).director);
		short.choose('next');
		long.choose('next');
		run.choose('next', 'run');
		expect([runFor(short, 400), runFor(long, 3000), runFor(run, 400)]).toMatchObject([
			{status: 'playing', stale: false},
			{status: 'playing', stale: true},
			{status: 'running', stale: true},
		]);
		long.skip();
		expect(long.snapshot()).toMatchObject({status: 'asking', stale: false});
	});

	test('a battle left to run stops at the rematch question', () => {
		const {director} = directing('arena');
		director.choose('next', 'rush');
		expect(runFor(director, 20_000)).toMatchObject({status: 'asking', asked: {prompt: {id: 'rematch'}}});
	});

	test('every speed gives the same game', () => {
		const [slow, instant] = [0.6, Infinity].map(rate => {
			const {director, session} = directing('knight', {bot: () => 'y'});
			expect(runFor(director, 300_000, rate).status).toBe('over');
			return session.recording();
		});
		expect(instant).toEqual(slow);
	});
});

test.each([
	['each of them if they are 300 ms apart', 300, [300, 300, 300, 300, 300, 300]],
	['less and less often if they keep coming fast', 25, [175, 200, 225, 250, 250, 250]],
])('the panels show blows: %s', (_, duration, gaps) => {
	const beats = Array.from({length: 200}, (_, index) => ({index}));
	const projector = new Projector(new Playback(beats, {timing: () => ({duration, impact: 25})}));
	const updates = [];
	let time = 0;
	projector.snapshot();
	projector.subscribe(() => updates.push(time));
	for (; updates.length <= gaps.length; time += 25) projector.advance(25, 1);
	expect(updates.slice(1).map((at, place) => at - updates[place])).toEqual(gaps);
});

describe('a replay', () => {
	const projecting = () => {
		const {director, session} = directing('clans');
		director.choose('next', 'rush');
		runFor(director, 10_000);
		return new Projector(new Playback(session.beats, scene));
	};

	test('pauses, steps one beat, and steps back', () => {
		const projector = projecting();
		runFor(projector, 1300);
		projector.toggle();
		expect([projector.frozen, projector.snapshot()]).toEqual([true, {landed: 3, status: 'paused'}]);
		projector.step();
		expect(projector.snapshot().status).toBe('stepping');
		expect(runFor(projector, 3000)).toEqual({landed: 4, status: 'paused'});
		projector.stepBack();
		expect(projector.snapshot()).toEqual({landed: 3, status: 'paused'});
	});

	test('stays within the game, and starts again from its end', () => {
		const projector = projecting();
		projector.jumpTo(0);
		projector.stepBack();
		expect(projector.snapshot().landed).toBe(1);
		projector.jumpTo(Infinity);
		projector.step();
		expect(runFor(projector, 1000).status).toBe('over');
		projector.toggle();
		expect(projector.snapshot()).toEqual({landed: 0, status: 'playing'});
	});
});
