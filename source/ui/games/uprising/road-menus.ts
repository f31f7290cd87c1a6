// The menus of the stops on the road. Where a choice has a price, the cursor starts on something that has none.

import {itemAt} from '../../../domain/lists.js';
import {type Answer, idOfOffer, nameOfFollower} from '../../../domain/uprising/choices.js';
import {type Content, entryOf} from '../../../domain/uprising/entries.js';
import {bossFight} from '../../../domain/uprising/fight/line-up.js';
import {ovenHealing} from '../../../domain/uprising/game.js';
import {CANDLES, FEWEST_FOLLOWERS, HIGHEST_RANK, PRICES, RANK_BONUS} from '../../../domain/uprising/numbers.js';
import {doorOf} from '../../../domain/uprising/queries.js';
import {shelvesOf} from '../../../domain/uprising/road/offers.js';
import type {Offer, PendingPick, UprisingView} from '../../../domain/uprising/shapes.js';
import type {Outcome} from '../../../domain/uprising/vocabulary.js';
import {capitalised, listed} from '../../../domain/words.js';
import {callNow, promotionOf, type Word} from '../../../narration/uprising/call-text.js';
import type {Card} from '../../../narration/uprising/card.js';
import {CALL_LIMITS, followerCard, relicCard, standingText} from '../../../narration/uprising/entry-text.js';
import {describeOutcomes} from '../../../narration/uprising/outcome-text.js';
import {plainerText, terserTexts, tersestText} from '../../../narration/uprising/terse-text.js';
import {widthOf} from '../../../terminal/glyphs.js';
import {bold, joined, type Part, quiet, type Row, row, tint} from '../../text/row.js';
import {choiceItems} from '../choices.js';
import type {ChoiceMenu} from '../presenter.js';
import {confirmed} from './confirm.js';
import {addedByDifficulty} from './difficulty-lines.js';
import {menuWidth} from './layout.js';
import {cellsOver, pricePart} from './offer-rows.js';
import {marksOf, nameOfTroop, readable, shadeOf, tradeWithRank} from './parts.js';
import {rulesOfRival, trialsAhead} from './road-blocks.js';
import {
	CAMP_HEALS,
	ifOffered,
	inColumns,
	LOOKING,
	lookItem,
	offerItems,
	passItems,
	type RoadContext,
	type RoadItem,
} from './road-items.js';

/** After those of the largest stall, and the same at every camp. */
const SERVICE_KEYS = {promote: '8', dismiss: '9'};
const SERVICES = {
	promote: `Its call gains ${100 * RANK_BONUS}% of its first numbers`,
	dismiss: 'The others step forward more often',
} as const;

export function ovenMenu(context: RoadContext): ChoiceMenu {
	const {run} = context.view;
	const healed = ovenHealing(run);
	const rest =
		healed > 0 ? `Heal ${healed}, to ${run.health + healed} of ${run.maxHealth}` : 'You have no wounds to heal';
	const items = choiceItems(context).map(item => ({
		...item,
		hotkey: undefined,
		detail: item.id === 'rest' ? rest : SERVICES.promote,
		note: quiet(item.id === 'rest' ? CAMP_HEALS : 'You choose whom next'),
	}));
	return {title: 'An oven: choose one', items: inColumns([...items, lookItem(context)], context), ...LOOKING};
}

export function eventMenu(context: RoadContext): ChoiceMenu {
	const {content, run} = context.view;
	const door = doorOf(run);
	const options = door?.kind === 'event' ? entryOf(content.events, door.event).options : [];
	const items = options.map(({label, do: outcomes}, place) =>
		ifOffered(context, {
			id: `option-${place + 1}`,
			label,
			detail: describeOutcomes(outcomes, content),
			note: joined([
				run.candles >= CANDLES && outcomes.some(({verb}) => verb === 'relight') && tint('warning', 'No candle is out'),
				namedIn(content, outcomes),
			]),
		}),
	);
	return {
		title: `What do you do? ${run.gold} gold`,
		items: inColumns([...items, ...passItems(context), lookItem(context)], context),
		runsOn: true,
		...LOOKING,
	};
}

/** What a follower or relic does, if a bargain names one. */
function namedIn(content: Content, outcomes: readonly Outcome[]): Part {
	const cards = cardsOf(content, outcomes);
	const limits = cards.some(({lines}) => lines.includes(CALL_LIMITS)) ? [CALL_LIMITS] : [];
	const told = [...cards.map(({title, lines}) => `${title}: ${lines[0] ?? ''}`), ...limits];
	return told.length > 0 && joined(told.map(quiet));
}

export function cardsOf(content: Content, outcomes: readonly Outcome[]): Card[] {
	return outcomes.flatMap(outcome => {
		if (outcome.verb === 'recruit') return followerCard(content, outcome);
		return outcome.verb === 'find' ? relicCard(content, outcome.relic) : [];
	});
}

export function offerMenu(context: RoadContext, offers: readonly Offer[]): ChoiceMenu {
	const kind = offers[0]?.kind ?? 'follower';
	const why =
		kind === 'follower' ? 'A small clan sees its best followers more often' : 'You cannot come back to this offer';
	const items = [...offerItems(context, offers), ...passItems(context, quiet(why))];
	const isFree = offers.every(({price}) => price === 0);
	return {
		id: offers.map(idOfOffer).join(),
		title: offers.length > 1 ? `Take one ${kind}, or none` : `Take this ${kind}?`,
		items: inColumns(isFree ? items : [...items, lookItem(context)], context),
		runsOn: true,
		...(isFree ? {keyed: true} : LOOKING),
	};
}

export function campMenu(context: RoadContext): ChoiceMenu {
	const {run} = context.view;
	const services = (['promote', 'dismiss'] as const).map(deed => ({
		...ifOffered(context, {id: deed, label: `${capitalised(deed)} a follower`, detail: SERVICES[deed]}),
		hotkey: SERVICE_KEYS[deed],
		aside: run.served.includes(deed) ? tint('faint', 'done') : pricePart(context.view, PRICES[deed]),
	}));
	// A small screen's panels have room for this act's rivals alone, so the notes of the last two items tell the rest.
	const leave = choiceItems(context)
		.filter(({id}) => id === 'leave')
		.map(item => ({
			...item,
			hotkey: '0',
			detail: quiet('Unspent gold is kept'),
			note: addedAhead(context.view),
			sharing: {},
		}));
	const stall = offerItems(context, run.stall);
	const wares = shelvesOf(run.stall).map((offer, place) =>
		offer ? itemAt(stall, run.stall.indexOf(offer)) : ifOffered(context, {id: `sold-${place}`, label: 'Sold'}),
	);
	const boss =
		run.stage === 'camp' &&
		row(quiet('Boss: '), joined(rulesOfRival(context.view, bossFight(context.view)).map(plainerText)));
	const items = [
		...wares,
		...services,
		...leave,
		{...lookItem(context), note: boss, sharing: {label: 'or think it over'}},
	];
	return {
		...LOOKING,
		id: `camp ${run.stall.length}`,
		series: 'camp',
		title: `What do you buy? ${run.gold} gold`,
		aside: quiet(`Knight ${run.health}/${run.maxHealth} · clan of ${run.clan.length}`),
		items: inColumns(items, context),
		runsOn: true,
		noteRows: 1,
	};
}

/** What the difficulty adds to the rule of the next rival. */
function addedAhead(view: UprisingView): Part {
	const [next] = trialsAhead(view);
	const added = next ? addedByDifficulty(view, next.fight, tersestText) : [];
	return added.length > 0 && row(quiet(`Difficulty ${view.run.difficulty}, for the foe: `), added);
}

export function followerMenu(
	context: RoadContext,
	answers: readonly Answer[],
	{kind: deed, price}: Exclude<PendingPick, {kind: 'offers'}>,
): ChoiceMenu {
	const {content, run} = context.view;
	const width = menuWidth(context.view, context.columns);
	const followers = choiceItems(context).flatMap((item, place): (RoadItem & {trade: string})[] => {
		const means = answers[place]?.means;
		if (means?.kind !== 'follower') return [];
		const {follower} = means;
		// Eagerness passes, and would make the least used look the strongest.
		const shown = {...follower, eager: 0};
		const now = callNow(context.view, shown);
		const next = {...shown, rank: follower.rank + Number(deed === 'promote')};
		const name = nameOfFollower(content, follower);
		const warning = {title: `Dismiss ${name}?`, text: `${now}. ${follower.name} will not come back.`, stay: 'Keep'};
		const texts = deed === 'promote' ? promotionOf(context.view, follower).map(improvement) : terserTexts(now);
		const [detail, ...terser] = texts.map(text => readable(text, () => followerCard(content, next)));
		return [
			{
				...item,
				label: name + marksOf(shown),
				trade: tradeWithRank(content, shown),
				shade: shadeOf(content, follower),
				detail,
				terser,
				note: quiet(standingText(content, next)),
				pick: deed === 'dismiss' ? confirmed(context, {...item, label: 'Dismiss'}, warning) : item.pick,
			},
		];
	});
	const widest = ' '.repeat(Math.max(0, ...followers.map(({label}) => widthOf(label))));
	const hasNames = followers.every(
		({detail, terser}) => cellsOver(widest, terser?.at(-1) ?? detail, undefined, width) >= 0,
	);
	const rows = followers.map(({trade, ...item}) => (hasNames ? item : {...item, label: trade}));
	return {
		...LOOKING,
		id: `${deed} ${run.picks.length}`,
		title: `Whom do you ${deed}?`,
		aside: joined([
			followers.length < run.clan.length && deed === 'promote' && quiet(`${'★'.repeat(HIGHEST_RANK)} is the most`),
			price > 0 && tint('gold', `${price} gold`),
		]),
		items: inColumns([lookItem(context), ...rows, ...passItems(context)], context),
	};
}

/** Such as `Deal 5→8 to all`. */
function improvement(words: readonly Word[]): Row {
	return joined(
		words.map(({text, was}) => (was === undefined ? text : row(quiet(`${was}→`), bold('good', text)))),
		' ',
	);
}

export function onwardMenu(context: RoadContext): ChoiceMenu {
	const items = choiceItems(context, () => ({hotkey: undefined, note: aftermathOf(context.view)}));
	return {
		title: 'Onward',
		items: [...items, {...lookItem(context), detail: undefined, note: quiet('Your relics, knight and difficulty')}],
	};
}

function aftermathOf(view: UprisingView): Part {
	const {run, fight} = view;
	if (fight?.outcome === 'won') {
		if (fight.kind !== 'war') return 'The way is clear.';
		const gone = fight.armies[0].filter(({follower}) => follower !== null && !run.clan.some(({id}) => id === follower));
		const names = listed(gone.map(troop => nameOfTroop(view, troop)));
		return row(
			gone.length > 0 &&
				tint('bad', `${names} fell while leading, and ${gone.length > 1 ? 'are' : 'is'} lost for good. `),
			'Those who led and still stand are promoted, up to a star for each act.',
		);
	}
	// The smallest clan loses nobody, so its latest loss may be an old one.
	const lost = fight?.kind !== 'duel' && run.clan.length > FEWEST_FOLLOWERS ? run.story.departed.at(-1) : undefined;
	const stayed = lost ? ` ${lost.name} stays behind to cover the retreat.` : '';
	return row(
		tint('bad', `A candle goes out, which leaves ${run.candles}.${stayed}`),
		fight?.kind === 'duel' && run.picks.length > 0 && ' The crowd throws you a consolation prize.',
	);
}
