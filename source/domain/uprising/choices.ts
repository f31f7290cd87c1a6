// Every question of a run, with what each answer means.

import {type Choice, onward, pacingPrompt, type Prompt} from '../game.js';
import {itemAt} from '../lists.js';
import {weakMemo} from '../memo.js';
import {capitalised, listed} from '../words.js';
import {type Content, entryOf, foeOf, MOST_FOLLOWERS} from './entries.js';
import {type Play, playsOf} from './fight/turn.js';
import {PRICES} from './numbers.js';
import {doorOf, followerOf, isKnightsFight, legOf, openLanes, tradeOf} from './queries.js';
import {canTake} from './road/offers.js';
import {canAfford, candidatesFor} from './road/outcomes.js';
import type {Door, Fight, Follower, Offer, UprisingView} from './shapes.js';

export type Meaning =
	| {readonly kind: 'play'; readonly play: Play}
	| {readonly kind: 'undo'}
	| {readonly kind: 'door'; readonly lane: number; readonly door: Door}
	| {readonly kind: 'take'; readonly offer: Offer}
	| {readonly kind: 'follower'; readonly deed: 'promote' | 'dismiss' | 'copy'; readonly follower: Follower}
	/** Opens the choice of a follower, at an oven or at camp. */
	| {readonly kind: 'service'; readonly deed: 'promote' | 'dismiss'; readonly price: number}
	| {readonly kind: 'option'; readonly option: number}
	/** `leave` ends a raid or a camp; `pass` declines what is offered. */
	| {readonly kind: 'leave'}
	| {readonly kind: 'rest' | 'pass' | 'onward'};

const NOT_DECISIONS = ['play', 'undo', 'door', 'leave'] as const;

/** An answer between fights that does not move the run on by itself. */
export type Decision = Exclude<Meaning, {kind: (typeof NOT_DECISIONS)[number]}>;

export function isDecision(means: Meaning): means is Decision {
	return NOT_DECISIONS.every(kind => kind !== means.kind);
}

export type Answer = Choice & {readonly means: Meaning};
export type Question = Omit<Prompt, 'choices'> & {readonly choices: readonly Answer[]};

export const LANE_IDS = ['upper', 'middle', 'lower'] as const;

const DEED_QUESTIONS = {promote: 'Whom do you promote? ', dismiss: 'Whom do you dismiss? ', copy: 'Whom do you copy? '};

const UNDO: Answer = {id: 'undo', label: 'Undo', words: ['u'], means: {kind: 'undo'}};

const questions = weakMemo<Question | null>();

/** Nothing once the run is over. */
export function questionOf(view: UprisingView): Question | undefined {
	return questions(view, () => workOutQuestion(view)) ?? undefined;
}

export function nameOfFollower(content: Content, follower: Follower): string {
	return `${follower.name} the ${tradeOf(content, follower).name}`;
}

export function nameOfOffer(content: Content, offer: Offer): string {
	if (offer.kind === 'follower') return nameOfFollower(content, offer.follower);
	if (offer.kind === 'weapon') return capitalised(offer.weapon);
	return offer.kind === 'relic' ? entryOf(content.relics, offer.id).name : entryOf(content.wares, offer.id).gear.name;
}

export function nameOfDoor(content: Content, door: Door): string {
	if (door.kind === 'oven') return 'An oven';
	if (door.kind === 'captive') return `A captive ${tradeOf(content, door).name}`;
	if (door.kind === 'event') return entryOf(content.events, door.event).name;
	return listed(door.foes.map(id => foeOf(content, id).name));
}

/** The id of the choice that takes an offer. */
export function idOfOffer(offer: Offer): string {
	if (offer.kind === 'follower') return idOfFollower(offer.follower);
	return offer.kind === 'weapon' ? 'weapon' : `${offer.kind}-${offer.id.toLowerCase()}`;
}

/** The id of the choice that calls, promotes, dismisses or copies a follower. */
export function idOfFollower({name}: Follower): string {
	return name.toLowerCase();
}

function workOutQuestion(view: UprisingView): Question | null {
	const {run, fight} = view;
	switch (run.phase) {
		case 'doors':
			return {id: 'door', text: 'Which way? ', choices: doorAnswers(view)};
		case 'fight':
			return fight && !fight.outcome ? {id: 'turn', text: 'What do you do? ', choices: playAnswers(view, fight)} : null;
		case 'aftermath': {
			const label = run.stage === 'raid' && fight?.outcome !== 'won' ? 'Limp home' : 'March on';
			return {...pacingPrompt('onward', label), choices: [{...onward(label), means: {kind: 'onward'}}]};
		}
		case 'oven':
			return {id: 'oven', text: 'What do you do at the oven? ', choices: ovenAnswers(view)};
		case 'event':
			return {id: 'event', text: 'What do you do? ', choices: [...optionAnswers(view), pass('Walk on')]};
		case 'pick':
			return pickQuestion(view);
		case 'camp':
			return {id: 'camp', text: 'What do you do at camp? ', choices: campAnswers(view)};
		case 'won':
		case 'lost':
			return null;
	}
}

function doorAnswers({content, run}: UprisingView): Answer[] {
	const doors = openLanes(run).map((lane): Answer => {
		const door = itemAt(itemAt(legOf(run).doors, run.path.length), lane);
		return {id: itemAt(LANE_IDS, lane), label: nameOfDoor(content, door), means: {kind: 'door', lane, door}};
	});
	return run.path.length > 0 ? [...doors, {id: 'home', label: 'Go home', words: ['h'], means: {kind: 'leave'}}] : doors;
}

function playAnswers(view: UprisingView, fight: Fight): Answer[] {
	const {content, run} = view;
	const strike = isKnightsFight(fight) ? 'Strike' : fight.kind === 'duel' ? 'Swing' : 'Charge';
	const plays = playsOf(view, fight).map((play): Answer => {
		const means = {kind: 'play', play} as const;
		if (play.kind === 'call') {
			const follower = followerOf(run, play.follower);
			return {id: idOfFollower(follower), label: nameOfFollower(content, follower), means};
		}
		if (play.kind === 'drink') {
			const {name} = entryOf(content.wares, play.ware).gear;
			return {id: `drink-${play.ware.toLowerCase()}`, label: `Drink ${name}`, means};
		}
		const label = play.kind === 'strike' ? strike : capitalised(play.kind);
		return {id: play.kind, label, words: [play.kind.charAt(0)], means};
	});
	return fight.undo ? [...plays, UNDO] : plays;
}

function ovenAnswers({run}: UprisingView): Answer[] {
	const rest: Answer = {id: 'rest', label: 'Rest', words: ['r', 'heal'], means: {kind: 'rest'}};
	return candidatesFor(run, 'promote').length > 0 ? [rest, service('promote', 0)] : [rest];
}

function optionAnswers({content, run}: UprisingView): Answer[] {
	const door = doorOf(run);
	const options = door?.kind === 'event' ? entryOf(content.events, door.event).options : [];
	return options.flatMap(({label, do: outcomes}, option): Answer[] =>
		canAfford(run, outcomes) ? [{id: `option-${option + 1}`, label, means: {kind: 'option', option}}] : [],
	);
}

function pickQuestion(view: UprisingView): Question | null {
	const {content, run} = view;
	const [pick] = run.picks;
	if (!pick) return null;
	if (pick.kind === 'offers') {
		return {
			id: 'offer',
			text: 'What do you take? ',
			choices: [...offerAnswers(view, pick.offers), pass('Take nothing')],
		};
	}
	const deed = pick.kind;
	const candidates = deed === 'copy' && run.clan.length >= MOST_FOLLOWERS ? [] : candidatesFor(run, deed);
	const followers = candidates.map((follower): Answer => ({
		id: idOfFollower(follower),
		label: nameOfFollower(content, follower),
		means: {kind: 'follower', deed, follower},
	}));
	return {id: deed, text: DEED_QUESTIONS[deed], choices: [...followers, pass('Nobody')]};
}

function campAnswers(view: UprisingView): Answer[] {
	const {run} = view;
	const services = (['promote', 'dismiss'] as const)
		.filter(deed => !run.served.includes(deed) && PRICES[deed] <= run.gold && candidatesFor(run, deed).length > 0)
		.map(deed => service(deed, PRICES[deed]));
	const label = run.stage === 'camp' ? 'Leave for the duel' : `Face ${foeOf(view.content, run.boss).name}`;
	return [...offerAnswers(view, run.stall), ...services, {id: 'leave', label, words: ['done'], means: {kind: 'leave'}}];
}

function offerAnswers(view: UprisingView, offers: readonly Offer[]): Answer[] {
	return offers
		.filter(offer => canTake(view, offer))
		.map(offer => ({id: idOfOffer(offer), label: nameOfOffer(view.content, offer), means: {kind: 'take', offer}}));
}

function service(deed: 'promote' | 'dismiss', price: number): Answer {
	return {
		id: deed,
		label: `${capitalised(deed)} a follower`,
		words: [deed.charAt(0)],
		means: {kind: 'service', deed, price},
	};
}

function pass(label: string): Answer {
	return {id: 'pass', label, words: ['n', 'none', 'skip'], means: {kind: 'pass'}};
}
