import type {Size} from '../support/screen.js';
import {ProbedGame} from './probed-game.js';

export type BenchScene = {
	readonly name: string;
	readonly call: readonly string[];
	/** Sets it going at the first question. Without it, a bot plays. */
	readonly key?: string;
	readonly mouse?: boolean;
};

const hosts = (clans: number, size: number): string[] =>
	Array.from({length: clans}, (_, place) => ['--clan', `Clan ${place + 1}:${size}`]).flat();

/** Each runs by itself for longer than it is measured. */
export const SCENES: readonly BenchScene[] = [
	{name: 'ten clans of 1,000', call: ['clans', ...hosts(10, 1000)], key: '3'},
	{name: 'ten clans of 18', call: ['clans', ...hosts(10, 18)], key: '3'},
	{name: 'arena', call: ['arena', '--even', '--bot', 'best']},
	{name: 'knight', call: ['knight', '--bot', 'best']},
	{name: 'campaign', call: ['campaign', '--bot', 'habit']},
];

export function withMouse(scene: BenchScene): BenchScene {
	return {...scene, name: `${scene.name}, with the mouse moving`, mouse: true};
}

export async function startScene(
	{call, key, mouse}: BenchScene,
	size: Size,
	nodeFlags?: readonly string[],
): Promise<ProbedGame> {
	const game = new ProbedGame([...call, '--seed', 'bench'], size, nodeFlags);
	await game.waitFor(key === undefined ? 'esc pause' : 'enter confirm');
	if (key !== undefined) game.press(key);
	if (mouse) game.keepMouseMoving();
	return game;
}
