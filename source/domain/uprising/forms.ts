// A boss that falls comes back in another form, which the rules know only as a minion that it summons.

import {type Content, foeOf} from './entries.js';
import type {UprisingView} from './shapes.js';
import type {Effect} from './vocabulary.js';

export function effectsOfFall(content: Content, kind: string): Effect[] {
	return foeOf(content, kind).rules?.flatMap(rule => (rule.on === 'fell' ? rule.do : [])) ?? [];
}

/** What takes a foe's place when it falls. */
export function nextFormOf(content: Content, kind: string): string | undefined {
	return effectsOfFall(content, kind).find(effect => effect.verb === 'summon')?.minion;
}

export function isFirstForm({content, run}: UprisingView, kind: string): boolean {
	return kind === run.boss && nextFormOf(content, kind) !== undefined;
}

export function isSecondForm({content, run, fight}: UprisingView, kind: string | undefined): boolean {
	return fight?.kind === 'boss' && kind !== undefined && kind === nextFormOf(content, run.boss);
}

/** The boss as it was last seen. */
export function latestFormOf(view: UprisingView): string {
	const {content, run, fight} = view;
	const hasRisen = run.phase === 'won' || fight?.foes.some(({kind}) => isSecondForm(view, kind));
	return (hasRisen ? nextFormOf(content, run.boss) : undefined) ?? run.boss;
}
