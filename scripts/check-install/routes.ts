import assert from 'node:assert/strict';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {z} from 'zod';
import {CAN_FORBID_WRITING} from '../support/read-only.js';
import type {Sandbox} from './sandbox.js';
import {type Place, run} from './shell.js';
import {checkContents, expectAdvice, openTitleScreen, play, playReadOnly, useLibrary} from './trials.js';

/** Yields the name of each check as it passes, and throws at the first that fails. */
export type Route = (sandbox: Sandbox) => AsyncGenerator<string>;

const packed = z.object({filename: z.string(), files: z.array(z.object({path: z.string()}))});
/** npm 12 prints an object by package name where npm 10 and 11 print a list. */
const packReport = z.union([
	z.tuple([packed]).transform(([only]) => only),
	z.object({crumbfall: packed}).transform(all => all.crumbfall),
]);

/** npm 12 refuses a git URL without the flag, and npm 10 and 11 accept it. */
const fromGit = ({gitUrl}: Sandbox): string => `--allow-git=root "${gitUrl}"`;

/** Resolves to the command that it installed, under the place's folder. */
async function installGlobally(what: string, place: Place): Promise<string> {
	await run(`npm install --global --prefix "${place.cwd}" ${what}`, place);
	return `"${join(place.cwd, process.platform === 'win32' ? '' : 'bin', 'crumbfall')}"`;
}

async function installIntoProject(what: string, project: Place): Promise<Place> {
	writeFileSync(join(project.cwd, 'package.json'), '{"private": true, "type": "module"}');
	await run(`npm install ${what}`, project);
	return project;
}

const cloneAndTarball: Route = async function* (sandbox) {
	const clone = sandbox.place('clone');
	await run(`git clone -q "${sandbox.repository}" .`, clone);
	await play('npm start --silent --', clone);
	await assert.rejects(
		run('npm start knight --daily', clone),
		/npm kept --daily|Unknown cli flag/,
		'A flag before -- was lost in silence.',
	);
	yield 'a bare clone, with npm start';

	const {filename, files} = packReport.parse(JSON.parse(await run('npm pack --json', clone)));
	checkContents(files.map(file => file.path));
	yield 'the package holds only what it needs';

	const prefix = sandbox.place('tarball');
	const tarball = `"${join(clone.cwd, filename)}"`;
	const command = await installGlobally(tarball, prefix);
	if (CAN_FORBID_WRITING) {
		assert(!(await playReadOnly(command, prefix)), 'The bundle in the tarball was not used.');
		yield 'a tarball, from a read-only folder';
	}
	await play(command, prefix);
	yield 'a tarball';

	await useLibrary(await installIntoProject(tarball, sandbox.place('tarball project')));
	yield 'the library, from a tarball';
};

const gitGlobally: Route = async function* (sandbox) {
	const prefix = sandbox.place('global');
	await play(await installGlobally(fromGit(sandbox), prefix), prefix);
	yield 'a git URL, globally';
};

const gitWithoutScripts: Route = async function* (sandbox) {
	const prefix = sandbox.place('no scripts');
	const command = await installGlobally(`--ignore-scripts ${fromGit(sandbox)}`, prefix);
	if (CAN_FORBID_WRITING) {
		assert(await playReadOnly(command, prefix), "No bundle was kept in the user's cache.");
		yield 'a git URL, from a read-only folder';
	}
	await play(command, prefix);
	yield 'a git URL, with --ignore-scripts';
};

const gitIntoProject: Route = async function* (sandbox) {
	const project = await installIntoProject(fromGit(sandbox), sandbox.place('project'));
	const modules = join(project.cwd, 'node_modules');
	await play('npx --no crumbfall', project);
	await expectAdvice('npx --no crumbfall', 'npx crumbfall', project);
	yield 'a git URL, into a project';

	await openTitleScreen(join(modules, 'crumbfall', 'bin', 'crumbfall.js'), project);
	yield 'the title screen of that copy';

	await useLibrary(project);
	yield 'the library, from a git URL';
};

const gitThroughNpx: Route = async function* (sandbox) {
	const [command, place] = [`npx --yes ${fromGit(sandbox)}`, sandbox.place('npx')];
	await play(command, place);
	await expectAdvice(command, 'npx --allow-git=root git+file:', place);
	yield 'a git URL, through npx';
};

export const ROUTES = {cloneAndTarball, gitWithoutScripts, gitGlobally, gitIntoProject, gitThroughNpx};
