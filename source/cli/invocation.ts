// How this process was started, so that advice names a command that the player really has.

import {existsSync, readFileSync} from 'node:fs';
import {delimiter, join, relative} from 'node:path';

export type Invocation = {
	readonly script: string;
	readonly cwd: string;
	readonly env: NodeJS.ProcessEnv;
	readonly platform: NodeJS.Platform;
};

const NAME = 'crumbfall';
const IN_NPX_CACHE = /^(.*[\\/]_npx[\\/]\w+)[\\/]/;
const IN_PACKAGES = /[\\/]node_modules[\\/]/;

/** Whatever npm starts inherits its variables, so they count only if it was asked to run Crumbfall itself. */
export function npmCommandIn(env: NodeJS.ProcessEnv): 'start' | 'npx' | undefined {
	const {npm_lifecycle_event: event, npm_lifecycle_script: script = '', npm_package_name: project} = env;
	if (event === 'start' && project === NAME) return event;
	return event === 'npx' && script.replaceAll(/["']/g, '') === NAME ? event : undefined;
}

/** What to type, ahead of any arguments, to start Crumbfall again in the same way. */
export function commandFor({script, cwd, env, platform}: Invocation): string {
	const npm = npmCommandIn(env);
	if (npm === 'start') {
		const silent = env['npm_config_loglevel'] === 'silent' ? ' --silent' : '';
		// PowerShell may drop a bare `--`.
		return `npm start${silent} ${platform === 'win32' ? '"--"' : '--'}`;
	}
	const word = (text: string): string => shellWord(text, platform);
	if (npm === 'npx') {
		const cache = IN_NPX_CACHE.exec(script)?.[1];
		// Without a copy of one's own, `npx crumbfall` would fetch whatever has that name on the registry.
		const url = cache && gitUrlIn(cache);
		if (url) return `npx --allow-git=root ${word(url)}`;
		if (cache === undefined || env['npm_package_name'] === NAME) return `npx ${NAME}`;
	}
	const isLink = !script.endsWith('.js');
	if ((isLink || IN_PACKAGES.test(script)) && isOnPath(env)) return NAME;
	const nearby = relative(cwd, script);
	return `node ${word(nearby.startsWith('..') ? script : nearby)}`;
}

function gitUrlIn(npxCache: string): string | undefined {
	const manifest = join(npxCache, 'package.json');
	return existsSync(manifest) ? /"crumbfall": "(git[^"]+)"/.exec(readFileSync(manifest, 'utf8'))?.[1] : undefined;
}

/** npm puts a project's commands on the path only for as long as it runs. */
function isOnPath({PATH = ''}: NodeJS.ProcessEnv): boolean {
	return PATH.split(delimiter).some(folder => !IN_PACKAGES.test(folder) && existsSync(join(folder, NAME)));
}

export function shellWord(text: string, platform: NodeJS.Platform): string {
	if (platform === 'win32') return /^[\w.:+/\\-]+$/.test(text) ? text : `"${text}"`;
	return /^[\w.:+/@-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
