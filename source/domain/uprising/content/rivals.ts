// The first campaign's champions and clans, each now with a rule of its own.

import {CHAMPIONS as FIRST_CHAMPIONS, RIVAL_CLANS as FIRST_CLANS} from '../../campaign/content/rivals.js';
import type {RivalChampion, RivalClan, Table} from '../entries.js';
import type {Rule} from '../vocabulary.js';
import {attack, deal, give, heal, move, multiply, on, onlyIf, per} from './shorthand.js';

/** A blow for your leader, which grows by the round, so that no war is safe to drag out. */
const SINGLE_OUT = deal(per('turn', 2, 3));
const RUN_THROUGH = deal(per('turn', 2, 3), {pierce: true});

function champion(id: keyof typeof FIRST_CHAMPIONS, hardiness: number, rule: Rule): RivalChampion {
	const {abilities, ...rest} = FIRST_CHAMPIONS[id];
	const [strength, constitution, dexterity, charisma] = abilities;
	const moves = [move('Swing', attack())];
	return {...rest, abilities: {strength, constitution, dexterity, charisma}, hardiness, moves, rules: [rule]};
}

export const CHAMPIONS: Table<RivalChampion> = {
	brute: champion('brute', 100, onlyIf('attacking', {every: 3}, multiply(2))),
	dancer: champion('dancer', 75, onlyIf('taking', {count: 'hits', atMost: 1}, multiply(0))),
	wall: champion('wall', 90, on('wounded', give('shield', per('amount', 0.5)))),
	twins: champion('twins', 75, onlyIf('called', {every: 2}, deal(3, {times: 2}))),
	dandy: champion('dandy', 110, on('guarded', give('fury', 3))),
	brawler: champion('brawler', 85, on('wounded', give('stored', per('amount', 0.15)))),
};

function clan(
	id: keyof typeof FIRST_CLANS,
	armies: readonly (readonly [archers: number, barbarians: number])[],
	own: Pick<RivalClan, 'moves' | 'rules'>,
): RivalClan {
	const {name, greeting, boast, lament} = FIRST_CLANS[id];
	return {
		name,
		greeting,
		boast,
		lament,
		armies: armies.map(([archers, barbarians]) => ({archers, barbarians})),
		...own,
	};
}

// prettier-ignore
export const CLANS: Table<RivalClan> = {
	archers: clan('archers', [[8, 2], [11, 3], [12, 4]], {
		moves: [move('Volley', SINGLE_OUT, deal(3, {times: 2, to: 'back'}), attack()), move('Take aim', RUN_THROUGH, attack())],
		rules: [onlyIf('called', {family: 'civilian'}, deal(2, {to: 'back'}))],
	}),
	barbarians: clan('barbarians', [[0, 6], [0, 9], [0, 11]], {
		moves: [move('Challenge', SINGLE_OUT, attack()), move('Shield wall', SINGLE_OUT, give('shield', 8), give('stored', 5)), move('Stampede', RUN_THROUGH, attack())],
		rules: [on('turnEnd', heal(3))],
	}),
	unknown: clan('unknown', [[4, 4], [6, 6], [7, 7]], {
		moves: [move('Skirmish', SINGLE_OUT, attack()), move('Ambush', RUN_THROUGH, RUN_THROUGH), move('Hot mince', SINGLE_OUT, attack(), give('burn', 2))],
		rules: [on('killed', give('fury', 2))],
	}),
};
