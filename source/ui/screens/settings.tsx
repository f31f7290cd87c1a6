import {type ReactNode, useState} from 'react';
import {itemAfter} from '../../domain/lists.js';
import {COLOURS, SPEEDS} from '../../storage/settings.js';
import {QuestionDialog} from '../parts/dialog.js';
import type {MenuItem} from '../parts/menu.js';
import {useSettings} from '../shell/contexts.js';
import {useNavigation} from '../shell/navigation.js';
import {bold, onOrOff, quiet} from '../text/row.js';
import {KeyBindings} from './key-bindings.js';

const WIDTH = 52;

const SWITCHES = [
	['reducedMotion', 'Reduced motion', 'No shaking and no flashes'],
	['colourBlind', 'Colour-blind palette', 'Blue and orange in place of green and red'],
	['ascii', 'ASCII only', 'For a font that lacks blocks and lines'],
	['odds', 'Odds', 'Chances in the panels, and their chart at the end'],
] as const;
const MOUSE = ['mouse', 'Mouse', 'Off leaves it to the terminal, for selecting text'] as const;

/** Every change shows at once on the screen behind, and is saved. */
export function SettingsDialog({onClose}: {readonly onClose: () => void}): ReactNode {
	const settings = useSettings();
	const {saveSettings} = useNavigation();
	const [visit, setVisit] = useState<'first' | 'keys' | 'back'>('first');
	if (visit === 'keys') return <KeyBindings onBack={() => setVisit('back')} />;

	const switchItem = ([id, label, note]: (typeof SWITCHES)[number] | typeof MOUSE): MenuItem => ({
		id,
		label,
		aside: onOrOff(settings[id]),
		note: quiet(note),
		pick: () => saveSettings({[id]: !settings[id]}),
	});
	const items: MenuItem[] = [
		{
			id: 'speed',
			label: 'Speed',
			aside: bold('strong', settings.speed),
			note: quiet('How fast the fights play out'),
			pick: () => saveSettings({speed: itemAfter(SPEEDS, settings.speed)}),
		},
		{
			id: 'colours',
			label: 'Colours',
			aside: bold('strong', settings.colours),
			note: quiet('Auto takes as many as the terminal says it has'),
			pick: () => saveSettings({colours: itemAfter(COLOURS, settings.colours)}),
		},
		...SWITCHES.map(switchItem),
		{id: 'keys', label: 'Keys', note: quiet('Arrows, digits, Enter and Esc always work'), pick: () => setVisit('keys')},
		switchItem(MOUSE),
	];
	return (
		<QuestionDialog
			title="Settings"
			items={items}
			initial={visit === 'back' ? 'keys' : undefined}
			width={WIDTH}
			low
			onBack={onClose}
		/>
	);
}
