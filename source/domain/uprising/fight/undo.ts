// Calls can be taken back until they have shown the player something new, so a combination can be tried out.

import type {Draft} from '../draft.js';

/** Before a call. A search never goes back. */
export function markForUndo(draft: Draft): void {
	if (draft.isSilent) return;
	const {undo, ...fight} = draft.battle;
	const {maxHealth, gold, clan, relics, potions} = draft.run;
	draft.battle.undo = undo ?? {fight, run: {maxHealth, gold, clan, relics, potions}};
}

export function undoCalls(draft: Draft): void {
	const {undo} = draft.battle;
	if (!undo) return;
	Object.assign(draft.run, undo.run);
	draft.fight = {...undo.fight, undo: null};
	// It carries all that it restores: after a save, no comparison can tell which parts were the same objects.
	draft.emit({type: 'undone', run: undo.run, fight: {...draft.battle}});
}
