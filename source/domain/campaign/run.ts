import {type Dice, SeededDice} from '../dice.js';
import {itemAt} from '../lists.js';
import type {CampaignEvent, CampaignView, Chapter, Holdings} from './shapes.js';

/** What the rules work on. They change the view only by telling events, so the two can never disagree. */
export type Run = {
	readonly view: CampaignView;
	/** For blows, which depend on how the run is played. */
	readonly dice: Dice;
	readonly world: string;
	tell(event: CampaignEvent): void;
};

/** Dice for one part of the world, which roll the same whatever the player has done. */
export function streamOf(world: string, part: string): Dice {
	return new SeededDice(`${world} ${part}`);
}

export function holdingsOf({gold, knight, relics, roster, champion}: Holdings): Holdings {
	return {gold, knight, relics, roster, champion};
}

export function chapterOf({acts, act}: CampaignView): Chapter {
	return itemAt(acts, act - 1);
}

/** A part of the view that the present phase must have. */
export function required<Part>(part: Part | null): Part {
	if (part === null) throw new Error('The campaign lacks a part that its phase needs.');
	return part;
}
