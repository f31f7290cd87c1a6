// Writes a file of every stored format, for every game, as the tests' fixtures: npx tsx scripts/fixtures.ts

import {existsSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {botNamed} from '../source/analysis/bots.js';
import {GAME_NAMES, type GameName, RULES} from '../source/domain/catalogue.js';
import {SeededDice} from '../source/domain/dice.js';
import {dailySeed} from '../source/domain/seed.js';
import {Session} from '../source/domain/session.js';
import {FORMAT} from '../source/storage/format.js';
import {DEFAULT_SETTINGS} from '../source/storage/settings.js';
import {keepsScores, type Origin, Store} from '../source/storage/store.js';
import {refuse} from './support/command.js';

const START = '2026-12-25T12:00:00.000Z';
/** The first four games' deep saves are among the pins of the first release. */
const CHOICES_IN_A_SAVE: Partial<Record<GameName, number>> = {uprising: 125, seatedarena: 22, seatedclans: 20};

const folder = fileURLToPath(new URL(`../__tests__/fixtures/format-${FORMAT}`, import.meta.url));
let ticks = 0;
const store = new Store({CRUMBFALL_HOME: join(folder, 'home')}, () => new Date(Date.parse(START) + 1000 * ticks++));

function play<Name extends GameName>(game: Name, seed: string, origin: Origin, choices = Infinity): Session<Name> {
	const bot = botNamed(game, 'best');
	const dice = new SeededDice(seed);
	const session = Session.begin({game, seed, options: RULES[game].defaults});
	const kept = store.keep(session, origin);
	for (let made = 0, prompt = session.prompt(); prompt && made < choices; made++, prompt = session.prompt()) {
		session.choose(bot(prompt, session.view(), dice));
	}
	kept.release();
	return session;
}

if (existsSync(folder)) refuse(`${folder} exists. Remove it first, but only if format ${FORMAT} is not yet released.`);

const problems = GAME_NAMES.map(game => {
	if (keepsScores(game)) play(game, dailySeed(START), 'daily');
	else play(game, 'maple-otter-drum', 'fresh');
	return store.record(
		play(game, 'plum-heron-kite', 'given', CHOICES_IN_A_SAVE[game] ?? 2),
		join(folder, `${game}-unfinished.json`),
	);
});
store.history();
store.markSeen('hint:flee');
problems.push(
	store.saveSettings({
		...DEFAULT_SETTINGS,
		speed: 'fast',
		reducedMotion: true,
		colours: '256',
		colourBlind: true,
		ascii: true,
		odds: false,
		mouse: false,
		keys: {...DEFAULT_SETTINGS.keys, up: 'w', down: 's'},
	}),
	...store.takeNotices(),
);
const problem = problems.find(Boolean);
if (problem) throw new Error(problem);
console.log(`Wrote ${folder}`);
