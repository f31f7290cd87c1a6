import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {type GameName, MAIN_GAMES, RULES} from '../../domain/catalogue.js';
import {dailySeed} from '../../domain/seed.js';
import {NARRATORS} from '../../narration/narrators.js';
import {gameInWords} from '../../narration/parting.js';
import {drawTitle, TITLE_SIZE} from '../../stage/title/scene.js';
import {keepsScores, type Summary} from '../../storage/store.js';
import {PAGE} from '../../terminal/text.js';
import {useActions} from '../input/use-keys.js';
import type {DialogQuestion} from '../parts/dialog.js';
import {Menu, type MenuItem} from '../parts/menu.js';
import {CHOOSING, Page} from '../parts/page.js';
import {FRAME} from '../parts/panel.js';
import {Rows} from '../parts/rows.js';
import {Stage} from '../parts/stage.js';
import {useDialogs} from '../parts/use-dialog.js';
import {Help} from '../play/readers.js';
import {useCovered, useSettings, useSize} from '../shell/contexts.js';
import {type Navigation, useNavigation} from '../shell/navigation.js';
import {centred, quiet} from '../text/row.js';
import {hex} from '../theme.js';
import {ROWS_UNDER_TITLE_ART} from '../title-layer.js';
import {SettingsDialog} from './settings.js';

const MENU_WIDTH = 30;

export function TitleScreen(): ReactNode {
	const navigation = useNavigation();
	const {store, go, resume, quit} = navigation;
	const {columns, rows} = useSize();
	const {keys} = useSettings();
	const {dialog, ask, open, close} = useDialogs();
	const hidden = useCovered() || dialog !== undefined;
	const [saves] = useState(() => store.saves());
	const [highlighted, setHighlighted] = useState<string>();
	const help = (): void =>
		open(<Help game={MAIN_GAMES.find(game => game === highlighted) ?? 'uprising'} onClose={close} />);
	useActions({quit: !dialog && quit, help: !dialog && help});

	const [latest, older] = saves;
	const proceed = (game: GameName) => (): void => (older ? ask(savesQuestion(saves, navigation)) : resume(game));
	const items: readonly (MenuItem & {readonly caption: string})[] = [
		...(latest ? [{id: 'continue', label: 'Continue', caption: gameInWords(latest), pick: proceed(latest.game)}] : []),
		// A newcomer meets one campaign. The first is reached from the Uprising's set-up.
		...MAIN_GAMES.filter(game => game !== 'campaign').map(game => ({
			id: game,
			label: RULES[game].title,
			caption: NARRATORS[game].tagline,
			pick: () => go({screen: 'set-up', game}),
		})),
		{
			id: 'daily',
			label: 'Daily game',
			caption: 'One seed for everyone, and one ranked try',
			pick: () => ask(dailyQuestion(navigation)),
		},
		{
			id: 'records',
			label: 'Hall of fame',
			caption: 'Best scores, past games and their replays',
			pick: () => go({screen: 'records'}),
		},
		{
			id: 'settings',
			label: 'Settings',
			caption: 'Speed, motion, colours and keys',
			pick: () => open(<SettingsDialog onClose={close} />),
		},
		{id: 'quit', label: 'Quit', caption: 'The cupcakes will wait', pick: quit},
	];
	const {caption} = items.find(item => item.id === highlighted) ?? items[0] ?? {};
	const artRows = rows - ROWS_UNDER_TITLE_ART;
	const menuRows = items.length + FRAME.rows;
	return (
		<Page
			hints={[...CHOOSING, [keys.help, 'help'], [keys.quit, 'quit']]}
			dialog={dialog}
			backdrop={<Stage width={columns} height={artRows} least={() => TITLE_SIZE} draw={drawTitle} />}
		>
			<Box height={artRows} justifyContent="center" alignItems="flex-end">
				<Box backgroundColor={hex(PAGE)} display={hidden ? 'none' : 'flex'}>
					<Menu
						title=""
						items={items}
						width={MENU_WIDTH}
						height={menuRows}
						numbered={false}
						onHighlight={setHighlighted}
					/>
				</Box>
			</Box>
			<Rows rows={[hidden ? [] : centred(caption, columns)]} width={columns} />
		</Page>
	);
}

function savesQuestion(saves: readonly Summary[], {resume}: Navigation): DialogQuestion {
	const items = saves.map(save => ({id: save.game, label: gameInWords(save), pick: () => resume(save.game)}));
	return {title: 'Continue', items, low: true};
}

function dailyQuestion({store, play}: Navigation): DialogQuestion {
	const seed = dailySeed(new Date().toISOString());
	const items = MAIN_GAMES.filter(game => keepsScores(game)).map(game => ({
		id: game,
		label: RULES[game].title,
		aside: quiet(store.hasTriedDaily(game) ? 'tried, so unranked' : 'not tried yet'),
		pick: () => play({setup: {game, seed, options: RULES[game].defaults}, origin: 'daily'}),
	}));
	const text = [`Everyone plays the seed ${seed} until midnight UTC. Only your first attempt ranks.`];
	return {title: 'Daily game', text, items, width: 50, low: true};
}
