import type {GameName} from '../domain/catalogue.js';
import {arenaNarrator} from './arena/narrator.js';
import {clanNarrator} from './clans/narrator.js';
import {knightNarrator} from './knight/narrator.js';
import type {Narrator} from './narrator.js';

export const NARRATORS: {readonly [Name in GameName]: Narrator<Name>} = {
	clans: clanNarrator,
	arena: arenaNarrator,
	knight: knightNarrator,
};
