import type {Abilities} from '../../domain/arena/abilities.js';
import {abilitiesIn} from '../../domain/arena/gear.js';
import {bestBy, opposite, type Pair, pairOf, type Side, withSide} from '../../domain/lists.js';
import {abilitiesOnDrinking, type Tactic, tacticsOf} from '../../domain/seated-arena/fighting.js';
import {
	abilitiesInStance,
	AT_EASE,
	type Move,
	movesAfter,
	type Stance,
	stanceOf,
	swingsOf,
} from '../../domain/seated-arena/moves.js';
import type {SeatedArenaView} from '../../domain/seated-arena/shapes.js';
import {logistic} from '../certainty.js';
import {type Assault, knockoutChance, meanDamage} from './forecast.js';

/** A battle with average rolls. The abilities are those before any move. */
type Position = {readonly abilities: Pair<Abilities>; readonly stances: Pair<Stance>; readonly health: Pair<number>};

const TURNS_AHEAD = 3;
/** Keeps a player who can do no harm from dividing by nothing. */
const LEAST_DAMAGE = 0.5;
/** How fast a lead in turns, as a ratio, becomes a sure win. */
const STEEPNESS = 4;

function positionOf({bout, stances}: SeatedArenaView): Position {
	return {abilities: pairOf(side => abilitiesIn(bout.players[side], bout.round)), stances, health: bout.health};
}

function assaultIn({bout}: SeatedArenaView, {abilities, stances}: Position, side: Side, move: Move): Assault {
	const {weapon} = bout.players[side];
	const defender = abilitiesInStance(stances[opposite(side)], abilities[opposite(side)]);
	const attacker = abilitiesInStance({move, cheered: false}, abilities[side]);
	return {attacker, weapon, swings: swingsOf(move, weapon), defender};
}

function onDrinking(view: SeatedArenaView, position: Position, {potion}: Tactic): Position {
	if (!potion) return position;
	return {...position, abilities: withSide(position.abilities, view.turn, abilitiesOnDrinking(view, potion))};
}

/** Looks a few turns ahead, and judges what is left as a race of plain strikes. */
export function bestTactic(view: SeatedArenaView): Tactic {
	const now = positionOf(view);
	const plain: Position = {...now, stances: [AT_EASE, AT_EASE]};
	const pace = pairOf(side => LEAST_DAMAGE + meanDamage(assaultIn(view, plain, side, 'strike')));

	function chanceAfter(position: Position, side: Side, move: Move, turns: number): number {
		const other = opposite(side);
		const assault = assaultIn(view, position, side, move);
		const knockout = knockoutChance(assault, position.health[other]);
		const health = withSide(position.health, other, Math.max(1, position.health[other] - meanDamage(assault)));
		const next = {
			abilities: position.abilities,
			stances: withSide(position.stances, side, stanceOf(move, position.health, side)),
			health,
		};
		return knockout + (1 - knockout) * (1 - chanceOf(next, other, turns - 1));
	}

	function chanceOf(position: Position, side: Side, turns: number): number {
		const {health, stances} = position;
		if (turns > 0) return Math.max(...movesAfter(stances[side]).map(move => chanceAfter(position, side, move, turns)));
		const other = opposite(side);
		// The last move still helps or harms its maker for one turn more.
		const left = Math.max(0, health[other] - meanDamage(assaultIn(view, position, side, 'strike')));
		return logistic(STEEPNESS * Math.log((health[side] / pace[other] + 1) / (left / pace[side] + 1.5)));
	}

	return bestBy(tacticsOf(view), tactic =>
		chanceAfter(onDrinking(view, now, tactic), view.turn, tactic.move, TURNS_AHEAD),
	);
}

/** The swings of a tactic, and those of the opponent's hardest answer. */
export function exchangeOf(view: SeatedArenaView, tactic: Tactic): {readonly deal: Assault; readonly take: Assault} {
	const {turn, stances, bout} = view;
	const position = onDrinking(view, positionOf(view), tactic);
	const next = {...position, stances: withSide(stances, turn, stanceOf(tactic.move, bout.health, turn))};
	const answers = movesAfter(stances[opposite(turn)]).map(move => assaultIn(view, next, opposite(turn), move));
	return {deal: assaultIn(view, position, turn, tactic.move), take: bestBy(answers, meanDamage)};
}
