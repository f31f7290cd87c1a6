// The public interface. Programs are written against these names, so they can only be added to.

export {type Dice, type DiceState, SeededDice} from './dice.js';
export type {Choice, Prompt} from './game.js';
export type {Prompter} from './prompter.js';

export {Archer, Barbarian, Citizen, Civilian, Fighter} from './clans/citizens.js';
export {Clan} from './clans/clan.js';
export {type AttackReport, World} from './clans/world.js';

export {Arena} from './arena/arena.js';
export type {Battle} from './arena/battle.js';
export {Player} from './arena/player.js';

export {encounter, playGame} from './knight/adventure.js';
export {CupcakeMinion} from './knight/cupcake-minion.js';
export {Knight} from './knight/knight.js';
export type {KnightEvent} from './knight/shapes.js';
