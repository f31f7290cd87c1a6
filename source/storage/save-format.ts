import * as z from 'zod';
import {type GameName, RULES} from '../domain/catalogue.js';
import {Session} from '../domain/session.js';
import {checked, FORMAT, leftOpen, newChecksum, readStored, seal} from './format.js';
import {recordedIn, summaryIn} from './game-file.js';
import type {Reading} from './problems.js';
import {type GameRecord, perGame, type Summary} from './shapes.js';
import {assertResumable} from './validation.js';

export type Save = {readonly summary: Summary; readonly session: Session};

const diceShape = z.array(z.int32()).length(4);
const position = perGame(game =>
	z.object({dice: diceShape.refine(dice => dice.some(Boolean)), state: RULES[game].shapes.state}),
);

export function readSaveSummary(path: string, game: GameName): Reading<Summary> {
	return readStored(path, 'save', file => ofGame(game, summaryIn(file)));
}

export function readSave(path: string, game: GameName): Reading<Save> {
	return readStored(path, 'save', file => {
		const summary = ofGame(game, summaryIn(file));
		const {dice, state} = file;
		const session = Session.restore({...checked(position(game), {dice, state}), ...recordedIn(file)});
		assertResumable(session);
		return {summary, session};
	});
}

function ofGame(game: GameName, summary: Summary): Summary {
	if (summary.game !== game) throw new Error(`it is a save of ${RULES[summary.game].title}`);
	return summary;
}

/**
 * Turns a session into the bytes of its save, choice after choice. The events, which only grow, come first in the
 * file, so that each is serialised and summed once.
 */
export class SaveEncoder {
	readonly #session: Session;
	readonly #ticket: GameRecord;
	readonly #checksum = newChecksum();
	#settled = Buffer.alloc(0);
	#length = 0;
	#steps = 0;

	constructor(session: Session, ticket: GameRecord) {
		this.#session = session;
		this.#ticket = ticket;
	}

	encode(time: string): Buffer[] {
		const {recording, dice, state} = this.#session.snapshot();
		const {events, choices, ...head} = recording;
		if (this.#steps === 0) {
			const start = leftOpen({format: FORMAT, kind: 'save', ticket: this.#ticket});
			this.settle(`${start},"recording":${leftOpen(head)},"events":[`);
		}
		for (const step of events.slice(this.#steps)) this.settle((this.#steps++ > 0 ? ',' : '') + JSON.stringify(step));

		const present = leftOpen({time, result: this.#session.result(), dice, state}).slice(1);
		const rest = Buffer.from(`],"choices":${JSON.stringify(choices)}},${present}`);
		return [this.#settled.subarray(0, this.#length), rest, Buffer.from(seal(this.#checksum.copy().update(rest)))];
	}

	private settle(text: string): void {
		const bytes = Buffer.from(text);
		const length = this.#length + bytes.length;
		if (length > this.#settled.length) this.#settled = Buffer.concat([this.#settled], 2 * length);
		bytes.copy(this.#settled, this.#length);
		this.#checksum.update(bytes);
		this.#length = length;
	}
}
