// What a restless player might do. It never depends on the screen, so a seed gives the same moves again.

import {MAIN_GAMES, RULES, seatedGameOf} from '../../source/domain/catalogue.js';
import {type Dice, pick} from '../../source/domain/dice.js';
import {SEAT_KINDS} from '../../source/domain/seats.js';
import {SPEEDS} from '../../source/storage/settings.js';
import type {Variables} from '../support/environment.js';
import {bytesOfKey, bytesOfMouse, type Gesture} from '../support/keys.js';
import type {Size} from '../support/screen.js';

export type Move =
	| {readonly kind: 'keys'; readonly keys: readonly string[]; readonly stalled?: boolean}
	| {readonly kind: 'paste'; readonly text: string}
	| {readonly kind: 'resize'; readonly size: Size}
	| {readonly kind: 'signal'; readonly signal: 'SIGWINCH' | 'SIGCONT' | 'SIGTSTP'};

export type Start = {readonly commandLine: readonly string[]; readonly env: Variables};

/** The ways to end a run, with the status that a shell then sees. */
export const ENDINGS = {'ctrl-c': 130, SIGINT: 130, SIGTERM: 143, SIGHUP: 129, SIGKILL: 137} as const;
export type Ending = keyof typeof ENDINGS;

const keysNamed = (names: string): string[] => names.split(' ').map(bytesOfKey);
const ANSWERS = keysNamed('enter enter enter enter space y y n s s g 1 1 2 2 3 4');
const CURSOR_KEYS = keysNamed('up down down down left right tab j k home end page-up page-down');
const COMMANDS = keysNamed('escape escape p l i c m ? + + - r 5 6 7 8 9 backspace delete ctrl-u ctrl-w shift-tab Y L');
const ODD_KEYS = [
	...Array.from('abcdefghmostuvwxzQ0/=_[O~%\\"éЖ界😀１ｙ\u0301\u200D\u202E\u009B\0\n'),
	...[
		'OP',
		'OA',
		'[15~',
		'[1;5C',
		'[99;99~',
		'[I',
		'[201~',
		'[<0;9;9M',
		'[M#yq',
		'x',
		'q',
		'\x7f',
		'Oq',
		'[121u',
		'_Gi=31;OK\x1b\\',
		']11;rgb:1/2/3\x07',
	].map(tail => `\x1b${tail}`),
];
const GESTURES: readonly Gesture[] = ['point', 'point', 'point', 'click', 'click', 'wheel-up', 'wheel-down'];
const WORDS = [
	'Ada',
	'y\ry\r',
	'q',
	' ',
	'1000',
	'-1',
	'BBCA',
	'勇者',
	'e\u0301',
	'👩‍👩‍👧',
	'🇳🇴',
	'\t',
	'\x1b[2J',
	'../',
	'\x07',
];
const LOOKS: readonly Variables[] = [
	{},
	{},
	{COLORTERM: undefined},
	{COLORTERM: undefined, TERM: 'xterm'},
	{NO_COLOR: '1'},
	{LANG: 'C'},
	{COLORTERM: undefined, TERM: 'linux'},
];

function weighted<Outcome>(dice: Dice, table: readonly (readonly [weight: number, make: () => Outcome])[]): Outcome {
	const lots = table.flatMap(([weight, make]) => Array.from({length: weight}, () => make));
	return pick(lots, dice)();
}

function several<Item>(dice: Dice, most: number, make: () => Item): Item[] {
	return Array.from({length: dice.between(1, most)}, make);
}

export function randomStart(dice: Dice, hasSave: boolean): Start {
	const game = pick(MAIN_GAMES, dice);
	const seated = seatedGameOf(game);
	const seats = seated ? RULES[seated].defaults.seats.map(() => `--seat=${pick(SEAT_KINDS, dice)}`) : [];
	const call = weighted(dice, [
		[4, () => []],
		[2, () => [game]],
		[2, () => [game, ...seats]],
		[3, () => (hasSave ? ['resume'] : [])],
		// A good bot gets to screens that random keys seldom reach.
		[2, () => [game, '--bot', 'best']],
	]);
	return {commandLine: [...call, '--speed', pick(SPEEDS, dice)], env: pick(LOOKS, dice)};
}

export function randomEnding(dice: Dice): Ending {
	return pick(Object.keys(ENDINGS) as Ending[], dice);
}

/** In a window that is too small nothing else can happen, so it is soon resized. */
export function randomMove(dice: Dice, cramped: boolean): Move {
	const anyKey = (): string => pick(pick([ANSWERS, CURSOR_KEYS, CURSOR_KEYS, COMMANDS, ODD_KEYS], dice), dice);
	const held = (key: string): string[] => several(dice, 60, () => key);
	const cursorMoves = (): string[] => several(dice, 6, () => pick(CURSOR_KEYS, dice));
	// Most of the screen is within the least size, and the rest may be off it.
	const gesture = (): string => {
		const [columns, rows] = pick(
			[
				[80, 24],
				[80, 24],
				[300, 80],
			] as const,
			dice,
		);
		return bytesOfMouse(pick(GESTURES, dice), {column: dice.between(0, columns - 1), row: dice.between(0, rows - 1)});
	};
	return weighted<Move>(dice, [
		[15, () => ({kind: 'keys', keys: several(dice, 20, gesture)})],
		[3, () => ({kind: 'keys', keys: held(gesture())})],
		[20, () => ({kind: 'keys', keys: [pick(ANSWERS, dice)]})],
		[20, () => ({kind: 'keys', keys: [...cursorMoves(), pick(ANSWERS, dice)]})],
		[8, () => ({kind: 'keys', keys: [pick(COMMANDS, dice)]})],
		[20, () => ({kind: 'keys', keys: several(dice, 60, anyKey)})],
		[2, () => ({kind: 'keys', keys: several(dice, 60, anyKey), stalled: true})],
		[12, () => ({kind: 'keys', keys: held(anyKey())})],
		[6, () => ({kind: 'paste', text: several(dice, pick([3, 3, 2000], dice), () => pick(WORDS, dice)).join('')})],
		[cramped ? 100 : 6, () => ({kind: 'resize', size: randomSize(dice)})],
		[3, () => ({kind: 'signal', signal: pick(['SIGWINCH', 'SIGCONT', 'SIGTSTP'] as const, dice)})],
	]);
}

function randomSize(dice: Dice): Size {
	return weighted(dice, [
		[8, () => ({columns: 80, rows: 24})],
		[6, () => ({columns: dice.between(80, 130), rows: dice.between(24, 45)})],
		[1, () => ({columns: dice.between(80, 300), rows: dice.between(24, 80)})],
		[3, () => ({columns: dice.between(1, 100), rows: dice.between(1, 30)})],
		[1, () => ({columns: dice.between(1, 3), rows: dice.between(1, 3)})],
	]);
}
