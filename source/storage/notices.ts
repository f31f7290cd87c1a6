import {existsSync} from 'node:fs';
import {basename} from 'node:path';
import {printable} from '../domain/text.js';
import {rename} from './files.js';
import {cannotRead, causeOf, quietly, type Reading} from './problems.js';

const HOME = 'home';
const PLAYS_ON = 'The game plays on unsaved.';

/** What the player should be told about stored files. Each thing is told once. */
export class Notices {
	readonly #home: string;
	readonly #topics = new Set<string>();
	readonly #waiting: string[] = [];

	constructor(home: string) {
		this.#home = home;
	}

	add(text: string, topic = text): void {
		if (this.#topics.has(topic)) return;
		this.#topics.add(topic);
		this.#waiting.push(printable(text));
	}

	take(): string[] {
		return this.#waiting.splice(0);
	}

	/** Whether the writing worked. If not, the player is told the `consequence`. */
	writing(write: () => void, consequence = PLAYS_ON): boolean {
		try {
			write();
			return true;
		} catch (error) {
			this.cannotUseHome(causeOf(error), consequence);
			return false;
		}
	}

	/** Takes back the notice that nothing is saved, if there was one, and allows it again. */
	savingWorks(): void {
		if (this.#topics.delete(HOME)) this.#waiting.push('Saving works again, and the game is saved.');
	}

	/** Explains a file that gave nothing, and moves a damaged one aside. Tells whether its path is free to write. */
	makeWay(path: string, reading: Reading<unknown>, topic?: string): boolean {
		if (reading.ok || reading.fault === 'missing') return true;
		const aside = reading.fault === 'damaged' ? quietly(() => moveAside(path)) : undefined;
		if (aside !== undefined) this.add(`${cannotRead(path, reading)} It is kept as ${basename(aside)}.`);
		else if (existsSync(path)) this.add(`${cannotRead(path, reading)} It is left as it is.`, topic);
		else this.cannotUseHome(reading.reason);
		return aside !== undefined;
	}

	/** A full disk or a closed folder fails every file, so they all share one notice. */
	private cannotUseHome(reason: string, consequence = PLAYS_ON): void {
		this.add(`Cannot save in ${this.#home}: ${reason}. ${consequence}`, HOME);
	}
}

function moveAside(path: string): string {
	let number = 1;
	while (existsSync(`${path}.damaged-${number}`)) number++;
	const aside = `${path}.damaged-${number}`;
	rename(path, aside);
	return aside;
}
