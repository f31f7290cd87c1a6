import {Arena} from '../../domain/arena/arena.js';
import {deal, rollPlayers} from '../../domain/arena/even-match.js';
import type {ArenaTypes} from '../../domain/arena/shapes.js';
import type {Experiment} from '../simulation/experiment.js';
import {histogramOf, medianOf, shareOf} from '../simulation/statistics.js';
import {countsOf, runsIn} from '../simulation/tally.js';

export type ArenaFigures = {
	readonly draws: number | null;
	/** This and the median are of decided battles. */
	readonly firstStrikerWins: number | null;
	readonly medianRounds: number | null;
};

const FIRST_STRIKER_WINS = 0;
const SECOND_STRIKER_WINS = 1;
const DRAW = 2;
const DECIDED = [FIRST_STRIKER_WINS, SECOND_STRIKER_WINS];

export const arenaExperiment: Experiment<ArenaTypes, ArenaFigures> = {
	defaultRuns: 10_000,

	runsPerChunk: ({even}) => (even ? 10 : 1000),

	// A run is one battle of new players. No bot has a say in it, so the arena runs without prompts and events.
	run({players, even}, dice) {
		const arena = new Arena(...rollPlayers(players, even, dice), dice);
		deal(arena, even);
		while (!arena.isOver()) {
			arena.strike();
			arena.switchPlayer();
		}
		return {ending: endingOf(arena), measure: arena.getRound()};
	},

	conclude(tally) {
		const decided = countsOf(tally, DECIDED);
		const draws = shareOf('Draws', runsIn(tally, [DRAW]), runsIn(tally));
		const first = shareOf(
			'First striker wins, if decided',
			runsIn(tally, [FIRST_STRIKER_WINS]),
			runsIn(tally, DECIDED),
		);
		const rounds = medianOf('Median rounds, if decided', decided);
		return {
			draws: draws.value,
			firstStrikerWins: first.value,
			medianRounds: rounds.value,
			shares: [draws, first],
			averages: [rounds],
			histogram: histogramOf('Rounds in a decided battle', decided),
		};
	},
};

function endingOf(arena: Arena): number {
	const winner = arena.getWinner();
	if (!winner) return DRAW;
	return winner === arena.getFirstStriker() ? FIRST_STRIKER_WINS : SECOND_STRIKER_WINS;
}
