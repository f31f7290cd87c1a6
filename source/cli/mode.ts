import {jsonMode} from '../plain/json-mode.js';
import {lineMode} from '../plain/line-mode.js';
import type {Mode} from '../plain/mode.js';
import type {Manner} from './request.js';

export function modeOf({json}: Manner): Mode {
	return json ? jsonMode : lineMode;
}
