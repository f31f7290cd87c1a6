import type {GameName} from '../../domain/catalogue.js';
import type {Choice} from '../../domain/game.js';
import type {MenuItem} from '../parts/menu.js';
import type {MenuContext} from './presenter.js';

type Extras = Partial<Pick<MenuItem, 'label' | 'aside' | 'note' | 'hotkey'>>;

/** A menu item for each of a prompt's choices. Yes and no have their keys, as does any other letter that is free. */
export function choiceItems<Name extends GameName>(
	{prompt, controls, keys}: MenuContext<Name>,
	extrasFor: (id: string) => Extras | undefined = () => undefined,
): MenuItem[] {
	const hotkeyFor = ({id, words = []}: Choice): string | undefined => {
		if (id === 'y' || id === 'n') return id === 'y' ? keys.yes : keys.no;
		const free = (word: string): boolean => /^[a-z]$/.test(word) && !Object.values(keys).includes(word);
		return [id, ...words].find(free);
	};
	return prompt.choices.map(choice => ({
		id: choice.id,
		label: choice.label,
		hotkey: hotkeyFor(choice),
		pick: () => controls.choose(choice.id),
		...extrasFor(choice.id),
	}));
}
