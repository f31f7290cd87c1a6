// What the mouse reads of the things on the stage that have no card of their own.

import {foeOf} from '../../domain/uprising/entries.js';
import {intentOf} from '../../domain/uprising/fight/preview.js';
import {CAMP_HEALING} from '../../domain/uprising/numbers.js';
import {actOf, isKnightsFight, legOf, nameOfUnit, scaleOf, unitOf} from '../../domain/uprising/queries.js';
import type {Fight, UprisingView} from '../../domain/uprising/shapes.js';
import {capitalised} from '../../domain/words.js';
import {knightCard} from '../../narration/uprising/entry-text.js';
import {foeCard, intentText} from '../../narration/uprising/foe-text.js';
import type {Tooltip} from '../kit/target.js';

export function unitTooltip(view: UprisingView, fight: Fight, who: number): Tooltip {
	const unit = unitOf(fight, who);
	const health = `${unit.health} of ${unit.maxHealth} health`;
	const card =
		who > 0
			? foeCard(view.content, unit, scaleOf(fight))
			: isKnightsFight(fight)
				? knightCard(view.content, unit.kind)
				: undefined;
	return {title: nameOfUnit(view, fight, who), lines: [health, ...(card?.lines ?? [])]};
}

export function intentTooltip(view: UprisingView, who: number): Tooltip {
	return {title: `Its next move: ${intentOf(view, who).name}`, lines: [capitalised(intentText(view, who))]};
}

export function stopTooltip(view: UprisingView, stop: 'camp' | 'duel' | 'war' | 'boss'): Tooltip {
	const {content, run} = view;
	if (stop === 'camp')
		return {
			title: 'Camp',
			lines: [`The raid ends here. You heal ${100 * CAMP_HEALING}% of your greatest health, and the stall opens`],
		};
	const kind = {duel: legOf(run).champion, war: legOf(run).clan, boss: run.boss}[stop];
	const power = stop === 'boss' ? 100 : actOf(view).power;
	const {lines} = foeCard(content, {kind, power}, scaleOf({kind: stop}));
	return {title: `${capitalised(stop)}: ${foeOf(content, kind).name}`, lines};
}
