import type {Bout, Outcome, Tally} from '../../domain/arena/shapes.js';
import {counted} from '../../domain/words.js';

export function describeOutcome({players}: Bout, {winner, reason}: Outcome, rounds: number): string {
	if (winner !== null) return `${players[winner].name} wins in round ${rounds}!`;
	return reason === 'stalemate' ? 'A draw: neither can ever hurt the other.' : `A draw after ${rounds} rounds.`;
}

/** Such as `Ysolde 2, Tancred 1, 1 draw`. */
export function describeTally({players, draws}: Tally): string {
	const wins = players.map(player => `${player.name} ${player.wins}`);
	return [...wins, ...(draws > 0 ? [counted(draws, 'draw')] : [])].join(', ');
}
