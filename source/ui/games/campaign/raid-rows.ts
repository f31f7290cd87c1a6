import {describeHabit, FOES} from '../../../domain/campaign/content/foes.js';
import {type MoveId, MOVES, RISE} from '../../../domain/campaign/content/moves.js';
import {describeRelic, RELICS} from '../../../domain/campaign/content/relics.js';
import {RIVAL_CLANS} from '../../../domain/campaign/content/rivals.js';
import {amountsOf, foesBehind, moveOf, nextStep} from '../../../domain/campaign/foes.js';
import type {Door, Fight, Foe, RaidRecord, Reward, Rival} from '../../../domain/campaign/shapes.js';
import {itemAt} from '../../../domain/lists.js';
import {counted, fromTo} from '../../../domain/words.js';
import {relicTooltip} from '../../../stage/campaign/tooltips.js';
import {PAINTS} from '../../../stage/kit/palette.js';
import {bold, firstFitting, joined, marked, type Part, type Piece, quiet, type Row, row, tint} from '../../text/row.js';
import {wrap} from '../../text/wrap.js';

/** A fight is over after these. */
const LAST_MOVES: readonly MoveId[] = ['run', 'explode'];
const TURN_NAMES = ['now', 'next', 'then'];

/** The foe as it will be on each of so many turns, this one first, unless a Strike angers it. */
function turnsOf(foe: Foe, count: number): Foe[] {
	const move = moveOf(foe);
	if (count <= 1 || LAST_MOVES.includes(move)) return [foe];
	return [foe, ...turnsOf({...foe, step: nextStep(foe), rage: foe.rage + (move === 'rise' ? RISE : 0)}, count - 1)];
}

/** Such as `Smash 6-15`. */
function moveInBrief(foe: Foe): string {
	const amounts = amountsOf(foe);
	const {label} = MOVES[moveOf(foe)];
	return amounts.max === 0 ? label : `${label} ${fromTo(amounts)}`;
}

function threatOf({intent}: Fight): Piece {
	const {hurts, describe} = MOVES[intent.move];
	return bold(hurts ? 'bad' : 'strong', describe(intent.amount));
}

/** The move that is shown, and the one after it if there is room. */
export function threatRow(fight: Fight, width: number): Row {
	const [, next] = turnsOf(fight.foe, 2);
	const then = next && quiet(`then: ${moveInBrief(next).toLowerCase()}`);
	return firstFitting(width, joined([threatOf(fight), then]), threatOf(fight));
}

export const FORECAST_ROWS = TURN_NAMES.length;

/** A row for each of the turns to come. */
export function forecastRows(fight: Fight): Row[] {
	return turnsOf(fight.foe, FORECAST_ROWS).map((foe, turn) =>
		row(quiet(`${TURN_NAMES[turn]}`.padEnd('next '.length)), turn === 0 ? threatOf(fight) : moveInBrief(foe)),
	);
}

/** One round of its moves. */
export function movesBehind(door: Door): string {
	return turnsOf(itemAt(foesBehind(door), 0), FOES[door.kind].moves.length)
		.map(moveInBrief)
		.join(', ');
}

/** All that is known of what lies behind a door. */
export function doorRows(door: Door, width: number): Row[] {
	const {kind, health, reward} = door;
	return [
		describeHabit(kind),
		row(quiet('Health '), health),
		row(quiet('Moves  '), movesBehind(door)),
		reward.relic !== null && row(quiet('Relic  '), describeRelic(reward.relic)),
	]
		.filter(Boolean)
		.flatMap(part => wrap(part, width, ' '.repeat('Health '.length)));
}

const ENDINGS: Readonly<Record<RaidRecord['ending'], string>> = {
	home: 'You turned home after',
	fled: 'You fled after',
	fallen: 'You were carried home after',
	cleared: 'You cleared the road in',
};

export function rewardPart({gold, relic}: Reward): Part {
	if (!relic) return tint('gold', `${gold} gold`);
	return marked(bold(PAINTS.C, `★${RELICS[relic].name}`), {tooltip: relicTooltip(relic)});
}

export function aheadInWords({player, clan}: Rival): Part {
	return quiet(`Next come a duel with ${player.name} and a war with the ${RIVAL_CLANS[clan].name}.`);
}

export function haulInWords({ending, depth, gold}: RaidRecord): Part[] {
	return [
		`${ENDINGS[ending]} ${counted(depth, 'fight')}.`,
		row('You bring ', bold('gold', `${gold} gold`), ' to camp.'),
	];
}
