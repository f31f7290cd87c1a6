import {describeHabit, FOE_IDS, type FoeId, FOES} from '../../domain/campaign/content/foes.js';
import {MOVES} from '../../domain/campaign/content/moves.js';

export function bestiaryInWords(met: readonly FoeId[]): string[] {
	const entries = met.map(kind => `  ${FOES[kind].name}: ${describeHabit(kind)}. Moves: ${movesInWords(kind)}.`);
	return [`Bestiary: ${met.length} of ${FOE_IDS.length} met.`, ...entries];
}

export function movesInWords(kind: FoeId): string {
	return FOES[kind].moves.map(move => MOVES[move].label.toLowerCase()).join(', ');
}
