// The bundle puts this in the place of Ink's own Output, which builds an object for every cell of the screen on every
// render, only to turn them back into text. The compositor has its own cells, so here each piece just says where it goes.

type Transformer = (line: string, index: number) => string;

export default class Output {
	readonly #lines: string[];

	constructor({height}: {readonly height: number}) {
		this.#lines = new Array<string>(height).fill('');
	}

	write(x: number, y: number, text: string, {transformers}: {readonly transformers: readonly Transformer[]}): void {
		for (const [index, line] of text.split('\n').entries()) {
			const before = this.#lines[y + index];
			if (before === undefined || line === '') continue;
			const styled = transformers.reduce((result, transform) => transform(result, index), line);
			this.#lines[y + index] = `${before}\u001B[${x + 1}G${styled}`;
		}
	}

	clip(): never {
		throw new Error('The full screen cannot hide overflow; cut the rows to size instead.');
	}

	get(): {readonly output: string; readonly height: number} {
		return {output: this.#lines.join('\n'), height: this.#lines.length};
	}
}
