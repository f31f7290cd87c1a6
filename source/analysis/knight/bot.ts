import {KNIGHT_HEALTH, minionLevels, rewardFor} from '../../domain/knight/numbers.js';
import type {KnightView, MinionState} from '../../domain/knight/shapes.js';
import {memo} from '../../domain/memo.js';
import type {Bot} from '../bot.js';
import {bestOf, blowsToFell, type ChoiceValues, possibleMinions, prospectsOf} from './fight.js';

/** By now the odd lucky win is worth a few gold at most, so the plan ends with going home. */
const LAST_ENCOUNTER = 60;
/** Every reward is a multiple of the smallest. */
const COIN = rewardFor(1);

/** The gold that a knight of one damage can expect to bring home, worked backwards from the last encounter. */
class Plan {
	readonly #damage: number;
	/** On the road, by encounters had, coins held and health. It ends where going home is better at any health. */
	readonly #worths: (readonly (readonly number[])[])[] = [];

	constructor(damage: number) {
		this.#damage = damage;
		for (let had = LAST_ENCOUNTER - 1; had >= 0; had--) this.#worths[had] = this.weighEncounter(had + 1);
	}

	/** On the road, with the choice of going home. */
	worth(encountersHad: number, gold: number, health: number): number {
		return this.#worths[encountersHad]?.[gold / COIN]?.[health] ?? gold;
	}

	prospects(encounter: number, gold: number, minion: MinionState, health: number): ChoiceValues {
		const onTheRoad = this.#worths[encounter]?.[gold / COIN];
		return prospectsOf(
			{blows: blowsToFell(minion.health, this.#damage), wound: minion.damage, health},
			{
				won: this.worth(encounter, gold + rewardFor(minion.level), KNIGHT_HEALTH),
				fled: left => onTheRoad?.[left] ?? gold,
			},
		);
	}

	private weighEncounter(nth: number): number[][] {
		const minions = possibleMinions(nth);
		const mostGold = mostGoldBefore(nth);
		const byCoins: number[][] = [];
		for (let gold = 0; gold <= mostGold; gold += COIN) {
			const byHealth = new Array<number>(KNIGHT_HEALTH + 1).fill(0);
			for (const minion of minions) {
				const prospects = this.prospects(nth, gold, minion, KNIGHT_HEALTH);
				for (let health = 1; health <= KNIGHT_HEALTH; health++) {
					byHealth[health] = (byHealth[health] ?? 0) + minion.chance * bestOf(prospects, health);
				}
			}
			// More gold only raises the stake, so a purse too full to risk stays so.
			if (byHealth.every(worth => worth <= gold)) break;
			byCoins.push(byHealth.map(worth => (worth > gold ? worth : gold)));
		}
		return byCoins;
	}
}

function mostGoldBefore(nth: number): number {
	let gold = 0;
	for (let earlier = 1; earlier < nth; earlier++) gold += rewardFor(minionLevels(earlier).max);
	return gold;
}

const plansByDamage = memo<Plan>();

/** Plays to bring the most gold home, on average. */
export const bestKnight: Bot<KnightView> = (_prompt, view) => (shouldPressOn(view) ? 'y' : 'n');

function shouldPressOn({phase, encounter, gold, minion, knight: {health, damage}}: KnightView): boolean {
	const plan = plansByDamage(damage, () => new Plan(damage));
	if (phase !== 'fight' || !minion) return plan.worth(encounter, gold, health) > gold;
	const {attack, flee} = plan.prospects(encounter, gold, minion, health);
	return (attack[health] ?? 0) >= (flee[health] ?? 0);
}
