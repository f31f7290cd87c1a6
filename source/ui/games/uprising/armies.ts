// What a war's panels tell of an army: its roll, and what the highlighted choice would do to each fighter.

import {opposite, type Side, sumOf} from '../../../domain/lists.js';
import {questionOf} from '../../../domain/uprising/choices.js';
import {attackPowerOf, empowered, leaderOf, lossesOf, numberAlive} from '../../../domain/uprising/fight/armies.js';
import type {Fight, Troop, UprisingView} from '../../../domain/uprising/shapes.js';
import {counted} from '../../../domain/words.js';
import {bold, joined, type Part, quiet, type Row, row, tint} from '../../text/row.js';
import {shortening} from './block.js';
import {WAR_CARD} from './in-force.js';
import {turnAfter} from './outcomes.js';
import {COMMA, FAMILY_SHADES, nameOfTroop, readable} from './parts.js';

/** The armies at the end of a turn, the words for that turn, and the place of whoever leads in it. */
export type Prospect = {readonly label: string; readonly armies: Fight['armies']; readonly leader: number};

const SHORT_NAME = 3;
const LEADER = {...bold('key', 'leader '), unbroken: true};

/** Such as `4 fighters, attack 75`. */
export function armyInWords(army: readonly Troop[]): string {
	return `${counted(numberAlive(army), 'fighter')}, attack ${attackPowerOf(army)}`;
}

/** What a side's charge comes to this round, before any rule changes it. */
export function rollOf(fight: Fight, side: Side): number {
	return sumOf(lossesOf(fight, opposite(side)), Number);
}

/** Such as `▸ You roll 41 of attack 75`. */
export function rollRow(fight: Fight, side: Side, mayCharge = true): Row {
	const rolled = rollOf(fight, side);
	const roll = side === 0 ? row(quiet('▸ You roll '), bold('good', rolled)) : quiet(`Rolls ${rolled}`);
	const lead = mayCharge && !fight.outcome && fight.turn > 0 ? row(roll, quiet(' of attack ')) : quiet('Attack ');
	return readable(row(lead, attackPowerOf(fight.armies[side])), () => WAR_CARD);
}

export function gainRow(army: readonly Troop[]): Row {
	return readable(quiet(`Attack +${attackPowerOf(empowered(army)) - attackPowerOf(army)} a round`), () => WAR_CARD);
}

/** A call is taken to be followed by the charge. */
export function prospectOf(view: UprisingView, highlighted: string | undefined): Prospect | undefined {
	const answers = highlighted === undefined ? [] : (questionOf(view)?.choices ?? []);
	const means = answers.find(({id}) => id === highlighted)?.means;
	if (means?.kind !== 'play') return undefined;
	const act = means.play.kind === 'guard' ? 'guard' : 'strike';
	const steps = turnAfter(view, means.play, act) ?? [];
	const after = steps.at(-1)?.after.fight;
	const name = answers.find(({id}) => id === act)?.label ?? '';
	const label = means.play.kind !== 'call' ? name : steps.length > 1 ? `call + ${name}` : 'the call';
	const led = means.play.kind === 'call' ? steps[0]?.after.fight : view.fight;
	return after && led ? {label, armies: after.armies, leader: leaderOf(led)} : undefined;
}

/** From front to back, such as `After Charge: Champion 120→98, leader Ada 15→†`, down to as many bare numbers as fit. */
export function rosterForms(view: UprisingView, fight: Fight, side: Side, prospect?: Prospect): Row[] {
	const army = fight.armies[side];
	const leader = side === 0 && !fight.outcome ? (prospect?.leader ?? leaderOf(fight)) : undefined;
	const listed = (nameOf: (troop: Troop) => string): Row[] =>
		army.flatMap((troop, place) => {
			if (troop.health === 0) return [];
			const name = nameOf(troop);
			const shade = FAMILY_SHADES[troop.kind];
			const health =
				name === ''
					? tint(shade, troop.health)
					: row({...tint(shade, `${name} `), unbroken: true}, quiet(troop.health));
			return [row(place === leader && LEADER, health, changeTo(troop, prospect?.armies[side][place]))];
		});
	const nameOf = (troop: Troop): string => (side === 0 ? nameOfTroop(view, troop) : troop.kind);
	const named = listed(nameOf);
	if (named.length === 0) return [];
	const lead = side === 1 ? quiet('From the front: ') : prospect && quiet(`After ${prospect.label}: `);
	const fallen = army.flatMap(troop =>
		side === 0 && troop.health === 0 ? {...tint('faint', `${nameOf(troop)} †`), unbroken: true} : [],
	);
	const initials = listed(troop => (side === 0 ? Array.from(nameOf(troop)).slice(0, SHORT_NAME).join('') : ''));
	return [
		row(lead, joined([...named, ...fallen], COMMA)),
		row(lead, joined(named, COMMA)),
		row(lead, joined(initials, ' ')),
		...shortening(
			listed(() => ''),
			lead,
			' ',
		),
	];
}

function changeTo({health}: Troop, after: Troop | undefined): Part {
	if (!after || after.health === health) return undefined;
	return row(
		quiet('→'),
		after.health === 0 ? bold('warning', '†') : bold(after.health < health ? 'bad' : 'good', after.health),
	);
}
