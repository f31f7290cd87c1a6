import {sideColour} from '../kit/palette.js';
import {shaded} from '../kit/puppet.js';
import type {Ambience} from '../kit/scene.js';
import type {Paints} from '../kit/sprite.js';

/** The paints of the player's clan. */
export function liveryOf({palette}: Pick<Ambience, 'palette'>): Paints {
	return shaded('X', sideColour(palette, 0));
}
