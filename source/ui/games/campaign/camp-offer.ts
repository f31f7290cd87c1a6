import type {CampOdds, Outlook} from '../../../analysis/campaign/camp-odds.js';
import {SHORT_LABELS} from '../../../domain/arena/abilities.js';
import {HANDLING_THRESHOLD, WEAPONS} from '../../../domain/arena/weapons.js';
import {canBuy, describeOffer, nameOfOffer} from '../../../domain/campaign/offers.js';
import {required} from '../../../domain/campaign/run.js';
import type {CampaignView, Offer as Ware} from '../../../domain/campaign/shapes.js';
import {fromTo} from '../../../domain/words.js';
import {PAINTS} from '../../../stage/kit/palette.js';
import type {MenuItem} from '../../parts/menu.js';
import {hope} from '../../text/chance.js';
import {joined, quiet, type Row, row, tint} from '../../text/row.js';
import {choiceItems} from '../choices.js';
import type {Asking, ChoiceMenu} from '../presenter.js';
import {worthOf} from './worth.js';

/** What the narrowest menu has for a relic's name and effect, beside its worth and its price. */
const RELIC_ROOM = 55;
const PRICE_WIDTH = 4;

/** Everything on the stall stays in its place, whether or not it can be bought, so the cursor never jumps. */
export function campOffer(asking: Asking<'campaign'>): ChoiceMenu {
	const {view, odds} = asking;
	const {offers, bought} = required(view.camp);
	const outlook = odds?.kind === 'camp' ? odds : undefined;
	const wares = offers.map(ware => ({
		...wareItem(ware, view, outlook),
		pick: () => canBuy(view, ware) && asking.controls.choose(ware.id),
	}));
	const choices = choiceItems(asking);
	const latest = offers.find(ware => ware.id === bought.at(-1));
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
		items: [...wares, undo, ...leave],
	};
}

function chancesRow({duel, war, boss}: Outlook): Row {
	const chances = Object.entries({duel, war, boss}).map(
		([id, chance]) => chance !== null && row(quiet(`${id} `), hope(chance)),
	);
	return row(quiet('you win: '), joined(chances));
}

function wareItem(ware: Ware, view: CampaignView, odds: CampOdds | undefined): Omit<MenuItem, 'pick'> {
	const affordable = canBuy(view, ware);
	const price = ware.soldOut
		? tint('faint', ware.kind === 'recruit' ? 'full' : 'sold')
		: tint(affordable ? 'gold' : 'quiet', `${ware.price}g`.padStart(PRICE_WIDTH));
	const {change, note} = worthOf(ware, view, odds);
	return {
		id: ware.id,
		label: nameOfOffer(ware).padEnd(nameWidthOf(ware, required(view.camp).offers)),
		shade: affordable ? (ware.kind === 'relic' ? PAINTS.C : 'plain') : 'quiet',
		detail: quiet(` ${briefOf(ware)}`),
		aside: row(change, price),
		note,
	};
}

/** Names make a column, which a relic leaves if its effect would be cut. */
function nameWidthOf(ware: Ware, offers: readonly Ware[]): number {
	const widest = Math.max(...offers.map(other => nameOfOffer(other).length));
	if (ware.kind !== 'relic') return widest;
	const relics = offers.filter(({kind}) => kind === 'relic');
	return Math.min(widest, ...relics.map(relic => RELIC_ROOM - briefOf(relic).length));
}

/** A weapon's handling is left to its note. */
function briefOf(ware: Ware): string {
	if (ware.kind !== 'weapon') return describeOffer(ware);
	const {damage, swings, needs} = WEAPONS[ware.weapon];
	const handling = needs ? `, needs ${SHORT_LABELS[needs]} ${HANDLING_THRESHOLD + 1}` : '';
	return `${fromTo(damage)} damage${swings > 1 ? ', twice' : ''}${handling}`;
}
