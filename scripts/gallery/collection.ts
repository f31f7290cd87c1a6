import type {Exhibit} from './exhibit.js';
import {arenaExhibits} from './exhibits/arena.js';
import {campaignExhibits} from './exhibits/campaign.js';
import {clanExhibits} from './exhibits/clans.js';
import {knightExhibits} from './exhibits/knight.js';
import {raidExhibits} from './exhibits/raid.js';
import {titleExhibits} from './exhibits/title.js';
import {uprisingExhibits} from './exhibits/uprising.js';

export function allExhibits(): Exhibit[] {
	return [
		...titleExhibits,
		...clanExhibits,
		...arenaExhibits,
		...knightExhibits,
		...campaignExhibits,
		...raidExhibits,
		...uprisingExhibits,
	];
}
