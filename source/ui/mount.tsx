import {Box, render} from 'ink';
import type {ReactNode} from 'react';
import type {Settings} from '../storage/settings.js';
import {Store} from '../storage/store.js';
import {FrameReader} from '../terminal/ansi.js';
import type {Display} from '../terminal/display.js';
import type {ScreenSize} from '../terminal/layer.js';
import type {Keyboard} from './input/keyboard.js';
import type {Pointer} from './input/pointer.js';
import type {Launch} from './launch.js';
import {isTooSmall, LEAST_SIZE} from './least-size.js';
import {ActiveGame} from './shell/active-game.js';
import {App} from './shell/app.js';
import {Boundary} from './shell/boundary.js';
import {CoveredContext, SizeContext, type TerminalAccess, TerminalContext} from './shell/contexts.js';
import {InkInput, InkOutput} from './shell/ink-streams.js';
import {firstPlace} from './shell/places.js';
import {TooSmall} from './shell/too-small.js';

type Options = {
	readonly launch: Launch;
	/** What the player types to start Crumbfall. */
	readonly command: string;
	readonly display: Display;
	readonly keyboard: Keyboard;
	readonly pointer: Pointer;
	readonly size: ScreenSize;
	readonly onSettings: (settings: Settings) => void;
	readonly onQuit: () => void;
	readonly onError: (error: unknown) => void;
};

export type Mounted = {
	resize(size: ScreenSize): void;
	/** Puts the game away, and returns the lines to leave in the terminal. */
	unmount(): string[];
};

/** Runs the app in Ink, which lays out its text and hands it to the display. */
export function mount({launch, command, display, keyboard, pointer, size, onError, ...handlers}: Options): Mounted {
	const activeGame = new ActiveGame(new Store(), command);
	const reader = new FrameReader();
	const stdin = new InkInput();
	const stdout = new InkOutput(size.columns, frame => display.setText(reader.read(frame)));
	const terminal: TerminalAccess = {display, keyboard, pointer, typeIntoInk: bytes => stdin.type(bytes)};
	const app = (
		<App
			activeGame={activeGame}
			settings={activeGame.store.settings()}
			start={{notice: launch.notice, ...firstPlace(launch, activeGame)}}
			speed={launch.speed}
			{...handlers}
		/>
	);

	// In a window that is too small the app is only hidden, so that it goes on from where it was.
	const treeAt = (room: ScreenSize): ReactNode => (
		<Boundary onError={onError}>
			<TerminalContext value={terminal}>
				<SizeContext value={isTooSmall(room) ? LEAST_SIZE : room}>
					<CoveredContext value={isTooSmall(room)}>
						<Box display={isTooSmall(room) ? 'none' : 'flex'}>{app}</Box>
					</CoveredContext>
				</SizeContext>
				{isTooSmall(room) && <TooSmall {...room} />}
			</TerminalContext>
		</Boundary>
	);
	const ink = render(treeAt(size), {
		stdin: stdin as unknown as NodeJS.ReadStream,
		stdout: stdout as unknown as NodeJS.WriteStream,
		debug: true,
		patchConsole: false,
		exitOnCtrlC: false,
		isScreenReaderEnabled: false,
	});
	return {
		resize(room) {
			stdout.columns = room.columns;
			ink.rerender(treeAt(room));
		},
		unmount() {
			ink.unmount();
			return activeGame.farewell();
		},
	};
}
