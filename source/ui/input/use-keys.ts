import {useLayoutEffect} from 'react';
import {useCovered, useSettings, useTerminal} from '../shell/contexts.js';
import {useLatest} from '../shell/use-latest.js';
import {type Action, actionOf} from './actions.js';
import type {Press, Tier} from './keyboard.js';

/** Hears keys unless something covers this part of the screen. The handler returns whether it has used the key up. */
export function useKeys(handler: (action: Action | undefined, press: Press) => boolean, tier: Tier = 'screen'): void {
	const keyboard = useTerminal()?.keyboard;
	const {keys} = useSettings();
	const covered = useCovered();
	const latest = useLatest((press: Press) => !covered && handler(actionOf(press, keys), press));
	useLayoutEffect(() => keyboard?.listen(tier, press => latest.current(press)), [keyboard, tier, latest]);
}

export type Responses = {readonly [Name in Action]?: (() => void) | false};

export function respond(responses: Responses, action: Action | undefined): boolean {
	const response = action && responses[action];
	if (response) response();
	return Boolean(response);
}

/** Makes a choice for a key, unless that key is only being held down. The key is used up either way. */
export function useChoosing(): (press: Press, choose: () => void) => true {
	const keyboard = useTerminal()?.keyboard;
	return (press, choose) => {
		if (!keyboard?.suspects(press)) choose();
		return true;
	};
}

export function useActions(responses: Responses): void {
	const choosing = useChoosing();
	useKeys((action, press) =>
		action === 'confirm' && responses.confirm ? choosing(press, responses.confirm) : respond(responses, action),
	);
}
