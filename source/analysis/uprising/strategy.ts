// How the best bot chooses on the road: it tries each answer on a copy, and spars with the clan that would result.

import {totalOf} from '../../domain/arena/abilities.js';
import {abilitiesIn} from '../../domain/arena/gear.js';
import {WEAPONS} from '../../domain/arena/weapons.js';
import {type Dice, SeededDice} from '../../domain/dice.js';
import {bestBy, itemAt, sumOf} from '../../domain/lists.js';
import {type Memo, memo, weakMemo} from '../../domain/memo.js';
import {type Answer, isDecision, type Meaning} from '../../domain/uprising/choices.js';
import type {Draft} from '../../domain/uprising/draft.js';
import {entryOf} from '../../domain/uprising/entries.js';
import {resolverFor} from '../../domain/uprising/fight/effects.js';
import {beginFight, bossFight, doorFight, warFight} from '../../domain/uprising/fight/line-up.js';
import {decide, ovenHealing} from '../../domain/uprising/game.js';
import {CAMP_HEALING, MOST_TURNS} from '../../domain/uprising/numbers.js';
import {actOf, legOf, tradeOf} from '../../domain/uprising/queries.js';
import type {Door, Follower, PendingPick, Run, UprisingView} from '../../domain/uprising/shapes.js';
import {RARITIES} from '../../domain/uprising/vocabulary.js';
import {copyOf} from './plans.js';
import {playOn, seedFrom} from './tactics.js';

// Worths are logarithms of strength, so 0.1 is a clan that is about a tenth stronger.
const WORTH = {gold: 0.0011, candle: 0.25, health: 0.3, army: 0.3, ability: 0.012, potion: 0.03} as const;
const PICK_WORTH = {promote: 0.06, dismiss: 0.03, copy: 0.05, follower: 0.04, relic: 0.13, rarity: 0.02} as const;
const DOOR_WORTH = {minions: 0.09, elite: 0.26, captive: 0.04, event: 0.07, oven: 0.06} as const;
const SPARRING = {
	bouts: [
		{kind: 'boss', health: 0.9},
		{kind: 'elite', health: 0.75},
		{kind: 'boss', health: 0.75},
		{kind: 'elite', health: 0.5},
		{kind: 'minions', health: 0.9},
	],
	turns: 5,
	foeHealth: 5000,
} as const;
const DOOR_TRIALS = 3;
const FOLLOWERS_TRIED = 3;
const FIGHTS_IN_AN_ACT = 6;

/** By the route, which stands for one run. */
const strengths = weakMemo<Memo<string, number>>();

export function bestOnTheRoad(view: UprisingView, answers: readonly Answer[], dice: Dice): Answer {
	if (answers.length === 1) return itemAt(answers, 0);
	if (view.run.phase === 'doors') {
		return bestBy(answers, ({means}) => (means.kind === 'door' ? worthOfDoor(view, means, dice) : 0));
	}
	const shortlist = followersWorthTrying(view, answers);
	// Backing out of a service that was just asked for would go round in circles.
	const [pick] = view.run.picks;
	const isCommitted = pick !== undefined && 'price' in pick && pick.price > 0;
	const open = answers.filter(({means}) =>
		means.kind === 'follower' ? shortlist.includes(means.follower) : !isCommitted,
	);
	return bestBy(open, ({means}) => worthAfter(view, means, dice));
}

function worthAfter(view: UprisingView, means: Meaning, dice: Dice): number {
	const draft = copyOf(view);
	if (isDecision(means)) decide(draft, means, {dice, withheld: []});
	const {run} = draft;
	const isLastChance = run.stage === 'lastCamp';
	const duelsLeft = isLastChance ? 0 : 1;
	const {damage, swings} = WEAPONS[run.champion.weapon];
	const champion = totalOf(abilitiesIn(run.champion, 1)) + (swings * (damage.min + damage.max)) / 2;
	const army = warFight(draft).us.health;
	const rowsLeft = run.stage === 'raid' ? legOf(run).doors.length - run.path.length : 0;
	return (
		strengthOf(draft) +
		duelsLeft *
			(WORTH.army * Math.log(army) +
				(WORTH.ability * champion) / Math.sqrt(run.act) +
				WORTH.potion * run.potions.length) +
		(isLastChance ? 0 : WORTH.gold * run.gold + WORTH.candle * Math.log(run.candles) * 2) +
		worthOfHealth(run, run.health, rowsLeft) +
		0.4 * Math.log(run.maxHealth) +
		sumOf(run.picks, pick => worthOfPick(draft, pick, isLastChance))
	);
}

/** With no door left, what counts is the health with which the knight will leave camp. */
function worthOfHealth({maxHealth}: Run, health: number, rowsLeft: number): number {
	const urgency = Math.min(1, rowsLeft / 2);
	const rested = Math.min(maxHealth, health + CAMP_HEALING * maxHealth);
	return WORTH.health * (urgency * Math.log(health) + (1 - urgency) * Math.log(rested));
}

function worthOfPick({content}: Draft, pick: PendingPick, isLastChance: boolean): number {
	if (pick.kind !== 'offers') return PICK_WORTH[pick.kind] - (isLastChance ? 0 : WORTH.gold * pick.price);
	// Which are offered is hidden until it is chosen, so only their kind and rarity count.
	const offer = itemAt(pick.offers, 0);
	if (offer.kind !== 'follower' && offer.kind !== 'relic') return 0;
	const {rarity = 'common'} =
		offer.kind === 'follower' ? tradeOf(content, offer.follower) : entryOf(content.relics, offer.id);
	return PICK_WORTH[offer.kind] + PICK_WORTH.rarity * RARITIES.indexOf(rarity);
}

/** Every clan of a run spars through the same deals, so that the difference between two is not luck. */
function strengthOf(draft: Draft): number {
	const {act, clan, relics, story, route} = draft.run;
	const people = clan.map(({trade, rank}) => trade + String(rank));
	const key = [act, story.departed.length, ...people, ...relics.map(({id}) => id)].join();
	return strengths(route, memo<number>)(key, () => spar(draft));
}

/** Against this act's last elite, and the run's boss cut down to the size of this act. Wounds are counted and then undone after each turn. */
function spar(draft: Draft): number {
	const {content} = draft;
	const share = (draft.run.act + Number(draft.run.stage !== 'raid') / 2) / (content.acts.length + 0.5);
	const fightsLeft = FIGHTS_IN_AN_ACT * content.acts.length * (1 - share);
	const run = grown(draft, fightsLeft / 2);
	const fight = bossFight({content, run});
	const boss = itemAt(fight.foes, 0);
	const foe = {
		...boss,
		power: Math.round(70 * share),
		health: SPARRING.foeHealth,
		maxHealth: Math.round(boss.health * share ** 2),
	};
	const door = legOf(run)
		.doors.flat()
		.findLast(each => each.kind === 'elite');
	const elite = door && 'foes' in door ? doorFight({content, run}, door).foes[0] : undefined;
	const totals = {dealt: 1, taken: (SPARRING.bouts.length * run.maxHealth * share) / 2, gold: 0, health: 0};
	for (const [number, {kind, health: left}] of SPARRING.bouts.entries()) {
		const dice = new SeededDice(`sparring ${number} ${run.act}`);
		const health = Math.ceil(left * run.maxHealth);
		let bout = copyOf({content, run, fight: null});
		const isBoss = kind === 'boss' || fightsLeft <= 0;
		const foes = [isBoss || !elite ? foe : {...elite, health: SPARRING.foeHealth}];
		beginFight(bout, {...fight, kind: isBoss ? 'boss' : kind, us: {...fight.us, health}, foes}, dice);
		for (let turn = 0; turn < SPARRING.turns && !bout.battle.outcome; turn++) {
			bout = playOn(bout, dice, 1);
			totals.taken += health - bout.battle.us.health;
			bout.changeUnit(0, {health});
		}
		totals.dealt += sumOf(bout.battle.past, turn => turn.dealt);
		for (const trigger of ['killed', 'won'] as const) resolverFor(bout).fire(trigger, 0);
		totals.taken += health - bout.battle.us.health;
		totals.gold += bout.run.gold - run.gold;
		totals.health += bout.run.maxHealth - run.maxHealth;
	}
	const gains = (WORTH.gold * totals.gold + (WORTH.health * totals.health) / run.maxHealth / 2) / SPARRING.bouts.length;
	return Math.log(totals.dealt) - 0.6 * Math.log(Math.max(run.maxHealth / 2, totals.taken)) + fightsLeft * gains;
}

/** Whatever grows is judged as it will be after so many more fights, and everyone as a little eager. */
function grown({run}: Draft, fights: number): Run {
	const older = <Owner extends {readonly growth: number}>(owner: Owner): Owner => ({
		...owner,
		growth: owner.growth + Math.round(fights),
	});
	return {...run, clan: run.clan.map(each => older({...each, eager: 1})), relics: run.relics.map(older)};
}

/** Those who are called most are worth promoting or copying, and those who are called least are worth dismissing. */
function followersWorthTrying({content, run}: UprisingView, answers: readonly Answer[]): Follower[] {
	const merit = (follower: Follower): number => {
		const {rarity} = tradeOf(content, follower);
		return (
			(rarity ? 3 + 2 * RARITIES.indexOf(rarity) : 0) + (run.story.service[follower.id]?.calls ?? 0) / (2 * run.act)
		);
	};
	return answers
		.flatMap(({means}) => (means.kind === 'follower' ? [means] : []))
		.sort((one, other) => (one.deed === 'dismiss' ? 1 : -1) * (merit(one.follower) - merit(other.follower)))
		.map(({follower}) => follower)
		.filter((follower, place, all) => all.findIndex(({trade}) => trade === follower.trade) === place)
		.slice(0, FOLLOWERS_TRIED);
}

function worthOfDoor(view: UprisingView, {door, lane}: {door: Door; lane: number}, dice: Dice): number {
	const {run} = view;
	const {rows} = actOf(view);
	const rowsLeft = rows.length - run.path.length - 1;
	const healthWorth = (health: number): number => worthOfHealth(run, health, rowsLeft);
	const next = legOf(run).doors[run.path.length + 1] ?? [];
	const prospect = Math.max(
		0,
		...next.flatMap((each, place) => (Math.abs(place - lane) <= 1 ? DOOR_WORTH[each.kind] : [])),
	);
	const onward = prospect / 3 + rowsLeft * DOOR_WORTH.minions;
	if (door.kind === 'oven')
		return onward + Math.max(DOOR_WORTH.oven, healthWorth(run.health + ovenHealing(run)) - healthWorth(run.health));
	if (!('foes' in door)) return onward + DOOR_WORTH[door.kind];
	const trials = Array.from({length: DOOR_TRIALS}, () => {
		const rolls = new SeededDice(seedFrom(dice));
		const start = copyOf(view);
		beginFight(start, doorFight(view, door), rolls);
		const {outcome, us} = playOn(start, rolls, MOST_TURNS).battle;
		// A narrow win in a trial is a fall in some other deal.
		const risk = outcome === 'won' ? Math.max(0, 1 - us.health / (0.25 * run.maxHealth)) / 2 : 1;
		const gain =
			onward +
			DOOR_WORTH[door.kind] +
			WORTH.gold * door.gold +
			healthWorth(Math.max(1, us.health)) -
			healthWorth(run.health);
		return (1 - risk) * gain - (risk * 3 * WORTH.candle) / run.candles;
	});
	return sumOf(trials, worth => worth) / DOOR_TRIALS;
}
