// What an offer at camp is good for.

import type {CampOdds, Outlook} from '../../../analysis/campaign/camp-odds.js';
import {WEAPONS} from '../../../domain/arena/weapons.js';
import {describeOffer, isFighter} from '../../../domain/campaign/offers.js';
import type {CampaignView, Offer as Ware} from '../../../domain/campaign/shapes.js';
import {shortfallInWords} from '../../../narration/campaign/advice.js';
import {percent} from '../../../narration/chance.js';
import {hope} from '../../text/chance.js';
import {bold, joined, type Part, quiet, type Row, row, tint} from '../../text/row.js';

/** `change` stands beside the offer, and `note` under the menu while the offer is highlighted. */
type Worth = {readonly change?: Part; readonly note: Part};
type Change = {readonly id: string; readonly words: Row; readonly isGain: boolean};

/** Beside the gear that is best bought together. */
const MARK = tint('gold', '◆ ');
const EVEN = 0.5;
const CHANCES = ['duel', 'war', 'boss'] as const;
/** Of the fights that the knight would last in the next raid. */
const LEAST_FIGHTS_SHOWN = 0.05;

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
			change: row(MARK, main?.isGain ? main.words : row(quiet('together '), hope(duel))),
			note: row(MARK, `These ${ids.length} are best together: duel ${percent(duel)} for ${price} gold`),
		};
	}
	const shortfall = isFighter(ware) ? shortfallInWords(odds) : undefined;
	const others = changes.filter(change => change !== main).map(change => change.words);
	return {
		change: main?.words ?? quiet(shortfall && odds.now.war < EVEN ? 'war needs more' : 'same odds'),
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
			const {kind} = ware.gear;
			if (kind === 'potion') return 'For your champion, in this duel only';
			const old =
				kind === 'headgear' || kind === 'footwear' ? champion.gear.find(worn => worn.kind === kind) : undefined;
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

function changesBetween(now: Outlook, after: Outlook): Change[] {
	const chances = CHANCES.flatMap(id => {
		const [from, to] = [now[id], after[id]];
		if (from === null || to === null || percent(from) === percent(to)) return [];
		// Nothing on sale weakens the knight, so a fall in this sampled chance is only noise.
		if (id === 'boss' && to < from) return [];
		// A relic's effect leaves no room for the chance as it is now.
		const start = quiet(id === 'boss' ? 'boss → ' : `${id} ${percent(from)} → `);
		return {id, words: row(start, bold(to > from ? 'good' : 'bad', percent(to))), isGain: to > from};
	});
	const more = (after.fights ?? 0) - (now.fights ?? 0);
	const fights = {id: 'fights', words: row(bold('good', `+${more.toFixed(1)}`), quiet(' fights')), isGain: true};
	return more >= LEAST_FIGHTS_SHOWN ? [...chances, fights] : chances;
}
