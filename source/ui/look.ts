import type {Settings} from '../storage/settings.js';
import {detectLook, type Look} from '../terminal/look.js';
import type {Tty} from '../terminal/tty.js';

export function lookWith(detected: Look, {colours, ascii}: Settings): Look {
	return {...detected, depth: colours === 'auto' ? detected.depth : colours, ascii: ascii || detected.ascii};
}

/** Keeps the look in step with what the terminal says it can show, and with the settings that overrule it. */
export class LookKeeper {
	readonly #tty: Tty;
	readonly #onChange: (look: Look) => void;
	#detected = detectLook(process.env, process.platform);
	#settings: Settings;

	constructor(tty: Tty, settings: Settings, onChange: (look: Look) => void) {
		this.#tty = tty;
		this.#onChange = onChange;
		this.#settings = settings;
		this.tellTerminal();
		tty.on('wide-lines', () => {
			this.#detected = {...this.#detected, shortcoming: 'wide-lines'};
			onChange(this.look);
		});
	}

	get look(): Look {
		return lookWith(this.#detected, this.#settings);
	}

	follow(settings: Settings): void {
		this.#settings = settings;
		this.tellTerminal();
		this.#onChange(this.look);
	}

	private tellTerminal(): void {
		this.#tty.use({mouse: this.#settings.mouse, unicode: !this.look.ascii});
	}
}
