import {type ReactNode, useState} from 'react';
import {RULES} from '../../../domain/catalogue.js';
import {itemAt} from '../../../domain/lists.js';
import {type Feat, FEATS, featsDone} from '../../../domain/uprising/feats.js';
import type {Card} from '../../../narration/uprising/card.js';
import {followerCard, relicCard} from '../../../narration/uprising/entry-text.js';
import {foeCard} from '../../../narration/uprising/foe-text.js';
import {drawEntryPortrait, ENTRY_PORTRAIT_SIZE, type PicturedTable} from '../../../stage/uprising/portraits.js';
import {countedRuns} from '../../../storage/feats.js';
import {findingId} from '../../../storage/seen.js';
import {useNavigation} from '../../shell/navigation.js';
import {bold, type Part, quiet, type Row, spread, tint} from '../../text/row.js';
import {Album} from './album.js';
import type {TabProps} from './tab.js';

type Entry = {
	readonly table: PicturedTable;
	readonly id: string;
	readonly noun: string;
	readonly finding: string;
	readonly card: () => Card;
	/** The feat that brings it into the game, if it is not there from the start. */
	readonly feat: Feat | undefined;
};

const {content} = RULES.uprising.defaults;

const CARDS = {
	trade: (id: string): Card => followerCard(content, {trade: id}),
	relic: (id: string): Card => relicCard(content, id),
	foe: (id: string): Card => foeCard(content, {kind: id, power: 100}),
};

function entriesOf(table: PicturedTable, kind: keyof typeof CARDS, noun: string = kind): Entry[] {
	return Object.keys(content[table]).map(id => ({
		table,
		id,
		noun,
		finding: findingId(kind, id),
		card: () => CARDS[kind](id),
		feat: kind === 'foe' ? undefined : FEATS.find(({brings}) => brings.includes(id)),
	}));
}

const ENTRIES: readonly Entry[] = [
	...entriesOf('trades', 'trade'),
	...entriesOf('relics', 'relic'),
	...entriesOf('minions', 'foe', 'minion'),
	...entriesOf('elites', 'foe', 'elite'),
	...entriesOf('champions', 'foe', 'rival'),
	...entriesOf('clans', 'foe', 'clan'),
	...entriesOf('bosses', 'foe', 'boss'),
];

/** The Uprising's trades, relics and foes: those that have been found, and the feats that bring the rest. */
export function Collection(props: TabProps): ReactNode {
	const {store} = useNavigation();
	const [{seen, done}] = useState(() => ({seen: store.seen(), done: featsDone(countedRuns(store))}));
	const isFound = ({finding}: Entry): boolean => seen.has(finding);
	const awaited = ({feat}: Entry): Feat | undefined => (feat && !done.includes(feat) ? feat : undefined);
	const rowOf = (entry: Entry, width: number): Row => {
		const feat = awaited(entry);
		const name = isFound(entry) ? entry.card().title : feat ? tint('faint', `? ${feat.name}`) : quiet('?');
		return spread(name, feat ? tint('gold', 'feat') : quiet(entry.noun), width);
	};

	const entry = itemAt(ENTRIES, props.place);
	const known = isFound(entry);
	const feat = awaited(entry);
	const {title, lines} = entry.card();
	const facts: Part[] = [
		feat && tint('gold', `The feat ${feat.name} brings this ${entry.noun} into your runs. ${feat.goal}.`),
		...(known ? lines.map((line, place) => (place === 0 ? `${line}.` : quiet(`${line}.`))) : []),
		!known && !feat && quiet('Not found yet. The Uprising fills these pages.'),
	];
	return (
		<Album
			{...props}
			title={`Found ${ENTRIES.filter(isFound).length}/${ENTRIES.length}, feats ${done.length}/${FEATS.length}`}
			items={ENTRIES}
			rowOf={rowOf}
			picture={{
				least: ENTRY_PORTRAIT_SIZE,
				draw: (canvas, ambience) =>
					drawEntryPortrait(canvas, {content, table: entry.table, id: entry.id, known}, ambience),
			}}
			name={known && bold('strong', title)}
			facts={facts}
		/>
	);
}
