import {Writable} from 'node:stream';
import {afterEach, beforeEach, describe, expect, jest, test} from '@jest/globals';
import {readRow} from '../../source/terminal/ansi.js';
import {AMBIENT_LIFE, Display} from '../../source/terminal/display.js';
import {BLANK} from '../../source/terminal/grid.js';
import {ASK_STATUS, Link, PATIENCE} from '../../source/terminal/link.js';

beforeEach(() => void jest.useFakeTimers({doNotFake: ['queueMicrotask', 'nextTick']}));
afterEach(() => void jest.useRealTimers());

const pass = (milliseconds: number) => jest.advanceTimersByTimeAsync(milliseconds);

describe('the display', () => {
	/** With a layer that looks different on every frame. */
	function displayAt(pace: string) {
		const frames: string[] = [];
		const outlet = {
			ready: true,
			arrive: () => {},
			send(frame: Buffer, onArrival = outlet.arrive) {
				frames.push(frame.toString());
				outlet.arrive = onArrival;
			},
		};
		const display = new Display(outlet, {columns: 8, rows: 2}, {depth: 'truecolor', ascii: false});
		const layer = {
			pace,
			time: 0,
			advance(step: number) {
				layer.time += step;
				return layer.pace;
			},
			paint: ({grid, clock}) => grid.set(8, BLANK, 0, Math.round(clock), 0),
		};
		display.add(layer);
		return {display, outlet, layer, frames};
	}

	test.each([
		['busy', 60],
		['scripted', 60],
		['ambient', 30],
		['still', 0],
	])('draws a %s scene %i times a second', async (pace, rate) => {
		const {frames} = displayAt(pace);
		await pass(1005);
		expect(frames).toHaveLength(1 + rate);
	});

	/** The time that each frame shows, which its layer has painted as a colour. */
	const timesOf = (frames: string[]) =>
		frames.map(frame => [.../48;2;0;(\d+);(\d+)/.exec(frame)].slice(1).reduce((sum, byte) => 256 * sum + +byte, 0));

	test('draws a scripted show three frames early, and shows each frame when its time has come', async () => {
		const {layer, frames} = displayAt('scripted');
		await pass(20);
		expect([frames.length, Math.round(layer.time)]).toEqual([2, 66]);
		for (let now = 21; now < 1000; now++) {
			const before = frames.length;
			await pass(1);
			if (frames.length > before) expect(Math.abs(timesOf(frames).at(-1) - now)).toBeLessThanOrEqual(2);
		}
		expect(frames.length).toBeGreaterThan(59);
	});

	test('draws nothing early that follows the end of the script', async () => {
		const {layer} = displayAt('scripted');
		layer.advance = step => ((layer.time += step) < 40 ? 'scripted' : 'busy');
		await pass(20);
		expect(Math.round(layer.time)).toBe(49);
	});

	test('answers a key at once, after the frames that were drawn early, and then draws none early for a while', async () => {
		const {display, layer, frames} = displayAt('scripted');
		await pass(20);
		display.touch();
		display.setText([readRow('key')]);
		await pass(0);
		expect(timesOf(frames.slice(0, 5))).toEqual([0, 16, 33, 49, 66]);
		expect(frames.slice(5)).toEqual([expect.stringContaining('key')]);
		for (let now = 0; now < 480; now += 20) {
			await pass(20);
			expect(timesOf(frames.slice(-1))).toEqual([Math.round(layer.time)]);
		}
	});

	test('counts a text as shown only when the frame that was drawn early with it has arrived', async () => {
		const {display, outlet, layer} = displayAt('scripted');
		layer.advance = step => {
			layer.time += step;
			if (layer.time > 30 && display.edition === 0) display.setText([readRow('blow')]);
			return 'scripted';
		};
		await pass(20);
		outlet.arrive();
		expect([display.edition, display.editionShown]).toEqual([1, 0]);
		await pass(17);
		outlet.arrive();
		expect(display.editionShown).toBe(1);
	});

	test('keeps the frames that were drawn early while the terminal is behind, unless it is repainted', async () => {
		const [kept, repainted] = [displayAt('scripted'), displayAt('scripted')];
		await pass(20);
		for (const {outlet} of [kept, repainted]) outlet.ready = false;
		await pass(105);
		repainted.display.repaint();
		for (const {outlet, display} of [kept, repainted]) {
			outlet.ready = true;
			display.refresh();
		}
		await pass(0);
		expect(timesOf(kept.frames).slice(0, -1)).toEqual([0, 16, 33, 49, 66]);
		expect(repainted.frames).toHaveLength(3);
	});

	test('draws nothing early while time stands still', async () => {
		const stopped = jest.spyOn(performance, 'now').mockReturnValue(0);
		const {layer} = displayAt('scripted');
		await pass(200);
		stopped.mockRestore();
		expect(layer.time).toBe(0);
	});

	test('holds no timer and writes nothing once nobody has been there for 30 s, and wakes at a key', async () => {
		const {display, frames} = displayAt('ambient');
		await pass(AMBIENT_LIFE - 100);
		expect(jest.getTimerCount()).toBe(1);
		await pass(200);
		expect([AMBIENT_LIFE, jest.getTimerCount()]).toEqual([30_000, 0]);
		frames.length = 0;
		await pass(60_000);
		expect(frames).toEqual([]);
		display.touch();
		await pass(1005);
		expect(frames).toHaveLength(30);
	});

	test('lets a fight play on with nobody there, and counts the 30 s from its end', async () => {
		const {layer} = displayAt('busy');
		await pass(AMBIENT_LIFE + 100);
		layer.pace = 'ambient';
		await pass(1000);
		expect(jest.getTimerCount()).toBe(1);
	});

	test('sends a frame that was held up as soon as the terminal is ready, ahead of the next', async () => {
		const {display, outlet, frames} = displayAt('busy');
		outlet.ready = false;
		await pass(20);
		outlet.ready = true;
		display.refresh();
		await pass(1);
		expect(frames).toHaveLength(1);
	});

	test('drops frames while the terminal is behind, and then shows only the latest', async () => {
		const {display, outlet, frames} = displayAt('still');
		outlet.ready = false;
		for (const text of ['old', 'new']) {
			display.setText([readRow(text)]);
			await pass(100);
		}
		expect([frames, display.editionShown]).toEqual([[], 0]);
		outlet.ready = true;
		display.refresh();
		await pass(1);
		expect([frames, display.editionShown]).toEqual([[expect.stringContaining('new')], 0]);
		outlet.arrive();
		expect(display.editionShown).toBe(2);
	});
});

describe('the link', () => {
	const frames = (count: number) => Buffer.alloc(5000 * count, 'x');
	const FRAME = frames(1);

	/** Like ssh, it takes all that it is given. `lag` says after how long so many bytes reach the terminal. */
	function linkTo(lag: (bytes: number) => number) {
		const far = {owed: 0, caughtUpAt: performance.now(), frames: 0, wakings: 0, questions: 0};
		const answer = () => {
			far.owed--;
			link.answered();
		};
		const stream = new Writable({
			write(bytes, _, done) {
				far.caughtUpAt = Math.max(far.caughtUpAt, performance.now()) + lag(bytes.length);
				const delay = far.caughtUpAt - performance.now();
				if (bytes.includes(ASK_STATUS)) [far.owed, far.questions] = [far.owed + 1, far.questions + 1];
				if (bytes.includes(ASK_STATUS) && delay < Infinity) setTimeout(answer, delay);
				done();
			},
		});
		const link = new Link(stream, () => far.wakings++);
		link.open('');
		const play = async (seconds: number, frame = FRAME) => {
			for (let tick = 0; tick < 20 * seconds; tick++) {
				await pass(50);
				if (!link.ready) continue;
				link.send(frame);
				far.frames++;
			}
		};
		const leave = async () => {
			const start = performance.now();
			const left = link.settle().then(() => ({after: performance.now() - start, owed: far.owed}));
			await pass(60_000);
			return left;
		};
		return {link, far, play, leave};
	}

	test('a quick terminal gets every frame', async () => {
		const {far, play} = linkTo(() => 1);
		await play(2);
		expect(far.frames).toBe(40);
	});

	test.each([
		['every 64 kB if it answers at once', 1, 4],
		['every 8 kB if it is further off', 20, 21],
	])('a terminal is asked %s', async (_, lag, questions) => {
		const {far, play} = linkTo(() => lag);
		await play(2);
		expect(far.questions).toBe(questions);
	});

	test('a link that has proved quick may have more than one large frame on its way', async () => {
		const {link, play} = linkTo(bytes => bytes / 5000);
		await play(1, frames(5));
		link.send(frames(5));
		expect(link.ready).toBe(true);
		link.send(frames(20));
		expect(link.ready).toBe(false);
	});

	test.each([
		['when the terminal says so', [1, 400], 400],
		['after a while if the answer is lost', [1, Infinity], PATIENCE.frames],
		['at once if the terminal never answers', [Infinity, Infinity], 0],
	])('a frame counts as seen %s', async (_, lags, expected) => {
		const {link} = linkTo(() => lags.shift());
		await pass(10);
		const [start, delays] = [performance.now(), []];
		link.send(Buffer.from('Do you attack?'), () => delays.push(performance.now() - start));
		await pass(60_000);
		expect(delays).toEqual([expected]);
	});

	test('at 20 kB a second the screen stays about a second behind, and leaving waits for every answer', async () => {
		const {far, play, leave} = linkTo(bytes => bytes / 20);
		await play(30);
		expect(far.frames).toBeGreaterThan(110);
		expect(far.caughtUpAt - performance.now()).toBeLessThan(1100);
		expect(far.owed).toBeGreaterThan(0);
		expect((await leave()).owed).toBe(0);
	});

	test('one frame that takes five seconds to arrive does not open the floodgates', async () => {
		const {link, far, play} = linkTo(bytes => bytes / 10);
		await pass(10);
		link.send(frames(10));
		await play(30);
		expect(far.caughtUpAt - performance.now()).toBeLessThan(3000);
	});

	test('lost answers freeze neither the screen nor the way out for good', async () => {
		let lag = 1;
		const {link, far, play, leave} = linkTo(() => lag);
		await pass(10);
		lag = Infinity;
		await play(1);
		expect([link.ready, far.frames, far.wakings]).toEqual([false, 4, 0]);
		await pass(PATIENCE.frames);
		expect([link.ready, far.wakings]).toEqual([true, 1]);
		expect((await leave()).after).toBe(PATIENCE.leaving);
	});

	test('a terminal that never answers is asked once, gets every frame, and is not waited for', async () => {
		const {far, play, leave} = linkTo(() => Infinity);
		await play(3);
		expect([far.frames, await leave()]).toEqual([60, {after: 0, owed: 1}]);
	});

	test('leaving at once waits for a first answer from far away, unless the window is closed', async () => {
		expect(await linkTo(() => 900).leave()).toEqual({after: 900, owed: 0});
		const {link, leave} = linkTo(() => 900);
		setTimeout(() => link.abandon(), 5);
		expect((await leave()).after).toBe(5);
	});

	test('what the shortcut does not take goes by the stream, and no later frame overtakes it', () => {
		const ways: string[] = [];
		const stream = new Writable({write: bytes => void ways.push(`stream ${bytes}`)});
		const shortcut = (bytes: Buffer) => {
			ways.push(`shortcut ${bytes.subarray(0, 3)}`);
			return Math.min(3, bytes.length);
		};
		const link = new Link(stream, () => {}, shortcut);
		for (const frame of ['jam', 'scone', 'tea']) link.send(Buffer.from(frame));
		expect(ways).toEqual(['shortcut jam', 'shortcut sco', 'stream ne']);
		expect(stream.writableLength).toBe('netea'.length);
	});

	test('a frame that waits in the stream outlasts the memory that it was drawn in', () => {
		const waiting: Buffer[] = [];
		const frame = Buffer.from('scone');
		new Link(new Writable({write: bytes => void waiting.push(bytes)}), () => {}).send(frame);
		frame.fill('x');
		expect(waiting.map(String)).toEqual(['scone']);
	});

	test('a full stream holds frames back until it has drained', async () => {
		let drain = () => {};
		const onReady = jest.fn();
		const link = new Link(
			new Writable({write: (bytes, _, done) => (bytes.length > 0 ? void (drain = done) : done())}),
			onReady,
		);
		link.send(FRAME);
		expect(link.ready).toBe(false);
		drain();
		await pass(0);
		expect([link.ready, onReady.mock.calls.length]).toEqual([true, 1]);
	});
});
