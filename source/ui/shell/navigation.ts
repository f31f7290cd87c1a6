import {createContext, useContext} from 'react';
import type {GameName} from '../../domain/catalogue.js';
import type {Recording} from '../../domain/recording.js';
import type {Settings} from '../../storage/settings.js';
import type {Store} from '../../storage/store.js';
import type {Match, NewGame} from './active-game.js';

export type Route =
	| {readonly screen: 'title'}
	| {readonly screen: 'set-up'; readonly game: GameName}
	| {readonly screen: 'game'; readonly match: Match}
	| {readonly screen: 'replay'; readonly recording: Recording; readonly back?: Route}
	| {readonly screen: 'records'; readonly tab?: string; readonly place?: number};

/** What a screen may ask of the program as a whole. */
export type Navigation = {
	readonly store: Store;
	/** What the player types to start Crumbfall. */
	readonly command: string;
	readonly go: (route: Route) => void;
	/** Asks first if it would replace a save. */
	readonly play: (game: NewGame) => void;
	readonly resume: (game: GameName) => void;
	readonly tell: (notice: string) => void;
	/** For as long as the program runs. */
	readonly setSpeed: (speed: Settings['speed']) => void;
	readonly saveSettings: (changes: Partial<Settings>) => void;
	readonly quit: () => void;
};

export const NavigationContext = createContext<Navigation | undefined>(undefined);

export function useNavigation(): Navigation {
	const navigation = useContext(NavigationContext);
	if (!navigation) throw new Error('A screen is shown outside the app.');
	return navigation;
}
