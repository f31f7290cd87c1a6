import type {Course} from '../../analysis/course.js';
import {chanceInWords} from '../../narration/chance.js';
import {clamp} from '../../stage/kit/motion.js';
import {mix} from '../../stage/kit/palette.js';
import type {Colour} from '../../terminal/picture.js';
import {PAGE} from '../../terminal/text.js';
import {bold, padded, type Piece, quiet, type Row, row, type Shade, spread, tint} from '../text/row.js';

const LEVELS = Array.from(' ▁▂▃▄▅▆▇█');
const EIGHTHS = LEVELS.length - 1;
const FADE = {top: 0.1, bottom: 0.65};
/** Odds that stay within so narrow a band would be drawn as a plain slab. */
const FLAT = 0.1;
const AXIS = '100% '.length;

/** The series with the turning point, or else the one that came out on top. */
export function mainSeries({series, turningPoint}: Course): number {
	const ends = series.map(({chances}) => chances.at(-1) ?? 0);
	return turningPoint?.series ?? ends.indexOf(Math.max(...ends));
}

/** What there is to say of odds that give a chart nothing to show; nothing if they moved. */
export function flatInWords(course: Course): string | undefined {
	const {name = '', chances = []} = course.series[mainSeries(course)] ?? {};
	const [first] = chances;
	if (first === undefined || chances.some(chance => Math.abs(chance - first) >= FLAT)) return undefined;
	return `${name}: the odds hardly moved from ${chanceInWords(first)}.`;
}

/** One series as a filled chart, over a rule that names it and marks the turning point. */
export function chartRows(course: Course, width: number, height: number, colour: Colour): Row[] {
	const {name = '', chances = []} = course.series[mainSeries(course)] ?? {};
	const columns = width - AXIS;
	const pointAt = (column: number): number => Math.floor(((column + 0.5) * chances.length) / columns);
	const turn = course.beats.indexOf(course.turningPoint?.beat ?? -1);
	const turnColumn = turn === -1 ? -1 : Math.min(columns - 1, Math.floor(((turn + 0.5) * columns) / chances.length));
	const values = Array.from({length: columns}, (_, column) => {
		const point = column === turnColumn ? turn : column === columns - 1 ? chances.length - 1 : pointAt(column);
		return chances[point] ?? 0;
	});
	const tall = height - 1;
	const bands = Array.from({length: tall}, (_, band) => {
		const glyphs = values.map(value => {
			const eighths = Math.max(1, Math.round(value * tall * EIGHTHS)) - (tall - 1 - band) * EIGHTHS;
			return LEVELS[clamp(eighths, 0, EIGHTHS)] ?? ' ';
		});
		const label = band === 0 ? '100%' : band === tall - 1 ? '0%' : '';
		const shade = mix(colour, PAGE, FADE.top + ((FADE.bottom - FADE.top) * band) / tall);
		return row(quiet(`${label.padStart(AXIS - 1)} `), marked(glyphs, turnColumn, shade));
	});
	return [...bands, row(' '.repeat(AXIS), rule(name, columns, turnColumn))];
}

function marked(glyphs: readonly string[], column: number, shade: Shade): Piece[] {
	if (column === -1) return [tint(shade, glyphs.join(''))];
	const [before, after] = [glyphs.slice(0, column).join(''), glyphs.slice(column + 1).join('')];
	return [tint(shade, before), tint('strong', glyphs[column] ?? ''), tint(shade, after)];
}

/** The name goes on whichever side of the mark has more room. */
function rule(name: string, columns: number, mark: number): Row {
	const caption = quiet(`Odds: ${name}`);
	if (mark === -1) return row(caption);
	const pointer = bold('strong', '▲');
	return mark < columns / 2
		? row(' '.repeat(mark), pointer, spread('', caption, columns - mark - 1))
		: row(padded(caption, mark), pointer);
}
