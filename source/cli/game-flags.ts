import {DIFFICULTIES} from '../domain/campaign/content/difficulties.js';
import {KNIGHT_IDS} from '../domain/campaign/content/knights.js';
import {type MainGame, type OptionsOf, optionsProblem, RULES} from '../domain/catalogue.js';
import {type ClanPlan, MAX_CITIZENS, MAX_CLANS, MIN_CLANS, plansProblem, readPlan} from '../domain/clans/plan.js';
import {folded, quoted} from '../domain/text.js';
import {listed} from '../domain/words.js';
import {oneOf, readWholeNumber} from './common-flags.js';
import {refuse, UsageError} from './failures.js';
import type {Flag, ParsedFlags} from './flags.js';
import {PACK_FLAGS} from './pack-flags.js';

type GameFlags<Name extends MainGame> = {
	readonly flags: readonly Flag[];
	/** Whether they change the game so much that the daily game does without them. */
	readonly barredDaily?: true;
	/** What follows the game's name in the example of its help. */
	readonly example: string;
	/** The game's own shape checks the result. */
	read(parsed: ParsedFlags, defaults: OptionsOf<Name>): OptionsOf<Name>;
};

const UPRISING = RULES.uprising.defaults.content;

function runFlags(knights: readonly string[], hardest: number): Flag[] {
	return [
		{name: 'knight', value: 'kind', help: `who rides out: ${listed(knights, 'or')}`},
		{name: 'difficulty', value: 'n', help: `from 1, the default, to ${hardest}`},
	];
}

export const GAME_FLAGS: {readonly [Name in MainGame]: GameFlags<Name>} = {
	uprising: {
		flags: [...runFlags(Object.keys(UPRISING.knights), UPRISING.difficulties.length), ...PACK_FLAGS],
		barredDaily: true,
		example: '--knight ginger --difficulty 2',
		read: (parsed, defaults) => ({
			...defaults,
			knight: oneOf(Object.keys(UPRISING.knights), parsed.last('knight'), 'knight') ?? defaults.knight,
			difficulty: readWholeNumber(parsed, 'difficulty', UPRISING.difficulties.length) ?? defaults.difficulty,
		}),
	},
	campaign: {
		flags: runFlags(KNIGHT_IDS, DIFFICULTIES.length),
		barredDaily: true,
		example: '--knight brioche --difficulty 3',
		read: (parsed, defaults) => ({
			knight: oneOf(KNIGHT_IDS, parsed.last('knight'), 'knight') ?? defaults.knight,
			difficulty: readWholeNumber(parsed, 'difficulty', DIFFICULTIES.length) ?? defaults.difficulty,
		}),
	},
	clans: {
		flags: [
			{
				name: 'clan',
				value: 'name:size',
				help:
					`once for each of ${MIN_CLANS} to ${MAX_CLANS} clans: 1 to ${MAX_CITIZENS} citizens, as in Raiders:5, ` +
					'or a letter for each Archer, Barbarian and Civilian, as in Raiders:BBCAB',
			},
		],
		example: '--clan Bakers:12 --clan Raiders:BBCAB',
		read: (parsed, defaults) => (parsed.has('clan') ? {clans: readClans(parsed.all('clan'))} : defaults),
	},
	arena: {
		flags: [
			{name: 'player', value: 'name', help: "a player's name; give it twice to name both"},
			{name: 'even', help: 'deal again until both players have a real chance'},
		],
		example: '--player Ada --player Bo --even',
		read: (parsed, defaults) => ({
			players: readPlayers(parsed.all('player'), defaults.players),
			even: parsed.has('even'),
		}),
	},
	knight: {
		flags: [{name: 'name', value: 'name', help: "the knight's name"}],
		example: '--name "Dame Eclair"',
		read: (parsed, defaults) => ({name: parsed.last('name')?.trim() ?? defaults.name}),
	},
};

export function readOptions<Name extends MainGame>(game: Name, parsed: ParsedFlags): OptionsOf<Name> {
	const {flags, barredDaily} = GAME_FLAGS[game];
	const barred = barredDaily && parsed.has('daily') && flags.find(flag => parsed.has(flag.name));
	if (barred) throw new UsageError(`the daily game is the same for everyone; drop --${barred.name} or --daily`);
	const options = GAME_FLAGS[game].read(parsed, RULES[game].defaults);
	refuse(optionsProblem(game, options));
	return options;
}

function readClans(texts: readonly string[]): ClanPlan[] {
	const plans = texts.map(text => {
		const plan = readPlan(text);
		if (!plan) throw new UsageError(`--clan ${quoted(text)} has no colon; write Raiders:5 or Raiders:BBCAB`);
		return plan;
	});
	const need = `a war needs ${MIN_CLANS} to ${MAX_CLANS} clans, not ${plans.length}`;
	if (plans.length < MIN_CLANS) throw new UsageError(`${need}; add a --clan`);
	if (plans.length > MAX_CLANS) throw new UsageError(`${need}; drop ${plans.length - MAX_CLANS}`);
	refuse(plansProblem(plans));
	return plans;
}

type Players = OptionsOf<'arena'>['players'];

export function readPlayers(names: readonly string[], regulars: Players): Players {
	if (names.length > regulars.length) {
		throw new UsageError(`the arena holds two players, not ${names.length}; give --player at most twice`);
	}
	const [first = regulars[0], second] = names.map(name => name.trim());
	return [first, second ?? regulars[folded(first) === folded(regulars[1]) ? 0 : 1]];
}
