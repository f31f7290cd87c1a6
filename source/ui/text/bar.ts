import {bold, quiet, type Row, row, type Shade, tint} from './row.js';

const GLYPHS = {thin: {full: '━', empty: '─'}, thick: {full: '█', empty: '░'}} as const;

type BarOptions = {
	/** With an id, a loss leaves a trail that drains away. */
	readonly id?: string;
	readonly shade?: Shade;
	readonly weight?: keyof typeof GLYPHS;
};

/** Empty only at 0, and full only at the top. */
export function bar(value: number, top: number, width: number, options: BarOptions = {}): Row {
	const share = top > 0 ? Math.min(1, value / top) : 0;
	const {id, shade = healthShade(share), weight = 'thin'} = options;
	const filled = share <= 0 ? 0 : share === 1 ? width : Math.max(1, Math.min(width - 1, Math.round(share * width)));
	const {full, empty} = GLYPHS[weight];
	const gauge = id === undefined ? undefined : {id, filled, glyph: full};
	return row(tint(shade, full.repeat(filled)), {text: empty.repeat(Math.max(0, width - filled)), tone: 'faint', gauge});
}

/** A bar with its numbers after it, `width` wide in all. */
export function healthBar(
	id: string,
	health: number,
	top: number,
	width: number,
	weight: BarOptions['weight'] = 'thick',
): Row {
	const digits = Math.max(2, String(top).length);
	const numbers = row(' ', bold('strong', String(health).padStart(digits)), quiet(`/${top}`.padEnd(digits + 1)));
	return row(bar(health, top, width - 2 * digits - 2, {id, weight}), numbers);
}

function healthShade(share: number): Shade {
	if (share > 0.5) return 'good';
	return share > 0.25 ? 'warning' : 'bad';
}
