import {type Dice, type Range, roll} from '../dice.js';
import {minionHealth} from '../knight/numbers.js';
import {itemAt} from '../lists.js';
import {difficultyOf} from './content/difficulties.js';
import {BOSS_PHASE_IDS, BOSS_PHASES, type FoeId, FOES, type MinionId, MINIONS} from './content/foes.js';
import {type MoveId, MOVES} from './content/moves.js';
import type {CampaignView, Door, Foe, Intent, Roster} from './shapes.js';

/** What a lost war adds to every phase of the boss. */
export const BOSS_HEALTH_PER_LOST_WAR = 3;
export const FIGHTERS_PER_RALLY_DAMAGE = 2;

function freshFoe(kind: FoeId, level: number, health: number): Foe {
	return {kind, level, health, maxHealth: health, step: 0, rage: 0};
}

export function healthOfMinion(kind: MinionId, level: number, difficulty: number): number {
	return Math.round((minionHealth(level) * MINIONS[kind].bulk) / 100) + difficultyOf(difficulty).minionHealth;
}

/** Everything that must be killed to win the fight behind a door. */
export function foesBehind({kind, level, health}: Omit<Door, 'reward'>): Foe[] {
	return Array.from({length: MINIONS[kind].lives ?? 1}, () => freshFoe(kind, level, health));
}

/** The phases of the boss, as the run so far has made them. */
export function bossOf(view: CampaignView): Foe[] {
	const {bossHealth, bossLevel} = difficultyOf(view.difficulty);
	const extra = bossHealth + BOSS_HEALTH_PER_LOST_WAR * warsLost(view);
	return BOSS_PHASE_IDS.map(kind =>
		freshFoe(kind, BOSS_PHASES[kind].level + bossLevel, BOSS_PHASES[kind].health + extra),
	);
}

export function warsLost({acts}: CampaignView): number {
	return acts.filter(({war}) => war === 'lost').length;
}

export function rallyOf({archer, barbarian}: Roster): number {
	return Math.floor((archer + barbarian) / FIGHTERS_PER_RALLY_DAMAGE);
}

export function nextStep({kind, step}: Foe): number {
	return (step + 1) % FOES[kind].moves.length;
}

export function moveOf({kind, step}: Foe): MoveId {
	const {moves} = FOES[kind];
	return itemAt(moves, step % moves.length);
}

/** The amounts that a foe's coming move may have, each as likely as any other. */
export function amountsOf(foe: Foe): Range {
	const {amount, hurts} = MOVES[moveOf(foe)];
	const {min, max} = amount?.(foe.level) ?? {min: 0, max: 0};
	const rage = hurts ? foe.rage : 0;
	return {min: min + rage, max: max + rage};
}

export function rollIntent(foe: Foe, dice: Dice): Intent {
	const amounts = amountsOf(foe);
	return {move: moveOf(foe), amount: amounts.min === amounts.max ? amounts.min : roll(amounts, dice)};
}
