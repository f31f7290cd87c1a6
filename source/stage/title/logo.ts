import {memo} from '../../domain/memo.js';
import type {Canvas} from '../kit/canvas.js';
import {clamp, noise} from '../kit/motion.js';
import {figure, PAINTS, speck} from '../kit/palette.js';
import {letterAt, outlined, type Sprite, sprite, traced} from '../kit/sprite.js';

const LETTERING = sprite(`
	..####..######..###..##.###.....##.######..#######...###...###.....###....
	.######.#######.###..##.####...###.#######.#######..#####..###.....###....
	###..##.###..##.###..##.#####.####.###..##.###.....###..##.###.....###....
	###..##.###..##.###..##.##########.###..##.###.....###..##.###.....###....
	###.....###..##.###..##.###.###.##.######..######..###..##.###.....###....
	###.....######..###..##.###..#..##.######..######..###..##.###.....###....
	###.....#####...###..##.###.....##.###..##.###.....#######.###.....###....
	###..##.######..###..##.###.....##.###..##.###.....#######.###.....###....
	###..##.###.###.###..##.###.....##.###..##.###.....###..##.###.....###....
	.######.###..##.#######.###.....##.#######.###.....###..##.#######.#######
	..####..###..##..#####..###.....##.######..###.....###..##.#######.#######`);

/** The columns that the narrow logo goes without. */
const SPARE_COLUMNS = [1, 3, 9, 11, 17, 19, 25, 28, 30, 36, 38, 44, 46, 52, 54, 60, 62, 68, 70];
/** With the outline; and, in the height, the cherry and the letters' sides. */
const [NARROW_WIDTH, HEIGHT] = [LETTERING.width - SPARE_COLUMNS.length + 2, LETTERING.height + 7];
const CHERRY = sprite('...gG ..g.. .RR.. RWRr. RRrr.');
/** How far it stands above the letters. */
const CHERRY_RISE = 4;
const SPRINKLES = 'CYW';
const GLEAM = {every: 5200, speed: 0.09};
const CRUMBS = 5;

/** Makes each letter a slice of cake: dripping icing, sponge, and a darker side below. */
function baked(plain: Sprite): Sprite {
	const isCake = (x: number, y: number): boolean => letterAt(plain, x, y) === '#';
	const letterFor = (x: number, y: number): string => {
		const icing = noise(x, 3) < 0.25 ? 4 : 3;
		if (!isCake(x, y)) return y >= plain.height && isCake(x, y - 1) ? 'o' : '.';
		if (y === 0) return isCake(x - 1, y) ? 'L' : 'W';
		if (y < icing) return noise(x, y + 20) < 0.1 ? SPRINKLES.charAt(x % SPRINKLES.length) : 'P';
		if (y === icing) return 'p';
		return y >= plain.height - 1 ? 'O' : y < 7 ? 'M' : 'Y';
	};
	return outlined(traced(plain.width, plain.height + 1, letterFor));
}

function narrowed(wide: Sprite): Sprite {
	return sprite(
		wide.rows.map(row => row.replace(/./g, (letter, x: number) => (SPARE_COLUMNS.includes(x) ? '' : letter))).join(' '),
	);
}

/** The logo at its place: `zoom` art pixels to each of its own. */
export type Logo = {readonly art: Sprite; readonly zoom: number; readonly left: number; readonly top: number};

const kept = memo<Sprite>();

/** The largest logo that fits across the canvas and leaves `below` art pixels free under it. */
export function logoFor({width, height}: Canvas, below: number): Logo {
	const zoom = width >= 2 * NARROW_WIDTH && height - below >= 2 * HEIGHT ? 2 : 1;
	const wide = width >= zoom * (LETTERING.width + 2);
	const art = kept(String(wide), () => baked(wide ? LETTERING : narrowed(LETTERING)));
	const top = zoom * CHERRY_RISE + Math.round(clamp((height - below - zoom * HEIGHT) / 4, -1, 6));
	return {art, zoom, top, left: Math.floor((width - zoom * art.width) / 2)};
}

export function bottomOf({art, zoom, top}: Logo): number {
	return top + zoom * art.height;
}

export function paintLogo(canvas: Canvas, {art, zoom, left, top}: Logo): void {
	const zoomed = canvas.zoomed(zoom);
	zoomed.sprite(art, left / zoom, top / zoom);
	zoomed.sprite(CHERRY, left / zoom + Math.floor(art.width / 2) - 1, top / zoom - CHERRY_RISE);
}

/** What moves on the logo: a gleam now and then, and the crumbs that fall from it. */
export function drawLogoLife(canvas: Canvas, logo: Logo, clock: number): void {
	const {art, zoom, left, top} = logo;
	const gleam = Math.floor((clock % GLEAM.every) * GLEAM.speed) - 20;
	for (let y = 0; y < art.height; y++) {
		for (const x of [gleam - y, gleam - y + 1, gleam - y + 3]) {
			if (!'.k'.includes(letterAt(art, x, y)))
				canvas.rect(left + zoom * x, top + zoom * y, zoom, zoom, figure(PAINTS.W), 0.7);
		}
	}
	for (let crumb = 0; crumb < CRUMBS; crumb++) {
		const cycle = clock / 2600 + noise(crumb, 1);
		const x = left + Math.floor(zoom * art.width * noise(crumb, Math.floor(cycle)));
		const fallen = (cycle % 1) ** 2;
		canvas.grain(x, bottomOf(logo) + 26 * fallen, speck(crumb % 3 === 0 ? PAINTS.P : PAINTS.Y), 1 - 0.7 * fallen);
	}
}
