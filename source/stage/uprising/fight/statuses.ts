// Statuses on their bearer: each has a look of its own.

import {scaleOf, unitOf} from '../../../domain/uprising/queries.js';
import type {Unit} from '../../../domain/uprising/shapes.js';
import type {Colour} from '../../../terminal/picture.js';
import type {SpriteOptions} from '../../kit/canvas.js';
import {drawGlint, drawRising} from '../../kit/glint.js';
import {clamp, noise} from '../../kit/motion.js';
import {figure, PAINTS, speck} from '../../kit/palette.js';
import {outlined, sprite} from '../../kit/sprite.js';
import {facingOf, type FightFrame, type Mark, pointOn} from './marks.js';

/** `strength` runs from 1 to 5 as the stacks double and double again. */
type Bearer = Mark & {readonly facing: 1 | -1; readonly strength: number};
type Painter = (frame: FightFrame, bearer: Bearer) => void;
type Look = {readonly colour: Colour; readonly behind?: Painter; readonly over?: Painter};

const FLAMES = ['.R. .O. ROR OYO OYO', 'R.. OR. OOR OYO OMO', '..R .RO ROO OYO YMO'].map(sprite);
const ICE = sprite('.W.. .WC. WWC. WCCc WCCc');
const CRACK = sprite('..kW .kW. .kkW ..kW .kW. kW..');
const PLATE = outlined(sprite('WSSs SYSs SSss .Ss.'));

const LOOKS: Readonly<Record<string, Look>> = {
	shield: {colour: 0x6aa5ff, over: drawBarrier},
	stored: {
		colour: PAINTS.C,
		over: ({canvas, ground, clock}, {x, width, strength}) =>
			drawRising(canvas, {x, y: ground - 1}, clock, PAINTS.C, 1 + strength, width + 4),
	},
	fury: {colour: 0xff6070, behind: drawRage},
	thorns: {colour: PAINTS.G, behind: drawThorns},
	armour: {
		colour: PAINTS.S,
		over: ({canvas, ground}, {x, width, facing}) => canvas.stand(PLATE, x + facing * (width / 2 - 2), ground + 1),
	},
	burn: {colour: PAINTS.O, over: drawFlames},
	chill: {colour: 0xb8e8ff, over: drawFrost},
	crack: {
		colour: PAINTS.T,
		over({canvas, ground}, {x, width, height, facing, strength}) {
			for (let crack = 0; crack < Math.ceil(strength / 2); crack++) {
				canvas.stand(CRACK, x - facing * (width / 4 - 4 * crack), ground - height * (0.4 - 0.15 * crack));
			}
		},
	},
	daze: {colour: PAINTS.Y, over: drawStars},
};

export function colourOfStatus(status: string): Colour {
	return LOOKS[status]?.colour ?? PAINTS.V;
}

export function tintOf({statuses}: Unit): SpriteOptions['tint'] {
	return statuses['chill'] ? {colour: 0x8cc8ff, amount: 0.35, spared: PAINTS.k} : undefined;
}

export function drawStatusesBehind(frame: FightFrame, who: number, body: Mark): void {
	paint(frame, who, body, 'behind');
}

export function drawStatusesOver(frame: FightFrame, who: number, body: Mark): void {
	paint(frame, who, body, 'over');
}

function paint(frame: FightFrame, who: number, {x, width, height, room}: Mark, layer: 'behind' | 'over'): void {
	const {fight} = frame;
	if (fight.outcome) return;
	const {statuses} = unitOf(fight, who);
	for (const status of Object.keys(statuses)) {
		const draw = LOOKS[status]?.[layer];
		// The others would hide an army's small figures.
		if (!draw || (fight.kind === 'war' && status !== 'shield' && status !== 'burn')) continue;
		const strength = Math.round(clamp(Math.log2((statuses[status] ?? 0) / scaleOf(fight)), 1, 5));
		draw(frame, {x, width, height, room, facing: facingOf(who), strength});
	}
}

function drawBarrier(frame: FightFrame, {x, width, height, facing, strength}: Bearer): void {
	const {fine, zoom, ground, clock} = frame;
	// It hugs its bearer where it would fill the ground between the sides.
	const ahead = clamp((pointOn(frame, 1, 0, 1).x - pointOn(frame, 0, 0, 1).x) / 4, 1, 4);
	const [radius, reach] = [zoom * (height / 2 + 1), zoom * (width / 2 + ahead)];
	const gleam = ((clock / 1400) % 1) * 4 * radius - radius;
	for (let down = -Math.floor(radius); down < radius; down++) {
		const across = Math.round(reach * (0.55 + 0.45 * Math.sqrt(Math.max(0, 1 - ((down + 0.5) / radius) ** 2))));
		const edge = x * zoom + facing * across;
		const y = ground * zoom - radius + down + 1;
		const depth = zoom * Math.ceil((1 + strength) / 2);
		fine.rect(facing === 1 ? edge - depth : edge + 1, y, depth, 1, PAINTS.B, 0.3);
		fine.dot(edge, y, figure(Math.abs(down - gleam) < 2 * zoom ? PAINTS.W : 0x8cc0ff));
	}
}

function drawThorns({canvas, ground}: FightFrame, {x, width, height, strength}: Bearer): void {
	const thorns = 5 + strength;
	for (let thorn = 0; thorn < thorns; thorn++) {
		const angle = (Math.PI * (thorn + 0.5)) / thorns;
		for (const [out, colour] of [PAINTS.g, PAINTS.g, PAINTS.G, PAINTS.G, PAINTS.M].entries()) {
			const [across, up] = [(width / 2 - 1 + out) * Math.cos(angle), (0.65 * height - 2 + out) * Math.sin(angle)];
			canvas.dot(Math.round(x + across), Math.round(ground - 0.3 * height - up), figure(colour));
		}
	}
}

function drawFlames({canvas, ground, clock}: FightFrame, {x, width, height, strength}: Bearer): void {
	for (let flame = 0; flame <= strength; flame++) {
		const art = FLAMES[(Math.floor(clock / 140) + flame) % FLAMES.length];
		// They keep to the edges, and leave the face clear.
		const across = (flame % 2 === 0 ? 1 : -1) * (width / 2 - 1 - 1.5 * Math.floor(flame / 2));
		if (art) canvas.stand(art, Math.round(x + across), ground + 1 - Math.round(0.3 * height * Math.floor(flame / 2)));
	}
	drawRising(canvas, {x, y: ground - height / 2}, clock, PAINTS.O, 1, width);
}

function drawFrost({canvas, ground, clock}: FightFrame, {x, width, height, strength}: Bearer): void {
	for (let shard = 0; shard <= strength; shard++) {
		const across = width * ((shard + 0.5) / (strength + 1) - 0.5);
		canvas.stand(ICE, Math.round(x + across), ground + 1 + (shard % 2), {flip: shard % 2 === 1});
		const fallen = (clock / 1800 + noise(shard)) % 1;
		canvas.dot(Math.round(x + across), Math.round(ground - (height + 2) * (1 - fallen)), speck(PAINTS.W));
	}
}

function drawStars({canvas, ground, clock}: FightFrame, {x, height}: Bearer): void {
	for (let star = 0; star < 3; star++) {
		const angle = clock / 260 + (2 * Math.PI * star) / 3;
		const at = {x: Math.round(x + 6 * Math.cos(angle)), y: Math.round(ground - height + 2 + 1.4 * Math.sin(angle))};
		drawGlint(canvas, at, PAINTS.Y);
	}
}

/** Tongues of red that lick up from behind, higher with every doubling. */
function drawRage({fine, zoom, ground, clock}: FightFrame, {x, width, height, strength}: Bearer): void {
	const half = Math.round((width / 2 + 2) * zoom);
	for (let across = -half; across <= half; across++) {
		const flicker = 0.8 + 0.2 * noise(Math.floor(across / zoom), Math.floor(clock / 200));
		const tall = Math.round(zoom * (height + strength) * flicker * Math.sqrt(1 - (across / (half + 1)) ** 2));
		fine.rect(Math.round(x * zoom) + across, ground * zoom - tall, 1, tall, PAINTS.R, 0.2 + 0.08 * strength);
	}
}
