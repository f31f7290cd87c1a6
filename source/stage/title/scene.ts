import type {Canvas} from '../kit/canvas.js';
import type {Point} from '../kit/effects.js';
import {clamp} from '../kit/motion.js';
import {mix, PAINTS} from '../kit/palette.js';
import type {Ambience, Size} from '../kit/scene.js';
import type {Marks} from '../knight/animation.js';
import {CANDY_CANE, CASTLE, LOLLIPOP, OAK} from '../scenery/landmarks.js';
import {MEADOW} from '../scenery/regions.js';
import {drawGround} from '../scenery/road.js';
import {drawMotes, drawSky} from '../scenery/sky.js';
import {drawLandmark, drawRidge, hazeOf} from '../scenery/skyline.js';
import {bottomOf, drawLogoLife, type Logo, logoFor, paintLogo} from './logo.js';
import {drawLoomingEyes, paintHalo, paintLooming} from './looming.js';
import {drawSkirmish} from './skirmish.js';

export const TITLE_SIZE: Size = {width: 60, height: 44};

/** The box that covers the bottom centre, in real pixels. */
const MENU = {width: 30, height: 22};
/** What the logo leaves free for the figures and the road. */
const FIGURES_HEIGHT = 28;
const FACE_ROOM = 9;
const NIGHT = 0x14101f;
const DUSK = {sky: [NIGHT, 0x1d1740, 0x2e2058, 0x4d2a6c, 0x7a3474, 0xa8486c, 0xcf6a5c], stars: 1.1};
/** Behind a logo that takes up much of the stage: dark, and with no stars among the letters. */
const NIGHTFALL = {sky: [NIGHT, NIGHT, NIGHT, 0x1d1740, 0x2e2058, 0x4d2a6c, 0x7a3474], stars: 0};

type Layout = {
	readonly logo: Logo;
	readonly eyes: Point;
	/** Whether the Singularity's face has room of its own. If not, it peers between the logo and the menu. */
	readonly roomy: boolean;
	readonly castle: Point;
	readonly marks: Marks;
};

function layOut(canvas: Canvas): Layout {
	const {width, height, scale} = canvas;
	const centre = Math.floor(width / 2);
	const menuHeight = Math.ceil(MENU.height / scale);
	const logo = logoFor(canvas, Math.max(menuHeight + 6, FIGURES_HEIGHT));
	const ground = height - Math.round(clamp((height - 30) / 5, 2, 9));
	const aside = Math.round(Math.max(MENU.width / scale / 2 + 12, Math.min(width * 0.22, 30)));
	const gap = height - menuHeight - bottomOf(logo);
	return {
		logo,
		eyes: {x: centre, y: bottomOf(logo) + Math.round(Math.max(clamp(gap - 4, 1, 3), (gap - 10) / 2))},
		roomy: gap >= FACE_ROOM,
		castle: {x: centre - aside - 22, y: ground - Math.round(height * 0.13)},
		marks: {ground, knight: centre - aside - 1, foe: centre + aside},
	};
}

function paintStill(canvas: Canvas, {logo, eyes, roomy, castle, marks}: Layout): void {
	const {width, height} = canvas;
	const base = marks.ground - 2;
	drawSky(canvas, roomy ? DUSK : NIGHTFALL, base - 6);
	const radius = Math.round(clamp(Math.min(width * 0.33, height * 0.56), 20, 40));
	if (roomy) paintHalo(canvas, eyes, radius);
	paintLooming(canvas, eyes, radius);
	if (!roomy) canvas.rect(0, 0, width, bottomOf(logo) - 1, NIGHT);
	drawRidge(canvas, {
		colour: 0x452a64,
		caps: 0x7a4480,
		jagged: true,
		base,
		height: roomy ? clamp(base - eyes.y - 12, 6, height * 0.3) : 0.25 * height,
		span: 26,
		offset: 9,
	});
	drawRidge(canvas, {colour: MEADOW.hills, base, height: height * 0.13, span: 44, offset: 0});
	canvas.ellipse(castle.x, base, 24, base - castle.y + 2, mix(MEADOW.hills, PAINTS.k, 0.2));
	if (castle.x > 0) drawLandmark(canvas, CASTLE, castle.x, castle.y, hazeOf(MEADOW, 0.88));
	for (let x = marks.foe + 15, plot = 0; x < width; x += 13, plot++) {
		drawLandmark(canvas, plot % 2 === 0 ? LOLLIPOP : CANDY_CANE, x, base, hazeOf(MEADOW, 0.6));
		drawLandmark(canvas, OAK, castle.x - 20 - 13 * plot, base, hazeOf(MEADOW, 0.6));
	}
	drawGround(canvas, {region: MEADOW, distance: 0}, marks.ground);
	paintLogo(canvas, logo);
}

export function drawTitle(canvas: Canvas, ambience: Ambience): void {
	const layout = layOut(canvas);
	const {logo, eyes, roomy, marks} = layout;
	canvas.backdrop('title', () => paintStill(canvas, layout));
	drawLoomingEyes(canvas, eyes, ambience.clock);
	if (roomy) drawMotes(canvas, MEADOW.motes, marks.ground, ambience.clock);
	drawLogoLife(canvas, logo, ambience.clock);
	drawSkirmish(canvas, marks, ambience);
}
