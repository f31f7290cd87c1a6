import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {botFor} from '../../source/analysis/player-bot.js';
import {RULES} from '../../source/domain/catalogue.js';
import {Session} from '../../source/domain/session.js';
import {giftsIn, withHeadStart, withPacks} from '../../source/domain/uprising/packs/merge.js';
import {mistakeInWords, parsePack} from '../../source/packs/read.js';
import {temporaryFolder} from '../support/terminal.js';

export const HEADING = 'format: 1\nname: Test\n';
export const EXAMPLE = 'docs/wild-yeast.yaml';
export const EXAMPLE_TEXT = readFileSync(EXAMPLE, 'utf8');

export function mistakesIn(text: string) {
	const reading = parsePack(text);
	return 'mistakes' in reading ? reading.mistakes.map(mistake => mistakeInWords('p', mistake)) : [];
}

export function packOf(text: string) {
	const reading = parsePack(text);
	if ('mistakes' in reading) throw new Error(mistakesIn(text).join('\n'));
	return reading.pack;
}

export function fileWith(contents: string | Buffer, name = 'pack.yaml', folder = temporaryFolder()) {
	writeFileSync(join(folder, name), contents);
	return join(folder, name);
}

/** A run with this pack, starting with the trades and relics of these ids. */
export function runWith(pack, seed: string, ids: readonly string[] = []) {
	const packed = withPacks(RULES.uprising.defaults, [pack]);
	const gifts = giftsIn(packed.content).filter(({id}) => ids.includes(id));
	return Session.begin({game: 'uprising', seed, options: withHeadStart(packed, gifts)});
}

export function playOut(session, bot: string, onPrompt = () => {}) {
	const choose = botFor(session, bot);
	for (let prompt = session.prompt(); prompt; prompt = session.prompt()) {
		onPrompt();
		session.choose(choose(prompt));
	}
	return session;
}
