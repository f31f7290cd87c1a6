// `best` thinks of a clan as a few totals, and plays the war out with average rolls.

import {FIGHTER_KINDS} from '../../domain/clans/citizens.js';
import {civiliansOf, healthOf, livingOf, powerOf} from '../../domain/clans/roster.js';
import type {ClanState} from '../../domain/clans/shapes.js';
import {bestBy, itemAt, sumOf} from '../../domain/lists.js';
import {orderOfPlay, stillToPlay} from '../../domain/seated-clans/game.js';
import {jobsFor, workOf, woundsOf} from '../../domain/seated-clans/jobs.js';
import {FORGED_ATTACK, HEALED_HEALTH, type Recruit} from '../../domain/seated-clans/numbers.js';
import {affordableFor, targetId, targetsIn} from '../../domain/seated-clans/prompts.js';
import type {SeatedClanView} from '../../domain/seated-clans/shapes.js';

type Army = {health: number; wounds: number; fighters: number; power: number; gain: number; civilians: number};

const {archer: ARCHER, barbarian: BARBARIAN} = FIGHTER_KINDS;

const ROUNDS_AHEAD = 5;
/** Fighters begin to fall before their clan does, the more so as their mean health nears this. */
const FRAIL_HEALTH = 50;
/** Civilians are expected to forge while they could heal less than this share of their most. */
const WORTH_HEALING = 0.3;

export function bestInWar(view: SeatedClanView): string {
	const armies = view.clans.map(armyOf);
	if (view.step === 'hire') return bestRecruit(view, armies);
	const clan = itemAt(view.clans, view.turn);
	if (view.step === 'attack') return targetId(bestBy(targetsIn(view), target => prospectOf(view, armies, target)));
	return bestBy(jobsFor(clan), job => {
		const field = armies.with(view.turn, armyOf({...clan, citizens: workOf(clan, job).citizens}));
		return prospectOf(view, field);
	});
}

function armyOf(clan: ClanState): Army {
	const gain = sumOf(livingOf(clan), ({kind}) => FIGHTER_KINDS[kind].gain);
	return {
		health: healthOf(clan),
		wounds: woundsOf(clan),
		fighters: livingOf(clan).length,
		power: powerOf(clan),
		gain,
		civilians: civiliansOf(clan),
	};
}

/**
 * The clan's health when the war is played out, every later attack being spread over all rivals. It leaves out the
 * rivals' health: clans that gang up on the leader undo every good choice, and often leave no survivor.
 */
function prospectOf(view: SeatedClanView, field: readonly Army[], target?: number): number {
	const armies = field.map(army => ({...army}));
	const mine = itemAt(armies, view.turn);
	const [all, rest] = [orderOfPlay(view), stillToPlay(view)];
	function eachOf(places: readonly number[], act: (army: Army, rivals: readonly Army[]) => void): void {
		for (const place of places) {
			const army = itemAt(armies, place);
			const rivals = armies.filter(other => other !== army && other.health > 0);
			if (army.health > 0 && rivals.length > 0) act(army, rivals);
		}
	}
	if (target === undefined) eachOf(view.step === 'hire' ? all : rest, work);
	else attack(mine, [itemAt(armies, target)]);
	eachOf(target === undefined ? all : rest, attack);
	for (let round = 0; round < ROUNDS_AHEAD; round++) {
		eachOf(all, work);
		eachOf(all, attack);
	}
	return mine.health;
}

function work(army: Army, rivals: readonly Army[]): void {
	const {civilians} = army;
	const healed = Math.min(army.wounds, civilians * HEALED_HEALTH);
	if (army.health < sumOf(rivals, rival => rival.power) / rivals.length) {
		Object.assign(army, reinforced(army, {archer: civilians, barbarian: 0, civilian: -civilians}));
	} else if (healed < WORTH_HEALING * civilians * HEALED_HEALTH) {
		army.power += civilians * FORGED_ATTACK;
	} else {
		army.health += healed;
		army.wounds -= healed;
	}
}

/** Each fighter loses half of its limit on average, so a clan loses half of the enemy's power. */
function attack(army: Army, rivals: readonly Army[]): void {
	const share = 1 / rivals.length;
	for (const rival of rivals) {
		const [dealt, taken] = [army.power / 2, rival.power / 2];
		suffer(army, taken, share);
		suffer(rival, dealt, share);
		if (rival.health <= 0) [army.civilians, rival.civilians] = [army.civilians + rival.civilians, 0];
	}
}

function suffer(army: Army, damage: number, share: number): void {
	const frailty = Math.min(1, (FRAIL_HEALTH * army.fighters) / Math.max(1, army.health));
	const survivors = 1 - (frailty * share * damage) / Math.max(army.health, damage);
	army.wounds = survivors * (army.wounds + share * damage);
	army.fighters *= survivors;
	army.health -= share * damage;
	army.power = survivors * (army.power + share * army.gain);
	army.gain *= survivors;
}

type Muster = Readonly<Record<Recruit, number>>;

function reinforced(army: Army, {archer, barbarian, civilian}: Muster): Army {
	const added = (field: 'health' | 'attack' | 'gain'): number => archer * ARCHER[field] + barbarian * BARBARIAN[field];
	return {
		health: army.health + added('health'),
		wounds: army.wounds,
		fighters: army.fighters + archer + barbarian,
		power: army.power + added('attack'),
		gain: army.gain + added('gain'),
		civilians: army.civilians + civilian,
	};
}

/** Those that leave too little for anyone more, since a clan must hire while it can. */
function mustersFrom(purse: number, prices: Muster): Muster[] {
	const musters: Muster[] = [];
	for (let barbarian = 0; barbarian * prices.barbarian <= purse; barbarian++) {
		const left = purse - barbarian * prices.barbarian;
		for (let archer = 0; archer * prices.archer <= left; archer++) {
			const rest = left - archer * prices.archer;
			const civilian = Math.floor(rest / prices.civilian);
			if (rest % prices.civilian < prices.archer) musters.push({barbarian, archer, civilian});
		}
	}
	return musters;
}

/** Finds the best use of the whole purse, against rivals who spend theirs on barbarians, and makes a start on it. */
function bestRecruit(view: SeatedClanView, armies: readonly Army[]): Recruit {
	const {turn, prices, purses} = view;
	const field = armies.map((army, place) =>
		reinforced(army, {archer: 0, barbarian: itemAt(purses, place) / prices.barbarian, civilian: 0}),
	);
	const muster = bestBy(mustersFrom(itemAt(purses, turn), prices), each =>
		prospectOf(view, field.with(turn, reinforced(itemAt(armies, turn), each))),
	);
	return bestBy(affordableFor(view, turn), kind => muster[kind]);
}
