export type ColourDepth = 'truecolor' | '256' | '16' | 'none';

/** What a terminal can show. */
export type Look = {readonly depth: ColourDepth; readonly ascii: boolean};

export function detectLook(env: NodeJS.ProcessEnv, platform: string): Look {
	return {depth: detectDepth(env, platform), ascii: !speaksUnicode(env, platform)};
}

function detectDepth(env: NodeJS.ProcessEnv, platform: string): ColourDepth {
	const term = env['TERM'] ?? '';
	if (env['NO_COLOR'] || /^vt\d|-(m|mono)$/.test(term)) return 'none';
	if (/truecolor|24bit/i.test(env['COLORTERM'] ?? '') || /direct|kitty|ghostty|alacritty|wezterm|foot/.test(term)) {
		return 'truecolor';
	}
	if (platform === 'win32') return 'truecolor';
	return term.includes('256') ? '256' : '16';
}

function speaksUnicode(env: NodeJS.ProcessEnv, platform: string): boolean {
	const locale = [env['LC_ALL'], env['LC_CTYPE'], env['LANG']].find(Boolean);
	// Windows has no locale variables, and Node writes Unicode to its console whatever the code page.
	return locale === undefined ? platform === 'win32' : /utf-?8/i.test(locale);
}
