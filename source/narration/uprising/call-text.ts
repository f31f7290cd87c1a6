// A follower's call for the row of a menu: with what its counts are worth now, and with what a promotion changes.

import {sumOf} from '../../domain/lists.js';
import {familySize, powerOfFollower, scaleOf, tradeOf} from '../../domain/uprising/queries.js';
import type {Follower, Offer, UprisingView} from '../../domain/uprising/shapes.js';
import type {Voice} from './amount-text.js';
import {offerText} from './entry-text.js';
import {describeRules} from './rule-text.js';
import {terserTexts} from './terse-text.js';

/** A word of a promoted call, with the one that it replaces if it is new. */
export type Word = {readonly text: string; readonly was?: string};

/** Such as `Quick. Deal 13 (9 per 2 barbarians)`. A row loses its end first, and whether a call is quick matters most. */
export function callNow(view: UprisingView, follower: Follower): string {
	const scale = scaleOf(view.fight);
	return told(view, follower, {scale, present: countsOf(view, follower)});
}

/** A follower is told as it would be once it has joined and been paid for. */
export function offerNow(view: UprisingView, offer: Offer): string {
	const {content, run} = view;
	if (offer.kind !== 'follower') return offerText(content, offer);
	const joined = {...run, clan: [...run.clan, offer.follower], gold: Math.max(0, run.gold - offer.price)};
	return callNow({content, run: joined, fight: null}, offer.follower);
}

/** The call after a promotion, worded so that only its numbers differ from those before; in full, and then more tersely. */
export function promotionOf(view: UprisingView, follower: Follower): Word[][] {
	const wordingsAt = (rank: number, other: number): string[][] =>
		terserTexts(
			told(view, {...follower, rank, eager: 0}, {comparedWith: powerOfFollower({rank: other, eager: 0})}),
		).map(text => text.split(' '));
	const before = wordingsAt(follower.rank, follower.rank + 1);
	return wordingsAt(follower.rank + 1, follower.rank).map((words, wording) =>
		words.map((text, place) => {
			const was = before[wording]?.[place] ?? text;
			return was === text ? {text} : {text, was: was.replace(/[,.]$/, '')};
		}),
	);
}

function told({content}: UprisingView, follower: Follower, manner: Partial<Voice>): string {
	const {rules, quick, once} = tradeOf(content, follower);
	const {growth} = follower;
	const voice: Voice = {content, bearer: 'you', power: powerOfFollower(follower), known: {growth}, ...manner};
	const sentences = describeRules(rules, voice, {passing: true});
	return [...(quick ? ['Quick'] : []), ...sentences, ...(once ? ['Once a fight'] : [])].join('. ');
}

/** Those that the call cannot change before it counts them. */
function countsOf(view: UprisingView, follower: Follower): Voice['present'] {
	const {clan, gold, relics, story, act} = view.run;
	const effects = tradeOf(view.content, follower).rules.flatMap(rule => rule.do);
	return {
		followers: clan.length,
		archers: familySize(view, 'archer'),
		barbarians: familySize(view, 'barbarian'),
		civilians: familySize(view, 'civilian'),
		promotions: sumOf(clan, ({rank}) => rank),
		departed: story.departed.length,
		relics: relics.length,
		act,
		...(effects.every(({verb}) => verb !== 'earn' && verb !== 'spend') && {gold}),
	};
}
