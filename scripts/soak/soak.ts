import {setTimeout as delay} from 'node:timers/promises';
import {type Dice, SeededDice} from '../../source/domain/dice.js';
import {REPEAT_INTERVAL} from '../../source/ui/input/keyboard.js';
import {isTooSmall} from '../../source/ui/least-size.js';
import {Coverage} from './coverage.js';
import {ENDINGS, type Move, randomEnding, randomMove, randomStart} from './moves.js';
import {StoredGames} from './stored-games.js';
import {WatchedGame} from './watched-game.js';

type Options = {
	readonly seed: string;
	readonly inputs: number;
	/** CRUMBFALL_HOME, which all the runs share. It should start empty. */
	readonly home: string;
	readonly nodeFlags?: readonly string[];
	readonly afterEachRun?: (tally: Coverage) => void;
};

const MOST_MOVES_IN_A_RUN = 300;
const MOVES_TO_REPORT = 5;
const SLIPS = /undefined|NaN|Infinity|\[object /;
// eslint-disable-next-line no-control-regex
const CLEARS_OR_SCROLLS = /\n|\x1b\[\d*[JLMST]/;

/** Plays at random, starting the game again whenever it ends. It throws at the first fault, naming the seed. */
export async function soak({seed, inputs, home, nodeFlags = [], afterEachRun}: Options): Promise<Coverage> {
	const tally = new Coverage();
	const stored = new StoredGames(home);
	while (tally.total < inputs) {
		const dice = new SeededDice(`${seed} ${++tally.runs}`);
		const {commandLine, env} = randomStart(dice, stored.hasSave);
		const game = new WatchedGame(commandLine, {home, env, nodeFlags: [seededChance(dice), ...nodeFlags]});
		const moves: Move[] = [];
		try {
			await play(game, dice, moves, tally, inputs);
			const faults = await finish(game, dice, stored);
			if (faults.length > 0) throw new Error(faults.join('\n'));
		} catch (cause) {
			const report = [
				`Run ${tally.runs} (crumbfall ${commandLine.join(' ')}) failed: ${cause instanceof Error ? cause.message : ''}`,
				`Its last moves: ${JSON.stringify(moves.slice(-MOVES_TO_REPORT))}`,
				`To repeat it: npm run soak -- --seed ${seed} --inputs ${inputs}`,
			];
			throw new Error(report.join('\n'), {cause});
		} finally {
			await game.close();
		}
		tally.gamesFinished = stored.finished;
		afterEachRun?.(tally);
	}
	return tally;
}

/** A flag that makes even the game's fresh seeds follow from these dice. */
function seededChance(dice: Dice): string {
	return `--import=data:text/javascript,let n=${dice.between(1, 2 ** 30)};Math.random=()=>(n=n*48271%252147483647)/2147483647`;
}

/** A move counts only once the game has dealt with it. */
async function play(game: WatchedGame, dice: Dice, moves: Move[], tally: Coverage, inputs: number): Promise<void> {
	let cramped = false;
	await game.repainted();
	await game.caughtUp();
	for (let left = dice.between(1, MOST_MOVES_IN_A_RUN); left > 0 && tally.total < inputs && !game.hasEnded; left--) {
		const move = randomMove(dice, cramped);
		if (move.kind === 'resize') cramped = isTooSmall(move.size);
		moves.push(move);
		await make(move, game, dice);
		await game.caughtUp();
		if (!game.screen.modes().alternateScreen) return;
		if (SLIPS.test(game.text())) throw new Error(`a value has slipped into the text:\n${game.text()}`);
		tally.count(move, game.text());
	}
}

async function make(move: Move, game: WatchedGame, dice: Dice): Promise<void> {
	game.forgetOutput();
	if (move.kind === 'resize' || move.kind === 'signal') {
		if (move.kind === 'resize') game.resize(move.size.columns, move.size.rows);
		// A terminal says nothing if its size is as it was.
		game.signal(move.kind === 'signal' ? move.signal : 'SIGWINCH');
		return game.repainted();
	}
	const goOn = move.kind === 'keys' && move.stalled ? game.stall() : undefined;
	if (move.kind === 'paste') game.paste(move.text);
	else game.type(move.keys.join(''));
	// Without a pause, the game takes all keys for one flurry and ignores them.
	if (dice.between(1, 4) > 1) await delay(REPEAT_INTERVAL + 20);
	goOn?.();
	// A game that quits clears the screen as it hands it back.
	const [drawn = ''] = game.output().split('\x1b[H\x1b[J\x1b[?2004l');
	if (CLEARS_OR_SCROLLS.test(drawn)) throw new Error(`the screen was cleared or scrolled:\n${game.text()}`);
}

async function finish(game: WatchedGame, dice: Dice, stored: StoredGames): Promise<string[]> {
	const ending = randomEnding(dice);
	const hasQuit = !game.screen.modes().alternateScreen;
	if (!hasQuit && ending === 'ctrl-c') game.press(ending);
	if (!hasQuit && ending !== 'ctrl-c') game.signal(ending);
	const {status, damage, printed} = await game.aftermath();
	// A key that was held back may still have chosen Quit.
	const crashed = status !== 0 && (hasQuit || status !== ENDINGS[ending]);
	return [
		...(crashed ? [`it ended with status ${status}: ${printed}`] : []),
		...(status === ENDINGS.SIGKILL ? [] : damage),
		...stored.losses(printed),
	];
}
