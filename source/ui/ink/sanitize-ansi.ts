// The bundle puts this in the place of Ink's own, which takes every text apart letter by letter on every render.

// eslint-disable-next-line no-control-regex
const ANY_CODE_BUT_COLOUR = /\u001B\[[0-?]*[ -/]*[@-ln-~]/g;

/** Takes out the codes that could move text. `readRow` drops whatever other control characters are left. */
export default function sanitizeAnsi(text: string): string {
	return text.replaceAll(ANY_CODE_BUT_COLOUR, '');
}
