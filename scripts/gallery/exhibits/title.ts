import {drawTitle, TITLE_SIZE} from '../../../source/stage/title/scene.js';
import type {Exhibit} from '../exhibit.js';
import {ambienceAt} from '../mounts.js';

export const titleExhibits: readonly Exhibit[] = [
	{name: 'title', size: TITLE_SIZE, duration: 6000, draw: (canvas, time) => drawTitle(canvas, ambienceAt(time))},
];
