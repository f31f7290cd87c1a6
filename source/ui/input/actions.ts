import type {Keys} from '../../storage/settings.js';
import type {Key} from '../../terminal/keys.js';

const FIXED = {
	up: 'up',
	down: 'down',
	left: 'left',
	right: 'right',
	home: 'first',
	end: 'last',
	'page-up': 'pageUp',
	'page-down': 'pageDown',
	tab: 'right',
	enter: 'confirm',
	space: 'confirm',
	escape: 'back',
	'wheel-up': 'scrollUp',
	'wheel-down': 'scrollDown',
} as const;

/** What the same key gives with or without Shift, on the common layouts. */
const TWINS: Readonly<Record<string, string>> = {'=': '+', _: '-', '/': '?'};

export type Action = keyof Keys | (typeof FIXED)[keyof typeof FIXED];

export function actionOf({name}: Key, bindings: Keys): Action | undefined {
	const boundTo = (key: string | undefined): Action | undefined =>
		(Object.keys(bindings) as (keyof Keys)[]).find(action => bindings[action] === key);
	return (FIXED as Readonly<Record<string, Action>>)[name] ?? boundTo(name) ?? boundTo(TWINS[name]);
}
