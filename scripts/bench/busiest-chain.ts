// Finds the longest chain of effects that a good player of the Uprising sets off, so that a replay can show it.

import {botFor} from '../../source/analysis/player-bot.js';
import {RULES} from '../../source/domain/catalogue.js';
import {bestBy, sumOf} from '../../source/domain/lists.js';
import {Session} from '../../source/domain/session.js';
import {uprisingScene} from '../../source/stage/uprising/scene.js';
import {PAGE_OF_BEATS} from '../../source/ui/play/projector.js';

const RUNS = 6;
/** Milliseconds of the replay before the chain, for warming up, and from its start on, for measuring. */
const [LEAD, REST] = [5000, 25_000];

type Chain = {readonly session: Session<'uprising'>; readonly first: number; readonly beats: number};

/** The run, and how many pages of it to skip. */
export function busiestChain(): {readonly session: Session<'uprising'>; readonly pages: number} {
	const chains = Array.from({length: RUNS}, (_, run) => chainsOf(`bench ${run}`)).flat();
	const lasting = chains.filter(chain => playingTime(chain.session, chain.first, Infinity) >= REST);
	const {session, first} = bestBy(lasting, chain => chain.beats);
	let pages = Math.floor(first / PAGE_OF_BEATS);
	while (pages > 0 && playingTime(session, pages * PAGE_OF_BEATS, first) < LEAD) pages--;
	return {session, pages};
}

/** All that follows from one choice is a chain. */
function chainsOf(seed: string): Chain[] {
	const session = Session.begin({game: 'uprising', seed, options: RULES.uprising.defaults});
	const bot = botFor(session, 'best');
	const chains: Chain[] = [];
	for (let prompt = session.prompt(); prompt; prompt = session.prompt()) {
		const first = session.beats.length;
		session.choose(bot(prompt));
		chains.push({session, first, beats: session.beats.length - first});
	}
	return chains;
}

function playingTime({beats}: Session<'uprising'>, from: number, to: number): number {
	return sumOf(beats.slice(from, to), beat => uprisingScene.timing(beat, beats).duration);
}
