import {join, resolve} from 'node:path';
import envPaths from 'env-paths';

export type Places = {
	/** The folder of everything but the settings. */
	readonly data: string;
	readonly settings: string;
};

export function placesIn(env: NodeJS.ProcessEnv): Places {
	const home = env['CRUMBFALL_HOME'];
	const {data, config} = home ? {data: resolve(home), config: resolve(home)} : envPaths('crumbfall', {suffix: ''});
	return {data, settings: join(config, 'settings.json')};
}
