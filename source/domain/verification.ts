import {type GameName, type ResultOf, RULES} from './catalogue.js';
import type {Recording} from './recording.js';
import {Session} from './session.js';
import {printable, quoted} from './text.js';
import {counted} from './words.js';

/** `message` is one sentence for the player. */
export type Verification = {readonly verdict: 'verified' | 'differs' | 'otherRules'; readonly message: string};

/** Plays a recording's choices again from its seed, and compares all that happens with what was recorded. */
export function verify(recording: Recording, result?: ResultOf<GameName>): Verification {
	const {title, version} = RULES[recording.game];
	if (recording.rulesVersion !== version) {
		const versions = `version ${recording.rulesVersion} of the rules, and this is version ${version}`;
		return {verdict: 'otherRules', message: `Cannot verify: ${title} was played under ${versions}.`};
	}
	const difference = firstDifference(recording, result);
	if (difference !== undefined) return {verdict: 'differs', message: printable(`The replay differs ${difference}.`)};
	const choices = counted(recording.choices.length, 'choice');
	return {verdict: 'verified', message: `Verified: the seed and ${choices} give exactly the recorded game.`};
}

function firstDifference(recording: Recording, result: unknown): string | undefined {
	const session = Session.begin(recording);
	const start = session.recording();
	const atStart =
		differenceIn('view', recording.opening, start.opening) ??
		differenceIn('events', recording.events[0], start.events[0]);
	if (atStart !== undefined) return `at the opening: ${atStart}`;

	for (const [index, id] of recording.choices.entries()) {
		const difference = differenceInChoice(session, id, recording.events[index + 1]);
		if (difference !== undefined) return `at choice ${index + 1} (${quoted(id)}): ${difference}`;
	}
	const atEnd = result === undefined ? undefined : differenceIn('result', result, session.result());
	return atEnd === undefined ? undefined : `in its result: ${atEnd}`;
}

function differenceInChoice(session: Session, id: string, recorded: unknown): string | undefined {
	const prompt = session.prompt();
	if (!prompt) return 'the game is already over';
	if (!prompt.choices.some(choice => choice.id === id)) return 'the rules offer no such choice';
	const events = session.choose(id).map(beat => beat.event);
	return differenceIn('events', recorded, events);
}

function differenceIn(path: string, recorded: unknown, rerun: unknown): string | undefined {
	if (recorded === rerun) return undefined;
	if (!hasParts(recorded) || !hasParts(rerun)) {
		return `${path} is ${shown(recorded)} in the replay, but ${shown(rerun)} by the rules`;
	}
	for (const key of new Set([...Object.keys(rerun), ...Object.keys(recorded)])) {
		const difference = differenceIn(
			Array.isArray(rerun) ? `${path}[${key}]` : `${path}.${key}`,
			recorded[key],
			rerun[key],
		);
		if (difference !== undefined) return difference;
	}
	return undefined;
}

function hasParts(value: unknown): value is Readonly<Record<string, unknown>> {
	return typeof value === 'object' && value !== null;
}

function shown(value: unknown): string {
	if (value === undefined) return 'missing';
	if (hasParts(value)) return typeof value['type'] === 'string' ? quoted(value['type']) : 'present';
	return typeof value === 'string' ? quoted(value) : JSON.stringify(value);
}
