// How each screen of the campaign shares out the room under its stage.

import type {CampaignView, War} from '../../../domain/campaign/shapes.js';
import {fightersOf} from '../../../domain/clans/roster.js';
import type {ScreenSize} from '../../../terminal/layer.js';
import {FRAME} from '../../parts/panel.js';
import {CAMP_PANELS} from './camp-panels.js';
import {mostFightRows} from './fight-panels.js';

/** The least rows of the panels and of the menu. */
const LEAST = {
	map: {panels: 6, menu: 5},
	fight: {panels: 4, menu: 6},
	camp: {panels: 1, menu: 14},
	duel: {panels: 6, menu: 6},
	war: {panels: 7, menu: 6},
	ending: {panels: 4, menu: 6},
};
const MOST = {acts: 7, campLines: 2, listedFighters: 11};
/** A note under the menu gets a second row before the panels grow. */
const NOTE_ROWS = 1;
const MENU_WIDTH = {withOdds: 44, wide: 52, camp: 84, leastLog: 36};
const WIDE_SCREEN = 120;

type Screen = keyof typeof LEAST;

function screenOf({phase, step}: CampaignView): Screen {
	if (phase === 'map') return 'map';
	if (phase === 'won' || phase === 'lost') return 'ending';
	return step === 'raid' || step === 'boss' ? 'fight' : step;
}

export function rowsNeeded(view: CampaignView): number {
	const {panels, menu} = LEAST[screenOf(view)];
	return panels + menu;
}

export function panelRows(view: CampaignView, rows: number, {columns}: ScreenSize): number {
	const screen = screenOf(view);
	const {panels, menu} = LEAST[screen];
	const room = Math.max(panels, rows - menu - NOTE_ROWS);
	switch (screen) {
		case 'map':
		case 'ending':
			return Math.min(room, MOST.acts);
		case 'fight':
			return Math.min(room, mostFightRows(view));
		case 'camp':
			return columns >= CAMP_PANELS.width && room >= CAMP_PANELS.height
				? Math.min(room, mostFightRows(view))
				: Math.min(rows - menu, MOST.campLines);
		case 'duel':
			return panels;
		case 'war':
			return Math.max(panels, ...listingRows(view.war).filter(needed => needed <= room));
	}
}

/** What it takes to list each clan that is small enough, with its totals. */
function listingRows(war: War | null): number[] {
	const sizes = (war?.field.clans ?? []).map(clan => fightersOf(clan).length);
	return sizes.filter(size => size <= MOST.listedFighters).map(size => FRAME.rows + size + 1);
}

export function menuWidth({camp, fight, phase}: CampaignView, columns: number): number | undefined {
	if (camp) return columns >= MENU_WIDTH.camp + MENU_WIDTH.leastLog ? MENU_WIDTH.camp : columns;
	if (columns >= WIDE_SCREEN) return MENU_WIDTH.wide;
	// The last menu of a fight lingers until its raid or its run is over.
	return fight || phase === 'tactic' || phase === 'order' ? MENU_WIDTH.withOdds : undefined;
}
