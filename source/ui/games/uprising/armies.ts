// What a war's panels tell of an army: who leads it, and whom the highlighted choice would cost.

import {opposite, type Side, sumOf} from '../../../domain/lists.js';
import {questionOf} from '../../../domain/uprising/choices.js';
import {attackPowerOf, leaderOf, lossesOf, numberAlive} from '../../../domain/uprising/fight/armies.js';
import type {Fight, Troop, UprisingView} from '../../../domain/uprising/shapes.js';
import {counted} from '../../../domain/words.js';
import {bold, type Part, quiet, type Row, row, tint} from '../../text/row.js';
import {firm, type Line, shortening} from './block.js';
import {WAR_CARD} from './in-force.js';
import {type Losses, lossesAfter, turnAfter} from './outcomes.js';
import {FAMILY_SHADES, nameOfTroop, readable} from './parts.js';

/** The end of a turn: your army, the place of whoever leads in that turn, whom it costs, and each side's health. */
export type Prospect = Losses & {
	readonly army: readonly Troop[];
	readonly leader: number;
	readonly healths: readonly number[];
	readonly act: 'Charge' | 'Guard';
};

/** The most that the briefest word on a leader takes. */
export const LONGEST_FATE = 'Leader Champion 1000→1000, lives';

/** Such as `4 fighters, attack 75`. */
export function armyInWords(army: readonly Troop[]): string {
	return `${counted(numberAlive(army), 'fighter')}, attack ${attackPowerOf(army)}`;
}

/** What a side's charge comes to this round, before any rule changes it. */
export function rollOf(fight: Fight, side: Side): number {
	return sumOf(lossesOf(fight, opposite(side)), Number);
}

/** Such as `Front fighter 120`, which is the most that a call can take at a blow. */
export function frontRow({armies: [, army]}: Fight): Part {
	const front = army.find(({health}) => health > 0);
	return front && readable(row(quiet('Front fighter '), front.health), () => WAR_CARD);
}

/** The leader's fate, and then the others who would fall. */
export function armyLines(view: UprisingView, fight: Fight, prospect: Prospect | undefined): Line[] {
	const place = prospect?.leader ?? leaderOf(fight);
	const leader = fight.armies[0][place];
	if (!leader || fight.outcome) return [];
	const name = nameOfTroop(view, leader);
	const {mourned = [], fallen = []} = prospect ?? {};
	const left = prospect?.army[place]?.health ?? leader.health;
	const who = row(
		bold('gold', 'Leader '),
		bold(FAMILY_SHADES[leader.kind], name),
		` ${leader.health}`,
		left !== leader.health && row(quiet('→'), bold(left < leader.health ? 'bad' : 'good', left)),
	);
	const fates = prospect ? fatesOf(leader.health - left, left > 0, mourned.includes(name), prospect.act) : [[]];
	const others = (names: readonly string[], lead: Part): Row[] =>
		shortening(
			names.filter(other => other !== name).map(other => row(other)),
			lead,
		);
	return [
		firm(...fates.map(fate => readable(row(who, fate), () => WAR_CARD))),
		// The menu's row and note tell of these too, so no room is kept for them.
		{wordings: others(mourned, bold('bad', 'Lost for good: '))},
		{wordings: others(fallen, tint('warning', 'Would be down: '))},
	];
}

/** The fullest first, from `: takes 38, lives (Charge)` to `, lives`. */
function fatesOf(taken: number, lives: boolean, isLost: boolean, act: string): Row[] {
	const end = lives ? bold('good', 'lives') : isLost ? bold('bad', 'lost') : bold('warning', 'down');
	const whole = lives
		? row(taken > 0 ? row(quiet('takes '), bold('bad', taken), quiet(', '), end) : bold('good', 'unhurt'))
		: row({...end, text: isLost ? 'lost for good' : 'down for this war'});
	return [row(quiet(': '), whole, quiet(` (${act})`)), row(quiet(': '), whole), row(quiet(', '), end)];
}

/** A call is taken to be followed by the charge. */
export function prospectOf(view: UprisingView, highlighted: string | undefined): Prospect | undefined {
	const answers = highlighted === undefined ? [] : (questionOf(view)?.choices ?? []);
	const means = answers.find(({id}) => id === highlighted)?.means;
	if (means?.kind !== 'play') return undefined;
	const guards = means.play.kind === 'guard';
	const steps = turnAfter(view, means.play, guards ? 'guard' : 'strike') ?? [];
	const after = steps.at(-1)?.after.fight;
	const led = means.play.kind === 'call' ? steps[0]?.after.fight : view.fight;
	if (!after || !led) return undefined;
	return {
		army: after.armies[0],
		leader: leaderOf(led),
		healths: [after.us, ...after.foes].map(({health}) => health),
		act: guards ? 'Guard' : 'Charge',
		...lossesAfter(view, steps),
	};
}
