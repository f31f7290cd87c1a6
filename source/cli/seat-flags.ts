import {
	type MainGame,
	type OptionsOf,
	optionsProblem,
	RULES,
	type SeatedGame,
	seatedGameOf,
} from '../domain/catalogue.js';
import {readPlan} from '../domain/clans/plan.js';
import {itemAt, pairOf, SIDES} from '../domain/lists.js';
import type {Setup} from '../domain/recording.js';
import {type Seat, SEAT_KINDS, seatsProblem} from '../domain/seats.js';
import {quoted} from '../domain/text.js';
import {listed} from '../domain/words.js';
import {oneOf} from './common-flags.js';
import {refuse, UsageError} from './failures.js';
import type {Flag, ParsedFlags} from './flags.js';
import {readPlayers} from './game-flags.js';

export const SEAT: Flag = {
	name: 'seat',
	value: 'who',
	help:
		`take a side: ${listed(SEAT_KINDS, 'or')}, once for each player or clan in order. ` +
		'Seated clans muster from equal purses, so --clan takes only a name',
};

/** In a seated game these would have nothing to do. */
const NEEDLESS = {bot: 'give a seat to best or random instead', even: 'seated players build their own match'};

const READERS: {readonly [Name in SeatedGame]: (parsed: ParsedFlags, seats: readonly Seat[]) => OptionsOf<Name>} = {
	seatedarena(parsed, seats) {
		const problem = seatsProblem(seats.length, SIDES.length, 'player');
		refuse(problem && `${problem}; give --seat twice, as in --seat person --seat best`);
		const players = readPlayers(parsed.all('player'), RULES.seatedarena.defaults.players);
		return {players, seats: pairOf(side => itemAt(seats, side))};
	},
	seatedclans(parsed, seats) {
		const clans = parsed.has('clan') ? parsed.all('clan').map(name => name.trim()) : RULES.seatedclans.defaults.clans;
		refuse(sizeProblem(clans));
		const problem = clans.length > 1 ? seatsProblem(seats.length, clans.length, 'clan') : undefined;
		refuse(
			problem && `${problem}; give --seat once for each${parsed.has('clan') ? '' : ', or name others with --clan'}`,
		);
		return {clans, seats};
	},
};

/** The seated form of a game, for a call that has `--seat`. */
export function readSeated(main: MainGame, parsed: ParsedFlags): Omit<Setup, 'seed'> {
	const game = seatedGameOf(main);
	if (!game) throw new UsageError(`--seat belongs to arena and clans, not ${main}; drop it`);
	for (const [flag, why] of Object.entries(NEEDLESS)) {
		if (parsed.has(flag)) throw new UsageError(`--${flag} and --seat do not go together; ${why}`);
	}
	const options = READERS[game](
		parsed,
		parsed.all('seat').flatMap(text => oneOf(SEAT_KINDS, text, 'seat') ?? []),
	);
	refuse(optionsProblem(game, options));
	return {game, options};
}

/** A seated clan hires its own citizens, so a size or letters after its name could only be ignored. */
export function sizeProblem(clans: readonly string[]): string | undefined {
	const sized = clans.map(readPlan).find(plan => plan && /^(-?\d+|[ABC]+)$/.test(String(plan.citizens)));
	return sized && `a seated clan hires its own citizens; give only the name ${quoted(sized.name)}, with no size`;
}
