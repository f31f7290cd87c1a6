// The run as a row of stops, and how each has gone.

import type {CampaignView, Chapter} from '../../domain/campaign/shapes.js';

export type RouteTone = 'good' | 'warning' | 'bad';
export type Stop = {readonly step: CampaignView['step']; readonly verdict?: RouteTone};

/** The stops of one act. */
export const STEPS = ['raid', 'camp', 'duel', 'war'] as const;

const VERDICTS = {
	home: 'good',
	cleared: 'good',
	won: 'good',
	fled: 'warning',
	drawn: 'warning',
	fallen: 'bad',
	lost: 'bad',
} as const;

export function stopsOf({acts}: CampaignView): Stop[] {
	return [...acts.flatMap(chapter => STEPS.map(step => ({step, verdict: verdictOf(chapter, step)}))), {step: 'boss'}];
}

/** The place of the present stop among `stopsOf`. */
export function stopReached({acts, act, step}: CampaignView): number {
	return step === 'boss' ? STEPS.length * acts.length : STEPS.length * (act - 1) + STEPS.indexOf(step);
}

function verdictOf(chapter: Chapter, step: (typeof STEPS)[number]): RouteTone | undefined {
	if (step === 'camp') return undefined;
	const outcome = step === 'raid' ? chapter.raid?.ending : chapter[step];
	return outcome ? VERDICTS[outcome] : undefined;
}
