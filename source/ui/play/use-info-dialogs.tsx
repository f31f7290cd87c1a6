import type {GameName, ViewOf} from '../../domain/catalogue.js';
import type {Sheet} from '../games/presenter.js';
import {PRESENTERS} from '../games/presenters.js';
import {type Responses, useKeys} from '../input/use-keys.js';
import type {MenuItem} from '../parts/menu.js';
import type {Hint} from '../parts/page.js';
import type {Dialogs} from '../parts/use-dialog.js';
import {useSettings, useTerminal} from '../shell/contexts.js';
import type {Story} from './log.js';
import {Help, keyedSheets, SheetReader, WholeLog} from './readers.js';
import {useSpeedKeys} from './speed.js';

type SideDoors = {
	readonly responses: Responses;
	readonly hints: readonly (Hint | false)[];
	/** The same, for a player who has only arrows, digits, Enter and Esc. */
	readonly items: (onClose: () => void) => readonly MenuItem[];
	readonly showDetails: () => void;
};

/** What can be done at any moment without touching the game: speed, log, details and help. */
export function useInfoDialogs<Name extends GameName>(
	story: Story<Name>,
	{view, seed}: {readonly view: ViewOf<Name>; readonly seed: string},
	{dialog, open, close}: Dialogs,
): SideDoors {
	const {speed, keys} = useSettings();
	const speedKeys = useSpeedKeys();
	const {game} = story;
	const {details, sheets = []} = PRESENTERS[game];
	const pointer = useTerminal()?.pointer;
	const help = (onClose: () => void) => (): void => open(<Help game={game} seed={seed} onClose={onClose} />);
	const log = (onClose: () => void) => (): void => open(<WholeLog story={story} onClose={onClose} />);
	const show = (sheet: Sheet<ViewOf<Name>>, onClose: () => void) => (): void =>
		open(<SheetReader sheet={sheet} view={view} highlighted={pointer?.highlighted} onClose={onClose} />);
	const keyed = keyedSheets(game, keys);
	useKeys((_, {name}) => {
		const [, sheet] = (!dialog && keyed.find(([key]) => key === name)) || [];
		if (sheet) show(sheet, close)();
		return sheet !== undefined;
	}, 'guard');
	const speedHint: Hint = [`${keys.faster} ${keys.slower}`, speed === 'normal' ? 'speed' : speed];
	return {
		responses: {
			help: help(close),
			log: log(close),
			...speedKeys,
		},
		hints: [
			// The smallest screen has no room for both.
			sheets.length === 0 && speedHint,
			[keys.log, 'log'],
			...keyed.map(([key, {title}]): Hint => [key, title.toLowerCase()]),
			[keys.help, 'help'],
		],
		items: onClose => [
			{id: 'help', label: 'Rules and keys', pick: help(onClose)},
			{id: 'log', label: 'Log', pick: log(onClose)},
			...[...(details ? [details] : []), ...sheets].map(sheet => ({
				id: sheet.title,
				label: sheet.title,
				pick: show(sheet, onClose),
			})),
		],
		showDetails: () => details && show(details, close)(),
	};
}
