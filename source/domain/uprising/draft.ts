import {ChangeWatcher} from './change-watcher.js';
import type {Content} from './entries.js';
import {unitOf} from './queries.js';
import type {Fight, Run, Unit, UprisingEvent, UprisingView} from './shapes.js';

type Writable<Value> = {-readonly [Key in keyof Value]: Value[Key]};

/**
 * A working copy of a view. The rules replace its fields and never change what those hold, so a copy costs two
 * shallow objects, and each event can carry just the fields that are new.
 */
export class Draft {
	readonly content: Content;
	readonly run: Writable<Run>;
	readonly events: UprisingEvent[] = [];
	#fight: Writable<Fight> | null = null;
	/** As the events so far have it. */
	readonly #told: {readonly run: ChangeWatcher<Run>; fight: ChangeWatcher<Fight> | null} | undefined;

	/** A search has no use for events, and is several times quicker `silent`. */
	constructor(view: UprisingView, {silent = false} = {}) {
		this.content = view.content;
		this.run = copyOfRun(view.run);
		this.fight = view.fight;
		this.#told = silent
			? undefined
			: {run: new ChangeWatcher(this.run), fight: this.fight && new ChangeWatcher(this.fight)};
	}

	get isSilent(): boolean {
		return this.#told === undefined;
	}

	get fight(): Writable<Fight> | null {
		return this.#fight;
	}

	/** Takes a copy, so that every fight that the rules read has one layout. */
	set fight(fight: Fight | null) {
		this.#fight = fight && copyOfFight(fight);
	}

	/** The fight that must be going on. */
	get battle(): Writable<Fight> {
		if (!this.#fight) throw new Error('There is no fight.');
		return this.#fight;
	}

	view(): UprisingView {
		return {content: this.content, run: copyOfRun(this.run), fight: this.fight && copyOfFight(this.fight)};
	}

	changeUnit(who: number, changes: Partial<Omit<Unit, 'kind' | 'power'>>): void {
		const fight = this.battle;
		const old = unitOf(fight, who);
		// Spelled out, since units of one layout are far quicker to make and to read than those that a spread gives.
		const {health = old.health, maxHealth = old.maxHealth, statuses = old.statuses, move = old.move} = changes;
		const unit = {kind: old.kind, health, maxHealth, statuses, power: old.power, move};
		if (who === 0) fight.us = unit;
		else fight.foes = fight.foes.with(who - 1, unit);
	}

	/** Keeps the event itself, and adds to it what has changed since the last, unless it says so itself. */
	emit(event: Writable<UprisingEvent>): void {
		const told = this.#told;
		if (!told) return;
		const run = told.run.changesIn(this.run);
		if (run) event.run ??= run;
		if (told.fight && this.fight) {
			const fight = told.fight.changesIn(this.fight);
			if (fight) event.fight ??= fight;
		} else if (told.fight ?? this.fight) {
			event.fight = this.fight && copyOfFight(this.fight);
			told.fight = this.fight && new ChangeWatcher(this.fight);
		}
		this.events.push(event);
	}
}

// These two are spelled out for the same reason as units. The compiler demands every field.
function copyOfRun(run: Run): Run {
	return {
		knight: run.knight,
		difficulty: run.difficulty,
		route: run.route,
		boss: run.boss,
		act: run.act,
		stage: run.stage,
		path: run.path,
		phase: run.phase,
		health: run.health,
		maxHealth: run.maxHealth,
		gold: run.gold,
		candles: run.candles,
		clan: run.clan,
		nextFollower: run.nextFollower,
		relics: run.relics,
		champion: run.champion,
		potions: run.potions,
		recent: run.recent,
		picks: run.picks,
		stall: run.stall,
		served: run.served,
		story: run.story,
	};
}

function copyOfFight(fight: Fight): Fight {
	return {
		kind: fight.kind,
		turn: fight.turn,
		us: fight.us,
		foes: fight.foes,
		hand: fight.hand,
		called: fight.called,
		pile: fight.pile,
		spent: fight.spent,
		callsLeft: fight.callsLeft,
		draws: fight.draws,
		hits: fight.hits,
		dealt: fight.dealt,
		forbidden: fight.forbidden,
		kept: fight.kept,
		players: fight.players,
		swings: fight.swings,
		armies: fight.armies,
		exposure: fight.exposure,
		mourned: fight.mourned,
		past: fight.past,
		peaks: fight.peaks,
		outcome: fight.outcome,
		undo: fight.undo,
	};
}

export function reduceUprising(view: UprisingView, {run, fight}: UprisingEvent): UprisingView {
	return {
		content: view.content,
		run: run ? {...view.run, ...run} : view.run,
		// The first event of a fight carries all of it.
		fight: fight === undefined ? view.fight : fight && ({...view.fight, ...fight} as Fight),
	};
}
