import type {GameName} from '../domain/catalogue.js';
import {arenaNarrator} from './arena/narrator.js';
import {campaignNarrator} from './campaign/narrator.js';
import {clanNarrator} from './clans/narrator.js';
import {knightNarrator} from './knight/narrator.js';
import type {Narrator} from './narrator.js';
import {seatedArenaNarrator} from './seated-arena/narrator.js';
import {seatedClanNarrator} from './seated-clans/narrator.js';
import {uprisingNarrator} from './uprising/narrator.js';

export const NARRATORS: {readonly [Name in GameName]: Narrator<Name>} = {
	uprising: uprisingNarrator,
	campaign: campaignNarrator,
	clans: clanNarrator,
	arena: arenaNarrator,
	knight: knightNarrator,
	seatedclans: seatedClanNarrator,
	seatedarena: seatedArenaNarrator,
};
