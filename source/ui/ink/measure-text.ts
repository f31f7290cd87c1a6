// The bundle puts this in the place of Ink's own, which keeps every text that it has ever measured.

import widestLine from './widest-line.js';

export default function measureText(text: string): {readonly width: number; readonly height: number} {
	return {width: widestLine(text), height: text === '' ? 0 : text.split('\n').length};
}
