import {describeHabit, FOE_IDS, type FoeId, FOES} from '../../domain/campaign/content/foes.js';
import {MOVES} from '../../domain/campaign/content/moves.js';

export function bestiaryInWords(met: readonly FoeId[]): string[] {
	const entries = met.map(kind => {
		const {name, moves} = FOES[kind];
		return `  ${name}: ${describeHabit(kind)}. Moves: ${moves.map(move => MOVES[move].label.toLowerCase()).join(', ')}.`;
	});
	return [`Bestiary: ${met.length} of ${FOE_IDS.length} met.`, ...entries];
}
