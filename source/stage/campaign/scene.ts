import type {CampaignTypes, CampaignView} from '../../domain/campaign/shapes.js';
import type {Beat} from '../../domain/game.js';
import type {Scene} from '../kit/scene.js';
import {campScene} from './camp.js';
import {duelScene} from './duel.js';
import {mapScene} from './map.js';
import {isRaidBeat, raidScene} from './raid/scene.js';
import {warScene} from './war.js';

export const campaignScene: Scene<CampaignTypes> = {
	least: view => sceneShowing(view).least(view),
	timing: (beat, beats) => sceneOf(beat).timing(beat, beats),
	draw: (canvas, moment) => sceneOf(moment.beat).draw(canvas, moment),
};

function sceneOf(beat: Beat<CampaignTypes>): Scene<CampaignTypes> {
	return isRaidBeat(beat) ? raidScene : sceneShowing(beat.after);
}

function sceneShowing({phase, step}: CampaignView): Scene<CampaignTypes> {
	if (phase === 'map') return mapScene;
	if (phase === 'won' || phase === 'lost') return raidScene;
	return {raid: raidScene, camp: campScene, duel: duelScene, war: warScene, boss: raidScene}[step];
}
