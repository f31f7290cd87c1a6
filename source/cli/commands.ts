// Every command: what it takes, what its help says, and the request that it makes.

import {EXPERIMENTS} from '../analysis/simulation/experiments.js';
import {MAX_RUNS} from '../analysis/simulation/simulate.js';
import {MAIN_GAMES, type MainGame, RULES, seatedGameOf} from '../domain/catalogue.js';
import type {Setup} from '../domain/recording.js';
import {formatNumber, listed} from '../domain/words.js';
import {NARRATORS} from '../narration/narrators.js';
import {
	botFlag,
	DAILY,
	JSON_LINES,
	oneOf,
	PLAIN,
	readBot,
	readDisplayOptions,
	readGame,
	readPath,
	readSeed,
	readWholeNumber,
	RECORD,
	SEED,
	SPEED,
	STEP,
} from './common-flags.js';
import {UsageError} from './failures.js';
import type {Flag, ParsedFlags} from './flags.js';
import {GAME_FLAGS, readOptions} from './game-flags.js';
import {PACK_COMMAND, readPackArguments} from './pack-flags.js';
import type {Request} from './request.js';
import {readSeated, SEAT} from './seat-flags.js';

export type CommandPlan = {
	readonly name: string;
	readonly summary: string;
	/** The words that may follow the command. */
	readonly operands?: readonly {readonly name: string; readonly help: string}[];
	/** By their heading in the help. */
	readonly flags: Readonly<Record<string, readonly Flag[]>>;
	/** What follows the command's name in each example. */
	readonly examples: readonly string[];
	read(parsed: ParsedFlags, ...operands: (string | undefined)[]): Request;
};

const ANY_GAME = listed(MAIN_GAMES, 'or');
const ONE_OBJECT: Flag = {name: 'json', help: 'print one JSON object'};

function readPlayed(game: MainGame, parsed: ParsedFlags): Omit<Setup, 'seed'> {
	return parsed.has('seat') ? readSeated(game, parsed) : {game, options: readOptions(game, parsed)};
}

function play(game: MainGame): CommandPlan {
	const {flags, example} = GAME_FLAGS[game];
	return {
		name: game,
		summary: `${RULES[game].title}. ${NARRATORS[game].tagline}`,
		flags: {
			Options: [
				...flags,
				...(seatedGameOf(game) ? [SEAT] : []),
				SEED,
				DAILY,
				SPEED,
				PLAIN,
				JSON_LINES,
				STEP,
				botFlag(game),
				RECORD,
			],
		},
		examples: [example, '--plain --seed maple-otter', '--bot best --record game.json'],
		read(parsed) {
			const played = readPlayed(game, parsed);
			const {seed, origin} = readSeed(played.game, parsed);
			const setup = {...played, seed};
			const record = readPath(parsed.last('record'));
			const bot = readBot(game, parsed);
			return {
				kind: 'play',
				display: readDisplayOptions(parsed),
				setup,
				origin,
				bot,
				record,
				...readPackArguments(parsed),
			};
		},
	};
}

const resume: CommandPlan = {
	name: 'resume',
	summary: 'Go on with a saved game',
	operands: [{name: '[game]', help: `${ANY_GAME}; the latest save if none is named`}],
	flags: {Options: [SPEED, PLAIN, JSON_LINES, STEP, RECORD]},
	examples: ['', 'knight --plain'],
	read: (parsed, game) => ({
		kind: 'resume',
		display: readDisplayOptions(parsed),
		game: readGame(game),
		record: readPath(parsed.last('record')),
	}),
};

const replay: CommandPlan = {
	name: 'replay',
	summary: 'Watch a game again, or verify it',
	operands: [{name: '[file]', help: 'a file, or an id from scores; the latest finished game if none is named'}],
	flags: {
		Options: [{name: 'verify', help: 'run the game again and name the first difference'}, SPEED, PLAIN, JSON_LINES],
	},
	examples: ['', 'game.json --verify'],
	read: (parsed, file) => ({
		kind: 'replay',
		display: readDisplayOptions(parsed),
		file: readPath(file),
		verify: parsed.has('verify'),
	}),
};

const scores: CommandPlan = {
	name: 'scores',
	summary: 'Show the hall of fame, past games and totals',
	operands: [{name: '[game]', help: `${ANY_GAME}; all if none is named`}],
	flags: {Options: [{...PLAIN, help: 'changes nothing: scores are always plain text'}, ONE_OBJECT]},
	examples: ['', 'knight --json'],
	read: (parsed, game) => ({kind: 'scores', game: readGame(game), json: parsed.has('json')}),
};

const usualRuns = [...new Set(MAIN_GAMES.map(game => EXPERIMENTS[game].defaultRuns))].map(runs => {
	return `${formatNumber(runs)} for ${listed(MAIN_GAMES.filter(game => EXPERIMENTS[game].defaultRuns === runs))}`;
});

const simulate: CommandPlan = {
	name: 'simulate',
	summary: 'Play many games and report how they end',
	operands: [{name: '<game>', help: ANY_GAME}],
	flags: {
		Options: [
			{
				name: 'runs',
				value: 'n',
				help: `up to ${formatNumber(MAX_RUNS)}; by default ${usualRuns.join('; ')}; ${formatNumber(EXPERIMENTS.seatedarena.defaultRuns)} with --seat`,
			},
			{name: 'bot', value: 'name', help: "who plays: best (the default), random or another of the game's bots"},
			{...SEAT, help: 'for arena and clans, once for each player or clan in order: best or random'},
			{...SEED, help: 'any text; the same seed gives the same answer'},
			{...PLAIN, help: 'sentences that suit screen readers, and no progress bar'},
			ONE_OBJECT,
		],
		...flagsByOwners(),
	},
	examples: ['clans --clan Few:BB --clan Many:AAAA', 'knight --bot random --runs 50000 --json'],
	read(parsed, operand) {
		const game = oneOf(MAIN_GAMES, operand, 'game');
		if (!game) throw new UsageError(`simulate needs a game; add ${ANY_GAME}`);
		refuseFlagsOfOthers(game, parsed);
		const played = readPlayed(game, parsed);
		if ('seats' in played.options && played.options.seats.includes('person')) {
			throw new UsageError('a simulation has no seat for a person; use --seat best or --seat random');
		}
		const setup = {...played, seed: readSeed(played.game, parsed).seed};
		const runs = readWholeNumber(parsed, 'runs', MAX_RUNS);
		return {
			kind: 'simulate',
			setup,
			runs,
			bot: readBot(game, parsed),
			json: parsed.has('json'),
			plain: parsed.has('plain'),
			...readPackArguments(parsed),
		};
	},
};

function ownersOf({name}: Flag): MainGame[] {
	return MAIN_GAMES.filter(game => GAME_FLAGS[game].flags.some(flag => flag.name === name));
}

/** A flag that games share is listed once, in the words of the first of them. */
function flagsByOwners(): CommandPlan['flags'] {
	const groups: Record<string, Flag[]> = {};
	for (const game of MAIN_GAMES) {
		for (const flag of GAME_FLAGS[game].flags) {
			const owners = ownersOf(flag);
			if (owners[0] === game) (groups[`Options for ${listed(owners)}`] ??= []).push(flag);
		}
	}
	return groups;
}

function refuseFlagsOfOthers(game: MainGame, parsed: ParsedFlags): void {
	const all = MAIN_GAMES.flatMap(other => GAME_FLAGS[other].flags);
	const stray = all.find(flag => parsed.has(flag.name) && !ownersOf(flag).includes(game));
	if (!stray) return;
	const owners = ownersOf(stray);
	throw new UsageError(
		`--${stray.name} belongs to ${listed(owners)}, not ${game}; drop it, or simulate ${listed(owners, 'or')}`,
	);
}

export const COMMANDS: readonly CommandPlan[] = [
	...MAIN_GAMES.map(play),
	resume,
	replay,
	scores,
	simulate,
	PACK_COMMAND,
];
