import {createContext, useContext} from 'react';
import {type Palette, paletteFor} from '../../stage/kit/palette.js';
import {DEFAULT_SETTINGS, type Settings} from '../../storage/settings.js';
import type {Display} from '../../terminal/display.js';
import type {ScreenSize} from '../../terminal/layer.js';
import type {Keyboard} from '../input/keyboard.js';
import type {Pointer} from '../input/pointer.js';
import {LEAST_SIZE} from '../least-size.js';

/** The real terminal around Ink. Panels draw their text without one. */
export type TerminalAccess = {
	readonly display: Display;
	readonly keyboard: Keyboard;
	readonly pointer: Pointer;
	/** Passes a key on to ink-select-input. */
	readonly typeIntoInk: (bytes: string) => void;
};

export const TerminalContext = createContext<TerminalAccess | undefined>(undefined);
export const SizeContext = createContext(LEAST_SIZE);
export const SettingsContext = createContext(DEFAULT_SETTINGS);

/** True under a dialog or a notice: no keys arrive there, and its time stands still. */
export const CoveredContext = createContext(false);

export function useTerminal(): TerminalAccess | undefined {
	return useContext(TerminalContext);
}

/** Never less than `LEAST_SIZE`. */
export function useSize(): ScreenSize {
	return useContext(SizeContext);
}

export function useSettings(): Settings {
	return useContext(SettingsContext);
}

export function usePalette(): Palette {
	return paletteFor(useSettings());
}

export function useCovered(): boolean {
	return useContext(CoveredContext);
}
