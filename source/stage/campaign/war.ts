import type {OrderId} from '../../domain/campaign/content/commands.js';
import {chapterOf, required} from '../../domain/campaign/run.js';
import type {CampaignEvent, CampaignTypes, CampaignView} from '../../domain/campaign/shapes.js';
import type {Beat} from '../../domain/game.js';
import {itemAt, SIDES} from '../../domain/lists.js';
import {weakMemo} from '../../domain/memo.js';
import {RIVAL_HATS} from '../cast/rivals.js';
import {timingOf, type WarCue} from '../clans/cue.js';
import {footOf, horizonOf} from '../clans/formation.js';
import {drawWar, WAR_SIZE, type WarStaging} from '../clans/war.js';
import type {Canvas} from '../kit/canvas.js';
import {burst, floatText, type Point} from '../kit/effects.js';
import {latestMemo} from '../kit/latest.js';
import {PAINTS} from '../kit/palette.js';
import {drawPurse} from '../kit/purse.js';
import type {Moment, Scene, Timing} from '../kit/scene.js';
import {outlined, type Sprite, sprite} from '../kit/sprite.js';
import {landOf} from '../scenery/lands.js';

/** The armies march on, and then the unscouted throw off their cloaks. */
const UNVEILING: Timing = {impact: 1300, duration: 1700};

/** The height of a stage whose sky has room for larger signs. */
const LARGE_SIGNS_FROM = 64;

const HORN = outlined(sprite('......Y N....MY NM..MMy .MMMMTy ..TTT..'));
const ORDER_SIGNS: Readonly<Record<OrderId, {readonly art: Sprite; readonly cry: string}>> = {
	hold: {art: outlined(sprite('SSSSs SBWbs SBWbs .SBs. ..s..')), cry: 'Hold!'},
	plunder: {art: outlined(sprite('.TTN. ..N.. TTYTN TYYyN .TNN.')), cry: 'Loot!'},
	levy: {art: outlined(sprite('S.S.S S.S.s SSSss ..N.. ..N..')), cry: 'To arms!'},
};

const cues = weakMemo<WarCue>();
const keptStaging = latestMemo<WarStaging>();

export const warScene: Scene<CampaignTypes> = {
	least: () => WAR_SIZE,
	timing: beat => (beat.event.type === 'warBegins' ? UNVEILING : timingOf(cueOf(beat))),
	draw(canvas, moment) {
		const {beat, elapsed} = moment;
		const cue = cueOf(beat);
		const veiled = beat.event.type === 'warBegins' && elapsed < UNVEILING.impact;
		const staging = keptStaging([beat, veiled], () => stagingOf(beat.after, cue, veiled));
		drawWar(canvas, cue, elapsed, staging, moment);
		drawSigns(canvas, moment, timingOf(cue).impact);
	},
};

function stagingOf(view: CampaignView, cue: WarCue, veiled: boolean): WarStaging {
	const {rival} = chapterOf(view);
	const firstStranger = veiled ? itemAt(cue.after.clans, 1).citizens.length - rival.unscouted : undefined;
	const dress = {hat: RIVAL_HATS[rival.clan], firstStranger};
	return {region: landOf(view.act).region, dressOf: place => (place === 0 ? {} : dress)};
}

function cueOf(beat: Beat<CampaignTypes>): WarCue {
	return cues(beat, () => readCue(beat));
}

function readCue({event, before, after, index}: Beat<CampaignTypes>): WarCue {
	const {field} = required(after.war);
	const action = actionOf(event);
	const over = action.type === 'warOver' || after.phase === 'warOver';
	return {
		action,
		before: before.war?.field ?? field,
		after: field,
		left: before.war ? SIDES : [],
		lineUp: SIDES,
		winner: over ? winnerIn(after) : undefined,
		index,
	};
}

function actionOf(event: CampaignEvent): WarCue['action'] {
	if (event.type === 'clans') return event.event;
	if (event.type === 'order') return {type: 'rally', clan: 0};
	return {type: event.type === 'warBegins' ? 'muster' : 'wait'};
}

function winnerIn({war}: CampaignView): number | null {
	const winner = required(war).field.clans.findIndex(clan => !clan.wipedOut);
	return winner === -1 ? null : winner;
}

function drawSigns(canvas: Canvas, {beat, elapsed}: Moment<CampaignTypes>, impact: number): void {
	const {event, before, after, index} = beat;
	const sky = canvas.zoomed(canvas.height >= LARGE_SIGNS_FROM ? 2 : 1);
	const middle = Math.floor(sky.width / 2);
	const over = (side: number): Point => ({
		x: canvas.width * (0.28 + 0.44 * side),
		y: Math.max(6, 0.6 * horizonOf(canvas)),
	});
	const order = (elapsed < impact ? before : after).war?.order;
	if (order) sky.stand(ORDER_SIGNS[order].art, middle, ORDER_SIGNS[order].art.height);
	if (event.type === 'order') floatText(canvas, ORDER_SIGNS[event.order].cry, 'power', over(0), elapsed - impact);
	if (event.type === 'warOver') drawPurse(canvas, event.purse, over(0), elapsed);
	if (event.type === 'horn') {
		sky.stand(HORN, middle, 7);
		sky.label(')))'.slice(0, 1 + (Math.floor(elapsed / 400) % 3)).padEnd(3), middle + 7, 2, PAINTS.Y);
	}
	if (event.type === 'warBegins') {
		const cloaks = {
			colours: [PAINTS.s, PAINTS.d, PAINTS.S],
			count: canvas.width / 3,
			seed: index,
			speed: 0.4 * canvas.width,
			life: 400,
		};
		burst(
			canvas,
			{x: 0.72 * canvas.width, y: (footOf(canvas) + horizonOf(canvas)) / 2},
			elapsed - UNVEILING.impact,
			cloaks,
		);
	}
}
