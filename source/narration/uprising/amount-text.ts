// The amounts in a rule, in words: `6`, `3 per archer` or `twice its chill`.

import {type Content, entryOf} from '../../domain/uprising/entries.js';
import {usualTarget} from '../../domain/uprising/fight/effects.js';
import {powered} from '../../domain/uprising/queries.js';
import {type Amount, type Count, isCount, type Target} from '../../domain/uprising/vocabulary.js';
import {counted} from '../../domain/words.js';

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
	/** Counts as they stand now, whose worth is told before the rate that gives it. */
	readonly present?: Partial<Record<Count, number>> | undefined;
	/** The turn that is on, in which a rule for every so many turns may be due. */
	readonly turn?: number | undefined;
	/** Another power, with whose text this one must agree in all but its numbers. */
	readonly comparedWith?: number | undefined;
	/** What one point of growth adds to the number that grows, before promotion. */
	readonly growthRate?: number;
	/** The status whose own rules these are. */
	readonly ownStatus?: string;
};

const LONGEST_STEP = 1000;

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
	const {power = 1, scale = 1, known = {}, present = {}, comparedWith = power} = voice;
	if (typeof amount === 'number') return String(powered(amount, power) * scale);
	const {per, of, times = 1, plus = 0} = amount;
	const rate = Number((times * power).toFixed(4));
	const base = powered(plus, power) * scale;
	const worthOf = (count: number): number =>
		Math.max(0, Math.floor(count * rate + 1e-9) * (per === 'stacks' ? 1 : scale) + base);
	const [fixed, now] = isCount(per) ? [known[per], present[per]] : [];
	if (fixed !== undefined) return String(worthOf(fixed));
	if (base === 0 && rate < 0) return '0';
	const term = isThing(per)
		? rateOf(Math.abs(rate), stepOf([rate, times * comparedWith]), scale, THINGS[per])
		: multipleOf(Math.abs(rate), measureOf(per, of, voice), comparedWith !== power);
	const words = base === 0 ? term : `${base} ${rate < 0 ? 'minus' : 'plus'} ${term}`;
	return now === undefined ? words : `${worthOf(now)} (${words})`;
}

export function isThing(word: string): word is Exclude<Count, Measure> {
	return isCount(word) && !(MEASURES as readonly string[]).includes(word);
}

function isWhole(value: number): boolean {
	return Math.abs(value - Math.round(value)) < 1e-6;
}

/** The fewest things for which all these rates come to whole numbers. */
function stepOf(rates: readonly number[]): number {
	let step = 1;
	while (step < LONGEST_STEP && !rates.every(rate => isWhole(step * rate))) step++;
	return step;
}

/** Such as `3 per archer`, `9 per 2 barbarians` or `1 per 10 gold`. */
function rateOf(rate: number, step: number, scale: number, [one, many]: readonly [string, string]): string {
	return `${Math.round(rate * step) * scale} per ${step === 1 ? one : `${step} ${many}`}`;
}

function multipleOf(rate: number, measure: string, inPercent: boolean): string {
	const share = `${Math.round(100 * rate)}%${measure === 'as much' ? '' : ' of'} ${measure}`;
	if (inPercent) return share;
	if (rate === 1) return measure;
	const times = {0.5: 'half', 2: 'twice'}[rate] ?? (isWhole(rate) ? `${rate} times` : undefined);
	return times === undefined ? share : `${times} ${measure}`;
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

export function timesInWords(times: number): string {
	return times === 2 ? 'twice' : counted(times, 'time');
}
