import {join} from 'node:path';
import {memo} from '../../source/domain/memo.js';
import {formatNumber} from '../../source/domain/words.js';
import {Store} from '../../source/storage/store.js';
import {PAGE_OF_BEATS} from '../../source/ui/play/projector.js';
import {makeTemporaryFolder, removeFolder} from '../support/environment.js';
import type {Size} from '../support/screen.js';
import {busiestChain} from './busiest-chain.js';
import {ProbedGame} from './probed-game.js';

export type BenchScene = {
	readonly name: string;
	/** Starts the game, and sets it going. */
	readonly start: (size: Size, nodeFlags?: readonly string[]) => Promise<ProbedGame>;
	/** Two keys that undo one another, each with the hint that it leaves, if not the speed keys. */
	readonly keys?: readonly (readonly [key: string, hint: string])[];
};

const found = memo<ReturnType<typeof busiestChain>>();

const hosts = (clans: number, size: number): string[] =>
	Array.from({length: clans}, (_, place) => ['--clan', `Clan ${place + 1}:${size}`]).flat();

/** Each runs by itself for longer than it is measured. */
export const SCENES: readonly BenchScene[] = [
	{name: 'ten clans of 1,000', start: playing(['clans', ...hosts(10, 1000)], '3')},
	{name: 'ten clans of 18', start: playing(['clans', ...hosts(10, 18)], '3')},
	{name: 'arena', start: playing(['arena', '--even', '--bot', 'best'])},
	{name: 'knight', start: playing(['knight', '--bot', 'best'])},
	{name: 'campaign', start: playing(['campaign', '--bot', 'habit'])},
	{
		name: "the Uprising's busiest chain",
		start: replayBusiestChain,
		keys: [
			['space', 'space play'],
			['space', 'space pause'],
		],
	},
];

export function withMouse({name, start}: BenchScene): BenchScene {
	return {
		name: `${name}, with the mouse moving`,
		async start(...settings) {
			const game = await start(...settings);
			game.keepMouseMoving();
			return game;
		},
	};
}

/** `key` answers the first question. Without it, a bot plays. */
function playing(call: readonly string[], key?: string): BenchScene['start'] {
	return async (size, nodeFlags) => {
		const game = new ProbedGame([...call, '--seed', 'bench'], size, nodeFlags);
		await game.waitFor(key === undefined ? 'esc pause' : 'enter confirm');
		if (key !== undefined) game.press(key);
		return game;
	};
}

async function replayBusiestChain(size: Size, nodeFlags?: readonly string[]): Promise<ProbedGame> {
	const {session, pages} = found('chain', busiestChain);
	const folder = makeTemporaryFolder();
	try {
		const path = join(folder, 'chain.json');
		const problem = new Store({CRUMBFALL_HOME: folder}).record(session, path);
		if (problem !== undefined) throw new Error(problem);
		const game = new ProbedGame(['replay', path], size, nodeFlags);
		await game.waitFor('space pause');
		game.press('home', ...Array<string>(pages).fill('page-down'));
		await game.waitFor(`${formatNumber(pages * PAGE_OF_BEATS + 1)}/`);
		game.press('space');
		await game.waitFor('space pause');
		return game;
	} finally {
		removeFolder(folder);
	}
}
