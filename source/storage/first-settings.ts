import {existsSync} from 'node:fs';
import {laterSettingsPath, placesIn} from './places.js';
import {DEFAULT_SETTINGS, type Settings} from './settings.js';

/** The settings for the first frame. The parser is loaded only if there is a file; the store reports any mistake. */
export async function firstSettings(env: NodeJS.ProcessEnv = process.env): Promise<Settings> {
	const path = placesIn(env).settings;
	if (!existsSync(path) && !existsSync(laterSettingsPath(path))) return DEFAULT_SETTINGS;
	const {readSettings} = await import('./settings-file.js');
	const reading = readSettings(path);
	return reading.ok ? reading.value : DEFAULT_SETTINGS;
}
