import {type ReactNode, useState, useSyncExternalStore} from 'react';
import type {GameName, Games} from '../../domain/catalogue.js';
import {beatsOf, type Recording} from '../../domain/recording.js';
import {formatNumber} from '../../domain/words.js';
import {PRESENTERS} from '../games/presenters.js';
import {respond, useKeys} from '../input/use-keys.js';
import {useDialogs} from '../parts/use-dialog.js';
import {GameLayout} from '../play/game-layout.js';
import {Playback} from '../play/playback.js';
import {PAGE_OF_BEATS, Projector} from '../play/projector.js';
import {RATES} from '../play/speed.js';
import {useInfoDialogs} from '../play/use-info-dialogs.js';
import {useShownGame} from '../play/use-shown-game.js';
import {useSettings} from '../shell/contexts.js';
import {useNavigation} from '../shell/navigation.js';
import {bold, quiet} from '../text/row.js';

const MAIN_LABEL = {playing: 'Pause', stepping: 'Play', paused: 'Play', over: 'Watch again'};

type Props<Name extends GameName> = {readonly recording: Recording<Name>; readonly onBack: () => void};

export function ReplayScreen<Name extends GameName>({recording, onBack}: Props<Name>): ReactNode {
	const {game, seed} = recording;
	const {speed} = useSettings();
	const {quit} = useNavigation();
	const dialogs = useDialogs();
	const [projector] = useState(
		() => new Projector<Games[Name]>(new Playback(beatsOf(recording), PRESENTERS[game].scene)),
	);
	const {landed, status} = useSyncExternalStore(projector.subscribe, projector.snapshot);
	const {playback} = projector;
	const story = {game, beats: playback.beats, landed};
	const shown = useShownGame(story, status === 'playing');
	const info = useInfoDialogs(story, {view: shown.view, seed}, dialogs);

	const toggle = (): void => projector.toggle();
	const jump = (by: number) => (): void => projector.jumpTo(playback.beat.index + by);
	const moves = {right: () => projector.step(), left: () => projector.stepBack()};
	const leaps = {
		pageUp: jump(-PAGE_OF_BEATS),
		pageDown: jump(PAGE_OF_BEATS),
		first: jump(-Infinity),
		last: jump(Infinity),
	};
	useKeys(
		(action, {name}) =>
			!dialogs.dialog &&
			respond(
				{...info.responses, ...moves, ...leaps, pause: toggle, back: onBack, quit},
				name === 'space' ? 'pause' : action,
			),
	);

	const more = [
		{id: 'start', label: 'Go to the start', pick: leaps.first},
		{id: 'end', label: 'Go to the end', pick: leaps.last},
		{id: 'faster', label: 'Faster', pick: () => respond(info.responses, 'faster')},
		{id: 'slower', label: 'Slower', pick: () => respond(info.responses, 'slower')},
		...info.items(dialogs.close),
	];
	const items = [
		{
			id: 'toggle',
			label: MAIN_LABEL[status],
			aside: status !== 'over' && quiet(`${formatNumber(landed)}/${formatNumber(playback.beats.length)}`),
			note: quiet('← and → step through it'),
			pick: toggle,
		},
		{
			id: 'more',
			label: 'More',
			note: quiet('Start, end, speed and log'),
			pick: () => dialogs.ask({title: 'Replay', items: more, low: true}),
		},
		{id: 'back', label: 'Back', pick: onBack},
	];
	return (
		<GameLayout
			story={story}
			shown={shown}
			playback={playback}
			advance={milliseconds => {
				shown.lookAhead(playback);
				return projector.frozen ? 'still' : projector.advance(milliseconds, RATES[speed]);
			}}
			menu={{id: 'replay', title: 'Replay', items}}
			remarks={status === 'over' ? [] : undefined}
			corner={bold('key', 'replay')}
			seed={seed}
			hints={[['space', MAIN_LABEL[status].toLowerCase()], ['←→', 'step'], ...info.hints, ['esc', 'back']]}
			dialog={dialogs.dialog}
		/>
	);
}
