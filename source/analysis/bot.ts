import {type Dice, pick} from '../domain/dice.js';
import type {Prompt} from '../domain/game.js';

/** Returns a choice's id. It sees what a player sees, and its dice are never the game's. */
export type Bot<View> = (prompt: Prompt, view: View, dice: Dice) => string;

export const randomBot: Bot<unknown> = (prompt, _view, dice) => pick(prompt.choices, dice).id;
