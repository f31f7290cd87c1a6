import type {Dice} from '../dice.js';
import {assertOffered, type Game, type Prompt} from '../game.js';
import {buy, pitchCamp, undo} from './camp.js';
import type {OrderId, TacticId} from './content/commands.js';
import {beginDuel, chooseTactic, openDuel} from './duel.js';
import {faceBoss, fightBoss, judgeWars, marchOn} from './progress.js';
import {promptFor} from './prompts.js';
import {beginRaid, chooseDoor, fightMinion} from './raid.js';
import {reduceCampaign} from './reduce.js';
import {required, type Run} from './run.js';
import {resultOf} from './score.js';
import type {CampaignEvent, CampaignTypes, CampaignView, Verb} from './shapes.js';
import {beginWar, giveOrder, openWar} from './war.js';

export class CampaignGame implements Game<CampaignTypes> {
	readonly #dice: Dice;
	#state: CampaignTypes['state'];

	constructor(state: CampaignTypes['state'], dice: Dice) {
		this.#state = state;
		this.#dice = dice;
	}

	start(): CampaignEvent[] {
		const {act, knight} = this.view();
		return [{type: 'actBegins', act, knight}];
	}

	prompt(): Prompt | undefined {
		return promptFor(this.view());
	}

	choose(id: string): CampaignEvent[] {
		assertOffered(this.prompt(), id);
		const {view, world, arrival} = this.#state;
		const events: CampaignEvent[] = [];
		const run = {
			view,
			world,
			dice: this.#dice,
			tell(event: CampaignEvent): void {
				events.push(event);
				run.view = reduceCampaign(run.view, event);
			},
		};
		ANSWERS[view.phase]?.(run, id, arrival);
		if (run.view.phase === 'warOver') judgeWars(run);
		this.#state = {view: run.view, world, arrival: run.view.phase === 'camp' ? (arrival ?? run.view) : null};
		return events;
	}

	view(): CampaignView {
		return this.#state.view;
	}

	result(): CampaignTypes['result'] {
		return resultOf(this.view());
	}

	state(): CampaignTypes['state'] {
		return this.#state;
	}
}

type Answer = (run: Run, id: string, arrival: CampaignView | null) => void;

/** What a choice does in each phase that asks for one. The id is always one that the prompt offers. */
const ANSWERS: Partial<Record<CampaignView['phase'], Answer>> = {
	map: run => (run.view.step === 'boss' ? faceBoss : beginRaid)(run),
	fight: (run, id) => (run.view.step === 'boss' ? fightBoss : fightMinion)(run, id as Verb),
	doors: chooseDoor,
	raidOver: pitchCamp,
	camp: trade,
	duelReady: openDuel,
	tactic: (run, id) => chooseTactic(run, id as TacticId),
	duelOver: beginWar,
	warReady: openWar,
	order: (run, id) => giveOrder(run, id as OrderId),
	warOver: marchOn,
};

function trade(run: Run, id: string, arrival: CampaignView | null): void {
	if (id === 'leave') beginDuel(run);
	else if (id === 'undo') undo(run, required(arrival));
	else buy(run, id);
}
