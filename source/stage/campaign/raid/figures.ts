// The knight and the foe as a view leaves them, which an act then departs from.

import type {CampaignView, Fight} from '../../../domain/campaign/shapes.js';
import {BOSS_FORMS, drawBossAura} from '../../cast/boss.js';
import {OUTFITS, pastryIn} from '../../cast/cast.js';
import {easeOut, progress} from '../../kit/motion.js';
import {PAINTS} from '../../kit/palette.js';
import {
	above,
	type Animation,
	drawKnight,
	drawPastry,
	type FoeStance,
	type KnightStance,
	stateOf,
	type Take,
} from '../../knight/animation.js';
import {drawRemains} from '../../knight/interludes.js';
import type {Pastry} from '../../knight/pastry.js';
import {drawIntent, drawSpikes, drawStoredPower} from '../../knight/signs.js';
import {foeTooltip, intentTooltip, knightTooltip, storedTooltip} from '../tooltips.js';
import type {RaidBeat} from './script.js';
import {bossIn} from './whereabouts.js';

/** `shown` is the view before the beat until its impact, and the view after it from then on. */
export type RaidFrame = {readonly beat: RaidBeat; readonly act: Animation; readonly shown: CampaignView};

const KNIGHT_SIZE = {width: 16, height: 19};

/** What is told after a fight's last turn. */
const AFTERMATH: readonly RaidBeat['event']['type'][] = ['spoils', 'doors', 'raidOver'];

/** The fight, for as long as its foe is yet to make the move that it shows. */
function threatOf({elapsed}: Take, {beat, act, shown}: RaidFrame): Fight | undefined {
	const {type} = beat.event;
	const arrived = (type === 'encounter' || type === 'nextForm') && elapsed >= act.duration;
	const pending = type === 'intent' || type === 'verb' || (type === 'foeMove' && elapsed < act.impact);
	return (arrived || pending) && shown.fight && shown.fight.foe.health > 0 ? shown.fight : undefined;
}

function drawBoss(take: Take, {beat, act, shown}: RaidFrame): void {
	const boss = bossIn(shown);
	if (!boss) return;
	const since = (time: number): number => easeOut(progress(take.elapsed, act.impact, act.impact + time));
	const alive = shown.fight?.foe.health !== 0;
	const reach = alive
		? beat.event.type === 'nextForm'
			? since(500)
			: 1
		: beat.event.type === 'verb'
			? 1 - since(160)
			: 0;
	if (reach > 0) drawBossAura(take, BOSS_FORMS[boss], reach);
	if (!shown.fight) drawOnMark(take, BOSS_FORMS[boss].body, act.foe?.(take) ?? {});
}

/** A foe that reaches the top of the stage does not leap, and stoops to gape. */
function drawOnMark(take: Take, foe: Pastry, stance: FoeStance): void {
	const headroom = take.marks.ground + 1 - foe.shaped(stance.shape ?? 'idle', stance.bitten).height;
	const lift = Math.min(stance.lift ?? 0, headroom);
	drawPastry(take.canvas, foe, above(take, 'foe', 0), take.clock, {...stance, lift});
}

export function drawFoe(take: Take, playing: RaidFrame): void {
	const {beat, act, shown} = playing;
	const {event, before} = beat;
	const {fight} = shown;
	drawBoss(take, playing);
	// The last fight stays in the view after the knight has left it behind.
	const leftBehind = shown.phase === 'won' || (before.phase === 'doors' && shown.phase !== 'fight');
	if (!fight || leftBehind) return;
	const foe = pastryIn(fight);
	const ending = event.type === 'raidOver' ? event.record.ending : undefined;
	const dead = fight.foe.health === 0;
	if (!dead && fight.intent.move === 'run' && AFTERMATH.includes(event.type)) return;
	if (dead && (event.type === 'doors' || (ending && ending !== 'fallen'))) {
		drawRemains(take, foe, ending ? -1 : 1);
		return;
	}
	const move = threatOf(take, playing)?.intent.move;
	const state: FoeStance = {
		...stateOf(fight.foe),
		...(fight.foe.rage > 0 && {face: 'furious'}),
		...(move === 'curl' && {squash: 3}),
	};
	const longDead = dead && before.fight?.foe.health === 0;
	const stance = longDead ? state : {...state, ...act.foe?.(take)};
	if (move === 'bristle') drawSpikes(take, foe);
	drawOnMark(take, foe, stance);
	if (!dead)
		take.canvas.markStanding(foe, take.marks.foe, take.marks.ground + 1, {tooltip: () => foeTooltip(fight.foe)});
}

export function drawHero(take: Take, {beat, act, shown}: RaidFrame): void {
	const {id, last, stored, health} = shown.knight;
	const fighting = shown.phase === 'fight';
	const guarding = last === 'guard' && beat.event.type === 'foeMove' && take.elapsed < act.duration;
	const state: KnightStance = {
		flip: fighting && last === 'flee' && health > 0,
		...(guarding && {pose: 'guard'}),
		...(fighting && stored > 0 && health > 0 && {aura: PAINTS.c}),
	};
	const stance = {...state, ...act.knight?.(take)};
	drawKnight(take.canvas, OUTFITS[id], above(take, 'knight', 0), take.clock, stance);
	const x = take.marks.knight + (stance.across ?? 0);
	take.canvas.markStanding(KNIGHT_SIZE, x, take.marks.ground + 1, {tooltip: () => knightTooltip(shown)});
}

export function drawSigns(take: Take, playing: RaidFrame): void {
	const {shown} = playing;
	const {stored} = shown.knight;
	const threat = threatOf(take, playing);
	if (shown.phase === 'fight' && shown.knight.health > 0)
		drawStoredPower(take, stored, {tooltip: () => storedTooltip(stored)});
	if (!threat) return;
	const {x, y} = above(take, 'foe', Math.max(14, pastryIn(threat).height) + 5);
	// On a low stage the boss's head touches the top, so its intent goes beside it, away from the knight.
	drawIntent(take.canvas, threat.intent, y >= 2 ? {x, y} : {x: x + 22, y: 2}, {
		tooltip: () => intentTooltip(threat.intent),
	});
}
