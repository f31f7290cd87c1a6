import {describe, expect, test} from '@jest/globals';
import {UPRISING_BOTS} from '../../source/analysis/uprising/bots.js';
import {RULES} from '../../source/domain/catalogue.js';
import {SeededDice} from '../../source/domain/dice.js';
import {Session} from '../../source/domain/session.js';
import {BUILT_IN} from '../../source/domain/uprising/content/built-in.js';
import type {Content} from '../../source/domain/uprising/entries.js';
import {verify} from '../../source/domain/verification.js';
import {readReplay} from '../../source/storage/replays.js';
import {newHome} from './support.js';

const without = <Entry>(table: Record<string, Entry>, id: string) =>
	Object.fromEntries(Object.entries(table).filter(([key]) => key !== id));
const {trades, knights} = BUILT_IN;
const startingWith = (trade: string) => ({
	...knights,
	duncan: {...knights.duncan, clan: [...knights.duncan.clan, trade]},
});

// Each is the content as an earlier version might have had it, so that today's has gained, changed or lost an entry.
const EARLIER: Record<string, Partial<Content>> = {
	added: {trades: without(trades, 'slinger'), knights: {duncan: knights.duncan}},
	changed: {trades: {...trades, pikeman: {...trades.pikeman, rules: [{on: 'call', do: [{verb: 'deal', amount: 40}]}]}}},
	removed: {trades: {...trades, jester: {...trades.slinger, name: 'Jester'}}, knights: startingWith('jester')},
};

function playOn(session: Session<'uprising'>, choices = Infinity) {
	for (let made = 0, prompt = session.prompt(); prompt && made < choices; made++, prompt = session.prompt()) {
		session.choose(UPRISING_BOTS.greedy(prompt, session.view(), new SeededDice(`${session.beats.length}`)));
	}
	return session;
}

describe.each(Object.entries(EARLIER))('after an entry is %s', (_, earlier) => {
	const options = {...RULES.uprising.defaults, content: {...BUILT_IN, ...earlier}};
	const begin = () => Session.begin({game: 'uprising', seed: 'earlier', options});

	test('a save goes on to the same end, and its replay verifies and keeps its score', () => {
		const home = newHome();
		const kept = home.open().keep(begin(), 'fresh');
		playOn(kept.session, 40);
		kept.release();

		const resumed = playOn(home.open().resume('uprising')!.session as Session<'uprising'>);
		const unbroken = playOn(begin());
		expect(resumed.recording().choices).toEqual(unbroken.recording().choices);
		expect(
			home
				.open()
				.history()
				.map(({result}) => result),
		).toEqual([unbroken.result()]);
		const replay = readReplay(home.path(`replays/${home.list('replays')[0]}`), 'verify');
		expect(replay.ok && verify(replay.value.recording).verdict).toBe('verified');
	});
});
