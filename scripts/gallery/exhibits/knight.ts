import {reduceKnight} from '../../../source/domain/knight/rules.js';
import type {KnightEvent, KnightTypes, KnightView, MinionView} from '../../../source/domain/knight/shapes.js';
import {drawKnight, drawPastry, type FoeStance} from '../../../source/stage/knight/animation.js';
import {CUPCAKES} from '../../../source/stage/knight/cupcakes.js';
import {SIR_DUNCAN} from '../../../source/stage/knight/outfit.js';
import {POSES} from '../../../source/stage/knight/poses.js';
import {knightScene} from '../../../source/stage/knight/scene.js';
import {REGIONS} from '../../../source/stage/scenery/regions.js';
import type {Exhibit} from '../exhibit.js';
import {lineUp, sketch} from '../mounts.js';

const MOODS: readonly FoeStance[] = [{}, {shape: 'gaping', face: 'furious'}, {face: 'dazed', bitten: true}];

function minion(level: number, health = 12): MinionView {
	return {level, health, maxHealth: 12, damage: 6, reward: 90};
}

function show(name: string, changes: Partial<KnightView>, ...events: KnightEvent[]): Exhibit {
	const knight = {name: 'Sir Duncan', health: 14, maxHealth: 20, damage: 7};
	const view: KnightView = {
		phase: 'fight',
		encounter: 1,
		victories: 0,
		gold: 340,
		knight,
		minion: minion(3),
		...changes,
	};
	return sketch<KnightTypes>(`knight/${name}`, {scene: knightScene, reduce: reduceKnight}, view, events);
}

export const knightExhibits: readonly Exhibit[] = [
	lineUp('knight/poses', POSES, {width: 36, height: 26}, (canvas, pose, feet) =>
		drawKnight(canvas, SIR_DUNCAN, feet, 0, {pose}),
	),
	lineUp(
		'knight/cupcakes',
		MOODS.flatMap(mood => CUPCAKES.map(cupcake => ({cupcake, mood}))),
		{width: 26, height: 24},
		(canvas, {cupcake, mood}, feet) => drawPastry(canvas, cupcake, feet, 0, mood),
	),
	show(
		'welcome',
		{phase: 'road', encounter: 0, minion: null},
		{type: 'welcome'},
		{type: 'encounter', number: 1, minion: minion(1)},
	),
	...REGIONS.map(({name}, index) =>
		show(
			`road/${name}`,
			{phase: 'road', encounter: 2 * index, minion: minion(index + 1, 0)},
			{type: 'encounter', number: 2 * index + 1, minion: minion(index + 2)},
		),
	),
	show(
		'wounds',
		{},
		{type: 'knightAttack', hit: true, damage: 7, health: 5},
		{type: 'minionAttack', hit: true, damage: 6, health: 8},
	),
	show(
		'misses',
		{},
		{type: 'knightAttack', hit: false, damage: 0, health: 12},
		{type: 'minionAttack', hit: false, damage: 0, health: 14},
	),
	show(
		'victory',
		{},
		{type: 'knightAttack', hit: true, damage: 12, health: 0},
		{type: 'victory', reward: 90, gold: 430, victories: 1},
		{type: 'rest', health: 20},
	),
	show('escape', {}, {type: 'flee', escaped: true}),
	show(
		'fall',
		{encounter: 5},
		{type: 'flee', escaped: false},
		{type: 'minionAttack', hit: true, damage: 14, health: 0},
		{type: 'fallen'},
	),
	show('home', {phase: 'road', encounter: 3, minion: minion(3, 0)}, {type: 'home'}),
];
