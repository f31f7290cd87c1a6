import {homedir} from 'node:os';
import {dirname, isAbsolute, join, resolve} from 'node:path';

export type Places = {
	/** The folder of everything but the settings. */
	readonly data: string;
	readonly settings: string;
};

const NAME = 'crumbfall';

/** Throws if there is nowhere to store anything. */
export function placesIn(env: NodeJS.ProcessEnv): Places {
	const home = env['CRUMBFALL_HOME'];
	const [data, config] = home ? [resolve(home), resolve(home)] : usualFolders(env);
	return {data, settings: join(config, 'settings.json')};
}

/** The file beside `settings.json` for what Crumbfall 1.0 would take for a mistake in it. */
export function laterSettingsPath(settings: string): string {
	return settings.replace(/\.json$/, '.v2.json');
}

export function packFolderBeside(settings: string): string {
	return join(dirname(settings), 'packs');
}

/** These are the folders of env-paths, which throws as it is imported if the user has no home. */
function usualFolders(env: NodeJS.ProcessEnv): [data: string, config: string] {
	// As the XDG specification says, a relative path is ignored.
	const base = (variable: string, ...usual: string[]): string => {
		const given = env[variable] ?? '';
		return isAbsolute(given) ? given : inUserFolder(...usual);
	};
	switch (process.platform) {
		case 'darwin':
			return [inUserFolder('Library', 'Application Support', NAME), inUserFolder('Library', 'Preferences', NAME)];
		case 'win32':
			return [
				join(base('LOCALAPPDATA', 'AppData', 'Local'), NAME, 'Data'),
				join(base('APPDATA', 'AppData', 'Roaming'), NAME, 'Config'),
			];
		default:
			return [join(base('XDG_DATA_HOME', '.local', 'share'), NAME), join(base('XDG_CONFIG_HOME', '.config'), NAME)];
	}
}

function inUserFolder(...path: string[]): string {
	try {
		if (isAbsolute(homedir())) return join(homedir(), ...path);
	} catch {
		// The system knows no such user.
	}
	throw new Error('there is no home folder to store games in; set CRUMBFALL_HOME to a folder');
}
