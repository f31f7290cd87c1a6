// The first campaign's champions and clans, each now with a rule of its own.

import {CHAMPIONS as FIRST_CHAMPIONS, RIVAL_CLANS as FIRST_CLANS} from '../../campaign/content/rivals.js';
import type {RivalChampion, RivalClan, Table} from '../entries.js';
import type {Rule} from '../vocabulary.js';
import {attack, deal, give, heal, move, multiply, on, onlyIf} from './shorthand.js';

const CHARGE = move('Charge', attack());

function champion(id: keyof typeof FIRST_CHAMPIONS, rule: Rule): RivalChampion {
	const {abilities, ...rest} = FIRST_CHAMPIONS[id];
	const [strength, constitution, dexterity, charisma] = abilities;
	const moves = [move('Swing', attack())];
	return {...rest, abilities: {strength, constitution, dexterity, charisma}, moves, rules: [rule]};
}

export const CHAMPIONS: Table<RivalChampion> = {
	brute: champion('brute', onlyIf('attacking', {every: 3}, multiply(2))),
	dancer: champion('dancer', onlyIf('taking', {every: 2}, multiply(0.5))),
	wall: champion('wall', on('turnStart', give('shield', 5))),
	twins: champion('twins', onlyIf('turnEnd', {every: 2}, give('fury', 1))),
	dandy: champion('dandy', on('turnEnd', {verb: 'scare', amount: 1})),
	brawler: champion('brawler', on('struck', deal(2))),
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
	archers: clan('archers', [[8, 2], [12, 3], [14, 5]], {
		moves: [CHARGE, move('Volley', attack(), deal(4, {times: 2, to: 'back'}))],
		rules: [onlyIf('called', {family: 'civilian'}, deal(2, {to: 'back'}))],
	}),
	barbarians: clan('barbarians', [[0, 6], [0, 10], [0, 13]], {
		moves: [CHARGE, move('Shield wall', give('shield', 8), give('stored', 5)), move('Stampede', attack(), deal(6, {to: 'back'}))],
		rules: [on('turnEnd', heal(3))],
	}),
	unknown: clan('unknown', [[4, 4], [6, 7], [8, 9]], {
		moves: [CHARGE, move('Ambush', deal(10, {to: 'back'})), move('Hot mince', attack(), give('burn', 2))],
		rules: [on('killed', give('fury', 2))],
	}),
};
