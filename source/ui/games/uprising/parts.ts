// The names of things, coloured by what they are, and readable in full by pointing at them.

import type {Content} from '../../../domain/uprising/entries.js';
import {scaleOf, tradeOf, unitOf} from '../../../domain/uprising/queries.js';
import type {Follower, Run, Troop, UprisingView} from '../../../domain/uprising/shapes.js';
import type {Family, Rarity} from '../../../domain/uprising/vocabulary.js';
import {counted} from '../../../domain/words.js';
import type {Card} from '../../../narration/uprising/card.js';
import {followerCard, relicCard, relicText} from '../../../narration/uprising/entry-text.js';
import {statusCard} from '../../../narration/uprising/status-text.js';
import {PAINTS} from '../../../stage/kit/palette.js';
import {joined, marked, type Part, quiet, type Row, type Shade, shortened, tint, unbroken} from '../../text/row.js';

export const FOE_SHADE: Shade = PAINTS.P;
export const RELIC_SHADE: Shade = PAINTS.C;
export const COMMA = quiet(', ');

export const FAMILY_SHADES: Readonly<Record<Family, Shade>> = {
	archer: PAINTS.G,
	barbarian: PAINTS.O,
	civilian: PAINTS.M,
};
export const RARITY_SHADES: Readonly<Record<Rarity, Shade>> = {common: 'quiet', uncommon: PAINTS.B, rare: PAINTS.V};

/** A pack's long name must leave room for the number. */
const WIDEST_STATUS = 14;

const STATUS_SHADES: Readonly<Record<string, Shade>> = {
	shield: PAINTS.B,
	stored: PAINTS.C,
	fury: PAINTS.R,
	thorns: PAINTS.G,
	armour: PAINTS.S,
	burn: PAINTS.O,
	chill: PAINTS.W,
	crack: PAINTS.T,
};

export function readable(part: Part, card: () => Card): Row {
	return marked(part, {tooltip: card});
}

export function nameOfTroop({run}: UprisingView, {follower}: Troop): string {
	if (follower === null) return 'Champion';
	// Whoever is lost has left the clan, but not yet the field. One who was never called is the latest to have left.
	const {clan, story} = run;
	return (clan.find(({id}) => id === follower) ?? story.service[follower] ?? story.departed.at(-1))?.name ?? '';
}

export function statusShade(id: string): Shade {
	return STATUS_SHADES[id] ?? PAINTS.V;
}

export function statusesOf(view: UprisingView, who: number): Row {
	const stacks = view.fight ? Object.entries(unitOf(view.fight, who).statuses) : [];
	const parts = stacks.map(
		([id, number]) =>
			number > 0 &&
			readable(
				unbroken(tint(statusShade(id), `${shortened(view.content.statuses[id]?.name ?? id, WIDEST_STATUS)} ${number}`)),
				() => statusCard(view, who, id),
			),
	);
	return joined(parts, COMMA);
}

/** With no commas and with names cut short, for when that is the only way to show every number. */
export function crammed(statuses: Row): Row {
	return statuses.map(piece => ({
		...piece,
		text: piece.text === ', ' ? ' ' : piece.text.replace(/(?<=^\p{L}{3}).*(?= \d+$)/u, ''),
	}));
}

/** A star for each promotion, and an arrow for eagerness. */
export function marksOf({rank, eager}: Pick<Follower, 'rank' | 'eager'>): string {
	return `${'★'.repeat(rank)}${eager > 0 ? `↑${eager}` : ''}`;
}

export function tradeWithRank(content: Content, follower: Pick<Follower, 'trade' | 'rank' | 'eager'>): string {
	return tradeOf(content, follower).name + marksOf(follower);
}

export function shadeOf(content: Content, follower: Pick<Follower, 'trade'>): Shade {
	return FAMILY_SHADES[tradeOf(content, follower).family];
}

/** The clan's trades, the most promoted first, and those who are alike counted together. */
export function tradesOf({content, run}: UprisingView): Row[] {
	const ranked = run.clan.toSorted((one, other) => other.rank - one.rank);
	const labels = ranked.map(follower => tradeWithRank(content, follower));
	return ranked.flatMap((follower, place) => {
		const label = tradeWithRank(content, follower);
		const number = labels.filter(other => other === label).length;
		const text = tint(shadeOf(content, follower), number > 1 ? `${label} ×${number}` : label);
		return labels.indexOf(label) === place ? [readable(text, () => followerCard(content, follower))] : [];
	});
}

export function relicNames({content, run, fight}: UprisingView): Row[] {
	const nameOf = ({id, growth}: Run['relics'][number]): Row =>
		readable(tint(RELIC_SHADE, content.relics[id]?.name ?? id), () => relicCard(content, id, growth, scaleOf(fight)));
	return run.relics.map(nameOf);
}

export function relicCount({content, run: {relics}}: UprisingView): Row {
	if (relics.length === 0) return [];
	return readable(tint(RELIC_SHADE, counted(relics.length, 'relic')), () => ({
		title: 'Your relics',
		lines: relics.map(({id, growth}) => `${content.relics[id]?.name ?? id}. ${relicText(content, id, growth)}`),
	}));
}
