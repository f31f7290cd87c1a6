import {
	BOSS_PHASE_IDS,
	BOSS_PHASES,
	describeHabit,
	FOE_IDS,
	type FoeId,
	FOES,
} from '../../domain/campaign/content/foes.js';
import {MOVES} from '../../domain/campaign/content/moves.js';
import {RELICS} from '../../domain/campaign/content/relics.js';
import {CHAMPIONS, RIVAL_CLANS} from '../../domain/campaign/content/rivals.js';
import {chapterOf} from '../../domain/campaign/run.js';
import type {CampaignView, Reward} from '../../domain/campaign/shapes.js';
import {formatNumber, listed} from '../../domain/words.js';

type Rivals = {
	readonly champion: (typeof CHAMPIONS)[keyof typeof CHAMPIONS];
	readonly clan: (typeof RIVAL_CLANS)[keyof typeof RIVAL_CLANS];
};

/** Those of the present act, with their lines. */
export function rivalsIn(view: CampaignView): Rivals {
	const {champion, clan} = chapterOf(view).rival;
	return {champion: CHAMPIONS[champion], clan: RIVAL_CLANS[clan]};
}

/** As it stands inside a sentence: `the Eclair`, `the Crust`. */
export function theFoe(kind: FoeId): string {
	return `the ${FOES[kind].name.replace(/^The /, '')}`;
}

/** What a form of the boss says as it appears. Minions have nothing to say. */
export function lineOfFoe(kind: FoeId): string | undefined {
	const phase = BOSS_PHASE_IDS.find(id => id === kind);
	return phase && BOSS_PHASES[phase].line;
}

export function rewardInWords({gold, relic}: Reward): string {
	return listed([
		...(gold > 0 || !relic ? [`${formatNumber(gold)} gold`] : []),
		...(relic ? [`the ${RELICS[relic].name}`] : []),
	]);
}

/** A choice by the id that takes it, and a sentence for each fact. */
export function entry(id: string, ...facts: readonly (string | false | undefined)[]): string {
	return `  ${id}: ${facts.flatMap(fact => (fact ? fact.replace(/\.?$/, '.') : [])).join(' ')}`;
}

export function bestiaryInWords(met: readonly FoeId[]): string[] {
	const entries = met.map(kind => `  ${FOES[kind].name}: ${describeHabit(kind)}. Moves: ${movesInWords(kind)}.`);
	return [`Bestiary: ${met.length} of ${FOE_IDS.length} met.`, ...entries];
}

export function movesInWords(kind: FoeId): string {
	return FOES[kind].moves.map(move => MOVES[move].label.toLowerCase()).join(', ');
}
