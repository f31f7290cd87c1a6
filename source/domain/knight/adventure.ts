import type {Dice} from '../dice.js';
import {drive, type Prompter} from '../prompter.js';
import {freshDice} from '../seed.js';
import type {CupcakeMinion, Knight} from './combatants.js';
import {KnightGame} from './game.js';
import type {KnightEvent} from './shapes.js';

/** Fights one minion, and resolves to true if the knight won. */
export async function encounter(
	prompter: Prompter<KnightEvent>,
	knight: Knight,
	minion: CupcakeMinion,
): Promise<boolean> {
	const game = new KnightGame(knight, freshDice());
	prompter.tell(game.meet(minion));
	await drive(
		{prompt: () => (game.view().phase === 'fight' ? game.prompt() : undefined), choose: id => game.choose(id)},
		prompter,
	);
	return game.result().victories === 1;
}

/** Plays a whole adventure, and resolves to the gold earned. The minions roll `dice`; the knight rolls his own. */
export async function playGame(
	prompter: Prompter<KnightEvent>,
	knight: Knight,
	dice: Dice = freshDice(),
): Promise<number> {
	const game = new KnightGame(knight, dice);
	prompter.tell(game.start());
	await drive(game, prompter);
	return game.result().gold;
}

// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- The exercise asks for a class with static methods.
export class CupcakeSingularity {
	static readonly playGame = playGame;
	static readonly encounter = encounter;
}
