// Clans and champions, the player's or a rival's, in a row each.

import {abilitiesIn} from '../../../domain/arena/gear.js';
import type {PlayerState} from '../../../domain/arena/shapes.js';
import {CLAN_NAME} from '../../../domain/campaign/armies.js';
import {describeKnight, KNIGHTS} from '../../../domain/campaign/content/knights.js';
import {RECRUIT_IDS} from '../../../domain/campaign/content/recruits.js';
import {RIVAL_CLANS} from '../../../domain/campaign/content/rivals.js';
import type {CampaignView, Rival, Roster} from '../../../domain/campaign/shapes.js';
import {counted} from '../../../domain/words.js';
import {type Palette, sideColour} from '../../../stage/kit/palette.js';
import {bold, firstFitting, type Part, quiet, type Row, row} from '../../text/row.js';
import {wrap} from '../../text/wrap.js';
import {abilityRow, playerSheet} from '../arena/fighter-rows.js';
import {relicRow} from './knight-rows.js';

export function rivalClanRow({archers, barbarians, unscouted}: Rival, width: number): Row {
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

/** All that the player owns, and all that is known of the rivals still to come. */
export function packRows(view: CampaignView, width: number, palette: Palette): Row[] {
	const [ours, theirs] = [sideColour(palette, 0), sideColour(palette, 1)];
	const rivals = view.acts.flatMap(({rival, war}, place) => {
		const {name, style} = RIVAL_CLANS[rival.clan];
		const clan = [row(bold(theirs, name), quiet(` (act ${place + 1}). ${style}.`)), rivalClanRow(rival, width)];
		return war ? [] : ['', ...clan, ...playerSheet(rival.player, theirs)];
	});
	const parts: Part[] = [
		bold(ours, KNIGHTS[view.knight.id].name),
		...describeKnight(view.knight.id),
		...view.relics.map(relic => relicRow(relic, true)),
		'',
		bold(ours, CLAN_NAME),
		rosterRow(view.roster),
		'',
		...playerSheet(view.champion, ours),
		...rivals,
	];
	return parts.flatMap(part => wrap(part, width, '    '));
}
