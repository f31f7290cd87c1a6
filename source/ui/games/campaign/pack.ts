import {CLAN_NAME} from '../../../domain/campaign/armies.js';
import {describeKnight, KNIGHTS} from '../../../domain/campaign/content/knights.js';
import {RIVAL_CLANS} from '../../../domain/campaign/content/rivals.js';
import type {CampaignView} from '../../../domain/campaign/shapes.js';
import {type Palette, sideColour} from '../../../stage/kit/palette.js';
import {bold, type Part, quiet, type Row, row} from '../../text/row.js';
import {wrap} from '../../text/wrap.js';
import {playerSheet} from '../arena/fighter-rows.js';
import {hostRow, rosterRow} from './forces.js';
import {relicRow} from './knight-rows.js';

/** All that the player owns, and all that is known of the rivals still to come. */
export function packRows(view: CampaignView, width: number, palette: Palette): Row[] {
	const [ours, theirs] = [sideColour(palette, 0), sideColour(palette, 1)];
	const rivals = view.acts.flatMap(({rival, war}, place) => {
		const {name, style} = RIVAL_CLANS[rival.clan];
		const clan = [row(bold(theirs, name), quiet(` (act ${place + 1}). ${style}.`)), hostRow(rival, width)];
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
