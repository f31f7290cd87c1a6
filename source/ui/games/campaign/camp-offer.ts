import type {CampOdds, Outlook} from '../../../analysis/campaign/camp-odds.js';
import {canBuy, describeOffer, isFighter, nameOfOffer} from '../../../domain/campaign/offers.js';
import {present} from '../../../domain/campaign/run.js';
import type {CampaignView, Offer as Ware} from '../../../domain/campaign/shapes.js';
import {outfitInWords, shortfallInWords} from '../../../narration/campaign/advice.js';
import {percent} from '../../../narration/chance.js';
import type {MenuItem} from '../../parts/menu.js';
import {hope} from '../../text/chance.js';
import {bold, joined, type Part, quiet, type Row, row, tint} from '../../text/row.js';
import {choiceItems} from '../choices.js';
import type {Asking, Offer} from '../presenter.js';

/** Beside the gear that is best bought together. */
const MARK = tint('gold', '◆ ');
const EVEN = 0.5;
const CHANCES = ['duel', 'war', 'boss'] as const;
/** Of the fights that the knight would last in the next raid. */
const LEAST_FIGHTS_SHOWN = 0.05;

/** Everything on the stall stays in its place, whether or not it can be bought, so the cursor never jumps. */
export function campOffer(asking: Asking<'campaign'>): Offer {
	const {view, odds} = asking;
	const {offers, bought} = present(view.camp);
	const outlook = odds?.kind === 'camp' ? odds : undefined;
	const width = Math.max(...offers.map(ware => nameOfOffer(ware).length));
	const wares = offers.map(ware => ({
		...wareItem(ware, view, outlook, width),
		pick: () => canBuy(view, ware) && asking.controls.choose(ware.id),
	}));
	const choices = choiceItems(asking);
	const latest = offers.find(ware => ware.id === bought.at(-1));
	const idle: MenuItem = {id: 'undo', label: 'Undo', shade: 'faint', hotkey: ' ', pick: () => undefined};
	const undo = {...(choices.find(({id}) => id === 'undo') ?? idle), detail: latest && quiet(` ${nameOfOffer(latest)}`)};
	const leave = choices
		.filter(({id}) => id === 'leave')
		.map(item => ({...item, hotkey: '0', note: quiet('Unspent gold is kept')}));
	const now =
		outlook && row(quiet('duel '), hope(outlook.now.duel), quiet(' · war '), hope(outlook.now.war, {sampled: true}));
	return {title: `What do you buy? ${view.gold} gold`, aside: now, items: [...wares, undo, ...leave]};
}

function wareItem(ware: Ware, view: CampaignView, odds: CampOdds | undefined, width: number): Omit<MenuItem, 'pick'> {
	const affordable = canBuy(view, ware);
	const price = ware.soldOut
		? tint('faint', 'out'.padStart(4))
		: tint(affordable ? 'gold' : 'quiet', `${ware.price}g`.padStart(4));
	const {aside, note = describeOffer(ware)} = odds ? worthOf(ware, view, odds) : {};
	return {
		id: ware.id,
		label: nameOfOffer(ware).padEnd(width),
		shade: affordable ? 'plain' : 'quiet',
		detail: row(price, quiet(` ${describeOffer(ware)}`)),
		aside,
		note,
	};
}

/** What an offer does to the odds by itself, or else as one of several. */
function worthOf(ware: Ware, view: CampaignView, odds: CampOdds): {readonly aside?: Part; readonly note?: Part} {
	const after = odds.offers[ware.id];
	if (!after) return {};
	const changes = changesBetween(odds.now, after);
	const main = (isFighter(ware) ? changes.find(({id}) => id === 'war') : undefined) ?? changes[0];
	const others = changes.filter(change => change !== main).map(change => change.words);
	const outfit = odds.outfit.ids.includes(ware.id) ? outfitInWords(odds, view) : undefined;
	const shortfall = isFighter(ware) ? shortfallInWords(odds) : undefined;
	const inRaid = main?.id === 'fights' && quiet('the next raid lasts longer');
	const together = outfit
		? row(quiet('together '), hope(odds.outfit.duel))
		: quiet(shortfall && odds.now.war < EVEN ? 'war needs more' : 'same odds');
	return {
		aside: row(outfit !== undefined && MARK, main?.words ?? together),
		note: (outfit && row(MARK, outfit)) ?? shortfall ?? joined([describeOffer(ware), ...others, inRaid]),
	};
}

function changesBetween(now: Outlook, after: Outlook): {readonly id: string; readonly words: Row}[] {
	const chances = CHANCES.flatMap(id => {
		const [from, to] = [now[id], after[id]];
		if (from === null || to === null || percent(from) === percent(to)) return [];
		// Nothing on sale weakens the knight, so a fall in this sampled chance is only noise.
		if (id === 'boss' && to < from) return [];
		return {id, words: row(quiet(`${id} ${percent(from)} → `), bold(to > from ? 'good' : 'bad', percent(to)))};
	});
	const more = (after.fights ?? 0) - (now.fights ?? 0);
	const fights = {id: 'fights', words: row(bold('good', `+${more.toFixed(1)}`), quiet(' fights'))};
	return more >= LEAST_FIGHTS_SHOWN ? [...chances, fights] : chances;
}
