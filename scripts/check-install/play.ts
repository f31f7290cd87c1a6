import assert from 'node:assert/strict';
import {mkdirSync, readdirSync} from 'node:fs';
import {share, UNPRIVILEGED, whileReadOnly} from '../support/read-only.js';
import {Terminal} from '../support/terminal.js';
import {type Place, run} from './shell.js';

/** Plays a whole Clan War in line mode. */
export async function play(command: string, place: Place): Promise<void> {
	const transcript = await run(`${command} clans --clan Scones:BA --clan Buns:A --seed install`, place);
	assert.match(transcript, /^There are 2 clans in the world\.\n.*Clan Buns is wiped out!!.*\nGame Over\.\n/s);
}

/** Plays as a user who may write only to a new home. Resolves to whether a bundle was cached there. */
export async function playReadOnly(command: string, {cwd}: Place): Promise<boolean> {
	const home = `${cwd} user`;
	mkdirSync(home);
	share(home, 'writable');
	const place = {cwd, env: {...UNPRIVILEGED, HOME: home, XDG_CACHE_HOME: undefined}};
	await whileReadOnly(cwd, async () => {
		await assert.rejects(run(`node -e "fs.mkdirSync('probe')"`, place), /EACCES/, 'The folder is not read-only.');
		await play(command, place);
	});
	return readdirSync(home, {recursive: true, encoding: 'utf8'}).some(path => path.endsWith('game.js'));
}

/** Line mode never loads React and Ink, which an install may have found in other versions than the lockfile's. */
export async function openTitleScreen(launcher: string, {cwd}: Place): Promise<void> {
	const terminal = new Terminal(process.execPath, [launcher], {cwd});
	try {
		await terminal.waitFor(text => terminal.screen.modes().alternateScreen && text.includes('Clan War'));
	} finally {
		await terminal.close();
	}
}
