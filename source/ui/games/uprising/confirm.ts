import type {MenuItem} from '../../parts/menu.js';
import type {MenuContext} from '../presenter.js';

type Warning = {readonly title: string; readonly text: string; readonly stay: string};

/** For a choice that cannot be taken back: it asks first, and Enter alone declines. */
export function confirmed(
	{controls, keys}: MenuContext<'uprising'>,
	{label, pick}: Pick<MenuItem, 'label' | 'pick'>,
	{title, text, stay}: Warning,
): () => void {
	const items = [
		{id: 'no', label: stay, hotkey: keys.no, pick: () => undefined},
		{id: 'yes', label, hotkey: keys.yes, pick},
	];
	return () => controls.ask({title, text: [text], items, low: true, keyed: true});
}
