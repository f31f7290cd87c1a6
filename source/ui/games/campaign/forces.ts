// Clans and champions, the player's or a rival's, in a row each.

import {abilitiesIn} from '../../../domain/arena/gear.js';
import type {PlayerState} from '../../../domain/arena/shapes.js';
import {RECRUIT_IDS} from '../../../domain/campaign/content/recruits.js';
import type {Rival, Roster} from '../../../domain/campaign/shapes.js';
import {counted} from '../../../domain/words.js';
import {firstFitting, quiet, type Row, row} from '../../text/row.js';
import {abilityRow} from '../arena/fighter-rows.js';

export function hostRow({archers, barbarians, unscouted}: Rival, width: number): Row {
	const known = [archers > 0 && counted(archers, 'archer'), barbarians > 0 && counted(barbarians, 'barbarian')];
	return firstFitting(
		width,
		quiet([...known, `${unscouted} unscouted`].filter(Boolean).join(', ')),
		quiet(`${archers + barbarians} seen, ${unscouted} unscouted`),
	);
}

export function rosterRow(roster: Roster): Row {
	return row(quiet(RECRUIT_IDS.map(recruit => counted(roster[recruit], recruit)).join(', ')));
}

/** As the first round of a duel will find them. */
export function openingAbilities(player: PlayerState): Row {
	return abilityRow(abilitiesIn(player, 1), player.basic);
}

export function armedName({name, weapon}: PlayerState, width: number): Row {
	return firstFitting(width, row(name, quiet(` · ${weapon}`)), name);
}
