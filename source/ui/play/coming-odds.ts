import type {Computation} from '../../analysis/computation.js';
import {oddsFor, type OddsOf} from '../../analysis/odds.js';
import type {GameName, ViewOf} from '../../domain/catalogue.js';

type Work<Name extends GameName> = {
	readonly view: ViewOf<Name>;
	readonly computation: Computation<OddsOf<Name>>;
	done?: {readonly odds: OddsOf<Name>};
};

/** The quick odds of the view that a blow will leave, worked out as it winds up, so that one render shows both. */
export class ComingOdds<Name extends GameName> {
	readonly #game: Name;
	#work: Work<Name> | undefined;

	constructor(game: Name) {
		this.#game = game;
	}

	/** Does one frame's share of the work. */
	prepare(view: ViewOf<Name>): void {
		if (this.#work?.view !== view) this.#work = this.begin(view);
		carryOn(this.#work);
	}

	/** Goes on from whatever has been prepared. */
	*of(view: ViewOf<Name>): Computation<OddsOf<Name>> {
		const work = this.#work?.view === view ? this.#work : this.begin(view);
		for (;;) {
			carryOn(work);
			if (work.done) return work.done.odds;
			yield;
		}
	}

	private begin(view: ViewOf<Name>): Work<Name> {
		return {view, computation: oddsFor(this.#game, view, {quick: true})};
	}
}

function carryOn<Name extends GameName>(work: Work<Name>): void {
	if (work.done) return;
	const step = work.computation.next();
	if (step.done) work.done = {odds: step.value};
}
