import {
	BOSS_PHASE_IDS,
	FOE_IDS,
	type FoeId,
	FOES,
	MINION_IDS,
	MINIONS,
} from '../../../source/domain/campaign/content/foes.js';
import {KNIGHT_IDS} from '../../../source/domain/campaign/content/knights.js';
import {MOVE_IDS, type MoveId} from '../../../source/domain/campaign/content/moves.js';
import {CampaignGame} from '../../../source/domain/campaign/game.js';
import {openingView} from '../../../source/domain/campaign/progress.js';
import {reduceCampaign} from '../../../source/domain/campaign/reduce.js';
import type {CampaignEvent, CampaignTypes, CampaignView, Fight, Foe} from '../../../source/domain/campaign/shapes.js';
import {SeededDice} from '../../../source/domain/dice.js';
import {itemAt} from '../../../source/domain/lists.js';
import {raidScene} from '../../../source/stage/campaign/raid/scene.js';
import {isBoss, OUTFITS, pastryOf} from '../../../source/stage/cast/cast.js';
import {drawKnightPortrait, drawMinionPortrait, PORTRAIT_SIZE} from '../../../source/stage/cast/portraits.js';
import {drawKnight, drawPastry} from '../../../source/stage/knight/animation.js';
import {POSES} from '../../../source/stage/knight/poses.js';
import type {Exhibit} from '../exhibit.js';
import {ambienceAt, lineUp, sketch} from '../mounts.js';

const SEED = 'gallery';
const OPENING = openingView({knight: 'duncan', difficulty: 1}, SEED);
const HARMLESS_MOVES: readonly MoveId[] = ['wait', 'soak', 'curl', 'run'];

function foe(kind: FoeId, health = 14): Foe {
	return {kind, level: 3, health, maxHealth: 16, step: 0, rage: 0};
}

/** A fight in the foe's own act, with a knight who changes from act to act. */
function facing(opponent: Foe, changes: Partial<Fight> = {}, health = 30): CampaignView {
	const {kind} = opponent;
	const act = isBoss(kind) ? 3 : MINIONS[kind].act;
	return {
		...OPENING,
		phase: 'fight',
		act,
		step: isBoss(kind) ? 'boss' : 'raid',
		knight: {...OPENING.knight, id: itemAt(KNIGHT_IDS, isBoss(kind) ? 0 : act - 1), health},
		raid: isBoss(kind) ? null : {depth: 4, pouch: 40, doors: []},
		fight: {
			foe: opponent,
			intent: {move: 'hit', amount: 6},
			next: [],
			reward: {gold: 12, relic: null},
			rally: isBoss(kind) ? 6 : 0,
			...changes,
		},
	};
}

function told(name: string, view: CampaignView, events: readonly CampaignEvent[]): Exhibit {
	return sketch<CampaignTypes>(`raid/${name}`, {scene: raidScene, reduce: reduceCampaign}, view, events);
}

/** What the real rules make of some choices. */
function played(name: string, view: CampaignView, ...choices: string[]): Exhibit {
	const game = new CampaignGame({view, world: SEED, arrival: null}, new SeededDice(SEED));
	return told(
		name,
		view,
		choices.flatMap(choice => game.choose(choice)),
	);
}

function moveExhibit(move: MoveId): Exhibit {
	const kind = FOE_IDS.find(id => FOES[id].moves.includes(move)) ?? 'cupcake';
	const view = facing(foe(kind), {intent: {move, amount: HARMLESS_MOVES.includes(move) ? 0 : 6}});
	return played(
		`move/${move}`,
		{...view, knight: {...view.knight, stored: 3}},
		move === 'bristle' ? 'strike' : 'guard',
	);
}

function portrait(name: string, draw: Exhibit['draw']): Exhibit {
	return {name: `raid/portrait/${name}`, size: PORTRAIT_SIZE, duration: 3600, draw};
}

export const raidExhibits: readonly Exhibit[] = [
	lineUp('raid/minions', MINION_IDS, {width: 20, height: 20}, (canvas, kind, feet) =>
		drawPastry(canvas, pastryOf(kind), feet, 0),
	),
	...KNIGHT_IDS.map(id =>
		lineUp(`raid/knight/${id}`, POSES, {width: 36, height: 26}, (canvas, pose, feet) =>
			drawKnight(canvas, OUTFITS[id], feet, 0, {pose}),
		),
	),
	...KNIGHT_IDS.map(id => portrait(id, (canvas, time) => drawKnightPortrait(canvas, id, ambienceAt(time)))),
	...[true, false].map(known =>
		portrait(known ? 'met' : 'unmet', (canvas, time) =>
			drawMinionPortrait(canvas, 'redVelvet', ambienceAt(time), {known}),
		),
	),
	played('ride-out', OPENING, 'next'),
	played('guard-and-strike', facing(foe('rockCake')), 'guard', 'strike'),
	...MOVE_IDS.map(moveExhibit),
	played('two-halves', facing(foe('macaron', 3), {next: [foe('macaron')]}), 'strike'),
	played('doors', facing(foe('souffle', 1), {reward: {gold: 0, relic: 'whisk'}}), 'strike', 'right'),
	played('go-home', facing(foe('eclair', 1)), 'strike', 'home'),
	played('flee', facing(foe('pretzel')), 'flee'),
	played('fall', facing(foe('meringue'), {}, 2), 'strike'),
	...BOSS_PHASE_IDS.map(kind => played(`boss/${kind}`, facing(foe(kind)), 'strike')),
	played('boss/arrives', {...OPENING, step: 'boss'}, 'next'),
	played('boss/rally', facing(foe('crust', 5), {next: [foe('filling')]}), 'rally'),
	played('ending/victory', facing(foe('core', 1)), 'strike'),
	played('ending/fallen', facing(foe('filling'), {}, 2), 'strike'),
	told('ending/overrun', {...OPENING, phase: 'warOver'}, [{type: 'runOver', won: false, score: 0}]),
];
