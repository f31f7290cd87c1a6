import {type ReactNode, useState} from 'react';
import {capitalised} from '../../domain/words.js';
import {ACTIONS, type BindableAction, DEFAULT_SETTINGS, keysProblem} from '../../storage/settings.js';
import {useKeys} from '../input/use-keys.js';
import {Dialog, QuestionDialog} from '../parts/dialog.js';
import {FRAME} from '../parts/panel.js';
import {useSettings} from '../shell/contexts.js';
import {useNavigation} from '../shell/navigation.js';
import {bold, row, tint} from '../text/row.js';
import {wrap} from '../text/wrap.js';

const LABELS: Readonly<Record<BindableAction, string>> = {
	up: 'Up',
	down: 'Down',
	yes: 'Yes',
	no: 'No',
	pause: 'Pause',
	faster: 'Faster',
	slower: 'Slower',
	log: 'Log',
	details: 'Details',
	help: 'Help',
	again: 'Play again',
	quit: 'Quit',
};
const WIDTH = 52;

export function KeyBindings({onBack}: {readonly onBack: () => void}): ReactNode {
	const {keys} = useSettings();
	const {saveSettings} = useNavigation();
	const [chosen, setChosen] = useState<{readonly action: BindableAction; readonly listening: boolean}>();
	if (chosen?.listening)
		return <Listener action={chosen.action} onDone={() => setChosen({...chosen, listening: false})} />;
	const items = [
		...ACTIONS.map(action => ({
			id: action,
			label: LABELS[action],
			aside: bold('strong', keys[action]),
			pick: () => setChosen({action, listening: true}),
		})),
		{id: 'reset', label: 'Back to the usual keys', pick: () => saveSettings({keys: DEFAULT_SETTINGS.keys})},
	];
	return <QuestionDialog title="Keys" items={items} initial={chosen?.action} onBack={onBack} />;
}

function Listener({action, onDone}: {readonly action: BindableAction; readonly onDone: () => void}): ReactNode {
	const {keys} = useSettings();
	const {saveSettings} = useNavigation();
	const [problem, setProblem] = useState<string>();
	useKeys((_, {name}) => {
		if (/^(paste|click|wheel-)/.test(name)) return true;
		const changed = {...keys, [action]: name};
		const found = name === 'escape' ? undefined : keysProblem(changed);
		setProblem(found);
		if (found !== undefined) return true;
		if (name !== 'escape') saveSettings({keys: changed});
		onDone();
		return true;
	});
	const complaint = problem === undefined ? [] : wrap(tint('bad', `${capitalised(problem)}.`), WIDTH);
	const rows = [row('Press a letter or a sign.'), ...complaint];
	return (
		<Dialog
			title={`Key for ${LABELS[action]}`}
			hints={[['esc', 'back']]}
			width={WIDTH + FRAME.columns}
			height={3 + FRAME.rows}
			rows={rows}
		/>
	);
}
