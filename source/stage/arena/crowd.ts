import {itemAt, pairOf, type Side} from '../../domain/lists.js';
import type {Colour} from '../../terminal/picture.js';
import type {Canvas} from '../kit/canvas.js';
import {latestMemo} from '../kit/latest.js';
import {noise, progress} from '../kit/motion.js';
import {mix, PAINTS} from '../kit/palette.js';
import {type Paints, type Sprite, sprite} from '../kit/sprite.js';
import type {RunningCue} from './cue.js';
import {ringOn} from './ring.js';
import {hinted, type Venue} from './venue.js';

/** How much of each side's following is on its feet, from 0 to 1; below 0 they have slumped. */
export type Mood = (side: Side) => number;

/** One of the crowd. */
type Spectator = {
	readonly x: number;
	readonly bench: number;
	readonly side: Side;
	/** Numbers from 0 to 1: how hard they are to stir, when they think again, and when they leave the ground. */
	readonly temper: Readonly<Record<'reserve' | 'whim' | 'beat', number>>;
	readonly seated: Paints;
	readonly excited: Paints;
};

type Postures = Readonly<Record<'seated' | 'slumped' | 'clapping' | 'jumping', Sprite>>;

const CHEER_TIME = 650;
const JUMP_TIME = 240;
const MURMUR = 0.04;
const EMPTY_SEATS = 0.1;
/** Far smaller than the fighters, and with no eyes to draw the player's own away from the fight. */
const SMALL: Postures = {
	seated: sprite('.HH. .FF. XXXX'),
	slumped: sprite('.HH. XHHX'),
	clapping: sprite('.HH. FFFF .XX.'),
	jumping: sprite('FHHF XFFX .XX. .XX.'),
};
const LARGE: Postures = {
	seated: sprite('.HHH. .FFF. .FFF. XXXXX XXXXX'),
	slumped: sprite('.HHH. XHHHX XXXXX'),
	clapping: sprite('.HHH. .FFF. FFFFF XXXXX .XXX.'),
	jumping: sprite('F...F XHHHX XFFFX .FFF. .XXX. .XXX.'),
};
const SKINS = [PAINTS.F, PAINTS.T, PAINTS.f];
const HAIRS = [PAINTS.N, PAINTS.n, PAINTS.o, PAINTS.d];

export function moodOf(recent: readonly RunningCue[]): Mood {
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

const keptCrowd = latestMemo<readonly Spectator[]>();

function seatCrowd(canvas: Canvas, {stone}: Venue, colourOf: (side: Side) => Colour): Spectator[] {
	const {wallTop, tiers, tierHeight, dipAt} = ringOn(canvas);
	const gloom = mix(stone, PAINTS.k, 0.55);
	const crowd: Spectator[] = [];
	for (let tier = tiers - 1; tier >= 0; tier--) {
		for (let x = 2 * (tier % 2); x < canvas.width + 2; x += tierHeight + 1) {
			const trait = (which: number): number => noise(x, 9 * tier + which);
			if (trait(8) < EMPTY_SEATS) continue;
			// Each side's following sits mostly behind it.
			const side = x / canvas.width + 0.5 * (trait(0) - 0.5) < 0.5 ? 0 : 1;
			// The middle is in shadow, since it is behind the fighters' hats and weapons.
			const shadow = 0.22 * (1 - progress(Math.abs(x / canvas.width - 0.5), 0.15, 0.32));
			const paintsAt = (dimness: number): Paints => {
				const dimmed = (colours: readonly Colour[], which: number): Colour =>
					mix(itemAt(colours, Math.floor(colours.length * trait(which))), gloom, dimness + shadow + 0.14 * trait(5));
				return {F: hinted(canvas, dimmed(SKINS, 3)), H: dimmed(HAIRS, 6), X: dimmed([colourOf(side)], 0)};
			};
			crowd.push({
				// Even rows would read as brickwork.
				x: x + Math.floor(2 * trait(7)),
				bench: wallTop - tier * tierHeight + dipAt(x),
				side,
				temper: {reserve: trait(1), whim: trait(4), beat: trait(2)},
				seated: paintsAt(0.46),
				excited: paintsAt(0.34),
			});
		}
	}
	return crowd;
}

export function drawCrowd(
	canvas: Canvas,
	venue: Venue,
	colourOf: (side: Side) => Colour,
	mood: Mood,
	clock: number,
): void {
	const causes = [canvas.columns, canvas.rows, canvas.scale, venue.name, colourOf(0), colourOf(1)];
	const postures = ringOn(canvas).zoom >= 2 ? LARGE : SMALL;
	const spirits = pairOf(mood);
	for (const spectator of keptCrowd(causes, () => seatCrowd(canvas, venue, colourOf))) {
		const {reserve, whim, beat} = spectator.temper;
		const spirit = spirits[spectator.side];
		const excited = (reserve + Math.floor(clock / 1900 + whim) * 0.37) % 1 < spirit;
		const jumping = excited && Math.floor(clock / JUMP_TIME + 2 * beat) % 2 === 0;
		const art =
			spirit < 0 ? postures.slumped : jumping ? postures.jumping : excited ? postures.clapping : postures.seated;
		const paints = excited ? spectator.excited : spectator.seated;
		canvas.stand(art, spectator.x, spectator.bench, {paints, scenery: true});
	}
}
