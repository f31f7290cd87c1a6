import type {Dialogue, Streams} from '../plain/dialogue.js';
import type {Launch} from '../ui/launch.js';
import type {DisplayOptions} from './request.js';

/** All that a command takes from the process in which it runs. */
export type Runtime = Streams & {
	/** What the player types to start Crumbfall. */
	readonly command: string;
	openFullScreen(launch: Launch): Promise<void>;
	/** Ctrl-C, any other signal or a stray error calls the listener, which has the command wind up and return. */
	onInterrupt(listener: () => void): void;
};

export type Context = {readonly runtime: Runtime; readonly dialogue: Dialogue};

export function suitsFullScreen({stdin, stdout, env}: Streams): boolean {
	return stdin.isTTY === true && stdout.isTTY === true && env.TERM !== 'dumb';
}

export function usesFullScreen({plain, json}: DisplayOptions, streams: Streams): boolean {
	return !plain && !json && suitsFullScreen(streams);
}
