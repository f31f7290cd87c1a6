import {setImmediate} from 'node:timers/promises';
import {computerChoice} from '../analysis/player-bot.js';
import type {BeatOf, GameName, ResultOf} from '../domain/catalogue.js';
import type {Prompt} from '../domain/game.js';
import {drive} from '../domain/prompter.js';
import {beatsOf, type Recording} from '../domain/recording.js';
import type {Session} from '../domain/session.js';
import {type Dialogue, InputEnded} from './dialogue.js';
import {jsonMode} from './json-mode.js';
import {lineMode} from './line-mode.js';
import type {Mode} from './mode.js';

export type PlayOptions = {
	readonly json: boolean;
	/** Whether pacing prompts are asked too. */
	readonly step: boolean;
	readonly resumed: boolean;
	readonly showsOdds: boolean;
	/** Answers in the player's place. */
	readonly bot?: (prompt: Prompt) => string;
};

/** Plays until the game or the input ends. Throws `OutputClosed` once nobody is reading. */
export async function play<Name extends GameName>(
	session: Session<Name>,
	dialogue: Dialogue,
	{json, step, resumed, showsOdds, bot}: PlayOptions,
): Promise<void> {
	const gameInterface = modeFor(json)(session.setup, dialogue, showsOdds);
	gameInterface.open({view: resumed ? session.view() : session.recording().opening, resumed});
	if (!resumed) gameInterface.tell(session.beats);

	async function ask(prompt: Prompt, complaint?: string): Promise<string> {
		// Even an unasked prompt waits here, so that a game never runs ahead of its reader.
		await dialogue.out.flushed();
		// Writing to a file never yields to the event loop, which is where a signal is heard.
		await setImmediate();
		if (dialogue.interrupted) throw new InputEnded();
		const seated = computerChoice(session, prompt);
		// Its events tell a person what it chose, and a program is told the choice too.
		if (seated !== undefined && json) gameInterface.overhear(prompt, seated);
		if (seated !== undefined) return seated;
		const unasked = step ? undefined : prompt.default;
		if (!bot) return unasked ?? gameInterface.ask(session, prompt, complaint);
		const id = bot(prompt);
		if (unasked === undefined) gameInterface.overhear(prompt, id);
		return id;
	}

	try {
		await drive<BeatOf<Name>>(session, {ask, tell: beats => gameInterface.tell(beats)});
	} catch (error) {
		if (!(error instanceof InputEnded)) throw error;
	}
	gameInterface.close(session.result());
}

/** Tells a recorded game from its events, so it needs none of the rules under which it was played. */
export async function retell<Name extends GameName>(
	recording: Recording<Name>,
	result: ResultOf<Name>,
	dialogue: Dialogue,
	json: boolean,
): Promise<void> {
	const gameInterface = modeFor(json)<Name>(recording, dialogue);
	gameInterface.open({view: recording.opening, resumed: false});
	for (const beat of beatsOf(recording)) {
		gameInterface.tell([beat]);
		await dialogue.out.flushed();
		if (dialogue.interrupted) return;
	}
	gameInterface.close(result);
}

function modeFor(json: boolean): Mode {
	return json ? jsonMode : lineMode;
}
