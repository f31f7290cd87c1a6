// The public interface. Programs are written against these names, so they can only be added to.

export {type Dice, type DiceState, SeededDice} from './dice.js';
export type {Choice, Prompt} from './game.js';
export type {Prompter} from './prompter.js';

export {Archer, Barbarian, Citizen, Civilian, Fighter} from './clans/citizens.js';
export {Clan} from './clans/clan.js';
export {type AttackReport, World} from './clans/world.js';

export {Arena, type Battle} from './arena/arena.js';
export {Player} from './arena/player.js';

export {CupcakeSingularity, encounter, playGame} from './knight/adventure.js';
export {CupcakeMinion, Knight} from './knight/combatants.js';
export type {KnightEvent} from './knight/shapes.js';
