import {type ReactNode, useEffect, useState} from 'react';
import {QuestionDialog} from '../parts/dialog.js';
import {Guard} from '../play/use-guard.js';
import type {ActiveGame} from './active-game.js';
import type {Route} from './navigation.js';

type Notices = {readonly notice: ReactNode; readonly tell: (notice: string) => void};

/** What the player must be told, one dialog at a time. Storage is asked on each new screen and after each choice. */
export function useNotices(activeGame: ActiveGame, route: Route, first: string | undefined): Notices {
	const [waiting, setWaiting] = useState(first === undefined ? [] : [first]);
	useEffect(() => {
		const collect = (): void => {
			const more = activeGame.takeNotices();
			if (more.length > 0) setWaiting(others => [...more, ...others]);
		};
		collect();
		if (route.screen === 'game') route.match.session.afterEachChoice(collect);
	}, [activeGame, route]);

	const [text] = waiting;
	const dismiss = (): void => setWaiting(all => all.slice(1));
	const notice = text !== undefined && (
		<>
			<Guard question={text} />
			<QuestionDialog
				title="Notice"
				text={[text]}
				items={[{id: 'ok', label: 'Go on', pick: dismiss}]}
				onBack={dismiss}
			/>
		</>
	);
	return {notice, tell: more => setWaiting(others => [...others, more])};
}
