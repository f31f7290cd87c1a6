import {spawnSync} from 'node:child_process';
import {existsSync, readFileSync} from 'node:fs';
import {join} from 'node:path';

const readJson = path => JSON.parse(readFileSync(path, 'utf8'));

function isInstalled(root, name, version) {
	const manifest = join(root, 'node_modules', name, 'package.json');
	return existsSync(manifest) && readJson(manifest).version === version;
}

/** Installs the locked dependencies of a checkout that lacks them. An installed package has no lockfile. */
export function installDependencies(root, {forDevelopment}) {
	if (!existsSync(join(root, 'package-lock.json'))) return;
	const {dependencies, devDependencies} = readJson(join(root, 'package.json'));
	const needed = Object.entries({...dependencies, ...(forDevelopment && devDependencies)});
	if (needed.every(([name, version]) => isInstalled(root, name, version))) return;

	// A player's first start skips the development tools, but never removes ones that are there.
	const withTools = forDevelopment || existsSync(join(root, 'node_modules', 'jest'));
	const command = `npm ci --no-audit --no-fund --ignore-scripts --loglevel=error --${withTools ? 'include' : 'omit'}=dev`;
	process.stderr.write('Installing what Crumbfall needs...\n');
	// npm's output goes to stderr, so that a piped game stays clean. Windows needs a shell to find npm.
	const {status} = spawnSync(command, {cwd: root, shell: true, stdio: ['ignore', 2, 2]});
	if (status !== 0) throw new Error(`"npm ci" failed in ${root}; mend what it reports, then start again`);
}
