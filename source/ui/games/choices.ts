import type {GameName} from '../../domain/catalogue.js';
import type {MenuItem} from '../parts/menu.js';
import type {Asking} from './presenter.js';

type Extras = Partial<Pick<MenuItem, 'label' | 'aside' | 'note' | 'shade'>>;

/** A menu item for each of a prompt's choices. Yes and no have their keys, as does any other letter that is free. */
export function choiceItems<Name extends GameName>(
	{prompt, controls, keys}: Asking<Name>,
	extrasFor: (id: string) => Extras | undefined = () => undefined,
): MenuItem[] {
	const hotkeyFor = (id: string): string | undefined => {
		if (id === 'y' || id === 'n') return id === 'y' ? keys.yes : keys.no;
		return /^[a-z]$/.test(id) && !Object.values(keys).includes(id) ? id : undefined;
	};
	return prompt.choices.map(({id, label}) => ({
		id,
		label,
		hotkey: hotkeyFor(id),
		pick: () => controls.choose(id),
		...extrasFor(id),
	}));
}
