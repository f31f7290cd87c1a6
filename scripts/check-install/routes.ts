import assert from 'node:assert/strict';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {z} from 'zod';
import {CAN_FORBID_WRITING} from '../support/read-only.js';
import {checkContents} from './contents.js';
import {openTitleScreen, play, playReadOnly} from './play.js';
import {type Place, run} from './shell.js';
import type {Workshop} from './workshop.js';

/** Yields the name of each check as it passes, and throws at the first that fails. */
export type Route = (workshop: Workshop) => AsyncGenerator<string>;

const packReport = z.tuple([z.object({filename: z.string(), files: z.array(z.object({path: z.string()}))})]);

/** Resolves to the command that it installed, under the place's folder. */
async function installGlobally(what: string, place: Place): Promise<string> {
	await run(`npm install --global --prefix "${place.cwd}" ${what}`, place);
	return `"${join(place.cwd, process.platform === 'win32' ? '' : 'bin', 'crumbfall')}"`;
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
	const modules = join(project.cwd, 'node_modules');
	await play(`"${join(modules, '.bin', 'crumbfall')}"`, project);
	yield 'a git URL, into a project';

	await openTitleScreen(join(modules, 'crumbfall', 'bin', 'crumbfall.js'), project);
	yield 'the title screen of that copy';

	writeFileSync(join(project.cwd, 'use.js'), "import {Knight} from 'crumbfall'; console.log(typeof Knight);");
	const used = await run(`"${join(modules, '.bin', 'esbuild')}" use.js --bundle | node`, project);
	assert.equal(used.trim(), 'function');
	yield 'the rules, imported by that project';
};

const gitThroughNpx: Route = async function* (workshop) {
	await play(`npx --yes "${workshop.gitUrl}"`, workshop.place('npx'));
	yield 'a git URL, through npx';
};

export const ROUTES = {cloneAndTarball, gitWithoutScripts, gitGlobally, gitIntoProject, gitThroughNpx};
