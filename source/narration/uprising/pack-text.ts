// What a pack does, in the words that the game will use for its entries.

import {type Content, entryOf, NOUNS} from '../../domain/uprising/entries.js';
import {type Edit, editsOf, type Pack, PACK_TABLES} from '../../domain/uprising/packs/format.js';
import {edited} from '../../domain/uprising/packs/merge.js';
import {counted, listed} from '../../domain/words.js';
import type {Card} from './card.js';
import {callText, knightCard, relicText} from './entry-text.js';
import {foeCard} from './foe-text.js';
import {describeOutcomes} from './outcome-text.js';
import {statusText} from './status-text.js';

export type EditCard = Card & Pick<Edit, 'deed' | 'table' | 'id'>;

/** Such as `Adds 2 trades and 1 relic; changes 1 knight`. */
export function packSummary(pack: Pack): string {
	const edits = editsOf(pack);
	const clauses = (['add', 'change', 'withdraw'] as const).flatMap(deed => {
		const counts = PACK_TABLES.flatMap(table => {
			const {length} = edits.filter(edit => edit.deed === deed && edit.table === table);
			return length > 0 ? counted(length, NOUNS[table], table) : [];
		});
		return counts.length > 0 ? `${deed}s ${listed(counts)}` : [];
	});
	return `It ${clauses.join('; ') || 'has no entries'}`;
}

export function editCards(builtIn: Content, pack: Pack): EditCard[] {
	const content = edited(builtIn, editsOf(pack));
	return editsOf(pack).map(({deed, table, id}) => {
		const old = builtIn[table][id]?.name;
		const kind = `${NOUNS[table]} ${id}`;
		if (deed === 'withdraw') return {deed, table, id, title: `${old ?? id} (${kind})`, lines: ['No longer dealt']};
		const instead = old === undefined ? [] : [`${deed === 'add' ? 'Replaces' : 'Changes'} the built-in ${old}`];
		const {name} = entryOf<{name: string}>(content[table], id);
		return {deed, table, id, title: `${name} (${kind})`, lines: [...linesOf(content, table, id), ...instead]};
	});
}

function linesOf(content: Content, table: Edit['table'], id: string): readonly string[] {
	const offered = (rarity: string | undefined): string =>
		rarity ? `offered as ${rarity}` : 'never offered, since it has no rarity';
	switch (table) {
		case 'trades': {
			const {family, rarity} = entryOf(content.trades, id);
			return [callText(content, {trade: id}), `${family === 'archer' ? 'An' : 'A'} ${family}, ${offered(rarity)}`];
		}
		case 'relics':
			return [relicText(content, id), `A relic, ${offered(entryOf(content.relics, id).rarity)}`];
		case 'statuses':
			return [statusText(content, id)];
		case 'knights':
			return knightCard(content, id).lines;
		case 'events': {
			const {text, options} = entryOf(content.events, id);
			return [text, ...options.map(option => `${option.label}: ${describeOutcomes(option.do, content)}`)];
		}
		default: {
			const foe = entryOf<{health: number; act?: number}>(content[table], id);
			const met =
				table === 'bosses'
					? 'at the end of a run'
					: foe.act
						? `in act ${foe.act}`
						: 'only if summoned, since it has no act';
			return [`${foe.health} health; met ${met}`, ...foeCard(content, {kind: id, power: 100}).lines];
		}
	}
}
