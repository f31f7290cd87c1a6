// Who stands where as a fight begins. Panels and bots use the same line-ups to look at a fight that lies ahead.

import {added} from '../../arena/abilities.js';
import {startingHealthOf} from '../../arena/gear.js';
import type {PlayerState} from '../../arena/shapes.js';
import type {Dice} from '../../dice.js';
import {itemAt, sumOf} from '../../lists.js';
import type {Draft} from '../draft.js';
import {entryOf} from '../entries.js';
import {RIVAL_RANKS} from '../numbers.js';
import {actOf, legOf, powered, tradeOf} from '../queries.js';
import type {Door, Fight, RunView, Troop, Unit} from '../shapes.js';
import {troopOf} from './armies.js';
import {dealChance} from './chance.js';
import {foeUnit} from './effects.js';
import {openFight} from './turn.js';

export type FightDoor = Extract<Door, {foes: unknown}>;

export function doorFight(view: RunView, {kind, foes, power}: FightDoor): Fight {
	const {minions, elites} = view.content;
	const units = foes.map((id, place) => {
		const {health, moves} = entryOf(kind === 'elite' ? elites : minions, id);
		// The second of a pair is a move ahead, so that two of a kind do not act as one.
		return {...foeUnit(id, health, power), move: place % moves.length};
	});
	return fightOf(view, kind, view.run, units);
}

export function bossFight(view: RunView): Fight {
	const {boss} = view.run;
	return fightOf(view, 'boss', view.run, [foeUnit(boss, entryOf(view.content.bosses, boss).health, 100)]);
}

export function duelFight(view: RunView): Fight {
	const id = legOf(view.run).champion;
	const {name, abilities, weapon, hardiness} = entryOf(view.content.champions, id);
	const {training, stamina} = actOf(view);
	const {champion} = view.run;
	const rival: PlayerState = {name, basic: added(abilities, training), gear: [], weapon};
	const health = startingHealthOf(champion);
	const rivalHealth = powered(startingHealthOf(rival) + stamina, hardiness / 100);
	return {
		...fightOf(view, 'duel', {health, maxHealth: health}, [rivalUnit(view, id, rivalHealth)]),
		players: [champion, rival],
	};
}

/** The champion leads; barbarians stand before archers. */
export function warFight(view: RunView): Fight {
	const {content, run} = view;
	const id = legOf(run).clan;
	const {archers, barbarians} = itemAt(entryOf(content.clans, id).armies, run.act - 1);
	const muster = (kind: Troop['kind']): Troop[] =>
		run.clan.filter(each => tradeOf(content, each).family === kind).map(each => troopOf(kind, each.rank, each.id));
	const rival = (kind: Troop['kind']): Troop => {
		const troop = troopOf(kind);
		const health = powered(troop.health, actOf(view).hardiness / 100);
		return {...troop, health, maxHealth: health, attack: troopOf(kind, RIVAL_RANKS * (run.act - 1)).attack};
	};
	const ours = [troopOf('barbarian'), ...muster('barbarian'), ...muster('archer')];
	const theirs = [
		...Array.from({length: barbarians}, () => rival('barbarian')),
		...Array.from({length: archers}, () => rival('archer')),
	];
	const healthOf = (army: readonly Troop[]): number => sumOf(army, troop => troop.health);
	const health = healthOf(ours);
	return {
		...fightOf(view, 'war', {health, maxHealth: health}, [rivalUnit(view, id, healthOf(theirs))]),
		armies: [ours, theirs],
	};
}

export function beginFight(draft: Draft, fight: Fight, dice: Dice): void {
	draft.fight = {...fight};
	draft.run.phase = 'fight';
	draft.emit({type: 'fightBegan'});
	openFight(draft);
	dealChance(draft, dice, 0);
}

function rivalUnit(view: RunView, kind: string, health: number): Unit {
	return {...foeUnit(kind, health, 100), power: actOf(view).power};
}

function fightOf(
	{run}: RunView,
	kind: Fight['kind'],
	{health, maxHealth}: Pick<Unit, 'health' | 'maxHealth'>,
	foes: readonly Unit[],
): Fight {
	return {
		kind,
		turn: 0,
		us: {kind: run.knight, health, maxHealth, statuses: {}, power: 100, move: 0},
		foes,
		hand: [],
		called: [],
		pile: run.clan.map(({id}) => id),
		spent: [],
		callsLeft: 0,
		draws: 0,
		hits: 0,
		dealt: 0,
		forbidden: [],
		kept: [[], []],
		players: null,
		swings: [[], []],
		armies: [[], []],
		exposure: [[], []],
		mourned: [],
		past: [],
		peaks: {},
		outcome: null,
		undo: null,
	};
}
