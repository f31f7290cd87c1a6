// The order of a run: three acts of raid, camp, duel and war; a last camp; the boss.

import {itemAt} from '../../lists.js';
import type {Draft} from '../draft.js';
import {entryOf} from '../entries.js';
import {beginFight, bossFight, doorFight, duelFight, warFight} from '../fight/line-up.js';
import {CAMP_HEALING, CANDLE_HEALTH, DUEL_FAME} from '../numbers.js';
import {healingOf, legOf, openLanes, ransomOf} from '../queries.js';
import type {Run} from '../shapes.js';
import {withFight, withHoldings} from '../story.js';
import {type Luck, newFollower, stallOf} from './offers.js';
import {bringAbout, offer} from './outcomes.js';
import {offerConsolation, reward, suffer} from './spoils.js';

export function setOut(draft: Draft, luck: Luck): void {
	const {content, run} = draft;
	draft.emit({type: 'actBegan'});
	const relics = entryOf(content.knights, run.knight).relics ?? [];
	const burdens = content.difficulties.slice(0, run.difficulty).flatMap(({start = []}) => start);
	bringAbout(draft, [...relics.map(relic => ({verb: 'find', relic}) as const), ...burdens], luck);
	if (run.picks.length > 0) moveOn(draft, luck);
}

export function enter(draft: Draft, lane: number, luck: Luck): void {
	const {run} = draft;
	const door = itemAt(itemAt(legOf(run).doors, run.path.length), lane);
	run.path = [...run.path, lane];
	if (door.kind === 'oven' || door.kind === 'event') run.phase = door.kind;
	draft.emit({type: 'entered'});
	if (door.kind === 'captive') {
		const follower = {...newFollower(draft, door.trade, luck.dice), rank: door.rank};
		offer(draft, [{kind: 'follower', follower, price: ransomOf(door)}]);
		moveOn(draft, luck);
	} else if ('foes' in door) {
		beginFight(draft, doorFight(draft, door), luck.dice);
		if (draft.battle.outcome) settleFight(draft, luck);
	}
}

/** Goes to the next thing that asks something: a pick that is waiting, the camp's stall, or the way on. */
export function moveOn(draft: Draft, luck: Luck): void {
	const {run} = draft;
	const retreats = run.stage === 'raid' && draft.fight !== null && draft.fight.outcome !== 'won';
	draft.fight = null;
	run.story = withHoldings(run);
	if (retreats) {
		// Whatever is waiting is picked at camp, so that nothing can lead back to the road.
		nextStage(draft, luck);
		if (run.picks.length > 0) moveOn(draft, luck);
	} else if (run.picks.length > 0) {
		run.phase = 'pick';
		draft.emit({type: 'offered'});
	} else if (run.stage === 'camp' || run.stage === 'lastCamp') {
		run.phase = 'camp';
		draft.emit({type: 'offered'});
	} else if (run.stage === 'raid' && openLanes(run).length > 0) {
		run.phase = 'doors';
		draft.emit({type: 'crossroads'});
	} else {
		nextStage(draft, luck);
	}
}

export function nextStage(draft: Draft, luck: Luck): void {
	const {run} = draft;
	run.stage = stageAfter(run, draft.content.acts.length);
	run.stall = [];
	if (run.stage === 'raid') {
		Object.assign(run, {act: run.act + 1, path: [], phase: 'doors'});
		draft.emit({type: 'actBegan'});
	} else if (run.stage === 'camp' || run.stage === 'lastCamp') {
		Object.assign(run, {
			phase: 'camp',
			served: [],
			health: run.health + healingOf(run, CAMP_HEALING),
			stall: stallOf(draft, luck),
		});
		draft.emit({type: 'camped'});
		if (run.stage === 'lastCamp') bringAbout(draft, [{verb: 'toughen', amount: CANDLE_HEALTH * run.candles}], luck);
	} else {
		beginFight(draft, {duel: duelFight, war: warFight, boss: bossFight}[run.stage](draft), luck.dice);
		if (draft.battle.outcome) settleFight(draft, luck);
	}
}

export function settleFight(draft: Draft, luck: Luck): void {
	const {run, battle: fight} = draft;
	run.story = withFight(run, fight);
	if (fight.kind === 'boss') {
		endRun(draft, fight.outcome === 'won');
		return;
	}
	if (fight.outcome === 'won') reward(draft, fight, luck);
	if (fight.outcome === 'lost') suffer(draft, fight);
	if (run.candles === 0) {
		endRun(draft, false);
		return;
	}
	if (fight.kind === 'duel' && run.act < draft.content.acts.length) {
		bringAbout(draft, [{verb: 'train', ability: 'strength', amount: DUEL_FAME}], luck);
		if (fight.outcome === 'lost') offerConsolation(draft, luck);
	}
	if (fight.outcome === 'won' ? run.picks.length > 0 : fight.outcome === 'fled') {
		moveOn(draft, luck);
		return;
	}
	run.phase = 'aftermath';
	draft.emit({type: 'paused'});
}

function stageAfter({stage, act}: Run, acts: number): Run['stage'] {
	const afterWar = act < acts ? 'raid' : 'lastCamp';
	return ({raid: 'camp', camp: 'duel', duel: 'war', war: afterWar, lastCamp: 'boss', boss: 'boss'} as const)[stage];
}

function endRun(draft: Draft, won: boolean): void {
	draft.run.story = withHoldings(draft.run);
	draft.run.phase = won ? 'won' : 'lost';
	draft.emit({type: 'runOver'});
}
