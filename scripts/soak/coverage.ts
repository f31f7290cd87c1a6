import {GAME_NAMES, RULES} from '../../source/domain/catalogue.js';
import {sumOf} from '../../source/domain/lists.js';
import type {Move} from './moves.js';

/** Words that only one screen shows. */
const LANDMARKS: Readonly<Record<string, RegExp>> = {
	title: /Daily game[^]*Hall of fame/,
	'set-up': /New game/,
	...Object.fromEntries(GAME_NAMES.map(game => [game, new RegExp(`^ ${RULES[game].title.toUpperCase()}  .* seed `)])),
	pause: /Paused/,
	help: /rules and keys/,
	log: /[─-] Log [─-]/,
	result: /Play again.*[^]*Watch the replay/,
	replay: /^.* replay\b/,
	records: /HALL OF FAME/,
	settings: /Reduced motion/,
	'key bindings': /Back to the usual keys/,
	'text field': /enter accept/,
	'saved game': /You have a saved game/,
	'too small': /80x24/,
};

/** How much a soak has done, and where it has been. */
export class Coverage {
	readonly inputs: Record<Move['kind'], number> = {keys: 0, paste: 0, resize: 0, signal: 0};
	readonly screens = new Map(Object.keys(LANDMARKS).map(name => [name, 0]));
	runs = 0;
	gamesFinished = 0;

	get total(): number {
		return sumOf(Object.values(this.inputs), count => count);
	}

	count(move: Move, screen: string): void {
		this.inputs[move.kind] += move.kind === 'keys' ? move.keys.length : 1;
		for (const [name, visits] of this.screens) if (LANDMARKS[name]?.test(screen)) this.screens.set(name, visits + 1);
	}

	toString(): string {
		const listed = (counts: Iterable<[string, number]>): string =>
			Array.from(counts, ([name, count]) => `${name} ${count}`).join(', ');
		return [
			`${this.total} inputs (${listed(Object.entries(this.inputs))}) in ${this.runs} runs`,
			`Games finished: ${this.gamesFinished}`,
			`Moves that ended on each screen: ${listed(this.screens)}`,
		].join('\n');
	}
}
