import type {Cell} from '../../source/terminal/layer.js';

const NAMED_KEYS: Readonly<Record<string, string>> = {
	enter: '\r',
	escape: '\x1b',
	space: ' ',
	tab: '\t',
	'shift-tab': '\x1b[Z',
	backspace: '\x7f',
	delete: '\x1b[3~',
	up: '\x1b[A',
	down: '\x1b[B',
	right: '\x1b[C',
	left: '\x1b[D',
	home: '\x1b[H',
	end: '\x1b[F',
	'page-up': '\x1b[5~',
	'page-down': '\x1b[6~',
};
const CONTROL_MASK = 0x1f;

/** What a terminal sends for a named key, for `ctrl-` and a letter, or for one character. */
export function bytesOfKey(key: string): string {
	if (/^ctrl-[a-z]$/.test(key)) return String.fromCharCode(key.charCodeAt('ctrl-'.length) & CONTROL_MASK);
	const bytes = Array.from(key).length === 1 ? key : NAMED_KEYS[key];
	if (bytes === undefined) throw new Error(`No key is named "${key}"; use ${Object.keys(NAMED_KEYS).join(', ')}.`);
	return bytes;
}

const BUTTONS = {click: 0, point: 35, 'wheel-up': 64, 'wheel-down': 65};

export type Gesture = keyof typeof BUTTONS;

/** What a terminal sends for the mouse. A click is a press and a release. */
export function bytesOfMouse(gesture: Gesture, {column, row}: Cell): string {
	const report = `\x1b[<${BUTTONS[gesture]};${column + 1};${row + 1}`;
	return gesture === 'click' ? `${report}M${report}m` : `${report}M`;
}
