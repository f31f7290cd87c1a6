// Line mode's set-up screens. The answers become the flags of a command line.

import {existsSync} from 'node:fs';
import {describeDifficulty, DIFFICULTIES} from '../domain/campaign/content/difficulties.js';
import {describeKnight, KNIGHT_IDS, KNIGHTS} from '../domain/campaign/content/knights.js';
import {
	type GameName,
	MAIN_GAMES,
	type MainGame,
	mainGameOf,
	optionsProblem,
	RULES,
	type SeatedGame,
	seatedGameOf,
} from '../domain/catalogue.js';
import {plansProblem, readPlan} from '../domain/clans/plan.js';
import type {Choice} from '../domain/game.js';
import {itemAt, itemWhere, SIDES} from '../domain/lists.js';
import {tidySeed} from '../domain/seed.js';
import {nameProblem, seedProblem} from '../domain/text.js';
import {NARRATORS} from '../narration/narrators.js';
import {seatsFor, WAYS_TO_PLAY} from '../narration/seats.js';
import {difficultyText, knightCard} from '../narration/uprising/entry-text.js';
import {askOpenly, choose, chooseFromList, type OpenQuestion} from '../plain/choose.js';
import type {Dialogue} from '../plain/dialogue.js';
import {packFolderBeside, placesIn} from '../storage/places.js';
import type {Context} from './runtime.js';
import {sizeProblem} from './seat-flags.js';

/** Resolves to the flags that its answer stands for. */
type Question = (dialogue: Dialogue, env: NodeJS.ProcessEnv) => Promise<string[]>;

type GameChoice = Choice & {readonly game: GameName; readonly questions: readonly Question[]};

const YES_OR_NO: readonly Choice[] = [
	{id: 'y', label: 'Yes'},
	{id: 'n', label: 'No'},
];
const CLANS_HELP =
	'Give each clan as a name, a colon and a size, with commas between clans, as in Bakers:12, Raiders:5. ' +
	'In place of a size you can give a letter for each Archer, Barbarian and Civilian.';

/** People learn a menu's numbers, so what was added to line mode later comes after all that was there at first. */
export const FIRST_GAMES: readonly MainGame[] = ['campaign', 'clans', 'arena', 'knight'];
export const LATER_GAMES = MAIN_GAMES.filter(game => !FIRST_GAMES.includes(game));

const UPRISING = RULES.uprising.defaults.content;

const QUESTIONS: Readonly<Record<MainGame, readonly Question[]>> = {
	uprising: [
		pick(
			'knight',
			'Who rides out?',
			Object.entries(UPRISING.knights).map(([id, {name, style}]) => ({
				id,
				label: [name, style, ...knightCard(UPRISING, id).lines].join('. '),
			})),
		),
		pick(
			'difficulty',
			'How hard? Each adds its rule to those before it.',
			UPRISING.difficulties.map(({name}, place) => ({
				id: String(place + 1),
				label: `${name}: ${difficultyText(UPRISING, place + 1)}`,
			})),
		),
		askForPacks,
	],
	campaign: [
		pick(
			'knight',
			'Who rides out?',
			KNIGHT_IDS.map(id => ({
				id,
				label: `${KNIGHTS[id].name}. ${[KNIGHTS[id].style, ...describeKnight(id)].join('. ')}`,
			})),
		),
		pick(
			'difficulty',
			'How hard?',
			DIFFICULTIES.map(({name}, place) => ({
				id: String(place + 1),
				label: `${name}: ${describeDifficulty(place + 1)}`,
			})),
		),
	],
	clans: [
		list('clan', {
			text: 'Which clans? (such as Bakers:12, Raiders:5, or Enter for the usual): ',
			help: CLANS_HELP,
			problem: clansProblem,
		}),
		toggle('step', 'Stop before each attack, to choose who fights?'),
	],
	arena: [
		list('player', {
			text: 'Who fights? (such as Ada, Bo, or Enter for the usual): ',
			help: 'Give two names, with a comma between them.',
			problem: playersProblem,
		}),
		toggle('even', 'Deal again until the match is even?'),
		toggle('step', 'Stop before each swing?'),
	],
	knight: [
		text('name', {text: "The knight's name? (or Enter for the usual): ", help: 'Give any name.', problem: nameProblem}),
	],
};

const SIDE_NAMES: Readonly<Record<SeatedGame, Question>> = {
	seatedarena: itemAt(QUESTIONS.arena, 0),
	seatedclans: list('clan', {
		text: 'Which clans? (yours first, such as Bakers, Raiders, or Enter for the usual): ',
		help: 'Give the name of each clan, with commas between them.',
		problem: answer => sizeProblem(itemsOf(answer)) ?? plansProblem(itemsOf(answer).map(name => ({name, citizens: 1}))),
	}),
};

const SEED: OpenQuestion = {
	text: 'A seed? (or Enter for a fresh one): ',
	help: 'Give any text. The same seed and choices give the same game, which does not rank.',
	problem: answer => seedProblem(tidySeed(answer)),
};

/** Resolves to the command line that starts the game. Throws `InputEnded`. */
export async function setUp({dialogue, runtime}: Context): Promise<string[]> {
	const choices: GameChoice[] = [
		...[...FIRST_GAMES, ...LATER_GAMES].map(game => ({
			id: game,
			label: RULES[game].title,
			game,
			questions: QUESTIONS[game],
		})),
		...MAIN_GAMES.flatMap(seatedOffers),
	];
	const id = await chooseFromList(dialogue, {id: 'game', text: 'Which game?', choices});
	const {game, questions} = itemWhere(choices, choice => choice.id === id);
	dialogue.out.lines([NARRATORS[game].story.join(' ')]);
	const call = [mainGameOf(game), '--plain'];
	for (const question of [...questions, askForSeed]) call.push(...(await question(dialogue, runtime.env)));
	return call;
}

function seatedOffers(main: MainGame): GameChoice[] {
	const game = seatedGameOf(main);
	if (!game) return [];
	return WAYS_TO_PLAY.filter(way => way.id !== 'watch').map(way => {
		const takeSeats: Question = async (dialogue, env) => {
			const names = await SIDE_NAMES[game](dialogue, env);
			return [
				...names,
				...seatsFor(way.id, names.length || RULES[game].defaults.seats.length).map(seat => `--seat=${seat}`),
			];
		};
		return {
			id: `${main} ${way.id}`,
			label: `${RULES[main].title}, ${way.label.toLowerCase()}`,
			game,
			questions: [takeSeats],
		};
	});
}

async function askForPacks(dialogue: Dialogue, env: NodeJS.ProcessEnv): Promise<string[]> {
	const folder = packFolderBeside(placesIn(env).settings);
	if (!existsSync(folder)) return [];
	const flags: string[] = [];
	for (const found of (await import('../packs/folder.js')).packsIn(folder)) {
		if ('mistakes' in found) dialogue.out.lines([`${found.path} has mistakes, which pack check will list.`]);
		else flags.push(...(await toggle(`pack=${found.path}`, `Play with the pack ${found.pack.name}?`)(dialogue, env)));
	}
	return flags;
}

async function askForSeed(dialogue: Dialogue): Promise<string[]> {
	const answer = await askOpenly(dialogue, SEED);
	const seed = tidySeed(answer);
	if (seed !== answer) dialogue.out.lines([`The seed is written ${seed}.`]);
	return seed === '' ? [] : [`--seed=${seed}`];
}

/** Enter takes the first choice. */
function pick(flag: string, text: string, choices: readonly Choice[]): Question {
	const prompt = {id: flag, text, choices, default: itemAt(choices, 0).id};
	return async dialogue => [`--${flag}=${await chooseFromList(dialogue, prompt)}`];
}

function toggle(flag: string, text: string): Question {
	const prompt = {id: flag, text: `${text} (y/n, or Enter for no): `, choices: YES_OR_NO, default: 'n'};
	return async dialogue => ((await choose(dialogue, prompt)) === 'y' ? [`--${flag}`] : []);
}

function text(flag: string, question: OpenQuestion): Question {
	return async dialogue => {
		const answer = await askOpenly(dialogue, question);
		return answer === '' ? [] : [`--${flag}=${answer}`];
	};
}

function list(flag: string, question: OpenQuestion): Question {
	return async dialogue => itemsOf(await askOpenly(dialogue, question)).map(item => `--${flag}=${item}`);
}

function itemsOf(answer: string): string[] {
	return answer.split(',').flatMap(item => item.trim() || []);
}

function clansProblem(answer: string): string | undefined {
	const plans = itemsOf(answer).map(readPlan);
	return plans.every(plan => plan !== undefined) ? plansProblem(plans) : 'each clan needs a colon, as in Raiders:5';
}

function playersProblem(answer: string): string | undefined {
	const players = itemsOf(answer);
	if (players.length !== SIDES.length) return 'give two names, with a comma between them';
	return optionsProblem('arena', {players, even: false});
}
