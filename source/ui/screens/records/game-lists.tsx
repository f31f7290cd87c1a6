import {type ReactNode, useState} from 'react';
import {type GameName, mainGameOf, RULES} from '../../../domain/catalogue.js';
import {capitalised, dateOf, formatNumber} from '../../../domain/words.js';
import {NARRATORS} from '../../../narration/narrators.js';
import type {Ranked, Summary} from '../../../storage/store.js';
import {PRESENTERS} from '../../games/presenters.js';
import {List} from '../../parts/list.js';
import {FRAME} from '../../parts/panel.js';
import {useNavigation} from '../../shell/navigation.js';
import {bold, fit, type Part, quiet, type Row, row, spread, tint} from '../../text/row.js';
import {Illustrated, sampleOf} from './illustrated.js';
import type {TabProps} from './tab.js';

const MEDALS = 3;
const SEED_WIDTH = 30;
/** In a wider row the eye would lose its way from the result to the date. */
const ROW_WIDTH = {withSeed: 100, most: 114};

export function HallOfFame({game, ...props}: TabProps & {readonly game: GameName}): ReactNode {
	const {store} = useNavigation();
	const [hall] = useState(() => store.hallOfFame(game));
	const rowOf = (ranked: Ranked, width: number): Row => {
		const shade = ranked.place <= MEDALS ? 'gold' : 'strong';
		const place = tint(
			ranked.place <= MEDALS ? 'gold' : 'quiet',
			`${ranked.place === 1 ? '★' : ''} ${ranked.place}`.padStart(4),
		);
		return gameRow(row(place, bold(shade, formatNumber(ranked.score).padStart(7)), ' '), ranked, width);
	};
	const empty = 'Nobody yet. Finish a game on a fresh seed, and the top place is yours.';
	const title = bold(PRESENTERS[game].colour, RULES[game].title);
	return <GameList {...props} game={game} title={title} items={hall} rowOf={rowOf} empty={empty} />;
}

export function PastGames(props: TabProps): ReactNode {
	const {store} = useNavigation();
	const [history] = useState(() => store.history());
	const rowOf = (past: Summary, width: number): Row =>
		gameRow(tint(PRESENTERS[past.game].colour, briefTitleOf(past.game).padEnd('campaign'.length)), past, width);
	return (
		<GameList
			{...props}
			game="clans"
			items={history}
			rowOf={rowOf}
			empty="No game is finished yet. Each one will be kept here, with its replay."
		/>
	);
}

function briefTitleOf(game: GameName): string {
	const main = mainGameOf(game);
	return capitalised(main === game ? game : `${main} vs`);
}

type GameListProps<Item> = TabProps & {
	/** Is pictured while the list is empty. */
	readonly game: GameName;
	readonly items: readonly Item[];
	readonly rowOf: (item: Item, width: number) => Row;
	readonly empty: string;
	readonly title?: Part;
};

/** Games under the opening scene of the highlighted one. */
function GameList<Item extends Summary>({game, height, ...list}: GameListProps<Item>): ReactNode {
	const {items, place, width} = list;
	return (
		<Illustrated
			setup={items[place] ?? sampleOf(game)}
			wanted={Math.max(1, items.length) + FRAME.rows}
			width={width}
			height={height}
		>
			{rows => <List {...list} offer="replay or seed" height={rows} />}
		</Illustrated>
	);
}

function gameRow<Name extends GameName>(
	lead: Part,
	{game, options, result, seed, time}: Summary<Name>,
	width: number,
): Row {
	// A narrow screen leaves the seed to the game's own dialog.
	const end = row(width >= ROW_WIDTH.withSeed && fit(quiet(seed), SEED_WIDTH), quiet(`  ${dateOf(time)}`));
	const packs = 'packs' in options && options.packs.length > 0 && tint('warning', ' with packs');
	return spread(row(lead, ' ', NARRATORS[game].summary(result), packs), end, Math.min(width, ROW_WIDTH.most));
}
