import {ABILITY_NAMES, changes, rollAbilities, totalOf} from '../arena/abilities.js';
import {MAX_BATTLES} from '../arena/game.js';
import type {Bout, Outcome} from '../arena/shapes.js';
import {battlesIn, withOutcome, withPlayer} from '../arena/tally.js';
import {pick} from '../dice.js';
import {itemAt, itemWhere, opposite, type Pair, pairOf, type Side, SIDES} from '../lists.js';
import type {OpenRules, Play} from '../open-game.js';
import {arm, draft, place, weaponsLeft} from './building.js';
import {makeMove, swingAndPass, tacticsOf} from './fighting.js';
import {AT_EASE} from './moves.js';
import {promptFor} from './prompts.js';
import {reduceSeatedArena} from './reduce.js';
import type {SeatedArenaTypes} from './shapes.js';

type ArenaPlay = Play<SeatedArenaTypes>;

export const seatedArena: OpenRules<SeatedArenaTypes> = {
	opening: ({players, seats}) => ({
		phase: 'bare',
		battle: 1,
		bout: boutBetween(players, ABILITY_NAMES.length),
		unworn: [[], []],
		tally: players.reduce(withPlayer, {players: [], draws: 0}),
		seats,
		step: 'place',
		turn: 0,
		opener: 0,
		rolls: ABILITY_NAMES.map(() => 1),
		table: [],
		flasks: [[], []],
		stances: [AT_EASE, AT_EASE],
	}),
	start: play => enter(play, 1, pick(SIDES, play.dice)),
	prompt: promptFor,
	choose,
	finishTurn(play) {
		const outcome = play.view.step === 'swing' && !play.view.bout.outcome && swingAndPass(play);
		if (outcome) end(play, outcome);
	},
	result: ({phase, tally}) => ({finished: phase === 'closed', battles: battlesIn(tally), ...tally}),
	reduce: reduceSeatedArena,
};

function choose(play: ArenaPlay, id: string): void {
	const {view} = play;
	const {phase, step} = view;
	const isChosen = (name: string): boolean => name === id;
	if (phase === 'decided' && id === 'y') enter(play, view.battle + 1, opposite(view.opener));
	else if (phase === 'decided') play.emit({type: 'seriesOver'});
	else if (step === 'place') place(play, itemWhere(ABILITY_NAMES, isChosen));
	else if (step === 'draft') draft(play, itemAt(view.table, Number(id) - 1));
	else if (step === 'arm') arm(play, itemWhere(weaponsLeft(view), isChosen));
	else
		makeMove(
			play,
			itemWhere(tacticsOf(view), tactic => isChosen(tactic.id)),
		);
}

/** Both players place the same four numbers, so that no battle is lost to the roll. */
function enter(play: ArenaPlay, battle: number, opener: Side): void {
	const {bout, tally} = play.view;
	const rolled = rollAbilities(play.dice);
	const names = pairOf(side => bout.players[side].name);
	play.emit({type: 'enter', battle, bout: boutBetween(names, totalOf(rolled)), tally});
	play.emit({type: 'rolled', rolls: Object.values(rolled).sort((one, other) => other - one), opener});
}

function boutBetween(names: Pair<string>, health: number): Bout {
	return {
		players: pairOf(side => ({name: names[side], basic: changes({}), gear: [], weapon: 'bare hands'})),
		abilities: pairOf(() => changes({})),
		health: [health, health],
		maxHealth: [health, health],
		round: 1,
		swings: [0, 0],
		first: null,
		outcome: null,
	};
}

function end(play: ArenaPlay, outcome: Outcome): void {
	const {bout, tally, battle} = play.view;
	play.emit({type: 'battleOver', ...outcome, rounds: bout.round});
	const winner = outcome.winner === null ? undefined : bout.players[outcome.winner].name;
	play.emit({type: 'tally', tally: withOutcome(tally, winner)});
	if (battle >= MAX_BATTLES) play.emit({type: 'seriesOver'});
}
