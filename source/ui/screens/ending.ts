import type {GameName} from '../../domain/catalogue.js';
import {freshSeed} from '../../domain/seed.js';
import {progressAfter, shareLine} from '../../narration/parting.js';
import {standingInWords} from '../../narration/scores.js';
import {countedRuns} from '../../storage/feats.js';
import type {Keys} from '../../storage/settings.js';
import {keepsScores, type Standing} from '../../storage/store.js';
import type {ChoiceMenu} from '../games/presenter.js';
import {PRESENTERS} from '../games/presenters.js';
import type {Match} from '../shell/active-game.js';
import type {Navigation} from '../shell/navigation.js';
import {asContest} from '../shell/places.js';
import {bold, type Part, quiet, row, tint, unbroken} from '../text/row.js';

type Ending = {
	readonly menu: ChoiceMenu & {readonly id: string};
	readonly remarks: readonly Part[];
	readonly celebrating: boolean;
};

/** A line to share is typed on somebody else's machine, where this one's paths mean nothing. */
const SHARED_COMMAND = 'crumbfall';

/** What the screen adds to the result of a finished game. */
export function endingOf<Name extends GameName>(match: Match<Name>, navigation: Navigation, keys: Keys): Ending {
	const {store, go, play, quit} = navigation;
	const {session, kept, origin, bot} = match;
	const {game} = session.setup;
	const again = (): void => play(asContest({setup: {...session.setup, seed: freshSeed()}, origin: 'fresh', bot}));
	const watch = (): void => go({screen: 'replay', recording: session.recording()});
	const records = (): void => go({screen: 'records', tab: keepsScores(game) ? game : 'history'});
	const items = [
		{id: 'again', label: 'Play again', hotkey: keys.again, note: quiet('With a fresh seed'), pick: again},
		{id: 'replay', label: 'Watch the replay', note: quiet('At your own pace'), pick: watch},
		{
			id: 'records',
			label: keepsScores(game) ? 'Hall of fame' : 'Past games',
			note: quiet('With their seeds'),
			pick: records,
		},
		{id: 'title', label: 'Title screen', note: quiet('Choose another game'), pick: () => go({screen: 'title'})},
		{id: 'quit', label: 'Quit', hotkey: keys.quit, note: quiet('Back to the terminal'), pick: quit},
	];
	const standing = keepsScores(game) ? kept?.standing : undefined;
	const result = session.result();
	const share =
		bot === undefined && shareLine(session.setup, result, {command: SHARED_COMMAND, daily: origin === 'daily'});
	const {feats, next} = kept?.saved ? progressAfter(session.setup, result, () => countedRuns(store)) : {};
	const {title = 'Game over', keyed = false, confetti = true} = PRESENTERS[game].ending ?? {};
	return {
		menu: {id: 'over', title, items, keyed},
		remarks: [standing && standingPart(standing), feats && tint('gold', feats), next, share && sharePart(share)],
		celebrating: confetti && standing?.ranked === true && standing.newRecord,
	};
}

/** No row ends between a flag and its value. */
function sharePart(line: string): Part {
	const [start = '', ...flags] = line.split(/(?= --)/);
	return row(tint('strong', start), ...flags.map(flag => unbroken(tint('strong', flag))));
}

function standingPart(standing: Standing): Part {
	if (!standing.ranked) return quiet(standing.why);
	return standing.newRecord ? bold('gold', '★ A new record!') : standingInWords(standing);
}
