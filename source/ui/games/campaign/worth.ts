// What an offer at camp is good for.

import {EVEN} from '../../../analysis/campaign/advice.js';
import type {CampOdds} from '../../../analysis/campaign/camp-odds.js';
import {WEAPONS} from '../../../domain/arena/weapons.js';
import {describeOffer, isFighter, replacedBy} from '../../../domain/campaign/offers.js';
import type {CampaignView, Offer as Ware} from '../../../domain/campaign/shapes.js';
import {shortfallInWords} from '../../../narration/campaign/advice.js';
import {type Change, changesBetween} from '../../../narration/campaign/changes.js';
import {percent} from '../../../narration/chance.js';
import {hope} from '../../text/chance.js';
import {bold, joined, type Part, quiet, type Row, row, tint} from '../../text/row.js';

/** `change` stands beside the offer, and `note` under the menu while the offer is highlighted. */
type Worth = {readonly change?: Part; readonly note: Part};

/** Beside the gear that is best bought together. */
const MARK = tint('gold', '◆ ');

/** What an offer does to the odds by itself, or else as one of several. */
export function worthOf(ware: Ware, view: CampaignView, odds: CampOdds | undefined): Worth {
	const purpose = quiet(purposeOf(ware, view));
	const after = odds?.offers[ware.id];
	if (!odds || !after) return {note: purpose};
	const changes = changesBetween(odds.now, after);
	const main = (isFighter(ware) ? changes.find(({id}) => id === 'war') : undefined) ?? changes[0];
	const {ids, duel, price} = odds.outfit;
	if (ids.length > 1 && ids.includes(ware.id)) {
		return {
			change: row(MARK, main && main.to > main.from ? changeRow(main) : row(quiet('buy all ◆: duel '), hope(duel))),
			note: row(MARK, `These ${ids.length} are best together: duel ${percent(duel)} for ${price} gold`),
		};
	}
	const shortfall = isFighter(ware) ? shortfallInWords(odds) : undefined;
	const others = changes.filter(change => change !== main).map(changeRow);
	return {
		change: main ? changeRow(main) : quiet(shortfall && odds.now.war < EVEN ? 'war needs several' : 'same odds'),
		note:
			shortfall ??
			joined([main?.id === 'fights' ? quiet('Your knight lasts longer in the next raid') : purpose, ...others]),
	};
}

function purposeOf(ware: Ware, {champion}: CampaignView): string {
	switch (ware.kind) {
		case 'recruit':
			return isFighter(ware) ? 'Fights in every war from now on' : 'Stays out of the fighting, and feeds your knight';
		case 'gear': {
			if (ware.gear.kind === 'potion') return 'For your champion, in this duel only';
			const old = replacedBy(ware.gear, champion);
			return old && !ware.soldOut
				? `Replaces your champion's ${old.name}`
				: 'For your champion, for the rest of the run';
		}
		case 'weapon':
			return WEAPONS[ware.weapon].needs ? `Damage ${describeOffer(ware)}` : "Replaces your champion's weapon";
		case 'relic':
			return 'For your knight, for the rest of the run';
	}
}

function changeRow({id, from, to}: Change): Row {
	if (id === 'fights') return row(bold('good', `+${(to - from).toFixed(1)}`), quiet(' fights'));
	// A relic's effect leaves no room for the chance as it is now.
	const start = quiet(id === 'boss' ? 'boss → ' : `${id} ${percent(from)} → `);
	return row(start, bold(to > from ? 'good' : 'bad', percent(to)));
}
