import {type ReactNode, useRef, useState, useSyncExternalStore} from 'react';
import {botFor, computerChoice} from '../../analysis/player-bot.js';
import type {GameName} from '../../domain/catalogue.js';
import type {ChoiceMenu, Controls} from '../games/presenter.js';
import {PRESENTERS} from '../games/presenters.js';
import type {Press} from '../input/keyboard.js';
import {respond, useKeys} from '../input/use-keys.js';
import {CHOOSING, type Hint} from '../parts/page.js';
import {useDialogs} from '../parts/use-dialog.js';
import {Director} from '../play/director.js';
import {GameLayout} from '../play/game-layout.js';
import {RATES} from '../play/speed.js';
import {typeAhead} from '../play/type-ahead.js';
import {type TypedAhead, useGuard} from '../play/use-guard.js';
import {useInfoDialogs} from '../play/use-info-dialogs.js';
import {useShownGame} from '../play/use-shown-game.js';
import {useTip} from '../play/use-tip.js';
import type {Match} from '../shell/active-game.js';
import {usePalette, useSettings, useSize} from '../shell/contexts.js';
import {useNavigation} from '../shell/navigation.js';
import {joined, quiet, tint} from '../text/row.js';
import {endingOf} from './ending.js';
import {leaving} from './leaving.js';
import {Pause} from './pause.js';
import {SettingsDialog} from './settings.js';

export function GameScreen<Name extends GameName>({match}: {readonly match: Match<Name>}): ReactNode {
	const {game, seed} = match.session.setup;
	const navigation = useNavigation();
	const {speed, keys} = useSettings();
	const palette = usePalette();
	const {columns} = useSize();
	const dialogs = useDialogs();
	const [director] = useState(() => directorFor(match));
	const {landed, asked, status, stale} = useSyncExternalStore(director.subscribe, director.snapshot);
	const story = {game, beats: match.session.beats, landed};
	const shown = useShownGame(story, status === 'playing' || status === 'running' || match.bot !== undefined);
	const info = useInfoDialogs(story, {view: shown.view, seed}, dialogs);

	const asking = status === 'asking' && match.bot === undefined;
	const ending = status === 'over' ? endingOf(match, navigation, keys) : undefined;
	const tip = useTip(game, asking ? asked : undefined);
	const leave = leaving(match, dialogs.ask);
	const quit = leave(navigation.quit);
	const pause = (): void => {
		const items = [
			...info.items(pause),
			{id: 'settings', label: 'Settings', pick: () => dialogs.open(<SettingsDialog onClose={pause} />)},
			{id: 'title', label: 'Title screen', pick: leave(() => navigation.go({screen: 'title'}))},
		];
		dialogs.open(<Pause items={items} onResume={dialogs.close} onQuit={quit} />);
	};
	const skip = (press: Press): TypedAhead | undefined => {
		director.skip();
		const next = director.snapshot();
		if (!offer || match.bot !== undefined) return undefined;
		return typeAhead(press, offer, () => (next.status === 'asking' && next.asked ? offerFor(next.asked) : undefined));
	};
	const answered = useRef<ChoiceMenu>(undefined);
	const catchUp = (press: Press): TypedAhead | undefined =>
		answered.current && asking ? typeAhead(press, answered.current, () => offer || undefined) : undefined;
	const guard = useGuard(ending ? status : asking ? asked : undefined, skip, catchUp);
	useKeys((action, press) => {
		if (dialogs.dialog) return false;
		// A bot's game never waits at a question, which is where the quit key otherwise works.
		const always = {...info.responses, pause, back: pause, quit: match.bot !== undefined && quit};
		return respond(always, action) || guard(action, press) || respond({quit}, action);
	}, 'guard');

	const controls: Controls = {
		choose(id, then) {
			answered.current = offer || undefined;
			director.choose(id, then);
		},
		ask: dialogs.ask,
		showDetails: info.showDetails,
	};
	const odds = status === 'asking' ? shown.exact : undefined;
	const offerFor = (question: NonNullable<typeof asked>): ChoiceMenu =>
		PRESENTERS[game].offer({...question, odds, controls, keys, palette, columns});
	const offer = asked && !stale && offerFor(asked);
	const menu = ending?.menu ?? {id: asked?.prompt.id ?? '', title: '', items: [], ...offer, active: asking};
	const skipping: Hint = ['any key', status === 'running' ? 'stop' : 'skip'];
	const unsaved = match.kept?.saved === false && tint('warning', 'not saved');
	return (
		<GameLayout
			story={story}
			shown={shown}
			playback={director.playback}
			advance={milliseconds => {
				shown.lookAhead(director.playback);
				return director.advance(milliseconds, RATES[speed]);
			}}
			menu={menu}
			meanwhile={MEANWHILE[match.bot !== undefined ? 'bot' : status === 'running' ? 'running' : 'playing']}
			remarks={ending?.remarks ?? (status === 'asking' ? [] : undefined)}
			tip={tip}
			celebrating={ending?.celebrating}
			corner={joined([unsaved, match.bot !== undefined && quiet(`bot ${match.bot}`)])}
			seed={seed}
			hints={[...(asking || ending ? CHOOSING : [skipping]), ...info.hints, ['esc', 'pause']]}
			dialog={dialogs.dialog}
		/>
	);
}

const MEANWHILE = {
	playing: {title: 'Playing out', advice: 'Any key skips ahead.'},
	running: {title: 'Playing by itself', advice: 'Any key stops it.'},
	bot: {title: 'A bot is playing', advice: 'Any key hurries it on.'},
};

function directorFor<Name extends GameName>({session, bot, resumed}: Match<Name>): Director<Name> {
	const {scene} = PRESENTERS[session.setup.game];
	const director = new Director(session, {
		scene,
		bot: bot === undefined ? undefined : botFor(session, bot),
		computer: prompt => computerChoice(session, prompt),
	});
	if (resumed) director.playback.skip();
	return director;
}
