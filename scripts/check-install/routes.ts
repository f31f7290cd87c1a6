import assert from 'node:assert/strict';
import {existsSync, mkdirSync, readdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {z} from 'zod';
import {CAN_FORBID_WRITING, share, UNPRIVILEGED, whileReadOnly} from '../support/read-only.js';
import {checkContents} from './contents.js';
import {type Place, run} from './shell.js';
import type {Workshop} from './workshop.js';

/** Yields the name of each check as it passes, and throws at the first that fails. */
export type Route = (workshop: Workshop) => AsyncGenerator<string>;

const packReport = z.tuple([z.object({filename: z.string(), files: z.array(z.object({path: z.string()}))})]);

async function play(command: string, place: Place): Promise<void> {
	const transcript = await run(`${command} clans --clan Scones:BA --clan Buns:A --seed install`, place);
	assert.match(transcript, /^There are 2 clans in the world\.\n.*Clan Buns is wiped out!!.*\nGame Over\.\n/s);
}

/** Resolves to the command that it installed, under the place's folder. */
async function installGlobally(what: string, place: Place): Promise<string> {
	await run(`npm install --global --prefix "${place.cwd}" ${what}`, place);
	return `"${join(place.cwd, process.platform === 'win32' ? '' : 'bin', 'crumbfall')}"`;
}

/** Plays as a user who may write only to a new home. Resolves to whether a bundle was cached there. */
async function playReadOnly(command: string, {cwd}: Place): Promise<boolean> {
	const home = `${cwd} user`;
	mkdirSync(home);
	share(home, 'writable');
	const place = {cwd, env: {...UNPRIVILEGED, HOME: home, XDG_CACHE_HOME: undefined}};
	await whileReadOnly(cwd, async () => {
		await assert.rejects(run(`node -e "fs.mkdirSync('probe')"`, place), /EACCES/, 'The folder is not read-only.');
		await play(command, place);
	});
	return readdirSync(home, {recursive: true, encoding: 'utf8'}).some(path => path.endsWith('main.js'));
}

const cloneAndTarball: Route = async function* (workshop) {
	const clone = workshop.place('clone');
	await run(`git clone -q "${workshop.repository}" .`, clone);
	await play('npm start --silent --', clone);
	yield 'a bare clone, with npm start';

	const [{filename, files}] = packReport.parse(JSON.parse(await run('npm pack --json', clone)));
	checkContents(files.map(file => file.path));
	yield 'the package holds only what it needs';

	const prefix = workshop.place('tarball');
	const command = await installGlobally(`"${join(clone.cwd, filename)}"`, prefix);
	if (CAN_FORBID_WRITING) {
		assert(!(await playReadOnly(command, prefix)), 'The bundle in the tarball was not used.');
		yield 'a tarball, from a read-only folder';
	}
	await play(command, prefix);
	yield 'a tarball';
};

const gitGlobally: Route = async function* (workshop) {
	const prefix = workshop.place('global');
	await play(await installGlobally(`"${workshop.gitUrl}"`, prefix), prefix);
	yield 'a git URL, globally';
};

const gitWithoutScripts: Route = async function* (workshop) {
	const prefix = workshop.place('no scripts');
	const command = await installGlobally(`--ignore-scripts "${workshop.gitUrl}"`, prefix);
	if (CAN_FORBID_WRITING) {
		assert(await playReadOnly(command, prefix), "No bundle was kept in the user's cache.");
		yield 'a git URL, from a read-only folder';
	}
	await play(command, prefix);
	yield 'a git URL, with --ignore-scripts';
};

const gitIntoProject: Route = async function* (workshop) {
	const project = workshop.place('project');
	writeFileSync(join(project.cwd, 'package.json'), '{"private": true}');
	await run(`npm install "${workshop.gitUrl}"`, project);
	const command = join(project.cwd, 'node_modules', '.bin', 'crumbfall');
	assert(existsSync(command), 'The project has no crumbfall command.');
	await play(`"${command}"`, project);
	yield 'a git URL, into a project';
};

const gitThroughNpx: Route = async function* (workshop) {
	await play(`npx --yes "${workshop.gitUrl}"`, workshop.place('npx'));
	yield 'a git URL, through npx';
};

export const ROUTES = {cloneAndTarball, gitWithoutScripts, gitGlobally, gitIntoProject, gitThroughNpx};
