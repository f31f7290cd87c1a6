// What each beat is to the stage: where it plays, how long it takes, and what led to it.

import type {Beat} from '../../domain/game.js';
import {findFoe} from '../../domain/uprising/entries.js';
import {playsOf} from '../../domain/uprising/fight/turn.js';
import {isSecondForm} from '../../domain/uprising/forms.js';
import {isKnightsFight, scaleOf} from '../../domain/uprising/queries.js';
import type {
	Fight,
	Follower,
	Source,
	UprisingEvent,
	UprisingTypes,
	UprisingView,
} from '../../domain/uprising/shapes.js';
import type {Effect} from '../../domain/uprising/vocabulary.js';
import type {Timing} from '../kit/scene.js';

export type UprisingBeat = Beat<UprisingTypes>;
export type Setting = 'map' | 'roadside' | 'fight' | 'victory' | 'defeat';

export type Cue = Timing & {
	readonly beat: UprisingBeat;
	readonly previous: Cue | undefined;
	readonly setting: Setting;
	/** When the stage has finished leaving the setting before; 0 if there is no cut. */
	readonly cut: number;
	/** How many beats have played since the player's last choice. */
	readonly link: number;
	/** Whether its blow flashes and shakes, which no more than three in a second may. */
	readonly jolts: boolean;
	readonly sinceJolt: number;
	/** Whose rules have run since the choice, the latest first. */
	readonly sources: readonly Source[];
	/** The follower whose doing it is. */
	readonly by: Follower | undefined;
	/** The fight as it was while its followers stood forward; the rules send them back before the turn is told. */
	readonly turn: Fight | undefined;
	/** The view that put on the stage what is there to be picked. */
	readonly asked: UprisingView;
};

type Pace = readonly [impact: number, duration: number];

export const CUT_TIME = 170;
export const ARRIVAL_TIME = 380;
const LEAST_BETWEEN_JOLTS = 340;
const MOST_SOURCES = 8;
/** After so many links a chain plays twice as fast, and it keeps gaining, so that the longest takes a few seconds. */
const DOUBLING_LINK = 16;
/** A war multiplies it by its scale. */
const HEAVY_DAMAGE = 15;

const PACES: Readonly<Record<UprisingEvent['type'], Pace>> = {
	actBegan: [0, 500],
	crossroads: [0, 0],
	entered: [0, 220],
	camped: [0, 200],
	offered: [0, 0],
	declined: [0, 120],
	paused: [0, 0],
	runOver: [0, 900],
	choseOption: [0, 150],
	gained: [260, 420],
	promoted: [250, 950],
	departed: [300, 1300],
	gold: [0, 120],
	health: [100, 480],
	maxHealth: [0, 260],
	candles: [600, 1400],
	trained: [100, 480],
	fightBegan: [0, 320],
	turnBegan: [0, 200],
	steppedForward: [0, 200],
	rallied: [0, 260],
	undone: [0, 120],
	fightOver: [0, 420],
	powerGained: [0, 120],
	called: [0, 50],
	swallowed: [380, 560],
	drank: [200, 420],
	acted: [0, 0],
	moved: [0, 45],
	triggered: [0, 60],
	hit: [110, 165],
	missed: [110, 165],
	hurt: [30, 130],
	healed: [40, 130],
	status: [10, 35],
	fell: [0, 240],
	left: [300, 420],
	summoned: [100, 380],
	grew: [0, 110],
	bent: [0, 60],
};
const GREETING: Pace = [0, 1400];
const BOSS_FALL: Pace = [0, 900];
const BOSS_RISE: Pace = [200, 1500];
const THROW: Pace = [130, 160];
const CHARGE: Pace = [230, 320];

const cues = new WeakMap<UprisingBeat, Cue>();

export function cueOf(beat: UprisingBeat, beats: readonly UprisingBeat[]): Cue {
	const known = cues.get(beat);
	if (known) return known;
	// A loop, since a resumed game has thousands of beats behind it.
	let first = beat.index;
	while (first > 0 && !cues.has(beats[first - 1] ?? beat) && beats[first - 1]) first--;
	let previous = cues.get(beats[first - 1] ?? beat);
	for (const earlier of beats.slice(first, beat.index)) cues.set(earlier, (previous = cueAfter(previous, earlier)));
	const cue = cueAfter(previous, beat);
	cues.set(beat, cue);
	return cue;
}

/** How many times a heavy blow this much damage is. */
export function weightOf(damage: number, fight: Fight): number {
	return damage / (HEAVY_DAMAGE * scaleOf(fight));
}

/** What a boss or a rival says as its fight begins. */
export function greetingIn({content, fight}: UprisingView): string | undefined {
	const foe = fight?.foes[0] && findFoe(content, fight.foes[0].kind);
	return foe && 'greeting' in foe ? foe.greeting : undefined;
}

function cueAfter(previous: Cue | undefined, beat: UprisingBeat): Cue {
	const {event, before, after} = beat;
	const setting = settingOf(beat, previous);
	const link = previous && !followsAChoice(beat, previous) ? previous.link + 1 : 0;
	const source = sourceIn(beat);
	const earlier = link > 0 ? (previous?.sources ?? []) : [];
	const sources = source ? [source, ...earlier].slice(0, MOST_SOURCES) : earlier;
	const by = followerBehind(beat, sources);
	const cut = cutBefore(beat, setting, previous);
	const arrives = setting !== previous?.setting || event.type === 'offered';
	const [impact, length] = paceOf(beat, by, link);
	const duration = cut + Math.max(length, cut > 0 ? CUT_TIME : 0, arrives && setting === 'roadside' ? ARRIVAL_TIME : 0);
	const waited = (previous?.sinceJolt ?? Infinity) + impact;
	const jolts = event.type === 'hit' && event.amount > 0 && waited >= LEAST_BETWEEN_JOLTS;
	const lastTurn = event.type === 'fightBegan' ? undefined : (previous?.turn ?? before.fight ?? undefined);
	const asks = ['offered', 'camped', 'entered'].includes(event.type);
	return {
		beat,
		previous,
		setting,
		cut,
		link,
		sources,
		by,
		jolts,
		impact: cut + impact,
		duration,
		...((event.type === 'turnBegan' || event.type === 'offered') && {asksEarly: true}),
		sinceJolt: (jolts ? 0 : waited) + duration - impact,
		turn: after.fight?.hand.length ? after.fight : lastTurn,
		asked: asks ? after : (previous?.asked ?? before),
	};
}

function settingOf({event, after: {run, fight}}: UprisingBeat, previous: Cue | undefined): Setting {
	if (run.phase === 'won') return 'victory';
	if (run.phase === 'lost') return 'defeat';
	if (fight) return 'fight';
	if (event.type === 'actBegan') return 'map';
	return run.phase === 'doors' ? (event.type === 'crossroads' ? 'map' : (previous?.setting ?? 'map')) : 'roadside';
}

function cutBefore({event, before, after}: UprisingBeat, setting: Setting, previous: Cue | undefined): number {
	if (!previous || (setting === previous.setting && event.type !== 'fightBegan' && event.type !== 'camped')) return 0;
	if (event.type === 'entered') return PACES.entered[1] + CUT_TIME;
	// The spoils of a fight are found further along the same road.
	const walksOn = before.fight && isKnightsFight(before.fight) && after.run.phase === 'pick';
	return walksOn ? 0 : CUT_TIME;
}

function followsAChoice({event, before}: UprisingBeat, previous: Cue): boolean {
	// With nothing else to do, your side acts unasked.
	if (event.type === 'acted') return !before.fight || playsOf(before, before.fight).length > 1 || isAsking(previous);
	return ['called', 'drank', 'undone'].includes(event.type) || isAsking(previous);
}

function isAsking({beat: {event, after}}: Cue): boolean {
	if (event.type === 'entered') return after.run.phase !== 'doors';
	return ['actBegan', 'crossroads', 'camped', 'offered', 'paused', 'turnBegan', 'steppedForward'].includes(event.type);
}

function sourceIn({event, after: {run}}: UprisingBeat): Source | undefined {
	if (event.type === 'triggered') return event.source;
	if (event.type === 'acted') return {kind: 'knight', id: run.knight, who: 0};
	if (event.type === 'moved') return {kind: 'foe', id: '', who: event.who};
	const follower = event.type === 'called' ? run.clan.find(({id}) => id === event.follower) : undefined;
	return follower && {kind: 'follower', id: follower.trade, who: 0, follower: follower.id};
}

/** An event does not name its cause, so that is taken to be the latest source with a rule that could have done it. */
function followerBehind(
	{event, after: {content, run}}: UprisingBeat,
	sources: readonly Source[],
): Follower | undefined {
	const couldCause = (effect: Effect): boolean => {
		if (event.type === 'hit') return effect.verb === 'deal' && event.from === 0 && !event.attack;
		if (event.type === 'healed') return effect.verb === 'heal' && event.who === 0;
		return event.type === 'status' && event.change > 0 && effect.verb === 'give' && effect.status === event.status;
	};
	const source = sources.find(({kind, id}) => {
		if (kind === 'knight' || kind === 'foe' || kind === 'difficulty') return true;
		const entry = {follower: content.trades, relic: content.relics, status: content.statuses}[kind][id];
		return entry?.rules?.some(rule => rule.do.some(couldCause));
	});
	return run.clan.find(({id}) => id === source?.follower);
}

function paceOf({event, after}: UprisingBeat, by: Follower | undefined, link: number): Pace {
	const {fight} = after;
	if (event.type === 'fightBegan' && greetingIn(after)) return GREETING;
	if (event.type === 'fell' && fight?.kind === 'boss') return BOSS_FALL;
	if (event.type === 'summoned' && isSecondForm(after, fight?.foes[event.who - 1]?.kind)) return BOSS_RISE;
	if (event.type === 'status' && event.change < 0) return [0, 0];
	if (event.type === 'acted' && event.act !== 'strike') return [0, 120];
	const isCharge = event.type === 'hit' && event.attack && fight?.kind === 'war';
	const pace = isCharge ? CHARGE : by && event.type !== 'hit' ? THROW : PACES[event.type];
	if (
		!fight ||
		fight.outcome ||
		['turnBegan', 'steppedForward', 'rallied', 'swallowed', 'summoned'].includes(event.type)
	) {
		return pace;
	}
	const haste = 1 + (link / DOUBLING_LINK) ** 2;
	// However long the chain, the foe's own blow is seen; and a heavy one of yours holds the stage for a moment.
	const slowest = event.type === 'hit' && event.from > 0 && event.attack ? Math.min(haste, 1.5) : haste;
	const isHeavy = event.type === 'hit' && event.from === 0 && weightOf(event.amount, fight) >= 2;
	return [Math.round(pace[0] / slowest), Math.round((pace[1] + (isHeavy ? 160 : 0)) / slowest)];
}
