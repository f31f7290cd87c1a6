export type ColourDepth = 'truecolor' | '256' | '16' | 'none';

/** Terminals that speak Unicode, yet cannot draw every glyph of the game in one cell. */
type Shortcoming = 'xterm-font' | 'console-font' | 'wide-lines';

/** What a terminal can show. */
export type Look = {readonly depth: ColourDepth; readonly ascii: boolean; readonly shortcoming?: Shortcoming};

const FORCED_DEPTHS: Readonly<Record<string, ColourDepth>> = {
	0: 'none',
	false: 'none',
	1: '16',
	2: '256',
	3: 'truecolor',
};

/** As far as the environment tells. Only the terminal itself can tell of wide lines. */
export function detectLook(env: NodeJS.ProcessEnv, platform: string): Look {
	return {depth: wantedDepth(env, platform), ascii: !speaksUnicode(env, platform), shortcoming: fontOf(env)};
}

function wantedDepth(env: NodeJS.ProcessEnv, platform: string): ColourDepth {
	const forced = env['FORCE_COLOR'];
	if (forced) return FORCED_DEPTHS[forced] ?? detectDepth(env, platform);
	return env['NO_COLOR'] || /^vt\d|-(m|mono)$/.test(env['TERM'] ?? '') ? 'none' : detectDepth(env, platform);
}

function detectDepth(env: NodeJS.ProcessEnv, platform: string): ColourDepth {
	const term = env['TERM'] ?? '';
	const declared = term.includes('256') ? '256' : '16';
	// GNU Screen passes on the variables of the terminal around it, but garbles true colour.
	if (env['STY']) return declared;
	if (/truecolor|24bit/i.test(env['COLORTERM'] ?? '') || /direct|kitty|ghostty|alacritty|wezterm|foot/.test(term)) {
		return 'truecolor';
	}
	// These two draw true colour, and say so nowhere.
	if ((env['XTERM_VERSION'] ?? env['MLTERM']) && /^(xterm|mlterm)/.test(term)) return 'truecolor';
	return platform === 'win32' ? 'truecolor' : declared;
}

function speaksUnicode(env: NodeJS.ProcessEnv, platform: string): boolean {
	const locale = [env['LC_ALL'], env['LC_CTYPE'], env['LANG']].find(Boolean);
	// Windows has no locale variables, and Node writes Unicode to its console whatever the code page.
	return locale === undefined ? platform === 'win32' : /utf-?8/i.test(locale);
}

function fontOf(env: NodeJS.ProcessEnv): Shortcoming | undefined {
	if (/^(screen\.)?linux/.test(env['TERM'] ?? '')) return 'console-font';
	return env['XTERM_VERSION'] ? 'xterm-font' : undefined;
}
