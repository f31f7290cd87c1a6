import {setTimeout as delay} from 'node:timers/promises';
import {afterEach} from '@jest/globals';
import {WatchedGame} from '../../scripts/soak/watched-game.js';
import {readSave} from '../../source/storage/save-format.js';

export const KNIGHT = ['knight', '--seed', 'a'];
export const AT_ONCE = ['--speed', 'instant'];
/** Shown only while a game waits for an answer, and only during an animation. */
export const [ASKING, ANIMATING] = ['enter confirm', 'any key skip'];

const games: WatchedGame[] = [];

afterEach(async () => {
	for (const game of games.splice(0)) await game.close();
});

export function watchGame(...parameters: ConstructorParameters<typeof WatchedGame>) {
	const game = new WatchedGame(...parameters);
	games.push(game);
	return game;
}

/** Options that run some code in the game's process before it starts. */
export function preloading(code: string) {
	return {nodeFlags: [`--import=data:text/javascript,${encodeURIComponent(code)}`]};
}

/** Only `letTimePass` moves this clock, so an animation stands still and all keys in between are one flurry. */
export const STOPPED_CLOCK = preloading(`
	let now = 0;
	performance.now = () => now;
	process.on('SIGUSR2', () => { now += 200; process.emit('SIGWINCH'); });`);

export async function letTimePass(game: WatchedGame) {
	await game.caughtUp();
	game.forgetOutput();
	game.signal('SIGUSR2');
	await game.repainted();
}

export function savedChoices({home}: {home: string}, game = 'knight') {
	const save = readSave(`${home}/saves/${game}.json`, game);
	return save.ok ? save.value.session.recording().choices : undefined;
}

/** For what cannot be seen on the screen. */
export async function eventually(holds: () => unknown) {
	for (let tries = 0; !holds(); tries++) {
		if (tries === 1500) throw new Error(`This never came true: ${holds}`);
		await delay(20);
	}
}
