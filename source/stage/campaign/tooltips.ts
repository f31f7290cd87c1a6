// What the mouse reads off the campaign's stage and panels.

import {describeHabit, FOES} from '../../domain/campaign/content/foes.js';
import {describeFighting, KNIGHTS} from '../../domain/campaign/content/knights.js';
import {MOVES} from '../../domain/campaign/content/moves.js';
import {describeRelic, type RelicId, RELICS} from '../../domain/campaign/content/relics.js';
import {describeOffer, nameOfOffer} from '../../domain/campaign/offers.js';
import type {CampaignView, Door, Foe, Intent, Offer} from '../../domain/campaign/shapes.js';
import {capitalised} from '../../domain/words.js';
import {movesInWords} from '../../narration/campaign/phrases.js';
import {healthInWords} from '../../narration/campaign/status.js';
import {type Line, line, toned} from '../../narration/line.js';
import type {Target, Tooltip} from '../kit/target.js';

export function relicTooltip(relic: RelicId): Tooltip {
	return {title: RELICS[relic].name, lines: [describeRelic(relic)]};
}

export function relicsTooltip(relics: readonly RelicId[]): Tooltip {
	return {title: 'Your relics', lines: relics.map(relicLine)};
}

export function knightTooltip({knight, relics}: CampaignView): Tooltip {
	const lines = [capitalised(healthInWords(knight)), ...describeFighting(knight.id), ...relics.map(relicLine)];
	return {title: KNIGHTS[knight.id].name, lines};
}

export function storedTooltip(stored: number): Tooltip {
	return {title: 'Stored power', lines: [line`Your next Strike deals ${toned('good', stored)} more`]};
}

export function foeTooltip({kind, level, health}: Pick<Foe, 'kind' | 'level' | 'health'>): Tooltip {
	const numbers = line`Level ${toned('strong', level)}, with ${toned('strong', health)} health`;
	return {
		title: FOES[kind].name,
		lines: [numbers, describeHabit(kind), line`${toned('quiet', 'Moves:')} ${movesInWords(kind)}`],
	};
}

export function intentTooltip({move, amount}: Intent): Tooltip {
	return {title: 'Its next move', lines: [MOVES[move].describe(amount)]};
}

export function doorTooltip(door: Door): Tooltip {
	const {title, lines} = foeTooltip(door);
	const {gold, relic} = door.reward;
	return {title, lines: [...lines, relic ? relicLine(relic) : line`Pays ${toned('gold', `${gold} gold`)}`]};
}

export function offerTarget(offer: Offer): Target {
	const price = offer.soldOut ? toned('quiet', 'No more to be had') : toned('gold', `${offer.price} gold`);
	return {
		choice: offer.id,
		tooltip: () => ({title: nameOfOffer(offer), lines: [capitalised(describeOffer(offer)), [price]]}),
	};
}

function relicLine(relic: RelicId): Line {
	return line`${toned('gold', RELICS[relic].name)}: ${describeRelic(relic)}`;
}
