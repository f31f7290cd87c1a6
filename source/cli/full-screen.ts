import {printable} from '../domain/text.js';
import {firstSettings} from '../storage/first-settings.js';
import {Display} from '../terminal/display.js';
import {allowSuspending, type Lifetime, SIGNAL_KEYS} from '../terminal/lifetime.js';
import {Tty} from '../terminal/tty.js';
import {prepareYoga} from '../ui/ink/yoga-layout.js';
import {Keyboard} from '../ui/input/keyboard.js';
import {Pointer} from '../ui/input/pointer.js';
import type {Launch} from '../ui/launch.js';
import {LookKeeper} from '../ui/look.js';
import type {Mounted} from '../ui/mount.js';
import {titleLayer} from '../ui/title-layer.js';
import {setV8Flags} from './v8-flags.js';

type Surroundings = {
	readonly lifetime: Lifetime;
	/** What the player types to start Crumbfall. */
	readonly command: string;
	/** Has the launcher keep what V8 has compiled so far, for the next start. */
	readonly keepCompiledCode: () => void;
};

/** Takes over the terminal until the player leaves, and gives it back as it was however that happens. */
export async function openFullScreen(
	launch: Launch,
	{lifetime, command, keepCompiledCode}: Surroundings,
): Promise<void> {
	const settings = await firstSettings();
	const tty = new Tty();
	const looks = new LookKeeper(tty, settings, look => display.repaint({look}));
	const display: Display = new Display(tty, tty.size, looks.look);
	const keyboard = new Keyboard();
	const pointer = new Pointer(keyboard);
	let app: Mounted | undefined;
	let onQuit = (): void => undefined;
	const quit = new Promise<void>(resolve => (onQuit = resolve));

	lifetime.watch(tty);
	const stopSuspending = allowSuspending(tty);
	tty.on('ready', () => display.refresh());
	tty.on('resize', () => {
		app?.resize(tty.size);
		display.repaint({size: tty.size});
		display.touch();
	});
	tty.on('key', key => {
		display.touch();
		pointer.putAside();
		if (!SIGNAL_KEYS.includes(key.name)) keyboard.press({...key, at: performance.now(), seen: display.editionShown});
	});
	tty.on('mouse', mouse => {
		if (mouse.name === 'point') display.wake();
		else display.touch();
		pointer.report(mouse, performance.now(), display.editionShown);
	});
	keyboard.listen('guard', ({name}) => {
		if (name === 'ctrl-l') display.repaint();
		return name === 'ctrl-l';
	});

	tty.open();
	const removeTitle = launch.kind === 'title' ? display.add(titleLayer(settings)) : undefined;
	display.draw();
	try {
		const {mount} = await importInk();
		app = mount({
			command,
			launch,
			display,
			keyboard,
			pointer,
			size: tty.size,
			onSettings: changed => looks.follow(changed),
			onQuit,
			onError: error => lifetime.end({error}),
		});
		void keyboard.start();
	} catch (error) {
		lifetime.end({error});
	}
	removeTitle?.();

	// In this order, because V8 refuses code that was compiled under other flags.
	keepCompiledCode();
	setV8Flags();
	await Promise.race([quit, lifetime.ended]);
	await stopSuspending();
	let farewell: readonly string[] = [];
	try {
		farewell = app?.unmount() ?? [];
	} finally {
		await tty.close(farewell.map(line => printable(line)));
	}
	lifetime.dieIfSignalled();
}

/** Ink and chalk read the environment as they load. They must draw in full colour, which the compositor then reduces. */
async function importInk(): Promise<typeof import('../ui/mount.js')> {
	const {env} = process;
	process.env = {FORCE_COLOR: '3', COLORTERM: 'truecolor'};
	try {
		const [app] = await Promise.all([import('../ui/mount.js'), prepareYoga()]);
		return app;
	} finally {
		process.env = env;
	}
}
