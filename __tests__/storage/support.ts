import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {type GameName, RULES} from '../../source/domain/catalogue.js';
import {pick, SeededDice} from '../../source/domain/dice.js';
import {Session} from '../../source/domain/session.js';
import {textOf} from '../../source/storage/format.js';
import {Store} from '../../source/storage/store.js';
import {temporaryFolder} from '../support/terminal.js';

/** An empty home, whose clock moves on a second whenever it is read. */
export function newHome() {
	const folder = temporaryFolder();
	let time = Date.parse('2026-12-25T12:00:00Z');
	const path = (name: string) => join(folder, name);
	const read = (name: string) => readFileSync(path(name), 'utf8');
	const write = (name: string, contents: string | Uint8Array) => writeFileSync(path(name), contents);
	return {
		folder,
		path,
		read,
		write,
		edit: (name: string, change: (text: string) => string) => write(name, change(read(name))),
		list: (name = '.') => readdirSync(path(name)).sort(),
		/** Each store is another copy of Crumbfall. */
		open: () => new Store({CRUMBFALL_HOME: folder}, () => new Date((time += 1000))),
	};
}

export type Home = ReturnType<typeof newHome>;

/** Changes a stored file, and gives it a true checksum if it had one. */
export function forge(home: Home, name: string, change: (file) => unknown) {
	const file = {...JSON.parse(home.read(name)), checksum: undefined};
	change(file);
	home.write(name, textOf(file.kind, file));
}

export function begin<Name extends GameName>(game: Name, seed = 'plum-heron-kite') {
	return Session.begin({game, seed, options: RULES[game].defaults});
}

/** Random choices that depend only on how far the game has got, so a resumed game makes the same ones. */
export function playOn<Playing extends Session>(session: Playing, choices = Infinity) {
	for (let made = 0, prompt = session.prompt(); prompt && made < choices; made++, prompt = session.prompt()) {
		session.choose(pick(prompt.choices, new SeededDice(`${session.beats.length}`)).id);
	}
	return session;
}

/** Attacks every minion, and goes home after so many victories unless the knight falls first. */
export function raid(session: Session<'knight'>, victories = 1) {
	for (let prompt = session.prompt(); prompt; prompt = session.prompt()) {
		session.choose(prompt.id === 'attack' || session.result().victories < victories ? 'y' : 'n');
	}
	return session;
}

/** Leaves a knight's save after two choices, with its last good copy after one. */
export function leaveSave(home: Home) {
	const kept = home.open().keep(begin('knight'), 'fresh');
	kept.session.choose('y');
	kept.session.choose('y');
	kept.release();
	return kept.session;
}
