// Rules into words. No entry has a text of its own, so none can say other than what it does.

import {extended} from '../../domain/extended.js';
import {entryOf} from '../../domain/uprising/entries.js';
import {usualTarget} from '../../domain/uprising/fight/effects.js';
import {
	type Amount,
	type Condition,
	type Effect,
	type FightKind,
	type Rule,
	type Target,
	type Trigger,
	type WithVerb,
} from '../../domain/uprising/vocabulary.js';
import {capitalised, listed} from '../../domain/words.js';
import {amountOf, isThing, measureOf, statusOn, THINGS, timesInWords, type Voice} from './amount-text.js';

const FIGHTS: Readonly<Record<FightKind, string>> = {
	minions: 'minion fights',
	elite: 'elite fights',
	boss: 'the boss fight',
	duel: 'duels',
	war: 'wars',
};

/** For "you" and for "it". */
const OCCASIONS: Readonly<Record<Trigger, readonly [you: string, it: string]>> = {
	call: ['', ''],
	waiting: ['if uncalled', 'if uncalled'],
	fightStart: ['as a fight starts', 'from the start'],
	turnStart: ['each turn', 'before it moves'],
	turnEnd: ['after each turn', 'after each turn'],
	called: ['when you call anyone', 'when you call anyone'],
	guarded: ['when you Guard', 'when you Guard'],
	attacked: ['after you attack', 'after it attacks'],
	hit: ['after each hit of yours', 'after each of its hits'],
	struck: ['when attacked', 'when attacked'],
	blocked: ['when you block', 'when it blocks'],
	wounded: ['when you lose health', 'when it loses health'],
	killed: ['when you kill', 'when it kills'],
	fell: ['when you fall', 'when it falls'],
	won: ['after a win', 'after a win'],
	attacking: ['your attacks', 'its attacks'],
	dealing: ['your hits', 'its hits'],
	taking: ['hits on you', 'hits on it'],
	giving: ['statuses you give', 'statuses it gives'],
};

/** A sentence for each rule. `passing` is for a follower, whose other rules hold only in the turn of its call. */
export function describeRules(rules: readonly Rule[] | undefined, voice: Voice, {passing = false} = {}): string[] {
	if (!rules?.length) return [];
	const ofCall = extended(voice, {growthRate: growthRateOf(rules)});
	// Any other rule acts later, when the counts may have changed.
	const ofLater = voice.present ? {...ofCall, present: undefined} : ofCall;
	return rules.map(rule => {
		const lasts = passing && rule.on !== 'call' && rule.on !== 'waiting' ? 'this turn' : '';
		const {occasion, provisos} = circumstancesOf(rule, voice);
		const effects = describeEffects(rule.do, rule.on === 'call' ? ofCall : ofLater);
		const isPredicate = /^(do|are|add|subtract) /.test(effects);
		if (isPredicate && isOfFirstHit(rule, voice)) {
			return `Your first hit of a turn ${effects.replaceAll(/(^|, )do /g, '$1does ').replaceAll(/(^|, )are /g, '$1is ')}`;
		}
		const lead = (isPredicate ? [lasts, ...provisos, occasion] : [lasts, asClause(rule, occasion, voice), ...provisos])
			.filter(part => part !== '')
			.join(', ');
		const told = isItsGainByYou(rule, voice) ? `it gains ${effects}` : effects;
		return capitalised(lead === '' ? told : `${lead}${isPredicate ? ' ' : ': '}${told}`);
	});
}

/** On a foe, "When you Guard: fury 3" would read as your own gain. */
function isItsGainByYou({on, do: [first]}: Rule, {bearer, content}: Voice): boolean {
	if (bearer !== 'it' || (on !== 'called' && on !== 'guarded') || first?.verb !== 'give') return false;
	const {harmful, command} = entryOf(content.statuses, first.status);
	const isPlain = typeof first.amount === 'number' || first.amount.per !== first.status;
	return isPlain && first.to === undefined && !harmful && command === undefined;
}

function isOfFirstHit({on, if: condition}: Rule, {bearer}: Voice): boolean {
	const {count, atMost, ...rest} = condition ?? {};
	const isAlone = !Object.values(rest).some(Boolean);
	return on === 'taking' && bearer === 'it' && count === 'hits' && atMost === 1 && isAlone;
}

export function describeEffects(effects: readonly Effect[], voice: Voice): string {
	const phrases = effects.map(effect => (EFFECTS[effect.verb] as Phrase<Effect['verb']>)(effect, voice));
	return phrases.join(', ') || 'nothing';
}

type Phrase<Verb> = (effect: WithVerb<Effect, Verb>, voice: Voice) => string;

const EFFECTS: {readonly [Verb in Effect['verb']]: Phrase<Verb>} = {
	deal(effect, voice) {
		// "When you call anyone: deal 2" would read as your own gain.
		const isForYou = voice.bearer === 'it' && effect.to === undefined;
		const victim = (voice.scale ?? 1) > 1 ? ' to your leader' : ' to you';
		const amount = asObject(amountOf(effect.amount, voice));
		return `deal ${amount}${isForYou ? victim : ''}${mannerOf(effect, voice)}`;
	},
	attack(effect, voice) {
		if (effect.amount === undefined)
			return `${voice.bearer === 'you' ? 'an extra Strike' : 'attack'}${mannerOf(effect, voice)}`;
		const amount = amountOf(effect.amount, voice);
		return `${voice.bearer === 'you' ? `an extra Strike with ${amount} more` : `attack for ${amount}`}${mannerOf(effect, voice)}`;
	},
	give({status, amount, to}, voice) {
		const {name, command = name, timed} = entryOf(voice.content.statuses, status);
		const sized = timed ? plain(voice) : voice;
		const giving = (size: Amount): string => `${command.toLowerCase()} ${asObject(amountOf(size, sized))}`;
		if (status === voice.ownStatus && (to ?? usualTarget(voice.content, status)) === 'self') {
			const doubles =
				typeof amount === 'object' && amount.per === 'stacks' && (amount.times ?? 1) === 1 && !amount.plus;
			return doubles ? 'it doubles' : `it rises by ${amountOf(amount, sized)}`;
		}
		if (typeof amount === 'number' || amount.per !== status || (to ?? amount.of) !== undefined) {
			return `${giving(amount)}${aimOf(to, status, voice)}`;
		}
		const factor = Number((1 + (amount.times ?? 1) * (sized.power ?? 1)).toFixed(2));
		const held = statusOn(status, to, voice);
		const verb = sized.comparedWith === undefined ? {2: 'double', 3: 'triple'}[factor] : undefined;
		const multiplying = verb ? `${verb} ${held}` : `raise ${held} by ${Math.round(100 * (factor - 1))}%`;
		return amount.plus ? `${multiplying}, then ${giving(amount.plus)}` : multiplying;
	},
	clear({status, to}, voice) {
		const target = to ?? (voice.ownStatus === undefined ? undefined : 'self');
		return status === voice.ownStatus && target === 'self' ? 'it ends' : `end ${statusOn(status, target, voice)}`;
	},
	keep: ({status, to}, voice) => `${statusOn(status, to, voice)} never fades`,
	heal: ({amount}, voice) => `heal ${amountOf(amount, voice)}`,
	lose: ({amount}, voice) => `lose ${amountOf(amount, unpromoted(voice))} health`,
	bleed: ({amount}, voice) => `pay ${amountOf(amount, unpromoted(voice))} health`,
	fade({amount}, voice) {
		if (typeof amount === 'number' || amount.per !== 'stacks') return `it falls by ${amountOf(amount, voice)}`;
		return amount.times === undefined ? 'it ends' : `it falls by ${Math.round(100 * amount.times)}%`;
	},
	add: ({amount}, voice) => changeOf(amount, 'more', voice),
	subtract: ({amount}, voice) => changeOf(amount, 'less', voice),
	multiply: ({by}) =>
		({0: 'do nothing', 0.5: 'are halved', 2: 'are doubled', 3: 'are tripled'})[by] ??
		`are ${Math.round(100 * Math.abs(by - 1))}% ${by > 1 ? 'bigger' : 'smaller'}`,
	limit: ({amount}, voice) => `do at most ${amountOf(amount, voice)}`,
	ration: ({amount}, voice) => `are halved past ${amountOf(amount, voice)} damage in a turn`,
	absorb: () => 'are blocked, which uses it up',
	earn: ({amount}, voice) => `gain ${goldOf(amount, voice)}`,
	spend: ({amount}, voice) => `${voice.bearer === 'you' ? 'pay' : 'steal'} ${goldOf(amount, voice)}`,
	grow: ({amount}, voice) => `its number rises by ${riseOf(amount, voice)} for the run`,
	toughen: ({amount}, voice) =>
		`${voice.bearer === 'you' ? 'the knight gains' : 'gain'} ${amountOf(amount, plain(voice))} greatest health`,
	draw: ({amount}) => `${amount} more ${amount === 1 ? 'steps' : 'step'} forward`,
	scare: ({amount}) => `${amount} fewer will step forward`,
	callAgain: ({amount}) => (amount === 1 ? 'one more call' : `${amount} more calls`),
	forbid: ({act}) => `you cannot ${capitalised(act)}`,
	summon: ({minion}, {content}) => `summon ${entryOf(content.minions, minion).name}`,
	repeat: () => "repeat this turn's last call",
	swallow: () => 'swallow whoever you called this turn',
	leave: () => 'leave the fight',
};

function unpromoted(voice: Voice): Voice {
	return extended(voice, {power: 1, comparedWith: undefined});
}

function plain(voice: Voice): Voice {
	return extended(voice, {power: 1, comparedWith: undefined, scale: 1});
}

function growthRateOf(rules: readonly Rule[]): number {
	for (const rule of rules) {
		for (const effect of rule.do) {
			const amount = 'amount' in effect ? effect.amount : undefined;
			if (typeof amount === 'object' && amount.per === 'growth') return amount.times ?? 1;
		}
	}
	return 1;
}

/** Promotion multiplies growth too. The sum is rounded down, so a rise of one and a half is 1 and 2 by turns. */
function riseOf(amount: Amount, voice: Voice): string {
	const {power = 1, growthRate = 1} = voice;
	if (typeof amount !== 'number') return amountOf(amount, extended(voice, {power: power * growthRate, scale: 1}));
	const rise = Number((amount * growthRate * power).toFixed(4));
	return Number.isInteger(rise) ? String(rise) : `${Math.floor(rise)}–${Math.ceil(rise)}`;
}

function goldOf(amount: Amount, voice: Voice): string {
	const words = amountOf(amount, plain(voice));
	return typeof amount === 'number' ? `${words} gold` : `gold: ${words}`;
}

function asObject(amount: string): string {
	return /^(its|your) /.test(amount) ? `equal to ${amount}` : amount;
}

function changeOf(amount: Amount, way: 'more' | 'less', voice: Voice): string {
	const words = amountOf(amount, voice);
	if (/^\d+$/.test(words)) return `do ${words} ${way}`;
	return / per /.test(words)
		? `do ${words.replace(' per ', ` ${way} per `)}`
		: `${way === 'more' ? 'add' : 'subtract'} ${words}`;
}

function aimOf(target: Target | undefined, status: string | undefined, {content, bearer, scale = 1}: Voice): string {
	if (target === undefined || target === (status === undefined ? 'foe' : usualTarget(content, status))) return '';
	if (target === 'self') return bearer === 'you' ? ' to yourself' : ' to itself';
	if (bearer === 'it') return target === 'back' ? ' to your rear' : ' to you';
	// An army is one foe, whose fighters share what falls on all.
	return {foe: ' to the foe', back: ' to the back foe', all: scale > 1 ? ' over all' : ' to all'}[target];
}

function mannerOf({times = 1, to, pierce}: WithVerb<Effect, 'deal' | 'attack'>, voice: Voice): string {
	const often = typeof times === 'number' ? String(times) : amountOf(times, plain(voice));
	const [, number, reason = ''] = /^(\d+)( \(.+\))?$/.exec(often) ?? [];
	const once = (words: string): string => words.replace(/^( \()?1 per/, '$1once per');
	const rate = often.startsWith('1 per') ? once(often) : `as many times as ${often}`;
	const count = number === undefined ? rate : timesInWords(Number(number)) + once(reason);
	return `${aimOf(to, undefined, voice)}${times === 1 ? '' : `, ${count}`}${pierce ? ' through any shield' : ''}`;
}

/** A number's trigger names the numbers, which suits "do 2 more" but not "burn 2". */
function asClause({on, if: condition}: Rule, occasion: string, {bearer, content}: Voice): string {
	const [subject, ending] = bearer === 'you' ? ['you', ''] : ['it', 's'];
	if (on === 'giving') {
		const status = condition?.status === undefined ? 'a status' : entryOf(content.statuses, condition.status).name;
		return `when ${subject} give${ending} ${status.toLowerCase()}`;
	}
	if (on === 'attacking') return `when ${subject} attack${ending}`;
	if (on === 'dealing') return `when ${subject} hit${ending}`;
	return on === 'taking' ? 'when hit' : occasion;
}

function circumstancesOf({on, if: condition = {}}: Rule, voice: Voice): {occasion: string; provisos: string[]} {
	const {family, status, every = 1, fight} = condition;
	let occasion = OCCASIONS[on][voice.bearer === 'you' ? 0 : 1];
	const provisos: string[] = [];
	const anyone = family === undefined ? 'anyone' : `${family === 'archer' ? 'an' : 'a'} ${family}`;
	const isFirstCall = on === 'called' && condition.count === 'calls' && condition.atMost === 1;
	occasion = isFirstCall ? `if your first call of a turn is ${anyone}` : occasion.replace('anyone', anyone);
	if (status !== undefined) {
		occasion = occasion.replace(
			'statuses',
			() => `${entryOf(voice.content.statuses, status).name.toLowerCase()} stacks`,
		);
	}
	if (every > 1) {
		const turns = isDue({every}, voice.turn) ? 'this turn' : `every ${ordinal(every)} turn`;
		if (occasion.includes('each turn')) occasion = occasion.replace('each turn', turns);
		else provisos.push(turns);
	}
	if (fight && on === 'won') occasion = `after winning ${listed(fight.map(kind => FIGHTS[kind]))}`;
	else if (fight) provisos.push(`in ${listed(fight.map(kind => FIGHTS[kind]))}`);
	if (condition.count !== undefined && !isFirstCall) provisos.push(thresholdOf(condition.count, condition, voice));
	return {occasion, provisos};
}

/** Whether a condition of every so many turns is met in this one. */
export function isDue({every = 1}: Condition, turn = 0): boolean {
	return every > 1 && turn > 0 && turn % every === 0;
}

function thresholdOf(count: string, {of, atLeast, atMost}: Condition, voice: Voice): string {
	if (count === 'turn' && atMost === undefined) return `from turn ${atLeast ?? 1} on`;
	if (count === 'hits' && atMost === undefined) return `from your ${ordinal(atLeast ?? 1)} hit of a turn on`;
	if (count === 'hits' && atLeast === undefined)
		return atMost === 1 ? 'on your first hit of a turn' : `for your first ${atMost ?? 1} hits of a turn`;
	if (count === 'calls' && atMost === 0) return 'if you have called nobody';
	const unit = isThing(count) || voice.content.statuses[count]?.timed ? 1 : (voice.scale ?? 1);
	const bounds = [
		atLeast !== undefined && `at least ${atLeast * unit}`,
		atMost !== undefined && `at most ${atMost * unit}`,
	];
	const range = bounds.filter(bound => bound !== false).join(' and ');
	if (count === 'healthPercent') return `${of === 'foe' ? 'against a foe ' : ''}with ${range}% health`;
	if (isThing(count)) return `with ${range} ${THINGS[count][1]}`;
	if (count === 'stacks') return `with ${range} stacks`;
	return `if ${count === 'amount' ? 'it' : measureOf(count, of, voice)} is ${range}`;
}

function ordinal(place: number): string {
	return (
		['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth'][place - 1] ?? `${place}th`
	);
}
