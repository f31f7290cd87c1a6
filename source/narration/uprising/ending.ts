// What is told of a run of the Uprising when it is over.

import type {Setup} from '../../domain/recording.js';
import {type Content, entryOf, foeOf} from '../../domain/uprising/entries.js';
import {type Feat, FEATS, featsDone} from '../../domain/uprising/feats.js';
import {uprisingRules} from '../../domain/uprising/rules.js';
import type {UprisingOptions, UprisingResult, UprisingView} from '../../domain/uprising/shapes.js';
import {bestFollowerOf} from '../../domain/uprising/story.js';
import {counted, formatNumber, listed} from '../../domain/words.js';

/** The ending has room for no more names than this. The collection tells the rest. */
const MOST_NAMED = 2;

export type Progress = {readonly feats?: string | undefined; readonly next?: string | undefined};

/** The `gist` stands in for a text that there is no room for. */
type Chapter = {readonly label: string; readonly text: string; readonly gist: string};

export function storyOf({content, run: {story}}: UprisingView): Chapter[] {
	const {biggestTurn: turn, departed} = story;
	const named = ({name, trade}: {name: string; trade: string}): string =>
		`${name} the ${entryOf(content.trades, trade).name}`;
	const best = bestFollowerOf(story);
	const lost = departed.filter(({why}) => why === 'lost');
	const helpers = turn && turn.names.length > 0 ? `, with ${listed(turn.names)}` : '';
	return [
		{
			label: 'Biggest turn',
			text: turn
				? `${formatNumber(turn.damage)} by the knight against ${foeOf(content, turn.foe).name} in act ${turn.act}${helpers} (duels and wars are not counted)`
				: 'No blow was struck',
			gist: `${formatNumber(turn?.damage ?? 0)} by the knight`,
		},
		{
			label: 'Best follower',
			text: best
				? `${named(best)}: ${counted(best.calls, 'call')}, in turns that dealt ${formatNumber(best.damage)}`
				: 'Nobody was called',
			gist: best ? named(best) : 'Nobody',
		},
		{
			label: 'Lost',
			text: lost.length > 0 ? listed(lost.map(named)) : 'Nobody',
			gist: lost.length > 0 ? listed(lost.map(({name}) => name)) : 'Nobody',
		},
	];
}

/** The feats that this run was the first to do, and something to try next. `runs` are all that count, this among them. */
export function progressOf(
	{content, withheld}: UprisingOptions,
	result: UprisingResult,
	runs: readonly UprisingResult[],
): Progress {
	const earned = FEATS.filter(({isDone}) => isDone(result) && runs.filter(run => isDone(run)).length === 1);
	const names =
		earned.length > MOST_NAMED ? counted(earned.length, 'feat') : `Feat: ${listed(earned.map(({name}) => name))}`;
	// A given seed uses everything, so its player may have met these already.
	const isNews = earned.every(({brings}) => brings.every(id => withheld.includes(id)));
	const gain = isNews ? 'Later runs can find' : 'Runs with a fresh seed can now find';
	return {
		feats: earned.length > 0 ? `${names}! ${gain} ${broughtBy(content, earned)}.` : undefined,
		next: nextTry(content, result, runs),
	};
}

function broughtBy({trades, relics}: Content, feats: readonly Feat[]): string {
	const names = feats.flatMap(({brings}) => brings).flatMap(id => (trades[id] ?? relics[id])?.name ?? []);
	const rest = names.length - MOST_NAMED;
	return listed(rest > 0 ? [...names.slice(0, MOST_NAMED), `${rest} more`] : names);
}

/** After a win, a harder run. Otherwise a feat, which changes from one run to the next. */
function nextTry(content: Content, result: UprisingResult, runs: readonly UprisingResult[]): string | undefined {
	const harder = content.difficulties[result.difficulty];
	if (result.won && harder) return `Try next: difficulty ${result.difficulty + 1}, ${harder.name}.`;
	const done = featsDone(runs);
	const left = FEATS.filter(feat => !done.includes(feat));
	const feat = left[(runs.length - 1) % left.length];
	return feat && `Try next: ${feat.goal}, for ${broughtBy(content, [feat])}.`;
}

/** A line to share, with the command that plays the same seed. */
export function challengeOf({seed, options}: Setup<'uprising'>, result: UprisingResult, command: string): string {
	const {knight, difficulty} = options;
	const usual = uprisingRules.defaults;
	const flags = [
		...(knight === usual.knight ? [] : ['--knight', knight]),
		...(difficulty === usual.difficulty ? [] : ['--difficulty', difficulty]),
		/^\w[\w-]*$/.test(seed) ? `--seed ${seed}` : `--seed='${seed.replaceAll("'", String.raw`'\''`)}'`,
	];
	const deed = `I scored ${formatNumber(result.score)}, with ${formatNumber(result.biggestTurn)} in one turn`;
	return `${deed}. Beat it: ${[command, 'uprising', ...flags].join(' ')}`;
}
