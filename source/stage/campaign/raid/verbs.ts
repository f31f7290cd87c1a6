// The knight's half of a turn.

import {FOES} from '../../../domain/campaign/content/foes.js';
import type {CampaignEvent, Fight, KnightView} from '../../../domain/campaign/shapes.js';
import {pastryIn} from '../../cast/cast.js';
import {liveryOf} from '../../cast/livery.js';
import {troopPart} from '../../clans/troop-art.js';
import {drawArrow} from '../../kit/arrow.js';
import {floatText} from '../../kit/effects.js';
import {drawGlint} from '../../kit/glint.js';
import {alternating, arc, easeIn, easeOut, progress} from '../../kit/motion.js';
import {PAINTS} from '../../kit/palette.js';
import {place} from '../../kit/puppet.js';
import {above, type Animation, type Take, withEffects} from '../../knight/animation.js';
import {type Blow, foeSuffers, knightStrikes} from '../../knight/blows.js';
import {drawClash} from '../../knight/flourishes.js';

type VerbEvent = Extract<CampaignEvent, {type: 'verb'}>;

export const HEAVY_DAMAGE = 9;
const RALLY = {impact: 520, release: 600, duration: 900};
const GUARD = {impact: 130, release: 190, duration: 300};
const CHARGERS = 3;
const ARROWS = 6;

/** The word for the habit that a Strike ran into. */
function resistanceTo({damage, foe}: VerbEvent, fight: Fight): string | undefined {
	const {armour, limit} = FOES[foe.kind];
	if (foe.health === 0) return undefined;
	if (fight.intent.move === 'curl') return 'halved';
	if (foe.rage > fight.foe.rage) return 'angry';
	if (limit === damage) return 'capped';
	return armour ? 'armour' : undefined;
}

function strike(event: VerbEvent, fight: Fight, blow: Blow): Animation {
	const foe = pastryIn(fight);
	const act = knightStrikes(foe, blow);
	const resistance = resistanceTo(event, fight);
	return withEffects(act, take => {
		if (resistance === undefined) return;
		const age = take.elapsed - act.impact;
		drawClash(take.canvas, above(take, 'foe', 8, -foe.width / 2), age);
		floatText(take.canvas, resistance, 'harmless', above(take, 'foe', 5, 10), age);
	});
}

function guard(fight: Fight, blow: Blow): Animation {
	const thorns = blow.damage > 0 ? foeSuffers(pastryIn(fight), blow, GUARD) : GUARD;
	return withEffects(
		{...thorns, knight: ({elapsed}) => ({pose: 'guard', across: 2 * arc(progress(elapsed, 0, 200))})},
		take => {
			const shone = progress(take.elapsed, 80, GUARD.duration);
			if (shone > 0 && shone < 1) drawGlint(take.canvas, above(take, 'knight', 9 - 5 * shone, 5 + 3 * shone), PAINTS.C);
		},
	);
}

/** The clan runs in from the left under a flight of arrows, and out again. */
function drawCharge(take: Take, front: number): void {
	const {canvas, elapsed, marks} = take;
	if (elapsed >= RALLY.duration) return;
	const paints = liveryOf(take);
	const retreat = easeIn(progress(elapsed, RALLY.release, RALLY.duration));
	for (let rank = 0; rank < CHARGERS; rank++) {
		const come = easeOut(progress(elapsed, 60 * rank, RALLY.impact)) - retreat;
		const pose =
			elapsed >= RALLY.impact && elapsed < RALLY.release ? 'strike' : alternating(elapsed, 70, 'ready', 'rush');
		place(
			canvas,
			troopPart('barbarian', pose, 'near'),
			-10 + (front + 5 - 8 * rank) * come,
			marks.ground + (rank % 2),
			{paints, flip: retreat > 0},
		);
	}
	for (let arrow = 0; arrow < ARROWS; arrow++) {
		const to = {x: front + 3 + 2 * arrow, y: marks.ground - 15 + 4 * (arrow % 3)};
		drawArrow(canvas, {x: -4, y: marks.ground - 8 - arrow}, to, 7, progress(elapsed, 40 * arrow, RALLY.impact));
	}
}

function rally(fight: Fight, blow: Blow): Animation {
	const foe = pastryIn(fight);
	const act: Animation = {
		...foeSuffers(foe, {...blow, heavy: true}, RALLY),
		knight: ({elapsed}) => (elapsed < RALLY.duration ? {pose: 'cheer'} : {}),
	};
	return withEffects(act, take => drawCharge(take, take.marks.foe - Math.floor(foe.width / 2)));
}

const TURNING_TAIL: Animation = {
	duration: 220,
	impact: 110,
	knight: ({elapsed}) => (elapsed < 220 ? {pose: 'stride', lift: 3 * arc(elapsed / 220)} : {}),
};

export function verbAct(event: VerbEvent, fight: Fight, knight: KnightView): Animation {
	const {verb, damage, foe} = event;
	const fatal = foe.health === 0;
	const charged = verb === 'strike' && knight.stored > 0;
	const blow: Blow = {
		outcome: damage > 0 ? 'wound' : 'harmless',
		damage,
		fatal,
		heavy: fatal || charged || damage >= HEAVY_DAMAGE,
	};
	switch (verb) {
		case 'strike':
			return strike(event, fight, blow);
		case 'guard':
			return guard(fight, blow);
		case 'rally':
			return rally(fight, blow);
		case 'flee':
			return TURNING_TAIL;
	}
}
