import {MAX_CLANS} from '../../../source/domain/clans/plan.js';
import {reduceClans} from '../../../source/domain/clans/reduce.js';
import type {ClanEvent, ClanTypes, ClanView} from '../../../source/domain/clans/shapes.js';
import {Session} from '../../../source/domain/session.js';
import {SPACING} from '../../../source/stage/clans/formation.js';
import {clanScene} from '../../../source/stage/clans/scene.js';
import {DISTANCES, TROOP_POSES, troopPaints, troopPart} from '../../../source/stage/clans/troop-art.js';
import {sideColour, STANDARD_PALETTE} from '../../../source/stage/kit/palette.js';
import {place} from '../../../source/stage/kit/puppet.js';
import type {Exhibit} from '../exhibit.js';
import {lineUp, sketch} from '../mounts.js';

const KINDS = ['archer', 'barbarian', 'civilian', 'stranger'] as const;
const FALLEN = {health: [0], attack: [15]};

function begin(sizes: readonly (number | string)[]): Session<'clans'> {
	const clans = sizes.map((citizens, index) => ({name: `Clan ${index + 1}`, citizens}));
	return Session.begin({game: 'clans', seed: 'gallery', options: {clans}});
}

function show(name: string, view: ClanView, events: readonly ClanEvent[]): Exhibit {
	return sketch<ClanTypes>(`clans/${name}`, {scene: clanScene, reduce: reduceClans}, view, events);
}

function war(name: string, sizes: readonly (number | string)[]): Exhibit {
	const session = begin(sizes);
	const opening = session.view();
	while (session.prompt()) session.choose('next');
	return show(
		name,
		opening,
		session.beats.map(beat => beat.event),
	);
}

export const clanExhibits: readonly Exhibit[] = [
	...DISTANCES.map(distance =>
		lineUp(
			`clans/troops/${distance}`,
			KINDS.flatMap((kind, side) => TROOP_POSES.map(pose => ({kind, pose, side}))),
			{width: Math.round(1.3 * SPACING[distance].tall) + 2, height: SPACING[distance].tall + 5},
			(canvas, {kind, pose, side}, {x, y}) =>
				place(canvas, troopPart(kind, pose, distance), x, y, {
					paints: troopPaints(sideColour(STANDARD_PALETTE, side), side),
				}),
		),
	),
	show('banners', begin(Array<number>(MAX_CLANS).fill(5)).view(), [{type: 'muster'}]),
	war('war', ['BBAACC', 'BAAAC', 'BBBAAAC']),
	war('thousands', [1000, 1000]),
	show('empty-field', begin(['ACC', 'AC']).view(), [
		{type: 'muster'},
		{type: 'attack', number: 1, attacker: 0, defender: 1, after: [FALLEN, FALLEN]},
		{type: 'wipedOut', clan: 0},
		{type: 'wipedOut', clan: 1},
		{type: 'warOver', winner: null},
	]),
];
