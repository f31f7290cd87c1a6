// Who takes the field, and what an order does to them. The rules and the odds both ask here.

import {Archer, type Citizen} from '../clans/citizens.js';
import {citizensFromLetters, citizenState} from '../clans/roster.js';
import type {CitizenState, ClanState, ClanView} from '../clans/shapes.js';
import {itemAt, type Pair} from '../lists.js';
import {actOf} from './content/acts.js';
import {ORDER_IDS, type OrderId, ORDERS} from './content/commands.js';
import {RIVAL_CLANS} from './content/rivals.js';
import type {Chapter, Rival, Roster} from './shapes.js';

export const CLAN_NAME = 'Hearthguard';

/** How many fighters of each side sit out the war, after a duel that went this way. */
export function benchedAfter(duel: Chapter['duel'], act: number): Pair<number> {
	const {benched} = actOf(act);
	return [duel === 'lost' ? benched : 0, duel === 'won' ? benched : 0];
}

export function armyOf({archer, barbarian, civilian}: Roster, benched: number): ClanState {
	return mustered(CLAN_NAME, citizensOf(archer, barbarian, civilian), benched);
}

export function rivalArmyOf(rival: Rival, unscouted: readonly Citizen[], benched: number): ClanState {
	return mustered(
		RIVAL_CLANS[rival.clan].name,
		[...citizensOf(rival.archers, rival.barbarians, 0), ...unscouted],
		benched,
	);
}

function citizensOf(archers: number, barbarians: number, civilians: number): Citizen[] {
	return citizensFromLetters('B'.repeat(barbarians) + 'A'.repeat(archers) + 'C'.repeat(civilians));
}

/** The best sit out first, and one fighter always takes the field. */
function mustered(name: string, citizens: readonly Citizen[], benched: number): ClanState {
	const everyone = citizens.map(citizenState);
	const ofKind = (kind: CitizenState['kind']): CitizenState[] => everyone.filter(citizen => citizen.kind === kind);
	const fighters = [...ofKind('barbarian'), ...ofKind('archer')];
	return {name, citizens: [...fighters.slice(Math.min(benched, fighters.length - 1)), ...ofKind('civilian')]};
}

export function ordersFor(roster: Roster): OrderId[] {
	return ORDER_IDS.filter(order => (ORDERS[order].levy ?? 0) <= roster.civilian);
}

export function withOrder(field: ClanView, order: OrderId): ClanView {
	const {levy = 0, slack = 0} = ORDERS[order];
	const clan = itemAt(field.clans, 0);
	const firstCivilian = clan.citizens.findIndex(citizen => citizen.kind === 'civilian');
	const citizens = clan.citizens.map((citizen, place) => {
		if (citizen.kind !== 'civilian') return {...citizen, attack: Math.max(0, citizen.attack - slack)};
		return place < firstCivilian + levy ? citizenState(new Archer()) : citizen;
	});
	return {...field, clans: field.clans.with(0, {...clan, citizens})};
}
