import type {ReactNode} from 'react';
import {itemAfter} from '../../domain/lists.js';
import {SPEEDS} from '../../storage/settings.js';
import {useActions} from '../input/use-keys.js';
import {QuestionDialog} from '../parts/dialog.js';
import type {MenuItem} from '../parts/menu.js';
import {useSpeedKeys} from '../play/speed.js';
import {useSettings, useSize} from '../shell/contexts.js';
import {useNavigation} from '../shell/navigation.js';
import {bold} from '../text/row.js';

/** On a screen with so many rows the menu would be lost among the text at the bottom, and hides little of the stage. */
const TALL = 40;

type Props = {readonly items: readonly MenuItem[]; readonly onResume: () => void; readonly onQuit: () => void};

export function Pause({items, onResume, onQuit}: Props): ReactNode {
	const {speed} = useSettings();
	const {rows} = useSize();
	const {setSpeed} = useNavigation();
	useActions({...useSpeedKeys(), pause: onResume, quit: onQuit});
	const all = [
		{id: 'resume', label: 'Resume', pick: onResume},
		{id: 'speed', label: 'Speed', aside: bold('strong', speed), pick: () => setSpeed(itemAfter(SPEEDS, speed))},
		...items,
		{id: 'quit', label: 'Quit', pick: onQuit},
	];
	return <QuestionDialog title="Paused" items={all} low={rows < TALL} onBack={onResume} />;
}
