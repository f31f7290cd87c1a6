import type {ReactNode} from 'react';
import type {CampOdds, Outlook} from '../../../analysis/campaign/camp-odds.js';
import {abilitiesWith} from '../../../domain/arena/gear.js';
import {RIVAL_CLANS} from '../../../domain/campaign/content/rivals.js';
import {canBuy, describeOffer, nameOfOffer} from '../../../domain/campaign/offers.js';
import {chapterOf, present} from '../../../domain/campaign/run.js';
import type {CampaignView, Offer as Ware} from '../../../domain/campaign/shapes.js';
import {percent} from '../../../narration/chance.js';
import type {MenuItem} from '../../parts/menu.js';
import type {Extent} from '../../parts/panel.js';
import {Rows} from '../../parts/rows.js';
import {hope} from '../../text/chance.js';
import {bold, firstFitting, joined, quiet, type Row, row, tint} from '../../text/row.js';
import {abilityRow} from '../arena/fighter-rows.js';
import {choiceItems} from '../choices.js';
import type {Asking, Offer, Sight} from '../presenter.js';
import {hostRow, rosterRow} from './rivals.js';

const FIGURES: readonly {
	readonly id: keyof Outlook;
	readonly name: string;
	readonly text: (value: number) => string;
}[] = [
	{id: 'duel', name: 'duel', text: value => percent(value)},
	{id: 'war', name: 'war', text: value => percent(value, {sampled: true})},
	{id: 'fights', name: 'fights', text: value => value.toFixed(1)},
	{id: 'boss', name: 'boss', text: value => percent(value, {sampled: true})},
];

/** Who goes into the coming duel and war. With one row, there is room only for the player's side. */
export function CampRows({view, width, height}: Sight<'campaign'> & Extent): ReactNode {
	const {champion, roster} = view;
	const {rival} = chapterOf(view);
	const abilities = (player: typeof champion): Row =>
		abilityRow(abilitiesWith(player.basic, player.gear, 1), player.basic);
	const ours = joined([rosterRow(roster), abilities(champion)], '  ');
	const named = (name: string, part: Row): Row => row(bold('strong', name), ' ', part);
	const rows = [
		firstFitting(
			width - 2,
			joined([rosterRow(roster), named(champion.name, abilities(champion)), quiet(champion.weapon)], '   '),
			ours,
		),
		firstFitting(
			width - 2,
			joined(
				[
					named(RIVAL_CLANS[rival.clan].name, hostRow(rival, width)),
					named(rival.player.name, abilities(rival.player)),
					quiet(rival.player.weapon),
				],
				'   ',
			),
			joined([row(quiet('Against '), hostRow(rival, width / 3)), abilities(rival.player)], '  '),
		),
	];
	return <Rows rows={rows.map(line => row(' ', line))} width={width} height={height} />;
}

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
	return {title: 'What do you buy?', aside: now, items: [...wares, undo, ...leave]};
}

function wareItem(ware: Ware, view: CampaignView, odds: CampOdds | undefined, width: number): Omit<MenuItem, 'pick'> {
	const affordable = canBuy(view, ware);
	const after = odds?.offers[ware.id];
	const changes = odds && after ? changesBetween(odds.now, after) : [];
	const price = ware.soldOut
		? tint('faint', ' sold')
		: tint(affordable ? 'gold' : 'quiet', `${ware.price} ●`.padStart(5));
	const lack = !affordable && !ware.soldOut && tint('warning', `${ware.price - view.gold} gold short`);
	const main = ware.kind === 'recruit' && ware.recruit !== 'civilian' ? 'war' : undefined;
	const first = changes.find(change => change.id === main) ?? changes[0];
	const unchanged = after && quiet('same odds');
	const rest = changes.filter(change => change !== first).map(change => change.words);
	return {
		id: ware.id,
		label: nameOfOffer(ware).padEnd(width),
		shade: affordable ? 'plain' : 'quiet',
		detail: row(price, quiet(`  ${describeOffer(ware)}`)),
		aside: first?.words ?? unchanged,
		note: joined([lack, describeOffer(ware), ...rest]),
	};
}

function changesBetween(now: Outlook, after: Outlook): {readonly id: string; readonly words: Row}[] {
	return FIGURES.flatMap(({id, name, text}) => {
		const [from, to] = [now[id], after[id]];
		if (from === null || to === null || text(from) === text(to)) return [];
		return {id, words: row(quiet(`${name} ${text(from)} → `), bold(to > from ? 'good' : 'bad', text(to)))};
	});
}
