import {EVEN} from '../../../analysis/campaign/advice.js';
import type {CampOdds, Outlook} from '../../../analysis/campaign/camp-odds.js';
import {SHORT_LABELS} from '../../../domain/arena/abilities.js';
import {HANDLING_THRESHOLD, WEAPONS} from '../../../domain/arena/weapons.js';
import {canBuy, describeOffer, isFighter, nameOfOffer, replacedBy} from '../../../domain/campaign/offers.js';
import {required} from '../../../domain/campaign/run.js';
import type {CampaignView, Offer} from '../../../domain/campaign/shapes.js';
import {fromTo} from '../../../domain/words.js';
import {type Change, changesBetween, shortfallInWords} from '../../../narration/campaign/advice.js';
import {percent} from '../../../narration/chance.js';
import {PAINTS} from '../../../stage/kit/palette.js';
import type {MenuItem} from '../../parts/menu.js';
import {hope} from '../../text/chance.js';
import {bold, joined, type Part, quiet, type Row, row, tint} from '../../text/row.js';
import {choiceItems} from '../choices.js';
import type {ChoiceMenu, MenuContext} from '../presenter.js';

/** What the narrowest menu has for a relic's name and effect, beside its worth and its price. */
const RELIC_ROOM = 55;
const PRICE_WIDTH = 4;

/** Everything on the stall stays in its place, whether or not it can be bought, so the cursor never jumps. */
export function campMenu(context: MenuContext<'campaign'>): ChoiceMenu {
	const {view, odds} = context;
	const {offers, bought} = required(view.camp);
	const outlook = odds?.kind === 'camp' ? odds : undefined;
	const stall = offers.map(offer => ({
		...offerItem(offer, view, outlook),
		pick: () => canBuy(view, offer) && context.controls.choose(offer.id),
	}));
	const choices = choiceItems(context);
	const latest = offers.find(offer => offer.id === bought.at(-1));
	const idle: MenuItem = {id: 'undo', label: 'Undo', shade: 'faint', hotkey: ' ', pick: () => undefined};
	const undo = {
		...(choices.find(({id}) => id === 'undo') ?? idle),
		detail: latest && quiet(` ${nameOfOffer(latest)}`),
		note: quiet(latest ? `Gives you back ${latest.price} gold` : 'You have bought nothing yet'),
	};
	const leave = choices
		.filter(({id}) => id === 'leave')
		.map(item => ({...item, hotkey: '0', note: quiet('Unspent gold is kept')}));
	return {
		title: `What do you buy? ${view.gold} gold`,
		aside: outlook && chancesRow(outlook.now),
		items: [...stall, undo, ...leave],
	};
}

function chancesRow({duel, war, boss}: Outlook): Row {
	const chances = Object.entries({duel, war, boss}).map(
		([id, chance]) => chance !== null && row(quiet(`${id} `), hope(chance)),
	);
	return row(quiet('you win: '), joined(chances));
}

function offerItem(offer: Offer, view: CampaignView, odds: CampOdds | undefined): Omit<MenuItem, 'pick'> {
	const affordable = canBuy(view, offer);
	const price = offer.soldOut
		? tint('faint', offer.kind === 'recruit' ? 'full' : 'sold')
		: tint(affordable ? 'gold' : 'quiet', `${offer.price}g`.padStart(PRICE_WIDTH));
	const {change, note} = worthOf(offer, view, odds);
	return {
		id: offer.id,
		label: nameOfOffer(offer).padEnd(nameWidthOf(offer, required(view.camp).offers)),
		shade: affordable ? (offer.kind === 'relic' ? PAINTS.C : 'plain') : 'quiet',
		detail: quiet(` ${briefOf(offer)}`),
		aside: row(change, price),
		note,
	};
}

/** Names make a column, which a relic leaves if its effect would be cut. */
function nameWidthOf(offer: Offer, offers: readonly Offer[]): number {
	const widest = Math.max(...offers.map(other => nameOfOffer(other).length));
	if (offer.kind !== 'relic') return widest;
	const relics = offers.filter(({kind}) => kind === 'relic');
	return Math.min(widest, ...relics.map(relic => RELIC_ROOM - briefOf(relic).length));
}

/** A weapon's handling is left to its note. */
function briefOf(offer: Offer): string {
	if (offer.kind !== 'weapon') return describeOffer(offer);
	const {damage, swings, needs} = WEAPONS[offer.weapon];
	const handling = needs ? `, needs ${SHORT_LABELS[needs]} ${HANDLING_THRESHOLD + 1}` : '';
	return `${fromTo(damage)} damage${swings > 1 ? ', twice' : ''}${handling}`;
}

/** `change` stands beside the offer, and `note` under the menu while the offer is highlighted. */
type Worth = {readonly change?: Part; readonly note: Part};

/** Beside the gear that is best bought together. */
const MARK = tint('gold', '◆ ');

/** What an offer does to the odds by itself, or else as one of several. */
function worthOf(offer: Offer, view: CampaignView, odds: CampOdds | undefined): Worth {
	const purpose = quiet(purposeOf(offer, view));
	const after = odds?.offers[offer.id];
	if (!odds || !after) return {note: purpose};
	const changes = changesBetween(odds.now, after);
	const main = (isFighter(offer) ? changes.find(({id}) => id === 'war') : undefined) ?? changes[0];
	const {ids, duel, price} = odds.outfit;
	if (ids.length > 1 && ids.includes(offer.id)) {
		return {
			change: row(MARK, main && main.to > main.from ? changeRow(main) : row(quiet('buy all ◆: duel '), hope(duel))),
			note: row(MARK, `These ${ids.length} are best together: duel ${percent(duel)} for ${price} gold`),
		};
	}
	const shortfall = isFighter(offer) ? shortfallInWords(odds) : undefined;
	const others = changes.filter(change => change !== main).map(changeRow);
	return {
		change: main ? changeRow(main) : quiet(shortfall && odds.now.war < EVEN ? 'war needs several' : 'same odds'),
		note:
			shortfall ??
			joined([
				main?.id === 'fights' ? quiet('Your knight should win that many more fights in the next raid') : purpose,
				...others,
			]),
	};
}

function purposeOf(offer: Offer, {champion}: CampaignView): string {
	switch (offer.kind) {
		case 'recruit':
			return isFighter(offer) ? 'Fights in every war from now on' : 'Stays out of the fighting, and feeds your knight';
		case 'gear': {
			if (offer.gear.kind === 'potion') return 'For your champion, in this duel only';
			const old = replacedBy(offer.gear, champion);
			return old && !offer.soldOut
				? `Replaces your champion's ${old.name}`
				: 'For your champion, for the rest of the run';
		}
		case 'weapon':
			return WEAPONS[offer.weapon].needs ? `Damage ${describeOffer(offer)}` : "Replaces your champion's weapon";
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
