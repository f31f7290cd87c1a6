import type {ChoiceMenu} from '../games/presenter.js';
import type {Press} from '../input/keyboard.js';
import type {TypedAhead} from './use-guard.js';

/** Obeys the key of a row in the menu that was just answered, if the next menu of its series has the same row. */
export function typeAhead(
	{name, repeated}: Pick<Press, 'name' | 'repeated'>,
	answered: ChoiceMenu,
	next: () => ChoiceMenu | undefined,
): TypedAhead | undefined {
	const meant = answered.items.find(({hotkey}) => hotkey === name);
	if (answered.series === undefined || repeated || !meant) return undefined;
	const menu = next();
	const item =
		menu?.series === answered.series && menu.items.find(({id, hotkey}) => id === meant.id && hotkey === name);
	if (!item) return 'lost';
	item.pick();
	return 'answer';
}
