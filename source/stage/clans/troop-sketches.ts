// The troops as line drawings, facing right. The square brackets are the tunic, which tells the sides apart.

import {memo} from '../../domain/memo.js';
import {moved, pieced} from '../kit/puppet.js';
import {type Part, sprite} from '../kit/sprite.js';
import {BUILDS, type Grip, type Legs, type TroopKind, type TroopPose} from './troop-art.js';

/** All but the legs. A grip that is left out looks like `rest`. */
type Grips = {readonly rest: string} & Partial<Record<Grip, string>>;

type Sketchbook = Readonly<Record<TroopKind, Grips>> & {
	/** The cells that a figure needs to itself. */
	readonly columns: number;
	readonly rows: number;
	/** The column of each drawing that stands on the figure's spot. */
	readonly middle: number;
	/** How many rows of each drawing are above the legs. */
	readonly height: number;
	readonly legs?: Readonly<Record<Legs, string>>;
	readonly fallen: string;
};

const art = String.raw;

const LARGE: Sketchbook = {
	columns: 13,
	rows: 7,
	middle: 4,
	height: 5,
	legs: {standing: '..|..| ..|_.|_', apart: art`../..\ ./_...\_`, together: '...|| ...||_'},
	fallen: art`..._.____ ..(x[____]==:`,
	archer: {
		rest: art`
			...__
			..<__\..|\
			..(~o>..|.\
			.[~~~~]=|==)
			.[____].|./
			........|/`,
		ready: art`
			...__
			..<__\.../\
			..(~o>../..\
			.[~~~~]>----->
			.[____].\../
			.........\/`,
		raised: art`
			...__...|\
			..<__\..|.\
			\.(~o>.=|==)
			.[~~~~]/|./
			.[____].|/`,
	},
	barbarian: {
		rest: art`
			.(.__.)./|_|\
			..\__/..\|"|/
			..(~o>....|
			.[~~~~]===|
			.[____]...|`,
		ready: art`
			.(.__.)../|_|\
			..\__/...\|"|/
			..(~o>..../
			.[~~~~]==/
			.[____]`,
		strike: art`
			.(.__.).--,
			..\__/.....\
			..(~o>.../|_|\
			.[~~~~]==\|"|/
			.[____]`,
	},
	civilian: {
		rest: art`
			...__
			._/__\_
			..(oo)
			/[~~~~]\
			.[____]`,
		raised: art`
			...__
			._/__\_
			\.(oo)./
			.[~~~~]
			.[____]`,
	},
	stranger: {
		rest: art`
			.../\
			../??\
			..|~~|
			./~~~~\
			./____\ `,
	},
};

const MEDIUM: Sketchbook = {
	columns: 9,
	rows: 4,
	middle: 2,
	height: 3,
	legs: {standing: '.|.|', apart: art`./.\ `, together: '..|'},
	fallen: 'x[_]=:',
	archer: {
		rest: art`
			..^
			..o..|\
			.[_]-|.)
			.....|/`,
		ready: art`
			..^
			..o../\
			.[_]--->
			.....\/`,
		raised: art`
			..^..|\
			.\o__|.)
			.[_].|/`,
	},
	barbarian: {
		rest: art`
			.\_/.(|)
			.(o)..|
			.[_]--|`,
		ready: art`
			.\_/.(|)
			.(o)_/
			.[_]`,
		strike: art`
			.\_/.-,
			.(o)...\
			.[_]--(|)`,
	},
	civilian: {rest: art`._n_ ..o /[_]\ `, raised: art`._n_ \.o./ .[_]`},
	stranger: {rest: art`..^ ./?\ ./_\ `},
};

const SMALL: Sketchbook = {
	columns: 6,
	rows: 3,
	middle: 1,
	height: 2,
	legs: {standing: '||', apart: art`/\ `, together: '|/'},
	fallen: 'x[]:',
	archer: {rest: art`.o.\ []--) .../`, ready: art`.o.\ []--> .../`},
	barbarian: {rest: art`\/(|) []-|`, strike: art`\/..\ []-(|)`},
	civilian: {rest: '.o []', raised: art`\o/ []`},
	stranger: {rest: art`.? /\ `},
};

const TINY: Sketchbook = {
	columns: 5,
	rows: 2,
	middle: 1,
	height: 2,
	fallen: 'x__',
	archer: {rest: '.o []-)', ready: '.o []->'},
	barbarian: {rest: art`\/.P []-|`, strike: art`\/ []--P`},
	civilian: {rest: '.o []', raised: art`\o/ []`},
	stranger: {rest: art`.? /\ `},
};

const kept = memo<Part>();

/** The largest drawing that fits so many cells. Its origin is the cell under the middle of the feet. */
export function troopSketch(kind: TroopKind, pose: TroopPose, columns: number, rows: number): Part {
	const book = [LARGE, MEDIUM, SMALL].find(size => size.columns <= columns && size.rows <= rows) ?? TINY;
	return kept(`${kind} ${pose} ${book.rows}`, () => moved(drawn(book, kind, pose), -book.middle, 0));
}

function drawn(book: Sketchbook, kind: TroopKind, pose: TroopPose): Part {
	const onTheGround = (drawing: string): Part => [sprite(drawing), 0, -sprite(drawing).height];
	if (pose === 'fallen') return onTheGround(book.fallen);
	const {grip, legs} = BUILDS[pose];
	const whole = book[kind][grip] ?? book[kind].rest;
	const upper = sprite(pose === 'hurt' ? whole.replace('o', 'x') : whole);
	if (!book.legs || pose === 'cower') return [upper, 0, -book.height];
	const lower = onTheGround(book.legs[legs]);
	return pieced([lower, [upper, 0, -book.height - lower[0].height]]);
}
