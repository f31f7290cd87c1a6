import * as z from 'zod';
import {type GameName, type Games, RULES} from '../domain/catalogue.js';
import type {Setup} from '../domain/recording.js';
import {Session} from '../domain/session.js';
import {openingFields} from './first-release.js';
import {checked, leftOpen, newChecksum, readStored, seal} from './format.js';
import {assertRulesKnown, contentLimitOf, recordedIn, rulesVersionIn, setupIn, summaryIn} from './game-file.js';
import type {Fields} from './json.js';
import {quietly, type Reading} from './problems.js';
import type {GameRecord, Summary} from './shapes.js';
import {assertResumable} from './validation.js';

export type Save = {readonly summary: Summary; readonly session: Session};

const diceShape = z
	.array(z.int32())
	.length(4)
	.refine(dice => dice.some(Boolean));

export function readSaveSummary(path: string, game: GameName): Reading<Summary> {
	return readStored(path, 'save', file => summaryIn(file, setupOf(game, file)), assertNotNewer(game));
}

export function readSave(path: string, game: GameName): Reading<Save> {
	return readStored(
		path,
		'save',
		file => {
			const setup = setupOf(game, file);
			const stateShape: z.ZodType<Games[GameName]['state']> = RULES[game].shapes.state;
			const session = Session.restore({
				dice: checked(diceShape, file['dice'], 'dice'),
				state: checked(stateShape, file['state'], 'state', contentLimitOf(game)),
				recording: recordedIn(file, setup).recording,
			});
			assertResumable(session);
			return {summary: summaryIn(file, setup), session};
		},
		assertNotNewer(game),
	);
}

/** Only the version is trusted before the checksum: in a file that fails it, an unknown name is damage. */
function assertNotNewer(game: GameName): (file: Fields) => void {
	return file => {
		if ((quietly(() => rulesVersionIn(file)) ?? 0) > RULES[game].version) assertRulesKnown(file);
	};
}

function setupOf(game: GameName, file: Fields): Setup {
	assertRulesKnown(file);
	const setup = setupIn(file);
	if (setup.game !== game) throw new Error(`it is a save of ${RULES[setup.game].title}`);
	return setup;
}

/**
 * Turns a session into the bytes of its save, choice after choice. The events, which only grow, come first in the
 * file, so that each is serialised and summed once.
 */
export class SaveEncoder {
	readonly #session: Session;
	readonly #record: GameRecord;
	readonly #checksum = newChecksum();
	#settled = Buffer.alloc(0);
	#length = 0;
	#steps = 0;

	constructor(session: Session, record: GameRecord) {
		this.#session = session;
		this.#record = record;
	}

	encode(time: string): Buffer[] {
		const {recording, dice, state} = this.#session.snapshot();
		const {events, choices, ...head} = recording;
		if (this.#steps === 0) {
			const start = leftOpen(openingFields('save', head, this.#record));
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
