import {cpSync, existsSync, mkdirSync, symlinkSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath, pathToFileURL} from 'node:url';
import {share} from '../support/read-only.js';
import {type Place, run} from './shell.js';

const CHECKOUT: Place = {cwd: fileURLToPath(new URL('../..', import.meta.url)), env: {}};

/** A temporary folder outside the checkout, with a git repository of the project to install from. */
export type Sandbox = {
	readonly repository: string;
	readonly gitUrl: string;
	/** A new, empty folder to run commands in, with a Crumbfall home of its own. */
	place(name: string): Place;
};

/** Commits the working tree as it stands, so that a change can be checked before it is committed. */
async function copyProject(repository: string): Promise<void> {
	const listing = await run('git ls-files -z --cached --others --exclude-standard', CHECKOUT);
	for (const path of listing.split('\0')) {
		if (path && existsSync(join(CHECKOUT.cwd, path))) cpSync(join(CHECKOUT.cwd, path), join(repository, path));
	}
	const git = 'git -c user.name=check -c user.email=check@example.invalid -c commit.gpgsign=false';
	await run(`git init -q && git add . && ${git} commit -q --no-verify -m Copy`, {cwd: repository, env: {}});
}

/** Shares the user's downloads, for speed, but keeps what `npx` installs out of the user's cache. */
async function borrowDownloads(cache: string): Promise<void> {
	const downloads = join((await run('npm config get cache', CHECKOUT)).trim(), '_cacache');
	mkdirSync(cache);
	if (existsSync(downloads)) symlinkSync(downloads, join(cache, '_cacache'), 'junction');
}

export async function openSandbox(folder: string): Promise<Sandbox> {
	const [repository, cache] = [join(folder, 'repository'), join(folder, 'npm-cache')];
	share(folder, 'writable');
	await Promise.all([copyProject(repository), borrowDownloads(cache)]);
	const npm = {
		npm_config_cache: cache,
		npm_config_prefer_offline: 'true',
		npm_config_audit: 'false',
		npm_config_update_notifier: 'false',
	};
	return {
		repository,
		gitUrl: `git+${pathToFileURL(repository).href}`,
		place(name) {
			const cwd = join(folder, name);
			mkdirSync(cwd);
			return {cwd, env: {...npm, CRUMBFALL_HOME: join(folder, `${name} home`)}};
		},
	};
}
