// The types of source/domain/index.ts in a form that any compiler settings accept.
// scripts/check-install/library-types.ts holds the two equal.

type Pair<Item> = readonly [Item, Item];
type Side = 0 | 1;

/** The source of all chance. */
export interface Dice {
	/** A whole number from `min` to `max`, both included. */
	between(min: number, max: number): number;
}

export type DiceState = readonly number[];

/** Dice that roll the same for the same seed on every machine, and can be saved between rolls. */
export class SeededDice implements Dice {
	constructor(seed: string | DiceState);
	static restore(state: DiceState): SeededDice;
	between(min: number, max: number): number;
	snapshot(): DiceState;
}

export type Choice = {readonly id: string; readonly label: string; readonly words?: readonly string[]};

export type Prompt = {
	readonly id: string;
	readonly text: string;
	readonly choices: readonly Choice[];
	/** Set on a prompt that only paces the show: the id of the choice to take when nobody is asked. */
	readonly default?: string;
};

/** Whoever plays through questions and answers. */
export type Prompter<Event = unknown> = {
	/** `complaint` says what was wrong with the last answer, when the same prompt comes again. */
	ask(prompt: Prompt, complaint?: string): Promise<string>;
	tell(events: readonly Event[]): void;
};

// Clan War

type FighterState = {readonly kind: 'archer' | 'barbarian'; readonly health: number; readonly attack: number};
type ClanState = {readonly name: string; readonly citizens: readonly (FighterState | {readonly kind: 'civilian'})[]};

export abstract class Citizen {
	static randomCitizen(dice?: Dice): Citizen;
	toString(): string;
}

export class Civilian extends Citizen {}

export abstract class Fighter extends Citizen {
	constructor(currentHealth: number, currentAttack: number);
	getCurrentHealth(): number;
	getCurrentAttack(): number;
	decreaseHp(amount: number): void;
	isDead(): boolean;
	gainPower(amount?: number): void;
}

export class Archer extends Fighter {
	constructor(health?: number, attack?: number);
}

export class Barbarian extends Fighter {
	constructor(health?: number, attack?: number);
}

export class Clan {
	constructor(name: string, size: number | readonly Citizen[], dice?: Dice);
	static of(name: string, citizens: readonly Citizen[], dice?: Dice): Clan;
	static restore(state: ClanState, dice?: Dice): Clan;
	getName(): string;
	attack(others: Clan): void;
	/** An attack, after which the survivors on both sides gain power. */
	battle(others: Clan): void;
	isDead(): boolean;
	gainPower(): void;
	snapshot(): ClanState;
	toString(): string;
}

export type AttackReport = {
	readonly attacker: Clan;
	readonly defender: Clan;
	/** Neither, one or both, the attacker first. */
	readonly wipedOut: readonly Clan[];
};

export class World {
	/** `print` is told of each attack, and of each clan that is wiped out. */
	constructor(print?: (message: string) => void);
	addClan(clan: Clan): void;
	getNumClans(): number;
	getClans(): Clan[];
	attack(attackerIndex: number, defenderIndex: number): AttackReport;
	attackAtRandom(dice?: Dice): AttackReport;
	toString(): string;
}

// The Arena

type Abilities = Readonly<Record<'strength' | 'constitution' | 'dexterity' | 'charisma', number>>;
type WeaponName = 'katanas' | 'broadsword' | 'axe' | 'two-handed sword' | 'flail' | 'bare hands';
type Gear = {readonly name: string; readonly effects: Abilities} & (
	| {readonly kind: 'headgear' | 'footwear'}
	| {readonly kind: 'belt'; readonly size: 'small' | 'medium' | 'large'}
	| {readonly kind: 'potion'; readonly rounds: number}
);
type PlayerState = Readonly<{name: string; basic: Abilities; gear: readonly Gear[]; weapon: WeaponName}>;
type Swing = Readonly<
	Record<'round' | 'nth' | 'strikingPower' | 'avoidance' | 'weaponRoll' | 'damage' | 'health', number> & {
		attacker: Side;
		hit: boolean;
	}
>;
type ArenaState = Readonly<{
	players: Pair<PlayerState>;
	health: Pair<number>;
	swings: Pair<number>;
	round: number;
	first: Side;
	turn: Side;
	begun: boolean;
	outcome: Readonly<{winner: Side | null; reason: 'knockout' | 'stalemate' | 'roundLimit'}> | null;
}>;

export class Player {
	constructor(name: string | Pick<PlayerState, 'name' | 'basic'>, dice?: Dice);
	static restore(state: PlayerState, dice?: Dice): Player;
	getName(): string;
	getBasicAbilities(): Abilities;
	/** With gear, and with the potions that still work in that round. */
	getAbilities(round?: number): Abilities;
	getGear(): Gear[];
	getWeapon(): WeaponName;
	getLastPotionRound(): number;
	/** Takes everything off, then uses each item in turn unless it cannot be combined with those before it. */
	equip(items: readonly Gear[]): void;
	wield(weapon: WeaponName): void;
	rollWeapon(dice: Dice, abilities?: Abilities): number;
	snapshot(): PlayerState;
	toString(): string;
}

export interface Battle {
	assignGears(): void;
	assignWeapons(): void;
	/** Takes the current player's turn, without passing it, and says what happened. */
	attack(): string;
	switchPlayer(): void;
	getBattleStatus(): string;
	getRoundInfo(): string;
	isOver(): boolean;
	/** Nobody while the battle lasts, or when it is drawn. */
	getWinner(): Player | undefined;
}

export class Arena implements Battle {
	constructor(first: Player, second: Player, dice?: Dice);
	static restore(state: ArenaState, dice?: Dice): Arena;
	/** Returns both hands in the order dealt, with whatever could not be worn. */
	assignGears(): Pair<readonly Gear[]>;
	assignWeapons(): void;
	attack(): string;
	/** The current player's turn, as data. */
	strike(): Swing[];
	switchPlayer(): void;
	getBattleStatus(): string;
	getRoundInfo(): string;
	isOver(): boolean;
	getWinner(): Player | undefined;
	getPlayers(): Pair<Player>;
	getFirstStriker(): Player;
	getRound(): number;
	snapshot(): ArenaState;
}

// The Cupcake Singularity

type KnightState = Readonly<{name: string; health: number; damage: number}>;
type MinionState = Readonly<{level: number; health: number; damage: number}>;
/** `health` is what the target has left. */
type Blow = Readonly<{hit: boolean; damage: number; health: number}>;

export type KnightEvent = Readonly<
	| {type: 'welcome'}
	| {type: 'encounter'; number: number; minion: MinionState & Readonly<{maxHealth: number; reward: number}>}
	| ({type: 'knightAttack'} & Blow)
	| ({type: 'minionAttack'} & Blow)
	| {type: 'flee'; escaped: boolean}
	| {type: 'victory'; reward: number; gold: number; victories: number}
	| {type: 'rest'; health: number}
	| {type: 'fallen'}
	| {type: 'home'}
>;

export class Knight {
	constructor(name: string | KnightState, dice?: Dice);
	static restore(state: KnightState, dice?: Dice): Knight;
	getName(): string;
	getHealth(): number;
	getDamage(): number;
	rest(): void;
	defend(damage: number): void;
	strike(minion: CupcakeMinion): Blow;
	attack(minion: CupcakeMinion): string;
	flee(): boolean;
	snapshot(): KnightState;
	toString(): string;
}

export class CupcakeMinion {
	constructor(level: number | MinionState, dice?: Dice);
	static restore(state: MinionState, dice?: Dice): CupcakeMinion;
	getLevel(): number;
	getHealth(): number;
	getDamage(): number;
	defend(damage: number): void;
	strike(knight: Knight): Blow;
	attack(knight: Knight): string;
	snapshot(): MinionState;
	toString(): string;
}

/** Fights one minion, and resolves to true if the knight won. */
export function encounter(prompter: Prompter<KnightEvent>, knight: Knight, minion: CupcakeMinion): Promise<boolean>;

/** Plays a whole adventure, and resolves to the gold earned. The minions roll `dice`; the knight rolls his own. */
export function playGame(prompter: Prompter<KnightEvent>, knight: Knight, dice?: Dice): Promise<number>;

export class CupcakeSingularity {
	static readonly playGame: typeof playGame;
	static readonly encounter: typeof encounter;
}

// Without this, the types above that lack `export` would be exported too.
export {};
