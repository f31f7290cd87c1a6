import type {Bot} from '../../source/analysis/bot.js';
import {ACTS} from '../../source/domain/campaign/content/acts.js';
import {KNIGHT_IDS, type KnightId} from '../../source/domain/campaign/content/knights.js';
import type {RelicId} from '../../source/domain/campaign/content/relics.js';
import {campaignRules} from '../../source/domain/campaign/rules.js';
import type {CampaignTypes, CampaignView} from '../../source/domain/campaign/shapes.js';
import {relicsOf} from '../../source/domain/campaign/world.js';
import {SeededDice} from '../../source/domain/dice.js';
import {itemAt, sumOf} from '../../source/domain/lists.js';

export type Trial = {
	readonly bot: Bot<CampaignView>;
	readonly difficulty: number;
	readonly runs: number;
	/** A relic to hold from the start. */
	readonly gift?: RelicId;
};

export type Played = {
	readonly knight: KnightId;
	readonly won: boolean;
	readonly prompts: number;
	/** Of raids; the boss is not counted. */
	readonly fights: number;
	readonly turns: number;
	readonly firstRaidGold: number;
	readonly relics: readonly RelicId[];
	/** The view on reaching the boss, if the run did. */
	readonly atBoss: CampaignView | undefined;
	/** The id of every choice, in order. */
	readonly choices: readonly string[];
};

/** The knights take turns, and every trial uses the same seeds. */
export function playTrial(trial: Trial): Played[] {
	const played: Played[] = [];
	for (let seed = 0; played.length < trial.runs; seed++) {
		const dice = new SeededDice(`balance ${seed}`);
		const knight = itemAt(KNIGHT_IDS, played.length % KNIGHT_IDS.length);
		const state = campaignRules.create({knight, difficulty: trial.difficulty}, dice).state();
		const {gift} = trial;
		// A world that offers the gift again could give the knight two of it.
		if (gift && ACTS.some((_, index) => relicsOf(state.world, index + 1).includes(gift))) continue;
		played.push(playRun({...state, view: {...state.view, relics: gift ? [gift] : []}}, dice, trial.bot, seed));
	}
	return played;
}

function playRun(state: CampaignTypes['state'], dice: SeededDice, bot: Trial['bot'], seed: number): Played {
	const game = campaignRules.restore(state, dice, campaignRules.defaults);
	const botDice = new SeededDice(`bot ${seed}`);
	const choices: string[] = [];
	let atBoss: CampaignView | undefined;
	let turns = 0;
	for (let prompt = game.prompt(); prompt; prompt = game.prompt()) {
		const view = game.view();
		if (view.step === 'boss') atBoss ??= view;
		else if (view.phase === 'fight') turns++;
		const id = bot(prompt, view, botDice);
		choices.push(id);
		game.choose(id);
	}
	const {won, knight, relics} = game.result();
	const {acts} = game.view();
	const fights = sumOf(acts, ({raid}) => raid?.depth ?? 0);
	const firstRaidGold = acts[0]?.raid?.gold ?? 0;
	return {knight, won, prompts: choices.length, fights, turns, firstRaidGold, relics, atBoss, choices};
}
