// All that the world's seed decides. Nothing here reads the player's progress, so no choice changes what comes later.

import {added} from '../arena/abilities.js';
import type {PlayerState} from '../arena/shapes.js';
import type {WeaponName} from '../arena/weapons.js';
import {Citizen} from '../clans/citizens.js';
import {pick, shuffled} from '../dice.js';
import {itemAt} from '../lists.js';
import {actOf, ACTS} from './content/acts.js';
import {difficultyOf} from './content/difficulties.js';
import {MINION_IDS, type MinionId, MINIONS} from './content/foes.js';
import {RELIC_IDS, type RelicId} from './content/relics.js';
import {CHAMPION_IDS, type ChampionId, CHAMPIONS, RIVAL_CLAN_IDS, RIVAL_CLANS} from './content/rivals.js';
import {RELIC_FIGHT, stretchOf, TOUGH_DOOR} from './content/road.js';
import {healthOfMinion} from './foes.js';
import {gearOffer, relicOffer, weaponOffer} from './offers.js';
import {streamOf} from './run.js';
import type {Door, Offer, Rival} from './shapes.js';

/** One waits behind a door, and the rest at the stall. */
const RELICS_IN_AN_ACT = 4;
const WEAPONS_FOR_SALE: readonly WeaponName[] = ['katanas', 'two-handed sword', 'flail'];

export function rivalsOf(world: string, difficulty: number): Rival[] {
	const dice = streamOf(world, 'rivals');
	const champions = shuffled(CHAMPION_IDS, dice);
	const clans = shuffled(RIVAL_CLAN_IDS, dice);
	return ACTS.map((_, index) => {
		const act = index + 1;
		const champion = itemAt(champions, index);
		const clan = itemAt(clans, index);
		const [archers, barbarians, unscouted] = itemAt(RIVAL_CLANS[clan].hosts, index);
		const extra = difficultyOf(difficulty).unscouted * act;
		return {
			champion,
			player: trained(champion, act, difficulty),
			clan,
			archers,
			barbarians,
			unscouted: unscouted + extra,
		};
	});
}

function trained(champion: ChampionId, act: number, difficulty: number): PlayerState {
	const {name, weapon, abilities} = CHAMPIONS[champion];
	const [strength, constitution, dexterity, charisma] = abilities;
	const basic = added(added({strength, constitution, dexterity, charisma}, actOf(act).training), {
		strength: difficultyOf(difficulty).strength,
	});
	return {name, basic, gear: [], weapon};
}

export function unscoutedOf(world: string, act: number, count: number): Citizen[] {
	const dice = streamOf(world, `unscouted ${act}`);
	return Array.from({length: count}, () => Citizen.randomCitizen(dice));
}

/** The doors to the nth fight of a raid. The first fight has only one. */
export function doorsOf(world: string, act: number, nth: number, difficulty: number): Door[] {
	const dice = streamOf(world, `doors ${act} ${nth}`);
	const first = pick(kindsIn(act), dice);
	const second = pick(
		kindsIn(act).filter(kind => kind !== first),
		dice,
	);
	const {level, pay} = stretchOf(act, nth);
	const door = (kind: MinionId, extraLevels: number, share: number, relic: RelicId | null = null): Door => ({
		kind,
		level: level + extraLevels,
		health: healthOfMinion(kind, level + extraLevels, difficulty),
		reward: {gold: Math.round((pay * share * MINIONS[kind].pay) / 100), relic},
	});
	const plain = door(first, 0, 1);
	if (nth === 1) return [plain];
	if (nth === RELIC_FIGHT) return [plain, door(second, 1, 0, itemAt(relicsOf(world, act), 0))];
	return [plain, dice.between(1, TOUGH_DOOR.oneIn) === 1 ? door(second, 1, TOUGH_DOOR.pay) : door(second, 0, 1)];
}

/** An act's own minions are met three times as often as those of earlier acts. */
function kindsIn(act: number): MinionId[] {
	const newcomers = MINION_IDS.filter(kind => MINIONS[kind].act === act);
	return [...MINION_IDS.filter(kind => MINIONS[kind].act <= act), ...newcomers, ...newcomers];
}

export function relicsOf(world: string, act: number): RelicId[] {
	return shuffled(RELIC_IDS, streamOf(world, 'relics')).slice(RELICS_IN_AN_ACT * (act - 1), RELICS_IN_AN_ACT * act);
}

export function stallOf(world: string, act: number): Offer[] {
	const dice = streamOf(world, `stall ${act}`);
	const weapons = shuffled(WEAPONS_FOR_SALE, streamOf(world, 'weapons'));
	return [
		...actOf(act).shelves.map(shelf => gearOffer(pick(shelf, dice))),
		weaponOffer(itemAt(weapons, act - 1)),
		...relicsOf(world, act).slice(1).map(relicOffer),
	];
}
