import type {Circumstances} from './content/perks.js';
import type {RelicId} from './content/relics.js';
import {type Kit, kitOf} from './kit.js';
import {required} from './run.js';
import type {CampaignView, Fight, Verb} from './shapes.js';
import {type Turn, turnOf} from './turn.js';

/** The share of the pouch that a fallen knight loses. */
export const FALL_PERCENT = 50;

/** `gold` is what the turn adds to the pouch, or with a fall takes from it. */
export type Preview = Turn & {readonly verb: Verb; readonly gold: number};

export function verbsOf({step, fight}: CampaignView): Verb[] {
	if (step === 'raid') return ['strike', 'guard', 'flee'];
	return fight?.rally ? ['strike', 'guard', 'rally'] : ['strike', 'guard'];
}

/** Exactly what a verb will do in the fight in view. */
export function preview(view: CampaignView, verb: Verb): Preview {
	const fight = required(view.fight);
	const kit = kitOf(view.knight.id, view.relics);
	const moment = {knight: view.knight, foe: fight.foe, intent: fight.intent};
	const turn = turnOf(kit, moment, verb, fight.rally);
	const gold = view.raid ? goldOf(turn, fight, view.raid.pouch, kit, moment) : 0;
	return {...turn, verb, gold};
}

export function lostByFalling(pouch: number): number {
	return Math.floor((pouch * FALL_PERCENT) / 100);
}

function goldOf({ending}: Turn, {reward, next}: Fight, pouch: number, kit: Kit, moment: Circumstances): number {
	if (ending === 'fallen') return 0 - lostByFalling(pouch);
	if (ending === 'fled') return Math.floor((reward.gold * kit.snatch(moment)) / 100);
	const isWon = (ending === 'slain' || ending === 'burst') && next.length === 0;
	return isWon ? reward.gold + kit.loot(moment) : 0;
}

/** The relics without which a verb would do something else, so that a screen can light them up. */
export function relicsAtWork(view: CampaignView, verb: Verb): RelicId[] {
	const outcomeWith = (relics: readonly RelicId[]): string => JSON.stringify(preview({...view, relics}, verb));
	const outcome = outcomeWith(view.relics);
	return view.relics.filter(relic => outcomeWith(view.relics.filter(other => other !== relic)) !== outcome);
}
