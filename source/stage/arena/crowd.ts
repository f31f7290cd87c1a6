import {itemAt, type Side} from '../../domain/lists.js';
import type {Colour} from '../../terminal/picture.js';
import type {Canvas} from '../kit/canvas.js';
import {noise} from '../kit/motion.js';
import {mix, PAINTS} from '../kit/palette.js';
import type {Playing} from './cue.js';
import {ringOn, TIER_HEIGHT, type Venue} from './venue.js';

/** How much of each side's following is on its feet, from 0 to 1; below 0 they have slumped. */
export type Mood = (side: Side) => number;

const SEAT_WIDTH = 4;
const CHEER_TIME = 650;
const JUMP_TIME = 240;
const MURMUR = 0.04;
const SKINS = [PAINTS.F, PAINTS.f, PAINTS.T, PAINTS.N];

export function moodOf(recent: readonly Playing[]): Mood {
	const cheered = recent.findLast(({action, age, impact}) => {
		const stirring = action.type === 'swing' ? action.damage > 0 : action.type !== 'round' && action.type !== 'wait';
		return stirring && age >= impact && age < impact + CHEER_TIME;
	})?.action;
	const now = itemAt(recent, recent.length - 1);
	const {outcome} = now.age < now.impact ? now.before : now.after;
	return side => {
		if (outcome) return outcome.winner === side ? 0.8 : -1;
		if (cheered?.type === 'swing') return cheered.attacker === side ? 0.3 + cheered.damage / 16 : MURMUR;
		if (cheered?.type === 'dazzle') return cheered.first === side ? 1 : MURMUR;
		return cheered && cheered.type !== 'battleOver' ? 0.35 : MURMUR;
	};
}

export function drawCrowd(
	canvas: Canvas,
	{stone}: Venue,
	colourOf: (side: Side) => Colour,
	mood: Mood,
	clock: number,
): void {
	const {wallTop, tiers} = ringOn(canvas);
	const gloom = mix(stone, PAINTS.k, 0.6);
	for (let tier = tiers - 1; tier >= 0; tier--) {
		const bench = wallTop - tier * TIER_HEIGHT;
		for (let x = -2 * (tier % 2); x < canvas.width; x += SEAT_WIDTH) {
			const trait = (which: number): number => noise(x, 8 * tier + which);
			// Each side's following sits mostly behind it.
			const side = x / canvas.width + 0.5 * (trait(0) - 0.5) < 0.5 ? 0 : 1;
			const spirit = mood(side);
			const excited = (trait(1) + Math.floor(clock / 1900 + trait(4)) * 0.37) % 1 < spirit;
			const rise = excited ? Math.floor(clock / JUMP_TIME + 2 * trait(2)) % 2 : spirit < 0 ? -1 : 0;
			const dimness = (excited ? 0.52 : 0.7) + 0.045 * tier + 0.08 * trait(5);
			const skin = mix(itemAt(SKINS, Math.floor(SKINS.length * trait(3))), gloom, dimness);
			canvas.rect(x, bench - 1 - rise, 4 - Number(!excited), 1 + rise, mix(colourOf(side), gloom, dimness));
			canvas.rect(x + Number(excited || side === 0), bench - 3 - rise, 2, 2, skin);
			if (excited) canvas.rect(x + 3 * rise, bench - 4 - rise, 1, 2, skin);
		}
	}
}
