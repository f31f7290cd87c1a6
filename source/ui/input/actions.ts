import type {Settings} from '../../storage/settings.js';
import type {Key} from '../../terminal/keys.js';

export type Bindings = Settings['keys'];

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
} as const;

/** What the same key gives with or without Shift, on the common layouts. */
const TWINS: Readonly<Record<string, string>> = {'=': '+', _: '-', '/': '?'};

export type Action = keyof Bindings | (typeof FIXED)[keyof typeof FIXED];

export function actionOf({name}: Key, bindings: Bindings): Action | undefined {
	const boundTo = (key: string | undefined): Action | undefined =>
		(Object.keys(bindings) as (keyof Bindings)[]).find(action => bindings[action] === key);
	return (FIXED as Readonly<Record<string, Action>>)[name] ?? boundTo(name) ?? boundTo(TWINS[name]);
}
