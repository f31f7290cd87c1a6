// Every command: what it takes, what its help says, and the request that it makes.

import {EXPERIMENTS} from '../analysis/simulation/experiments.js';
import {MAX_RUNS} from '../analysis/simulation/simulate.js';
import {GAME_NAMES, type GameName, RULES} from '../domain/catalogue.js';
import {formatNumber, listed} from '../domain/words.js';
import {NARRATORS} from '../narration/narrators.js';
import {
	botFlag,
	DAILY,
	JSON_LINES,
	PLAIN,
	readBot,
	readGame,
	readManner,
	readPath,
	readSeed,
	readWholeNumber,
	RECORD,
	SEED,
	SPEED,
	STEP,
} from './common-flags.js';
import {WrongCall} from './failures.js';
import type {Flag, Given} from './flags.js';
import {GAME_FLAGS, readOptions} from './game-flags.js';
import type {Request} from './request.js';

export type CommandPlan = {
	readonly name: string;
	readonly summary: string;
	/** The one word that may follow the command. */
	readonly operand?: {readonly name: string; readonly help: string};
	/** By their heading in the help. */
	readonly flags: Readonly<Record<string, readonly Flag[]>>;
	/** What follows the command's name in each example. */
	readonly examples: readonly string[];
	read(given: Given, operand: string | undefined): Request;
};

const ANY_GAME = listed(GAME_NAMES, 'or');
const ONE_OBJECT: Flag = {name: 'json', help: 'print one JSON object'};

function play(game: GameName): CommandPlan {
	const {flags, example} = GAME_FLAGS[game];
	return {
		name: game,
		summary: `${RULES[game].title}. ${NARRATORS[game].tagline}`,
		flags: {Options: [...flags, SEED, DAILY, SPEED, PLAIN, JSON_LINES, STEP, botFlag(game), RECORD]},
		examples: [example, '--plain --seed maple-otter', '--bot best --record game.json'],
		read(given) {
			const {seed, origin} = readSeed(game, given);
			const setup = {game, seed, options: readOptions(game, given)};
			const record = readPath(given.last('record'));
			return {kind: 'play', manner: readManner(given), setup, origin, bot: readBot(game, given), record};
		},
	};
}

const resume: CommandPlan = {
	name: 'resume',
	summary: 'Go on with a saved game',
	operand: {name: '[game]', help: `${ANY_GAME}; the latest save if none is named`},
	flags: {Options: [SPEED, PLAIN, JSON_LINES, STEP, RECORD]},
	examples: ['', 'knight --plain'],
	read: (given, game) => ({
		kind: 'resume',
		manner: readManner(given),
		game: readGame(game),
		record: readPath(given.last('record')),
	}),
};

const replay: CommandPlan = {
	name: 'replay',
	summary: 'Watch a game again, or verify it',
	operand: {name: '[file]', help: 'a file, or an id from scores; the latest finished game if none is named'},
	flags: {
		Options: [{name: 'verify', help: 'run the game again and name the first difference'}, SPEED, PLAIN, JSON_LINES],
	},
	examples: ['', 'game.json --verify'],
	read: (given, file) => ({
		kind: 'replay',
		manner: readManner(given),
		file: readPath(file),
		verify: given.has('verify'),
	}),
};

const scores: CommandPlan = {
	name: 'scores',
	summary: 'Show the hall of fame, past games and totals',
	operand: {name: '[game]', help: `${ANY_GAME}; all if none is named`},
	flags: {Options: [{...PLAIN, help: 'changes nothing: scores are always plain text'}, ONE_OBJECT]},
	examples: ['', 'knight --json'],
	read: (given, game) => ({kind: 'scores', game: readGame(game), json: given.has('json')}),
};

const usualRuns = [...new Set(GAME_NAMES.map(game => EXPERIMENTS[game].defaultRuns))].map(runs => {
	return `${formatNumber(runs)} for ${listed(GAME_NAMES.filter(game => EXPERIMENTS[game].defaultRuns === runs))}`;
});

const simulate: CommandPlan = {
	name: 'simulate',
	summary: 'Play many games and report how they end',
	operand: {name: '<game>', help: ANY_GAME},
	flags: {
		Options: [
			{name: 'runs', value: 'n', help: `up to ${formatNumber(MAX_RUNS)}; by default ${usualRuns.join('; ')}`},
			{name: 'bot', value: 'name', help: "who plays: best (the default), random or another of the game's bots"},
			{...SEED, help: 'any text; the same seed gives the same answer'},
			{...PLAIN, help: 'sentences that suit screen readers, and no progress bar'},
			ONE_OBJECT,
		],
		...Object.fromEntries(GAME_NAMES.map(game => [`Options for ${game}`, GAME_FLAGS[game].flags])),
	},
	examples: ['clans --clan Few:BB --clan Many:AAAA', 'knight --bot random --runs 50000 --json'],
	read(given, operand) {
		const game = readGame(operand);
		if (!game) throw new WrongCall(`simulate needs a game; add ${ANY_GAME}`);
		refuseFlagsOfOthers(game, given);
		const setup = {game, seed: readSeed(game, given).seed, options: readOptions(game, given)};
		const runs = readWholeNumber(given, 'runs', MAX_RUNS);
		return {
			kind: 'simulate',
			setup,
			runs,
			bot: readBot(game, given),
			json: given.has('json'),
			plain: given.has('plain'),
		};
	},
};

function refuseFlagsOfOthers(game: GameName, given: Given): void {
	for (const other of GAME_NAMES.filter(name => name !== game)) {
		const stray = GAME_FLAGS[other].flags.find(flag => given.has(flag.name));
		if (stray) throw new WrongCall(`--${stray.name} belongs to ${other}, not ${game}; drop it, or simulate ${other}`);
	}
}

export const COMMANDS: readonly CommandPlan[] = [...GAME_NAMES.map(play), resume, replay, scores, simulate];
