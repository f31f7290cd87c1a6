import {closeSync} from 'node:fs';
import {isatty} from 'node:tty';

const STANDARD_STREAMS = [0, 1, 2];

/** Node restores a terminal's settings as it exits, and aborts if the window has closed. It skips what is not open. */
export function surviveHangUp(): void {
	const terminals = STANDARD_STREAMS.filter(stream => isatty(stream));
	process.once('exit', () => {
		for (const stream of terminals) if (!isatty(stream)) closeSync(stream);
	});
}
