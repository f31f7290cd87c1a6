import type {Content} from './entries.js';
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
	fight: Writable<Fight> | null;
	#told: UprisingView | undefined;

	/** A search has no use for events, and is several times quicker `silent`. */
	constructor(view: UprisingView, {silent = false} = {}) {
		this.content = view.content;
		this.run = {...view.run};
		this.fight = view.fight && {...view.fight};
		this.#told = silent ? undefined : view;
	}

	get isSilent(): boolean {
		return this.#told === undefined;
	}

	/** The fight that must be going on. */
	get battle(): Writable<Fight> {
		if (!this.fight) throw new Error('There is no fight.');
		return this.fight;
	}

	view(): UprisingView {
		return {content: this.content, run: {...this.run}, fight: this.fight && {...this.fight}};
	}

	changeUnit(who: number, changes: Partial<Unit>): void {
		const fight = this.battle;
		if (who === 0) fight.us = {...fight.us, ...changes};
		else fight.foes = fight.foes.map((foe, place) => (place === who - 1 ? {...foe, ...changes} : foe));
	}

	emit(event: UprisingEvent): void {
		const told = this.#told;
		if (!told) return;
		const run = changed(told.run, this.run);
		const fight = this.fight && changed(told.fight, this.fight);
		const endsFight = told.fight !== null && fight === null;
		this.events.push({...event, ...(run && {run}), ...(fight && {fight}), ...(endsFight && {fight: null})});
		this.#told = reduceUprising(told, this.events.at(-1) ?? event);
	}
}

function changed<Value extends object>(before: Value | null, after: Value): Partial<Value> | undefined {
	let changes: Partial<Value> | undefined;
	for (const key in after) if (before?.[key] !== after[key]) (changes ??= {} as Partial<Value>)[key] = after[key];
	return changes;
}

export function reduceUprising(view: UprisingView, {run, fight}: UprisingEvent): UprisingView {
	return {
		content: view.content,
		run: run ? ({...view.run, ...run} as Run) : view.run,
		// The first event of a fight carries all of it.
		fight: fight === undefined ? view.fight : fight && ({...view.fight, ...fight} as Fight),
	};
}
