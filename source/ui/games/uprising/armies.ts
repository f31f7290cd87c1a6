// What a war's panels tell of an army: who leads it, and whom the highlighted choice would cost.

import {opposite, type Side, sumOf} from '../../../domain/lists.js';
import {questionOf} from '../../../domain/uprising/choices.js';
import {attackPowerOf, leaderOf, lossesOf, numberAlive} from '../../../domain/uprising/fight/armies.js';
import type {Fight, Troop, UprisingView} from '../../../domain/uprising/shapes.js';
import {counted} from '../../../domain/words.js';
import {bar} from '../../text/bar.js';
import {bold, joined, type Part, quiet, type Row, row, tint} from '../../text/row.js';
import {type Line, shortening, vital} from './block.js';
import {WAR_CARD} from './in-force.js';
import {type Losses, lossesAfter, turnAfter} from './outcomes.js';
import {FAMILY_SHADES, nameOfTroop, readable} from './parts.js';

/** Your army at the end of a turn, the place of whoever leads in that turn, and whom it costs. */
type Prospect = Losses & {readonly army: readonly Troop[]; readonly leader: number};

const SMALL_BAR = 3;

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

/** Such as `Leader Ada 100→62`, then those who would fall, and a small bar for each of the rest. */
export function armyLines(view: UprisingView, fight: Fight, highlighted: string | undefined): Line[] {
	const [army] = fight.armies;
	const prospect = prospectOf(view, highlighted);
	const place = prospect?.leader ?? leaderOf(fight);
	const leader = army[place];
	if (!leader || fight.outcome) return [];
	const name = nameOfTroop(view, leader);
	const {mourned = [], fallen = []} = prospect ?? {};
	const left = prospect?.army[place]?.health ?? leader.health;
	const fate = mourned.includes(name)
		? bold('bad', 'lost for good')
		: left === 0
			? bold('warning', 'falls for now')
			: bold(left < leader.health ? 'bad' : 'good', left);
	const leading = row(
		quiet(place === leaderOf(fight) ? 'Leader ' : 'To lead '),
		bold(FAMILY_SHADES[leader.kind], name),
		` ${leader.health}`,
		left !== leader.health && row(quiet('→'), fate),
	);
	const others = (names: readonly string[], lead: Part): Row[] =>
		shortening(
			names.filter(other => other !== name).map(other => row(other)),
			lead,
		);
	const bars = (prospect?.army ?? army).flatMap(({health, maxHealth}, at) =>
		health > 0 && at !== place ? [bar(health, maxHealth, SMALL_BAR)] : [],
	);
	return [
		vital(readable(leading, () => WAR_CARD)),
		// The menu's row and note tell of these too, so no room is kept for them.
		{wordings: others(mourned, bold('bad', 'Lost for good: '))},
		{wordings: others(fallen, tint('warning', 'Would fall: '))},
		bars.length > 0 && row(quiet('Others '), joined(bars, ' ')),
	];
}

/** A call is taken to be followed by the charge. */
function prospectOf(view: UprisingView, highlighted: string | undefined): Prospect | undefined {
	const answers = highlighted === undefined ? [] : (questionOf(view)?.choices ?? []);
	const means = answers.find(({id}) => id === highlighted)?.means;
	if (means?.kind !== 'play') return undefined;
	const steps = turnAfter(view, means.play, means.play.kind === 'guard' ? 'guard' : 'strike') ?? [];
	const after = steps.at(-1)?.after.fight;
	const led = means.play.kind === 'call' ? steps[0]?.after.fight : view.fight;
	return after && led ? {army: after.armies[0], leader: leaderOf(led), ...lossesAfter(view, steps)} : undefined;
}
