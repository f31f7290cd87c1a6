import {BAG} from '../../../source/domain/arena/bag.js';
import {arenaRules, reduceArena} from '../../../source/domain/arena/rules.js';
import type {ArenaEvent, ArenaTypes, ArenaView, Gear, Swing} from '../../../source/domain/arena/shapes.js';
import {WEAPON_NAMES, type WeaponName} from '../../../source/domain/arena/weapons.js';
import {itemAt, pairOf} from '../../../source/domain/lists.js';
import {Session} from '../../../source/domain/session.js';
import {drawFighter, type Fighter, type Posture} from '../../../source/stage/arena/fighter.js';
import {looksOf} from '../../../source/stage/arena/looks.js';
import {POSES} from '../../../source/stage/arena/poses.js';
import {arenaScene} from '../../../source/stage/arena/scene.js';
import {sideColour, STANDARD_PALETTE} from '../../../source/stage/kit/palette.js';
import type {Exhibit} from '../exhibit.js';
import {lineUp, sketch} from '../mounts.js';

const POSTURES = [...Object.keys(POSES), 'fallen'] as readonly Posture[];

const session = Session.begin({game: 'arena', seed: 'gallery', options: arenaRules.defaults});
const BARE = session.view();
session.choose('next');
const DEAL = session.beats.map(beat => beat.event);
const EQUIPPED = session.view();

function model(index: number, changes: Partial<Fighter>): Fighter {
	const side = index % 2 === 0 ? 0 : 1;
	const looks = looksOf('abc'.charAt(index % 3), side);
	return {looks, colour: sideColour(STANDARD_PALETTE, side), gear: [], weapon: 'bare hands', ...changes};
}

/** Both are so strong that the battle will be short, and so no swing is hurried. */
function fighting(weapon: WeaponName): ArenaView {
	const players = pairOf(side => ({
		...EQUIPPED.bout.players[side],
		weapon,
		basic: {...BARE.bout.abilities[side], strength: 40},
	}));
	return {...EQUIPPED, bout: {...EQUIPPED.bout, players, first: 0}};
}

function swing(changes: Partial<Swing>): ArenaEvent {
	const rolls = {strikingPower: 20, avoidance: 15, weaponRoll: 8};
	return {type: 'swing', round: 1, attacker: 0, nth: 1, ...rolls, hit: true, damage: 9, health: 40, ...changes};
}

function show(name: string, view: ArenaView, ...events: ArenaEvent[]): Exhibit {
	return sketch<ArenaTypes>(`arena/${name}`, {scene: arenaScene, reduce: reduceArena}, view, events);
}

export const arenaExhibits: readonly Exhibit[] = [
	lineUp('arena/poses', [...POSTURES.entries()], {width: 40, height: 26}, (canvas, [index, posture], {x, y}) => {
		const weapon = itemAt(WEAPON_NAMES, index % WEAPON_NAMES.length);
		drawFighter(canvas, model(index, {weapon}), posture, [x, y]);
	}),
	lineUp(
		'arena/gear',
		[...BAG.filter(item => item.kind !== 'potion').entries()],
		{width: 16, height: 22},
		(canvas, [index, item], {x, y}) => drawFighter(canvas, model(index, {gear: [item]}), 'idle', [x, y]),
	),
	...[1.5, 2.5].map(zoom => {
		const worn = (kind: string, index: number): Gear[] => {
			const items = BAG.filter(item => item.kind === kind);
			return [itemAt(items, index % items.length)];
		};
		const cell = {width: 30 * zoom, height: 24 * zoom};
		return lineUp(`arena/fine/${zoom}`, [...POSTURES.entries()], cell, (canvas, [index, posture], {x, y}) => {
			const weapon = itemAt(WEAPON_NAMES, index % WEAPON_NAMES.length);
			const gear = index % 3 === 0 ? [] : ['headgear', 'footwear', 'belt'].flatMap(kind => worn(kind, index));
			drawFighter(canvas, model(index, {weapon, gear}), posture, [x, y], {zoom});
		});
	}),
	show('deal', BARE, ...DEAL),
	show('dazzle', EQUIPPED, {type: 'dazzle', first: 1, coinToss: true}),
	...WEAPON_NAMES.map(weapon =>
		show(
			`swings/${weapon.replaceAll(' ', '-')}`,
			fighting(weapon),
			swing({}),
			swing({attacker: 1, hit: false, damage: 0}),
			swing({damage: 0}),
			swing({nth: weapon === 'katanas' ? 2 : 1, damage: 15, health: 25}),
		),
	),
	show('potions', fighting('axe'), {
		type: 'round',
		round: 9,
		abilities: EQUIPPED.bout.abilities,
		wornOff: [['Ox Broth'], ['Weasel Tonic']],
	}),
	show('knockout', fighting('flail'), swing({health: 0}), {
		type: 'battleOver',
		winner: 0,
		reason: 'knockout',
		rounds: 1,
	}),
	show('draw', fighting('broadsword'), {type: 'battleOver', winner: null, reason: 'stalemate', rounds: 1}),
];
