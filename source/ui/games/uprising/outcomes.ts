// What a play comes to, from the rules' own preview.

import {sumOf} from '../../../domain/lists.js';
import {numberAlive} from '../../../domain/uprising/fight/armies.js';
import {type Preview, previewOf} from '../../../domain/uprising/fight/preview.js';
import {honouredIn, mournedIn} from '../../../domain/uprising/fight/stakes.js';
import {type Play, playsOf, roomForCalls, usableCalls} from '../../../domain/uprising/fight/turn.js';
import {LARGEST_HAND} from '../../../domain/uprising/numbers.js';
import {followerOf, isAvailable, nameOfUnit, unitOf} from '../../../domain/uprising/queries.js';
import type {Fight, Troop, UprisingView} from '../../../domain/uprising/shapes.js';
import {counted, formatNumber, listedWithVerb} from '../../../domain/words.js';
import {nameOfSource} from '../../../narration/uprising/entry-text.js';
import {excessWordIn} from '../../../narration/uprising/log.js';
import {bold, joined, quiet, type Row, row, shortened, tint} from '../../text/row.js';
import {COMMA, nameOfTroop, statusShade} from './parts.js';

export const DEAL = 'deal ';
export const TAKE = 'take ';
export const HEAL = 'heal ';
export const DOWN = 'down';
const FATAL = 'fatal';
const WIDEST_NAME = 8;
const MOST_NAMED = 3;

/** The names of a war's fighters who would be lost for good, and of those who would fall and get up afterwards. */
export type Losses = {readonly mourned: readonly string[]; readonly fallen: readonly string[]};

/** The previews of a play and of the act that follows it, unless the play ends the turn by itself. */
export function turnAfter(view: UprisingView, play: Play, act: 'strike' | 'guard'): Preview[] | undefined {
	const first = previewOf(view, play);
	if (first.endsTurn) return (play.kind === 'guard') === (act === 'guard') ? [first] : undefined;
	const {after} = first;
	const isAllowed = after.fight && playsOf(after, after.fight).some(({kind}) => kind === act);
	return isAllowed ? [first, previewOf(after, {kind: act})] : undefined;
}

/** The calls that are left after a play, if anyone can take one. Quick calls are not counted. */
export function callsAfter({after, endsTurn}: Preview): number {
	const {fight} = after;
	if (endsTurn || !fight) return 0;
	const isAnyoneLeft = playsOf(after, fight).some(({kind}) => kind === 'call');
	return isAnyoneLeft || willDraw(after) ? usableCalls(fight) : 0;
}

/** A warning, if a play sends for more followers than can step forward. */
export function wastedDraw(view: UprisingView, {after, endsTurn}: Preview): string | undefined {
	const {fight} = after;
	if (endsTurn || !fight || fight.draws <= (view.fight?.draws ?? 0)) return undefined;
	const room = roomInHand(after, fight);
	if (fight.draws <= room) return undefined;
	return room > 0 ? `Only ${room} more can step forward` : 'No more can step forward';
}

/** A warning, if a call gives or leaves more calls than the turn has room for. */
export function wastedCalls({fight: before}: UprisingView, {after: {fight}, endsTurn}: Preview): string | undefined {
	if (endsTurn || !before || !fight || fight.called.length === before.called.length) return undefined;
	const isLost = fight.callsLeft >= before.callsLeft && fight.callsLeft > roomForCalls(fight);
	return isLost
		? `This turn has room for only ${counted(fight.called.length + roomForCalls(fight), 'call')}`
		: undefined;
}

/** Whether anyone new is about to step forward. */
export function willDraw(view: UprisingView): boolean {
	const {fight} = view;
	return fight !== null && fight.draws > 0 && roomInHand(view, fight) > 0;
}

function roomInHand({run}: UprisingView, fight: Fight): number {
	const free = run.clan.filter(({id}) => !fight.hand.includes(id) && isAvailable(fight, id));
	return Math.min(free.length, LARGEST_HAND - fight.hand.length);
}

/** Such as `deal 9 take 7`, `kills` or `you fall`. */
export function outcomeRow(view: UprisingView, steps: readonly Preview[], mayBeSaved: () => boolean): Row {
	const after = steps.at(-1)?.after.fight;
	if (!view.fight || !after) return [];
	const dealt = sumOf(steps, step => step.dealt);
	const deal = row(quiet(DEAL), dealt > 0 ? bold('good', dealt) : quiet(0));
	if (after.outcome === 'lost')
		return mayBeSaved() ? row(deal, quiet(', '), bold('warning', `${FATAL} alone`)) : row(bold('bad', 'you fall'));
	const taken = sumOf(steps, step => step.taken - step.healed);
	const {mourned, fallen} = lossesAfter(view, steps);
	// A follower matters more than any number.
	const take = mourned.length > 0 ? bold('bad', lossMark(mourned)) : costOf(taken);
	const falls = mourned.length === 0 && fallen.length > 0 && tint('warning', `(${fallen.length} ${DOWN})`);
	const fates = steps.flatMap(({events}) => events.map(({type}) => type));
	if (after.outcome === 'fled') return row(take, quiet(', home'));
	// It is a burn or the like that kills, and not the flight.
	const isFlight = steps.some(({events}) => events.some(event => event.type === 'acted' && event.act === 'flee'));
	if (after.outcome === 'won') {
		const ending = fates.includes('fell')
			? bold('good', isFlight ? 'it dies first' : 'kills')
			: tint('warning', 'it leaves');
		return joined(
			[
				row(ending, honouredAfter(steps).length > 0 && bold('gold', ' ★'), mourned.length > 0 && quiet(',')),
				(taken !== 0 || mourned.length > 0) && take,
				falls,
			],
			' ',
		);
	}
	const isReplaced = fates.includes('fell') && fates.includes('summoned', fates.indexOf('fell'));
	// A war's columns have numbers enough, so there only the note tells of it.
	const stored = after.kind === 'war' ? 0 : storedBy(view, steps);
	return joined(
		[
			row(isReplaced ? bold('good', 'fells it') : deal, mourned.length > 0 && quiet(',')),
			take,
			fates.includes('fell') && !isReplaced && bold('good', '(1 kill)'),
			stored > 0 && tint(statusShade('stored'), `+${stored}`),
			falls,
		],
		' ',
	);
}

/** What these steps add to the next attack. It is all that some Guards do, so a column would hide their point without it. */
export function storedBy(view: UprisingView, steps: readonly Preview[]): number {
	const [was = 0, now = 0] = [view, steps.at(-1)?.after].map(each => each?.fight?.us.statuses['stored']);
	return steps.at(-1)?.after.fight?.outcome ? 0 : now - was;
}

/** What a turn costs on balance. */
function costOf(taken: number): Row {
	if (taken < 0) return row(quiet(HEAL), bold('good', -taken));
	return row(quiet(TAKE), taken > 0 ? bold('bad', taken) : quiet(0));
}

/** Such as `Peg lost` or `3 lost`. */
function lossMark(names: readonly string[]): string {
	return `${names.length > 1 ? names.length : shortened(names.join(''), WIDEST_NAME)} lost`;
}

/** Whether this outcome is a fall from which a further call or potion may yet save you. */
export function isFatalAlone(outcome: Row): boolean {
	// A narrow table cuts the words short.
	return outcome.some(({text}) => text.startsWith(FATAL));
}

/** Such as `Fells one; 1,700 more wasted`, if a play is too much for a foe's limit or for the fighters that it hits. */
export function overkillOf(view: UprisingView, {events, after}: Preview): string | undefined {
	if (!view.fight || !after.fight || after.fight.outcome) return undefined;
	const wasted = sumOf(events, event => (event.type === 'hit' && event.to > 0 ? event.wasted : 0));
	const felled = numberAlive(view.fight.armies[1]) - numberAlive(after.fight.armies[1]);
	if (wasted === 0) return undefined;
	return `${felled > 0 ? `Fells ${felled > 1 ? felled : 'one'}; ` : ''}${formatNumber(wasted)} more ${excessWordIn(view.fight)}`;
}

/** The names of those whom these steps would promote, by winning the fight. */
export function honouredAfter(steps: readonly Preview[]): string[] {
	const after = steps.at(-1)?.after;
	return after?.fight ? honouredIn(after.run, after.fight).map(({name}) => name) : [];
}

/** Why the damage of these steps is not just the sum of their stated numbers, such as Fury and Burn. */
export function causesOf(view: UprisingView, steps: readonly Preview[]): string[] {
	const causes = new Set<string>();
	// The rules that fire straight before a wound are those that deal it or change it.
	let latest: string[] = [];
	for (const event of steps.flatMap(({events}) => events)) {
		if (event.type === 'triggered') {
			latest.push(nameOfSource(view, event.source) + (event.source.kind === 'foe' ? "'s rule" : ''));
		} else if (event.type !== 'status' || event.change > 0) {
			const victim = event.type === 'hit' ? event.to : event.type === 'hurt' ? event.who : 0;
			if (event.type === 'hit' && event.blocked > 0) latest.push('its shield');
			if (victim > 0) for (const cause of latest) causes.add(cause);
			latest = [];
		}
	}
	return [...causes];
}

/** Every health and status that a preview changes, such as `Cupcake 12→7, burn 4 · you shield 5`. */
export function changesRow(view: UprisingView, {after}: Preview): Row {
	const [was, now] = [view.fight, after.fight];
	if (!was || !now) return [];
	const units = [...now.foes.map((_, place) => place + 1), 0].map(who => {
		const changes = changesOf(view, was, now, who);
		return changes.length > 0 && row(who === 0 ? 'you' : nameOfUnit(after, now, who), ' ', changes);
	});
	const gold = after.run.gold - view.run.gold;
	return joined([...units, gold !== 0 && tint('gold', `${gold > 0 ? '+' : ''}${gold} gold`)]);
}

function changesOf({content}: UprisingView, was: Fight, now: Fight, who: number): Row {
	const unit = unitOf(now, who);
	const before = who === 0 ? was.us : was.foes[who - 1];
	if (before?.kind !== unit.kind) return row(quiet(before?.health ? 'rises in its place' : 'appears'));
	const health = unit.health !== before.health && row(quiet(`${before.health}→`), bold('strong', unit.health));
	const statuses = Object.entries(content.statuses).map(([id, {name}]) => {
		const [from = 0, to = 0] = [before.statuses[id], unit.statuses[id]];
		const stacks = from === 0 ? to : `${from}→${to}`;
		return unit.health > 0 && from !== to && tint(statusShade(id), `${name.toLowerCase()} ${stacks}`);
	});
	return joined([health, ...statuses], COMMA);
}

/** Names those whom the turn would cost: the lost and the fallen of a war, and whoever is swallowed. */
export function lossesRow(view: UprisingView, steps: readonly Preview[]): Row {
	if (steps.at(-1)?.after.fight?.outcome === 'lost') return [];
	const {mourned, fallen} = lossesAfter(view, steps);
	const swallowed = steps
		.flatMap(({events}) => events)
		.flatMap(event => (event.type === 'swallowed' ? followerOf(view.run, event.follower).name : []));
	const proviso = steps.at(-1)?.after.fight?.outcome ? '' : ', even if you win';
	const parts = [
		mourned.length > 0 && bold('bad', `${listedWithVerb(mourned)} lost for good${proviso}`),
		fallen.length > 0 &&
			tint(
				'warning',
				`${fallen.length > MOST_NAMED ? `${fallen.length} are` : listedWithVerb(fallen)} ${DOWN} for this war`,
			),
		swallowed.length > 0 && tint('warning', `${listedWithVerb(swallowed)} swallowed`),
	];
	return joined(parts);
}

export function lossesAfter(view: UprisingView, steps: readonly Preview[]): Losses {
	const [was, now] = [view.fight, steps.at(-1)?.after.fight];
	if (!was || !now) return {mourned: [], fallen: []};
	const down = was.armies[0].filter(({health}, place) => health > 0 && now.armies[0][place]?.health === 0);
	const lost = now.outcome === 'lost' ? [] : mournedIn(view.run, now);
	const isLost = ({follower}: Troop): boolean => lost.some(({id}) => id === follower);
	const named = (troops: readonly Troop[]): string[] => troops.map(troop => nameOfTroop(view, troop));
	return {mourned: named(down.filter(isLost)), fallen: named(down.filter(troop => !isLost(troop)))};
}
