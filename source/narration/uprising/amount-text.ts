// The amounts in a rule, in words: `6`, `3 per archer` or `twice its chill`.

import {type Content, entryOf} from '../../domain/uprising/entries.js';
import {usualTarget} from '../../domain/uprising/fight/effects.js';
import {powered} from '../../domain/uprising/queries.js';
import {type Amount, type Count, isCount, type Target} from '../../domain/uprising/vocabulary.js';

/** Whose rules are told, and at what size. */
export type Voice = {
	readonly content: Content;
	/** A foe's rules are told of "it"; yours are told to "you". */
	readonly bearer: 'you' | 'it';
	/** From promotion, or a foe's level. */
	readonly power?: number;
	/** That of a war. */
	readonly scale?: number;
	/** Counts whose values are known, and so can be told as plain numbers. */
	readonly known?: Partial<Record<Count, number>>;
	/** The status whose own rules these are. */
	readonly ownStatus?: string;
};

/** Counts of health or damage, which are told as a share and not as so much for each. */
const MEASURES = ['amount', 'stacks', 'wounds', 'clanAttack'] as const;
type Measure = (typeof MEASURES)[number];

export const THINGS: Readonly<Record<Exclude<Count, Measure>, readonly [one: string, many: string]>> = {
	growth: ['growth', 'growth'],
	followers: ['follower', 'followers'],
	archers: ['archer', 'archers'],
	barbarians: ['barbarian', 'barbarians'],
	civilians: ['civilian', 'civilians'],
	promotions: ['promotion in the clan', 'promotions in the clan'],
	departed: ['follower lost or dismissed', 'followers lost or dismissed'],
	relics: ['relic of yours', 'relics of yours'],
	gold: ['gold', 'gold'],
	act: ['act', 'acts'],
	turn: ['turn so far', 'turns so far'],
	calls: ['call this turn', 'calls this turn'],
	hits: ['hit this turn', 'hits this turn'],
	healthPercent: ['percent of health', 'percent of health'],
};

export function amountOf(amount: Amount, voice: Voice): string {
	const {power = 1, scale = 1, known = {}} = voice;
	if (typeof amount === 'number') return String(powered(amount, power) * scale);
	const {per, of, times = 1, plus = 0} = amount;
	const rate = Number((times * power).toFixed(4));
	const base = powered(plus, power) * scale;
	const value = isCount(per) ? known[per] : undefined;
	if (value !== undefined) return String(Math.floor(value * rate + 1e-9) * (per === 'stacks' ? 1 : scale) + base);
	const term = isThing(per)
		? rateOf(Math.abs(rate) * scale, THINGS[per])
		: multipleOf(Math.abs(rate), measureOf(per, of, voice));
	if (base === 0) return rate < 0 ? '0' : term;
	return `${base} ${rate < 0 ? 'minus' : 'plus'} ${term}`;
}

export function isThing(word: string): word is Exclude<Count, Measure> {
	return isCount(word) && !(MEASURES as readonly string[]).includes(word);
}

/** Such as `3 per archer` or `1 per 10 gold`. */
function rateOf(rate: number, [one, many]: readonly [string, string]): string {
	const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-6;
	const step =
		rate >= 1 ? 1 : (Array.from({length: 100}, (_, place) => place + 1).find(each => isWhole(each * rate)) ?? 1);
	return `${Number((rate * step).toFixed(2))} per ${step === 1 ? one : `${step} ${many}`}`;
}

function multipleOf(rate: number, measure: string): string {
	if (rate === 1) return measure;
	const share = `${Math.round(100 * rate)}%${measure === 'as much' ? '' : ' of'}`;
	return `${{0.5: 'half', 2: 'twice'}[rate] ?? (rate > 1 ? `${rate} times` : share)} ${measure}`;
}

export function measureOf(per: string, of: 'self' | 'foe' | undefined, voice: Voice): string {
	if (per === 'amount') return 'as much';
	const whose = (of !== 'foe') === (voice.bearer === 'you') ? 'your' : 'its';
	if (per === 'wounds') return `${whose} missing health`;
	if (per === 'clanAttack') return `${whose} clan's attack`;
	return per === 'stacks' ? 'its stacks' : statusOn(per, of, voice);
}

export function statusOn(status: string, target: Target | undefined, {content, bearer}: Voice): string {
	const isOwn = (target ?? usualTarget(content, status)) === 'self';
	return `${isOwn === (bearer === 'you') ? 'your' : 'its'} ${entryOf(content.statuses, status).name.toLowerCase()}`;
}
