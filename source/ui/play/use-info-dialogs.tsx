import type {GameName, ViewOf} from '../../domain/catalogue.js';
import {PRESENTERS} from '../games/presenters.js';
import type {Responses} from '../input/use-keys.js';
import type {MenuItem} from '../parts/menu.js';
import type {Hint} from '../parts/page.js';
import type {Dialogs} from '../parts/use-dialog.js';
import {useSettings} from '../shell/contexts.js';
import type {Story} from './log.js';
import {Details, Help, WholeLog} from './readers.js';
import {useSpeedKeys} from './use-speed-keys.js';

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
	{open, close}: Dialogs,
): SideDoors {
	const {speed, keys} = useSettings();
	const speedKeys = useSpeedKeys();
	const {game} = story;
	const {details} = PRESENTERS[game];
	const help = (onClose: () => void) => (): void => open(<Help game={game} seed={seed} onClose={onClose} />);
	const log = (onClose: () => void) => (): void => open(<WholeLog story={story} onClose={onClose} />);
	const sheet = (onClose: () => void) => (): void => open(<Details game={game} view={view} onClose={onClose} />);
	return {
		responses: {
			help: help(close),
			log: log(close),
			details: details !== undefined && sheet(close),
			...speedKeys,
		},
		hints: [
			[`${keys.faster} ${keys.slower}`, speed === 'normal' ? 'speed' : speed],
			[keys.log, 'log'],
			details !== undefined && [keys.details, details.title.toLowerCase()],
			[keys.help, 'help'],
		],
		items: onClose => [
			{id: 'help', label: 'Rules and keys', pick: help(onClose)},
			{id: 'log', label: 'Log', pick: log(onClose)},
			...(details ? [{id: 'details', label: details.title, pick: sheet(onClose)}] : []),
		],
		showDetails: sheet(close),
	};
}
