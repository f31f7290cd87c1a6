// Everything that a stored run names must be in the content that it carries, or in its own clan.

import type {Beat, Validation} from '../game.js';
import {weakMemo} from '../memo.js';
import {type Content, findFoe} from './entries.js';
import {contentProblems} from './references.js';
import {
	type Door,
	type Fight,
	fightShape,
	type Offer,
	type Run,
	type Source,
	type UprisingTypes,
	type UprisingView,
} from './shapes.js';
import {resultOf} from './story.js';

/** Most parts of a view are the same objects as in the view before, so each is checked once. */
const verdicts = weakMemo<boolean>();

export const uprisingValidation: Validation<UprisingTypes> = {
	// A pack can set off storms of events. No file of the largest size holds this many, so whatever is written opens.
	mostEvents: 800_000,
	isSound: ({content, run, fight}) =>
		verdicts(content, () => contentProblems(content).next().done === true) &&
		verdicts(run, () => isRunSound(content, run)) &&
		(fight ? isFightSound(content, run, fight) : run.phase !== 'fight' && run.phase !== 'aftermath'),
	fits,
	resultAt: resultOf,
};

function isRunSound(content: Content, run: Run): boolean {
	const offers = [...run.stall, ...run.picks.flatMap(pick => (pick.kind === 'offers' ? pick.offers : []))];
	const {biggestTurn, service, departed} = run.story;
	return (
		run.knight in content.knights &&
		run.boss in content.bosses &&
		run.difficulty <= content.difficulties.length &&
		run.route.every(
			({doors, champion, clan}, act) =>
				champion in content.champions &&
				clan in content.clans &&
				doors.length === content.acts[act]?.rows.length &&
				doors.every(row => row.every(door => isDoorSound(content, door))),
		) &&
		run.path.length <= (run.route[run.act - 1]?.doors.length ?? 0) &&
		[...run.clan, ...Object.values(service), ...departed].every(({trade}) => trade in content.trades) &&
		run.relics.every(({id}) => id in content.relics) &&
		run.potions.every(id => id in content.wares) &&
		offers.every(offer => isOfferSound(content, offer)) &&
		(!biggestTurn || findFoe(content, biggestTurn.foe) !== undefined)
	);
}

function isDoorSound(content: Content, door: Door): boolean {
	if (door.kind === 'oven') return true;
	if (door.kind === 'captive') return door.trade in content.trades;
	if (door.kind === 'event') return door.event in content.events;
	return door.foes.every(id => id in (door.kind === 'elite' ? content.elites : content.minions));
}

function isOfferSound(content: Content, offer: Offer): boolean {
	if (offer.kind === 'follower') return offer.follower.trade in content.trades;
	return offer.kind === 'weapon' || offer.id in (offer.kind === 'relic' ? content.relics : content.wares);
}

function isFightSound(content: Content, run: Run, fight: Fight): boolean {
	const rivals = {duel: content.champions, war: content.clans}[fight.kind as string];
	return (
		fight.us.kind === run.knight &&
		fight.foes.every(({kind, move}) => move < ((rivals ? rivals[kind] : findFoe(content, kind))?.moves.length ?? 0)) &&
		[fight.us, ...fight.foes].every(({statuses}) => Object.keys(statuses).every(id => id in content.statuses)) &&
		[...fight.hand, ...fight.called, ...fight.pile, ...fight.spent].every(id => isInClan(run, id)) &&
		(fight.kind === 'duel') === (fight.players !== null) &&
		fight.armies.every(army => army.length > 0 === (fight.kind === 'war')) &&
		(!fight.undo || isUndoSound(content, run, fight.undo))
	);
}

function isUndoSound(content: Content, now: Run, undo: NonNullable<Fight['undo']>): boolean {
	const run = {...now, ...undo.run};
	return isRunSound(content, run) && isFightSound(content, run, {...undo.fight, undo: null});
}

function fits({event, before, after}: Beat<UprisingTypes>): boolean {
	// The first event of a fight must carry all of it.
	if (!before.fight && event.fight && !fightShape.safeParse(event.fight).success) return false;
	const {content, run, fight} = after;
	const places = [
		'who' in event ? [event.who] : [],
		'from' in event ? [event.from] : [],
		'to' in event ? [event.to] : [],
		'source' in event ? [event.source.who] : [],
	].flat();
	if (places.some(who => !fight || who > fight.foes.length)) return false;
	switch (event.type) {
		case 'gained':
			return isOfferSound(content, event.offer);
		case 'departed':
			return event.follower.trade in content.trades;
		case 'promoted':
			return event.followers.every(id => isInClan(run, id));
		case 'called':
		case 'swallowed':
			return fight !== null && isInClan(run, event.follower);
		case 'drank':
			return fight !== null && event.ware in content.wares;
		case 'status':
			return event.status in content.statuses;
		case 'moved':
			return findFoe(content, fight?.foes[event.who - 1]?.kind ?? '')?.moves[event.move] !== undefined;
		case 'triggered':
		case 'grew':
			return isSourceSound(after, event.source);
		case 'fightBegan':
		case 'turnBegan':
		case 'steppedForward':
		case 'rallied':
		case 'undone':
		case 'fightOver':
		case 'powerGained':
		case 'acted':
		case 'bent':
		case 'paused':
			return fight !== null;
		default:
			return true;
	}
}

function isSourceSound({content, run}: UprisingView, {kind, id, follower}: Source): boolean {
	if (kind === 'follower') return follower !== undefined && isInClan(run, follower) && id in content.trades;
	if (kind === 'foe') return findFoe(content, id) !== undefined;
	if (kind === 'difficulty') return content.difficulties[Number(id) - 1] !== undefined;
	return Object.hasOwn({relic: content.relics, status: content.statuses, knight: content.knights}[kind], id);
}

function isInClan({clan}: Run, id: number): boolean {
	return clan.some(follower => follower.id === id);
}
