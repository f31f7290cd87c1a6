import type {Exhibit} from './exhibit.js';
import {knightExhibits} from './exhibits/knight.js';
import {raidExhibits} from './exhibits/raid.js';
import {titleExhibits} from './exhibits/title.js';

export function allExhibits(): Exhibit[] {
	return [...titleExhibits, ...knightExhibits, ...raidExhibits];
}
