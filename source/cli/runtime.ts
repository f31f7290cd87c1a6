import type {Dialogue, Streams} from '../plain/dialogue.js';
import type {Launch} from '../ui/launch.js';
import type {Manner} from './request.js';

/** All that a command takes from the process in which it runs. */
export type Runtime = Streams & {
	openFullScreen(launch: Launch): Promise<void>;
	/** From now on Ctrl-C calls this listener in place of any earlier one, and does not end the process. */
	onInterrupt(listener: () => void): void;
};

export type Context = {readonly runtime: Runtime; readonly dialogue: Dialogue};

export function suitsFullScreen({stdin, stdout, env}: Streams): boolean {
	return stdin.isTTY === true && stdout.isTTY === true && env.TERM !== 'dumb';
}

export function usesFullScreen({plain, json}: Manner, streams: Streams): boolean {
	return !plain && !json && suitsFullScreen(streams);
}
