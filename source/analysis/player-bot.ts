import type {GameName} from '../domain/catalogue.js';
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
