import {itemAt, type Side} from '../../domain/lists.js';
import type {Colour} from '../../terminal/picture.js';
import type {Canvas} from '../kit/canvas.js';
import {noise} from '../kit/motion.js';
import {mix, PAINTS} from '../kit/palette.js';
import {sprite} from '../kit/sprite.js';
import type {Playing} from './cue.js';
import {hinted, ringOn, TIER_HEIGHT, type Venue} from './venue.js';

/** How much of each side's following is on its feet, from 0 to 1; below 0 they have slumped. */
export type Mood = (side: Side) => number;

const SEAT_WIDTH = 9;
const CHEER_TIME = 650;
const JUMP_TIME = 240;
const MURMUR = 0.04;
const SEATED = sprite('.HHH. HFFFH FkFkF .FFF. XXXXX');
const SLUMPED = sprite('.HHH. HHHHH HFFFH XXXXX');
const CLAPPING = sprite('..HHH.. .HFFFH. .FkFkF. F.FFF.F XXXXXXX');
const JUMPING = sprite('F.HHH.F XHFFFHX XFkFkFX X.FFF.X .XXXXX. .XXXXX.');
const SKINS = [PAINTS.F, PAINTS.T, PAINTS.f];
const HAIRS = [PAINTS.N, PAINTS.n, PAINTS.o, PAINTS.d];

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
		for (let x = 4 * (tier % 2); x < canvas.width + 2; x += SEAT_WIDTH) {
			const trait = (which: number): number => noise(x, 8 * tier + which);
			// Each side's following sits mostly behind it.
			const side = x / canvas.width + 0.5 * (trait(0) - 0.5) < 0.5 ? 0 : 1;
			const spirit = mood(side);
			const excited = (trait(1) + Math.floor(clock / 1900 + trait(4)) * 0.37) % 1 < spirit;
			const jumping = excited && Math.floor(clock / JUMP_TIME + 2 * trait(2)) % 2 === 0;
			const dimness = (excited ? 0.5 : 0.6) + 0.06 * tier + 0.08 * trait(5);
			const dimmed = (colours: readonly Colour[], which: number, light = 0): Colour =>
				mix(itemAt(colours, Math.floor(colours.length * trait(which))), gloom, dimness - light);
			const paints = {F: hinted(canvas, dimmed(SKINS, 3, 0.08)), H: dimmed(HAIRS, 6), X: dimmed([colourOf(side)], 0)};
			const art = spirit < 0 ? SLUMPED : jumping ? JUMPING : excited ? CLAPPING : SEATED;
			// Even rows would read as brickwork.
			canvas.stand(art, x + Math.floor(3 * trait(7)) - 1, bench, {paints, scenery: true});
		}
	}
}
