import {type ReactNode, useMemo, useRef, useState} from 'react';
import type {Settings} from '../../storage/settings.js';
import type {Launch} from '../launch.js';
import {GameScreen} from '../screens/game.js';
import {RecordsScreen} from '../screens/records/records.js';
import {ReplaceDialog} from '../screens/replace.js';
import {ReplayScreen} from '../screens/replay.js';
import {SetUpScreen} from '../screens/set-up.js';
import {TitleScreen} from '../screens/title.js';
import type {ActiveGame} from './active-game.js';
import {CoveredContext, SettingsContext, useCovered} from './contexts.js';
import {type Navigation, NavigationContext, type Route} from './navigation.js';
import {type Destination, resuming, starting} from './places.js';
import {useNotices} from './use-notices.js';

type Props = {
	readonly activeGame: ActiveGame;
	readonly start: Destination;
	readonly settings: Settings;
	readonly speed: Launch['speed'];
	readonly onSettings: (settings: Settings) => void;
	readonly onQuit: () => void;
};

/** Which screen is shown, with which settings, and what the player must be told or asked on top of it. */
export function App({activeGame, start, onSettings, onQuit, ...first}: Props): ReactNode {
	const [{route, replacement, visit}, setPlace] = useState({...start, visit: 0});
	const {notice, tell} = useNotices(activeGame, route, start.notice);
	const [saved, setSaved] = useState(first.settings);
	const [speed, setSpeed] = useState(first.speed);
	const settings = useMemo(() => ({...saved, speed: speed ?? saved.speed}), [saved, speed]);
	const toldOfSettings = useRef<string>(undefined);
	const covered = useCovered();

	const moveTo = (place: Destination): void => {
		setPlace({...place, visit: place.route === route ? visit : visit + 1});
		if (place.notice !== undefined) tell(place.notice);
	};
	const navigation: Navigation = {
		store: activeGame.store,
		command: activeGame.command,
		go(next) {
			activeGame.putAway();
			moveTo({route: next});
		},
		play: game => moveTo(starting(activeGame, game, route)),
		resume: game => moveTo(resuming(activeGame, game)),
		tell,
		setSpeed,
		saveSettings(changes) {
			const changed = {...saved, ...changes};
			setSaved(changed);
			if (changes.speed) setSpeed(undefined);
			onSettings(changed);
			const problem = activeGame.store.saveSettings(changed);
			if (problem !== undefined && problem !== toldOfSettings.current) tell(problem);
			toldOfSettings.current = problem;
		},
		quit: onQuit,
	};

	const overlay =
		notice ||
		(replacement && (
			<ReplaceDialog {...replacement} activeGame={activeGame} moveTo={moveTo} onBack={() => moveTo({route})} />
		));
	return (
		<NavigationContext value={navigation}>
			<SettingsContext value={settings}>
				<CoveredContext value={covered || Boolean(overlay)}>
					<Screen key={visit} route={route} go={navigation.go} />
				</CoveredContext>
				{overlay}
			</SettingsContext>
		</NavigationContext>
	);
}

function Screen({route, go}: {readonly route: Route; readonly go: Navigation['go']}): ReactNode {
	switch (route.screen) {
		case 'title':
			return <TitleScreen />;
		case 'set-up':
			return <SetUpScreen game={route.game} />;
		case 'game':
			return <GameScreen match={route.match} />;
		case 'replay':
			return <ReplayScreen recording={route.recording} onBack={() => go(route.back ?? {screen: 'title'})} />;
		case 'records':
			return <RecordsScreen tab={route.tab} place={route.place} />;
	}
}
