import {type ReactNode, useState} from 'react';
import {GAME_NAMES, type GameName} from '../../../domain/catalogue.js';
import type {Recording} from '../../../domain/recording.js';
import {capitalised} from '../../../domain/words.js';
import {gameInWords} from '../../../narration/parting.js';
import {keepsScores, type Summary} from '../../../storage/store.js';
import {respond, useKeys} from '../../input/use-keys.js';
import type {DialogQuestion} from '../../parts/dialog.js';
import {Page, PAGE_ROWS} from '../../parts/page.js';
import {Rows} from '../../parts/rows.js';
import {useDialogs} from '../../parts/use-dialog.js';
import {useSize} from '../../shell/contexts.js';
import {type Navigation, type Route, useNavigation} from '../../shell/navigation.js';
import {bold, firstFitting, joined, marked, quiet, type Row, row} from '../../text/row.js';
import {Bestiary} from './bestiary.js';
import {Collection} from './collection.js';
import {HallOfFame, PastGames} from './game-lists.js';
import type {TabProps} from './tab.js';
import {Totals} from './totals.js';

type Tab = {readonly id: string; readonly label: string; readonly show: (props: TabProps) => ReactNode};

const TABS: readonly Tab[] = [
	...GAME_NAMES.filter(game => keepsScores(game)).map(game => ({
		id: game,
		label: capitalised(game),
		show: (props: TabProps) => <HallOfFame key={game} game={game} {...props} />,
	})),
	{id: 'history', label: 'Past games', show: props => <PastGames {...props} />},
	{id: 'totals', label: 'Totals', show: props => <Totals {...props} />},
	{id: 'collection', label: 'Collection', show: props => <Collection {...props} />},
	{id: 'bestiary', label: 'Bestiary', show: props => <Bestiary {...props} />},
];

export function RecordsScreen(start: {readonly tab?: string; readonly place?: number}): ReactNode {
	const navigation = useNavigation();
	const {columns, rows} = useSize();
	const {dialog, ask} = useDialogs();
	const [{tab, place}, setCursor] = useState({
		tab: Math.max(
			0,
			TABS.findIndex(({id}) => id === start.tab),
		),
		place: start.place ?? 0,
	});
	const turn = (by: number) => (): void => setCursor({tab: (tab + by + TABS.length) % TABS.length, place: 0});
	const back = (): void => navigation.go({screen: 'title'});
	useKeys((action, {choice}) => {
		const clicked = TABS.findIndex(({id}) => id === choice);
		if (clicked !== -1) setCursor({tab: clicked, place: 0});
		return (
			clicked !== -1 || (!dialog && respond({left: turn(-1), right: turn(1), back, quit: navigation.quit}, action))
		);
	});

	const here: Route = {screen: 'records', tab: TABS[tab]?.id, place};
	const tabRow = (pad: string): Row => {
		const labels = TABS.map(({id, label}, at) =>
			marked(at === tab ? bold('key', `[${pad}${label}${pad}]`) : quiet(` ${pad}${label}${pad} `), {choice: id}),
		);
		return row(' ', joined(labels, ' '));
	};
	return (
		<Page
			heading={{left: bold('gold', 'HALL OF FAME')}}
			hints={[
				['←→', 'other lists'],
				['esc', 'back'],
			]}
			dialog={dialog}
		>
			<Rows rows={[firstFitting(columns, tabRow(' '), tabRow(''))]} width={columns} />
			{TABS[tab]?.show({
				width: columns,
				height: rows - PAGE_ROWS - 1,
				place,
				onMove: to => setCursor({tab, place: to}),
				onPick: past => ask(pastGameQuestion(past, navigation, here)),
			})}
		</Page>
	);
}

function pastGameQuestion<Name extends GameName>(
	past: Summary<Name>,
	navigation: Navigation,
	back: Route,
): DialogQuestion {
	const {store, go, play, tell} = navigation;
	const {seed, time} = past;
	const withReplay = (act: (recording: Recording) => void) => (): void => {
		const replay = store.replayOf(past);
		if (replay.ok) act(replay.recording);
		else tell(replay.problem);
	};
	return {
		title: `${time.slice(0, 'YYYY-MM-DDThh:mm'.length).replace('T', ' ')} UTC`,
		text: [gameInWords(past), row(quiet('Seed: '), seed)],
		items: [
			{id: 'watch', label: 'Watch the replay', pick: withReplay(recording => go({screen: 'replay', recording, back}))},
			{
				id: 'play',
				label: 'Play this seed',
				pick: withReplay(({game, options}) => play({setup: {game, seed, options}, origin: 'given'})),
			},
		],
	};
}
