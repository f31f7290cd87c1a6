// Shorter wordings of the text of a call, a relic or a door, for a row that has no room for all of it.

import {memo} from '../../domain/memo.js';

type Phrasing = readonly (readonly [phrase: RegExp, shorter: string])[];

/** These leave whole sentences. */
const PLAINER: Phrasing = [
	[/\. After a win: its number rises by (\S+) for the run/g, ', +$1 per win'],
	[/\. After winning ([^:]+): its number rises by (\S+) for the run/g, ', +$2 per win in $1'],
	[/its number rises by (\S+) for the run/g, 'grows by $1'],
	[
		/As a fight starts: ((?:your|its) \w+) never fades\. After every (\w+) turn: end \1/g,
		'$1 never fades, but ends every $2 turn',
	],
	[/As a fight starts: (you cannot \w+|(?:your|its) \w+ never fades)/g, '$1'],
	[/As a fight starts/g, 'At the start'],
	[/This turn, when you (block|kill)/g, 'On a $1'],
	[/This turn, after you attack/g, 'On attack'],
	[/When you call anyone, every second turn/g, 'Calls in even turns'],
	[/to the back foe/g, 'at the back'],
	[/With at least (\d+) gold: pay \1 gold,/g, 'For $1 gold:'],
	[/this turn's last call/g, 'the last call'],
	[/(followers?) lost or dismissed/g, '$1 gone'],
	[/ (?:of yours|in the clan)/g, ''],
	[/ stacks you give are/g, ' you give is'],
	[/elite fights/g, 'elites'],
	[/ damage in a turn/g, ' a turn'],
	[/Every foe,/g, 'Each foe,'],
	[/at least (\d+)(?= )/g, '$1+'],
	[/at most (?=\d)/g, 'up to '],
	[/ plus /g, ' + '],
	[/ minus /g, ' - '],
];

/** These leave the numbers and what they are of. What a count is worth now is told without its rate. */
const BARER: Phrasing = [
	[/ \([^()]*\)/g, ''],
	[/Once a fight/g, 'Once'],
	[/Win (\d+) gold(, a relic)? and an? /g, '$1g$2, '],
	[/^An? \w+, for (\d+) gold:/g, '$1g:'],
	[/(?<=\d )(Str|Con|Dex|Cha)(?:ength|stitution|terity|risma)/g, '$1'],
	[/(?:At the start|From the start)/g, 'Start'],
	[/After you attack/g, 'On attack'],
	[/When you lose health/g, 'If hurt'],
	[/When found/g, 'Now'],
	[/If uncalled/g, 'Uncalled'],
	[/never fades, but ends every/g, 'lasts, but ends every'],
	[/Every second turn/g, 'Even turns'],
	[/After each turn, from turn (\d+) on/g, 'From turn $1'],
	[/After (each|every \w+) turn/g, '$1 turn'],
	[/With up to 50% health,/g, 'At half health,'],
	[/(\d+) fewer will step forward/g, '$1 fewer forward'],
	[/swallow whoever you called this turn/g, 'swallow whom you called'],
	[/raise (?:your|its) (\w+) by (\d+%), then \w+ /gi, '$1 +$2, +'],
	[/double (?:your|its) (\w+), then \w+ /gi, '$1 ×2, +'],
	[/triple (?:your|its) (\w+), then \w+ /gi, '$1 ×3, +'],
	[/(\d+) times (?:your|its) /g, '$1 × '],
	[/twice (?:your|its) /g, '2 × '],
	[/ of (?:your|its) /g, ' of '],
	[/missing health/g, 'wounds'],
	[/(\d+%|half|twice) as much/g, '$1'],
	[/(?:is|are) doubled/g, '×2'],
	[/(?:is|are) tripled/g, '×3'],
	[/(?:is|are) (\d+%) bigger/g, '+$1'],
	[/do (\d+) more/g, '+$1'],
	[/(\d+) more steps? forward/g, '+$1 forward'],
	[/(\d+) more calls/g, '+$1 calls'],
	[/one more call/g, '+1 call'],
	[/an extra Strike with (\d+) more/gi, 'extra Strike +$1'],
	[/pay (\d+) health/gi, '-$1 health'],
	[/grows by/g, 'grows'],
	[/the knight gains (\d+)/g, '+$1'],
	[/the last call/g, 'last call'],
	[/you cannot/gi, 'no'],
	[/(dismiss|copy) (\d) followers/g, '$1 $2'],
	[/(dismiss|copy) a follower/g, '$1 1'],
	[/Each turn, with ((?:up to )?\d+\+?) followers/g, 'Each turn, clan $1'],
	[/(?:in )?(?:the (boss) fight|(elite)s), duels and wars/gi, '$1$2/duel/war'],
	[/per win (\S+\/war)/g, 'per $1'],
];

/** For the longest calls beside the widest columns. */
const BAREST: Phrasing = [
	[/at the back/g, 'behind'],
	[/ × /g, '×'],
	[/Each turn, clan/g, 'clan'],
	[/(?<=-\d+) health/g, ' HP'],
	[/grows [\d–]+/g, 'grows'],
	[/per follower gone/g, 'per loss'],
	[/% of /g, '% '],
	[/repeat last call/g, 'repeat'],
	[/ for (\d+ rounds?)/g, ', $1'],
	[/On (?:a )?(block|kill|attack):/g, '$1:'],
];

const kept = memo<readonly string[]>();

/** Shorter, if it can be, but still in whole sentences. */
export function plainerText(text: string): string {
	return rephrased(text, PLAINER);
}

/** The text itself, and then each shorter wording that it has. Words that no phrase above matches stay as they are. */
export function terserTexts(text: string): readonly string[] {
	return kept(text, () => {
		const plainer = plainerText(text);
		const barer = rephrased(plainer, BARER);
		return [...new Set([text, plainer, barer, rephrased(barer, BAREST)])];
	});
}

export function tersestText(text: string): string {
	return terserTexts(text).at(-1) ?? text;
}

function rephrased(text: string, phrasing: Phrasing): string {
	const shorter = phrasing.reduce((sofar, [phrase, words]) => sofar.replace(phrase, words), text);
	return shorter.replaceAll(/(?<=^|\. )[a-z]/g, first => first.toUpperCase());
}
