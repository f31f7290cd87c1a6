// One turn of a fight, with no chance in it: the rules, the preview and the bots all ask this one function.

import {FOES} from './content/foes.js';
import {MOVES} from './content/moves.js';
import {type Circumstances, MOST_STORED} from './content/perks.js';
import type {Kit} from './kit.js';
import type {Verb} from './shapes.js';

export type Turn = {
	/** To the foe, by the verb. */
	readonly dealt: number;
	/** What is stored between the verb and the foe's move. */
	readonly held: number;
	/** Whether the foe gets to make its move. */
	readonly answered: boolean;
	/** Of the foe's move, by the knight. */
	readonly taken: number;
	readonly blocked: number;
	/** Health that each side gets back. */
	readonly healed: number;
	readonly foeHealed: number;
	// What the turn leaves.
	readonly health: number;
	readonly stored: number;
	readonly foeHealth: number;
	readonly rage: number;
	/** `burst` is a foe that exploded and was outlasted; `ran` is one that got away. Null if the fight goes on. */
	readonly ending: 'slain' | 'burst' | 'ran' | 'fled' | 'fallen' | null;
};

/** `rally` is what that verb would deal. */
export function turnOf(kit: Kit, moment: Circumstances, verb: Verb, rally: number): Turn {
	const {knight, foe, intent} = moment;
	const dealt = dealtBy(kit, moment, verb, rally);
	const spare = dealt - foe.health;
	const slain = spare >= 0;
	const answered = !slain && verb !== 'rally';
	const move = answered ? intent.move : 'wait';

	const threat = MOVES[move].hurts || (move === 'bristle' && verb === 'strike') ? intent.amount : 0;
	const taken = threat === 0 ? 0 : Math.max(1, threat - shieldOf(kit, moment, verb, threat));
	const blocked = threat - taken;
	const caught = verb === 'guard' ? Math.min(blocked, Math.ceil(threat / 2)) : 0;
	const healed = slain ? Math.min(knight.maxHealth - knight.health, cureOf(kit, moment, spare)) : 0;
	const health = Math.max(0, knight.health - taken) + healed;

	const carried = slain ? Math.min(spare, kit.carry(moment)) : 0;
	const held = Math.min(MOST_STORED, heldAfter(kit, moment, verb) + carried);
	const stored = move === 'soak' ? 0 : Math.min(MOST_STORED, held + caught * (1 + kit.echo(moment)));

	const mending = move === 'heal' ? intent.amount : move === 'drain' ? Math.floor(taken / 2) : 0;
	const foeHealed = Math.min(mending, foe.maxHealth + spare);
	const foeHealth = slain || move === 'explode' ? 0 : foeHealed - spare;
	const temper = verb === 'strike' ? (FOES[foe.kind].temper ?? 0) : 0;
	const rage = foe.rage + temper + (move === 'rise' ? intent.amount : 0);

	const ending = slain ? 'slain' : health === 0 ? 'fallen' : verb === 'flee' ? 'fled' : endingBy(move);
	return {dealt, held, answered, taken, blocked, healed, foeHealed, health, stored, foeHealth, rage, ending};
}

function dealtBy(kit: Kit, moment: Circumstances, verb: Verb, rally: number): number {
	if (verb === 'strike') return strikeOf(kit, moment);
	if (verb === 'guard') return kit.thorns(moment);
	return verb === 'rally' ? rally : 0;
}

function strikeOf(kit: Kit, moment: Circumstances): number {
	const {knight, foe, intent} = moment;
	const {armour = 0, limit} = FOES[foe.kind];
	const force = kit.damage + kit.strike(moment) + knight.stored - armour;
	const felt = intent.move === 'curl' ? Math.floor(force / 2) : force;
	const damage = Math.max(1, limit === undefined ? felt : Math.min(felt, limit));
	return foe.health - damage <= kit.finish(moment) ? Math.max(damage, foe.health) : damage;
}

function shieldOf(kit: Kit, moment: Circumstances, verb: Verb, threat: number): number {
	if (verb === 'strike') return kit.parry(moment);
	return verb === 'guard' && moment.intent.move !== 'pierce' ? Math.ceil(threat / 2) + kit.block(moment) : 0;
}

function heldAfter(kit: Kit, moment: Circumstances, verb: Verb): number {
	if (verb === 'strike') return kit.keep(moment);
	return moment.knight.stored + (verb === 'guard' ? kit.store(moment) : 0);
}

function cureOf(kit: Kit, moment: Circumstances, spare: number): number {
	return kit.heal(moment) + (spare === 0 ? kit.exact(moment) : 0);
}

function endingBy(move: Circumstances['intent']['move']): Turn['ending'] {
	if (move === 'explode') return 'burst';
	return move === 'run' ? 'ran' : null;
}
