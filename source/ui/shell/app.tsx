import {type ReactNode, useEffect, useMemo, useState} from 'react';
import type {GameName} from '../../domain/catalogue.js';
import type {Settings} from '../../storage/settings.js';
import type {Summary} from '../../storage/store.js';
import type {Launch} from '../launch.js';
import {QuestionDialog} from '../parts/dialog.js';
import {Guard} from '../play/use-guard.js';
import {GameScreen} from '../screens/game.js';
import {RecordsScreen} from '../screens/records/records.js';
import {ReplayScreen} from '../screens/replay.js';
import {SetUpScreen} from '../screens/set-up.js';
import {describeSave, TitleScreen} from '../screens/title.js';
import {quiet} from '../text/row.js';
import {CoveredContext, SettingsContext, useCovered} from './contexts.js';
import type {Desk, NewGame} from './desk.js';
import {type Navigation, NavigationContext, type Route} from './navigation.js';

/** A new game that waits for leave to take the place of a save. */
type Replacement = {readonly game: NewGame; readonly save: Summary};

/** `serial` tells one visit to a screen from the next. */
type Place = {
	readonly route: Route;
	readonly serial?: number;
	readonly replacement?: Replacement | undefined;
	readonly notice?: string;
};

type Props = {
	readonly desk: Desk;
	readonly start: Place;
	readonly settings: Settings;
	readonly speed: Launch['speed'];
	readonly onSettings: (settings: Settings) => void;
	readonly onQuit: () => void;
};

const TITLE: Route = {screen: 'title'};

export function firstPlace(launch: Launch, desk: Desk): Place {
	switch (launch.kind) {
		case 'title':
			return {route: TITLE};
		case 'play':
			return starting(desk, launch, TITLE);
		case 'resume':
			return resuming(desk, launch.game, launch.record);
		case 'replay':
			return {route: {screen: 'replay', recording: launch.recording}};
	}
}

function starting(desk: Desk, game: NewGame, from: Route): Place {
	const save = game.bot === undefined ? desk.store.saveOf(game.setup.game) : undefined;
	return save ? {route: from, replacement: {game, save}} : {route: {screen: 'game', match: desk.begin(game)}};
}

function resuming(desk: Desk, game?: GameName, record?: string): Place {
	const match = desk.resume(game, record);
	return match ? {route: {screen: 'game', match}} : {route: TITLE, notice: 'There is no saved game to go on with.'};
}

/** Which screen is shown, with which settings, and what the player must be told or asked on top of it. */
export function App({desk, start, onSettings, onQuit, ...first}: Props): ReactNode {
	const [{route, serial = 0, replacement}, setPlace] = useState(start);
	const [notices, setNotices] = useState(start.notice === undefined ? [] : [start.notice]);
	const [saved, setSaved] = useState(first.settings);
	const [speed, setSpeed] = useState(first.speed);
	const settings = useMemo(() => ({...saved, speed: speed ?? saved.speed}), [saved, speed]);
	const covered = useCovered();

	useEffect(() => {
		const collect = (): void => {
			const more = desk.takeNotices();
			if (more.length > 0) setNotices(waiting => [...more, ...waiting]);
		};
		collect();
		if (route.screen === 'game') route.match.session.afterEachChoice(collect);
	}, [desk, route]);

	const tell = (notice: string): void => setNotices(waiting => [...waiting, notice]);
	const moveTo = (place: Place): void => {
		setPlace({...place, serial: place.route === route ? serial : serial + 1});
		if (place.notice !== undefined) tell(place.notice);
	};
	const navigation: Navigation = {
		store: desk.store,
		go(next) {
			desk.putAway();
			moveTo({route: next});
		},
		play: game => moveTo(starting(desk, game, route)),
		resume: game => moveTo(resuming(desk, game)),
		tell,
		setSpeed,
		saveSettings(changes) {
			const changed = {...saved, ...changes};
			setSaved(changed);
			if (changes.speed) setSpeed(undefined);
			onSettings(changed);
			const problem = desk.store.saveSettings(changed);
			if (problem !== undefined) tell(problem);
		},
		quit: onQuit,
	};

	const [notice] = notices;
	const dismiss = (): void => setNotices(waiting => waiting.slice(1));
	return (
		<NavigationContext value={navigation}>
			<SettingsContext value={settings}>
				<CoveredContext value={covered || notice !== undefined || replacement !== undefined}>
					<Screen key={serial} route={route} go={navigation.go} />
				</CoveredContext>
				{notice !== undefined && <Guard question={notice} />}
				{notice !== undefined && (
					<QuestionDialog
						title="Notice"
						text={[notice]}
						items={[{id: 'ok', label: 'Go on', pick: dismiss}]}
						onBack={dismiss}
					/>
				)}
				{notice === undefined && replacement && (
					<Replace {...replacement} desk={desk} moveTo={moveTo} onBack={() => moveTo({route})} />
				)}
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
			return <ReplayScreen recording={route.recording} onBack={() => go(route.back ?? TITLE)} />;
		case 'records':
			return <RecordsScreen tab={route.tab} place={route.place} />;
	}
}

type ReplaceProps = Replacement & {
	readonly desk: Desk;
	readonly moveTo: (place: Place) => void;
	readonly onBack: () => void;
};

function Replace({game, save, desk, moveTo, onBack}: ReplaceProps): ReactNode {
	const items = [
		{id: 'continue', label: 'Continue the saved game', pick: () => moveTo(resuming(desk, save.game, game.record))},
		{
			id: 'replace',
			label: 'Start anew and replace it',
			pick: () => moveTo({route: {screen: 'game', match: desk.begin(game)}}),
		},
		{id: 'back', label: 'Back', pick: onBack},
	];
	return (
		<QuestionDialog
			title="You have a saved game"
			text={[`${describeSave(save)}.`, quiet(`Seed: ${save.seed}`)]}
			items={items}
			low
			onBack={onBack}
		/>
	);
}
