import {type Command, Option} from 'commander';

export type Flag = {
	/** Without its dashes. */
	readonly name: string;
	/** What the help calls its value. A switch has none. */
	readonly value?: string;
	readonly help: string;
};

/** The flags of one call, as they were typed. */
export class ParsedFlags {
	readonly #values: Readonly<Record<string, true | readonly string[] | undefined>>;

	constructor(command: Command) {
		// With `optsWithGlobals`, a flag before the command would overrule the same flag after it.
		const values = Object.entries({...command.parent?.opts(), ...command.opts()});
		// Commander keeps `--start-with` as `startWith`.
		this.#values = Object.fromEntries(
			values.map(([key, value]) => [key.replaceAll(/[A-Z]/g, '-$&').toLowerCase(), value]),
		);
	}

	has(name: string): boolean {
		return this.#values[name] !== undefined;
	}

	all(name: string): readonly string[] {
		const values = this.#values[name];
		return typeof values === 'object' ? values : [];
	}

	/** A flag that is given again overrides itself, so that an alias can be overruled. */
	last(name: string): string | undefined {
		return this.all(name).at(-1);
	}
}

export function addFlags(command: Command, flags: readonly Flag[], heading = 'Options:'): Command {
	for (const {name, value, help} of flags) {
		const option = new Option(value ? `--${name} <${value}>` : `--${name}`, help).helpGroup(heading);
		command.addOption(value ? option.argParser(collect) : option);
	}
	return command;
}

function collect(value: string, earlier: string[] = []): string[] {
	earlier.push(value);
	return earlier;
}
