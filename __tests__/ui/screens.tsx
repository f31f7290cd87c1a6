import {stripVTControlCharacters} from 'node:util';
import {afterEach} from '@jest/globals';
import {cleanup, render} from 'ink-testing-library';
import {finish} from '../../source/analysis/computation.js';
import {oddsFor} from '../../source/analysis/odds.js';
import {RULES} from '../../source/domain/catalogue.js';
import {Session} from '../../source/domain/session.js';
import {STANDARD_PALETTE} from '../../source/stage/kit/palette.js';
import {DEFAULT_SETTINGS} from '../../source/storage/settings.js';
import {PRESENTERS} from '../../source/ui/games/presenters.js';
import {LEAST_SIZE} from '../../source/ui/least-size.js';
import {GameLayout} from '../../source/ui/play/game-layout.js';
import {SizeContext} from '../../source/ui/shell/contexts.js';

afterEach(cleanup);

export function begin(game, options = {}, seed = 'crumb') {
	return Session.begin({game, seed, options: {...RULES[game].defaults, ...options}});
}

export function textOf(element) {
	const {lastFrame, unmount} = render(element);
	const frame = lastFrame();
	unmount();
	return stripVTControlCharacters(frame);
}

/** The text of a game's screen at 80 by 24 or another size, as it waits for the player. */
export function screenOf(
	session,
	{odds: withOdds = true, tip = undefined, size = LEAST_SIZE, menu = {}, ...more} = {},
) {
	const {game, seed} = session.setup;
	const [view, prompt, {beats}] = [session.view(), session.prompt(), session];
	const odds = withOdds ? finish(oddsFor(game, view)) : undefined;
	const asking = {view, prompt, odds, controls: {}, keys: DEFAULT_SETTINGS.keys, palette: STANDARD_PALETTE, ...size};
	const offer = prompt ? PRESENTERS[game].offer(asking) : {title: 'Game over', items: []};
	return textOf(
		<SizeContext value={size}>
			<GameLayout
				story={{game, beats, landed: beats.length}}
				shown={{view, odds, beat: beats.at(-1)}}
				menu={{id: 'menu', ...offer, ...menu}}
				meanwhile={{title: 'Playing out', advice: 'Any key skips ahead.'}}
				remarks={[]}
				tip={tip}
				seed={seed}
				hints={[['esc', 'pause']]}
				{...more}
			/>
		</SizeContext>,
	);
}
