import type {Streams} from '../plain/dialogue.js';
import type {Launch} from '../ui/launch.js';

/** All that a command takes from the process in which it runs. */
export type Host = Streams & {openFullScreen(launch: Launch): Promise<void>};

export function suitsFullScreen({stdin, stdout, env}: Streams): boolean {
	return stdin.isTTY === true && stdout.isTTY === true && env.TERM !== 'dumb';
}
