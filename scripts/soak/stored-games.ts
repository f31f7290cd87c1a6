import {GAME_NAMES, type GameName} from '../../source/domain/catalogue.js';
import {sumOf} from '../../source/domain/lists.js';
import {verify} from '../../source/domain/verification.js';
import {Notices} from '../../source/storage/notices.js';
import type {Save} from '../../source/storage/save-format.js';
import {Slot} from '../../source/storage/slot.js';
import {Store} from '../../source/storage/store.js';

type Stored = {readonly save: Save | undefined; readonly finished: number};

/** Remembers what a home held after the last run, to tell whether the next one has lost any of it. */
export class StoredGames {
	readonly #home: string;
	readonly #known = new Map<GameName, Stored>();

	constructor(home: string) {
		this.#home = home;
	}

	get hasSave(): boolean {
		return [...this.#known.values()].some(({save}) => save);
	}

	get finished(): number {
		return sumOf([...this.#known.values()], ({finished}) => finished);
	}

	/** `farewell` is what the game said as it left. */
	losses(farewell: string): string[] {
		const store = new Store({CRUMBFALL_HOME: this.#home});
		const notices = new Notices(this.#home);
		store.settings();
		const losses = GAME_NAMES.flatMap(game => {
			const now = {save: new Slot(this.#home, game, notices).load(), finished: store.history(game).length};
			const promised = farewell.includes(` resume ${game}`);
			const loss = promised && !now.save ? 'the promised save is not there' : lossBetween(this.#known.get(game), now);
			this.#known.set(game, now);
			return loss === undefined ? [] : [`${game}: ${loss}`];
		});
		return [...losses, ...notices.take(), ...store.takeNotices()];
	}
}

function lossBetween(before: Stored | undefined, {save, finished}: Stored): string | undefined {
	if (before && finished < before.finished) return 'a finished game is gone';
	if (!save) return before?.save && finished === before.finished ? 'the save is gone' : undefined;
	const recording = save.session.recording();
	const earlier = before?.save?.summary.id === save.summary.id ? before.save.session.recording().choices : [];
	if (earlier.some((choice, index) => choice !== recording.choices[index])) return 'the save has lost choices';
	const {verdict, message} = verify(recording);
	return verdict === 'verified' ? undefined : message;
}
