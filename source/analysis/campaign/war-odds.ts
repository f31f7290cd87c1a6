import {armyOf, benchedAfter, rivalArmyOf} from '../../domain/campaign/armies.js';
import {chapterOf} from '../../domain/campaign/run.js';
import type {CampaignView, Chapter} from '../../domain/campaign/shapes.js';
import {Citizen} from '../../domain/clans/citizens.js';
import {Clan} from '../../domain/clans/clan.js';
import {stands} from '../../domain/clans/roster.js';
import type {ClanState, ClanView} from '../../domain/clans/shapes.js';
import {worldOf} from '../../domain/clans/world.js';
import {type Dice, SeededDice} from '../../domain/dice.js';
import {itemAt} from '../../domain/lists.js';
import {uncertain} from '../certainty.js';
import type {Computation} from '../computation.js';

/** Enough for a margin of error of three points. */
export const WAR_SAMPLES = 1000;
const SAMPLES_BETWEEN_PAUSES = 10;

/** Of a war whose armies are in the field. */
export function* fieldChance({clans}: ClanView): Computation<number> {
	const [ours, theirs] = [itemAt(clans, 0), itemAt(clans, 1)];
	if (!stands(ours)) return 0;
	if (!stands(theirs)) return 1;
	return yield* shareWon(ours, () => theirs);
}

/** Of the act's war, after a duel that went this way. The unscouted are random citizens, unless told otherwise. */
export function comingWarChance(
	view: CampaignView,
	duel: Chapter['duel'],
	unscoutedCitizen = (dice: Dice): Citizen => Citizen.randomCitizen(dice),
): Computation<number> {
	const {rival} = chapterOf(view);
	const benched = benchedAfter(duel, view.act);
	const dice = new SeededDice('unscouted');
	const unscouted = (): Citizen[] => Array.from({length: rival.unscouted}, () => unscoutedCitizen(dice));
	return shareWon(armyOf(view.roster, benched[0]), () => rivalArmyOf(rival, unscouted(), benched[1]));
}

function* shareWon(ours: ClanState, theirs: () => ClanState): Computation<number> {
	const dice = new SeededDice('odds');
	let wins = 0;
	for (let sample = 1; sample <= WAR_SAMPLES; sample++) {
		const clan = Clan.restore(ours, dice);
		const world = worldOf([clan, Clan.restore(theirs(), dice)]);
		while (world.getNumClans() > 1) world.attack(0, 1);
		if (!clan.isDead()) wins++;
		if (sample % SAMPLES_BETWEEN_PAUSES === 0) yield;
	}
	return uncertain(wins / WAR_SAMPLES);
}
