import type {GameName, OptionsOf} from '../domain/catalogue.js';
import {SeededDice} from '../domain/dice.js';
import type {Prompt} from '../domain/game.js';
import type {Session} from '../domain/session.js';
import {botNamed} from './bots.js';

/** The bot's dice come from the seed too, so a seed and a bot give one game. */
export function botFor<Name extends GameName>(session: Session<Name>, name: string): (prompt: Prompt) => string {
	const {game, seed} = session.setup;
	const bot = botNamed(game, name);
	const dice = new SeededDice(`${seed} bot`);
	return prompt => bot(prompt, session.view(), dice);
}

/**
 * The choice of the computer whose turn it is, or nothing if a person must be asked. Its dice come from the seed and
 * the length of the game, so that a game that is saved and resumed goes on as it would have.
 */
export function computerChoice<Name extends GameName>(session: Session<Name>, prompt: Prompt): string | undefined {
	const {game, seed} = session.setup;
	const options: OptionsOf<GameName> = session.setup.options;
	const seat = prompt.seat !== undefined && 'seats' in options ? options.seats[prompt.seat] : undefined;
	if (seat === undefined || seat === 'person') return undefined;
	return botNamed(game, seat)(prompt, session.view(), new SeededDice(`${seed} seat ${session.beats.length}`));
}
