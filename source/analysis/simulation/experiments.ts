import type {GameName, Games} from '../../domain/catalogue.js';
import {arenaExperiment, type ArenaFigures} from '../arena/experiment.js';
import {campaignExperiment, type CampaignFigures} from '../campaign/experiment.js';
import {clanExperiment, type ClanFigures} from '../clans/experiment.js';
import {knightExperiment, type KnightFigures} from '../knight/experiment.js';
import {seatedArenaExperiment, type SeatedArenaFigures} from '../seated-arena/experiment.js';
import {seatedClanExperiment, type SeatedClanFigures} from '../seated-clans/experiment.js';
import {uprisingExperiment, type UprisingFigures} from '../uprising/experiment.js';
import type {Experiment} from './experiment.js';

type Figures = {
	uprising: UprisingFigures;
	campaign: CampaignFigures;
	clans: ClanFigures;
	arena: ArenaFigures;
	knight: KnightFigures;
	seatedclans: SeatedClanFigures;
	seatedarena: SeatedArenaFigures;
};

export type FiguresOf<Name extends GameName> = Figures[Name];

export const EXPERIMENTS: {readonly [Name in GameName]: Experiment<Games[Name], FiguresOf<Name>>} = {
	uprising: uprisingExperiment,
	campaign: campaignExperiment,
	clans: clanExperiment,
	arena: arenaExperiment,
	knight: knightExperiment,
	seatedclans: seatedClanExperiment,
	seatedarena: seatedArenaExperiment,
};
