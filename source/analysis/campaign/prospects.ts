// An estimate of the chance to win the whole run with good play. It guides `best`, and draws the run's course.

import {abilitiesIn} from '../../domain/arena/gear.js';
import {actOf, ACTS} from '../../domain/campaign/content/acts.js';
import {difficultyOf} from '../../domain/campaign/content/difficulties.js';
import {KNIGHTS} from '../../domain/campaign/content/knights.js';
import {RELICS} from '../../domain/campaign/content/relics.js';
import {rallyOf, warsLost} from '../../domain/campaign/foes.js';
import {FATAL_WARS} from '../../domain/campaign/progress.js';
import type {CampaignView, Chapter} from '../../domain/campaign/shapes.js';
import {sumOf} from '../../domain/lists.js';
import {logistic} from '../certainty.js';
import {duelChances} from './duel-odds.js';
import {guessWar} from './war-estimate.js';

// Fitted to runs of `best`. The knight's edge is counted in health: what civilians give, and what relics save.
const EDGE = {perRelicGold: 0.14, perGold: 0.05, perDoorRelic: 2};
const CLAN = {mightPerGold: 0.038, doubtPerGold: 0.02};
const RAID = {gold: 98, perEdge: 2.5, perMinionHealth: -12};
const BOSS = {cost: 1, perHealth: 1.8, perLevel: 2, perLostWar: 5, perRally: -0.7, spread: 4.5};
const DUEL = {strength: 0.45, constitution: 0.3, dexterity: 0.2, usual: 11.2, perRivalStrength: 0.5};

/** Unless `spent` is set, gold in hand counts as if the next camp had turned it into strength. */
export function prospectsOf(view: CampaignView, spent = false): number {
	if (view.phase === 'won' || view.phase === 'lost') return Number(view.phase === 'won');
	let edge = view.knight.maxHealth - KNIGHTS[view.knight.id].health;
	edge += EDGE.perRelicGold * sumOf(view.relics, relic => RELICS[relic].price);
	const plunderers = view.relics.filter(relic => ['loot', 'snatch'].includes(RELICS[relic].effect));
	let unspent = spent ? 0 : view.gold;
	let invested = 0;
	// The chance of each number of lost wars, up to the number that ends the run.
	let losses = Array.from({length: FATAL_WARS}, (_, lost) => Number(lost === warsLost(view)));
	for (let act = view.act; act <= ACTS.length; act++) {
		const chapter = view.acts[act - 1];
		if (!chapter || chapter.war) continue;
		if (!chapter.raid) {
			unspent += RAID.gold + RAID.perEdge * edge + RAID.perMinionHealth * difficultyOf(view.difficulty).minionHealth;
			edge += EDGE.perDoorRelic;
		}
		if (act > view.act || view.step === 'raid' || view.step === 'camp') {
			invested += unspent;
			edge += EDGE.perGold * unspent;
			unspent = 0;
		}
		const wins = warChance(view, chapter, act, invested);
		losses = losses.map((chance, lost) => chance * wins + (losses[lost - 1] ?? 0) * (1 - wins));
	}
	const edgeAtBoss = edge - EDGE.perRelicGold * sumOf(plunderers, relic => RELICS[relic].price);
	const rally = rallyOf(view.roster) + (CLAN.mightPerGold * invested) / 3;
	return losses.reduce((sum, chance, lost) => sum + chance * bossChance(view, edgeAtBoss, rally, lost), 0);
}

function warChance(view: CampaignView, {rival, duel}: Chapter, act: number, invested: number): number {
	const growth = {might: CLAN.mightPerGold * invested, variance: CLAN.doubtPerGold * invested};
	const after = (outcome: Chapter['duel']): number => guessWar(view.roster, rival, outcome, act, growth);
	if (duel) return after(duel);
	const isNext = act === view.act && view.step !== 'raid';
	const wins = isNext ? duelChances(view.champion, rival.player).win[0] : laterDuelChance(view);
	return wins * after('won') + (1 - wins) * after('lost');
}

/** Supposes that new gear keeps pace with the rivals' training from here on. */
function laterDuelChance({champion, act, difficulty}: CampaignView): number {
	const mine = abilitiesIn(champion, Infinity);
	const {training} = actOf(act);
	const names = ['strength', 'constitution', 'dexterity'] as const;
	return logistic(
		sumOf(names, name => DUEL[name] * (mine[name] - (training[name] ?? 0))) -
			DUEL.usual -
			DUEL.perRivalStrength * difficultyOf(difficulty).strength,
	);
}

function bossChance(view: CampaignView, edge: number, rally: number, lost: number): number {
	const {bossHealth, bossLevel} = difficultyOf(view.difficulty);
	const harder = BOSS.perHealth * bossHealth + BOSS.perLevel * bossLevel + BOSS.perLostWar * lost;
	const cost = BOSS.cost + harder + BOSS.perRally * rally;
	return logistic((edge - cost) / BOSS.spread);
}
