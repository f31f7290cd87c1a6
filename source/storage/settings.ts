// The title screen needs this before its first frame, so it imports nothing.

export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export const COLOURS = ['auto', 'truecolor', '256', '16', 'none'] as const;

const DEFAULT_KEYS = {
	up: 'k',
	down: 'j',
	yes: 'y',
	no: 'n',
	pause: 'p',
	faster: '+',
	slower: '-',
	log: 'l',
	details: 'i',
	help: '?',
	again: 'r',
	quit: 'q',
};

export type BindableAction = keyof typeof DEFAULT_KEYS;

/** One printable character for each action. Letter case does not count, and a file's keys are read in lower case. */
export type Keys = Readonly<Record<BindableAction, string>>;

export const ACTIONS = Object.keys(DEFAULT_KEYS) as readonly BindableAction[];

export type Settings = {
	readonly speed: (typeof SPEEDS)[number];
	readonly reducedMotion: boolean;
	readonly colours: (typeof COLOURS)[number];
	readonly colourBlind: boolean;
	readonly ascii: boolean;
	readonly odds: boolean;
	readonly mouse: boolean;
	readonly keys: Keys;
};

export const DEFAULT_SETTINGS: Settings = {
	speed: 'normal',
	reducedMotion: false,
	colours: 'auto',
	colourBlind: false,
	ascii: false,
	odds: true,
	mouse: true,
	keys: DEFAULT_KEYS,
};

/** Why these keys cannot be used, if they cannot. */
export function keysProblem(keys: Keys): string | undefined {
	const owners = new Map<string, BindableAction>();
	for (const action of ACTIONS) {
		const key = keys[action].toLowerCase();
		if (/^\d$/.test(key)) return `the key for "${action}" cannot be a digit, because digits choose from menus`;
		if (!/^[\p{L}\p{P}\p{S}]$/u.test(key)) return `the key for "${action}" must be one letter or sign`;
		const owner = owners.get(key);
		if (owner) return `"${owner}" and "${action}" cannot share the key ${key}`;
		owners.set(key, action);
	}
	return undefined;
}
