import type {ReactNode} from 'react';
import {gameInWords} from '../../narration/parting.js';
import {QuestionDialog} from '../parts/dialog.js';
import {Guard} from '../play/use-guard.js';
import type {ActiveGame} from '../shell/active-game.js';
import {type Destination, type Replacement, replacing, resuming} from '../shell/places.js';
import {quiet} from '../text/row.js';

type Props = Replacement & {
	readonly activeGame: ActiveGame;
	readonly moveTo: (place: Destination) => void;
	readonly onBack: () => void;
};

/** The first choice is the one that loses nothing. */
export function ReplaceDialog({game, save, activeGame, moveTo, onBack}: Props): ReactNode {
	const items = [
		{
			id: 'continue',
			label: 'Continue the saved game',
			pick: () => moveTo(resuming(activeGame, save.game, game.record)),
		},
		{id: 'replace', label: 'Start anew and replace it', pick: () => moveTo(replacing(activeGame, game))},
		{id: 'back', label: 'Back', pick: onBack},
	];
	const text = [`${gameInWords(save)}.`, quiet(`Seed: ${save.seed}`)];
	return (
		<>
			<Guard question={save.seed} />
			<QuestionDialog title="You have a saved game" text={text} items={items} low onBack={onBack} />
		</>
	);
}
