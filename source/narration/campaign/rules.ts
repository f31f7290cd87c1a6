import {ACTS} from '../../domain/campaign/content/acts.js';
import {BOSS_PHASE_IDS} from '../../domain/campaign/content/foes.js';
import {HEALTH_PER_CIVILIAN} from '../../domain/campaign/content/recruits.js';
import {FIGHTS_IN_A_RAID} from '../../domain/campaign/content/road.js';
import {BELL_ROUND} from '../../domain/campaign/duel.js';
import {BOSS_HEALTH_PER_LOST_WAR, FIGHTERS_PER_RALLY_DAMAGE} from '../../domain/campaign/foes.js';
import {FALL_PERCENT} from '../../domain/campaign/preview.js';
import {FATAL_WARS} from '../../domain/campaign/progress.js';
import {PERCENT_PER_DIFFICULTY, POINTS} from '../../domain/campaign/score.js';
import type {CampaignView} from '../../domain/campaign/shapes.js';
import {HORN_ATTACK} from '../../domain/campaign/war.js';
import {formatNumber} from '../../domain/words.js';

/** By topic, in the order of play. */
const PARAGRAPHS = {
	run:
		`A run has ${ACTS.length} acts, each a raid, a camp, a duel and a war, and then the Cupcake Singularity. ` +
		'Gold, relics, gear and recruits carry over. Wounds and potions do not.',
	raid:
		"Raid: you see the minion's next move, act first and never miss. A slain minion does not act. " +
		'Strike deals your damage and all that is stored. Guard halves a hit and stores what it blocks. ' +
		'Flee takes the move, and then ends the raid with the pouch safe.',
	doors:
		`After a fight, go home or pick a door, for up to ${FIGHTS_IN_A_RAID} fights. Wounds last the whole raid. ` +
		`Falling ends the raid and costs ${FALL_PERCENT}% of the pouch, but the run goes on.`,
	camp:
		'Camp: relics change what Strike, Guard and Flee do, gear and weapons arm your champion, and archers and barbarians fight ' +
		`your wars. Each civilian gives the knight ${HEALTH_PER_CIVILIAN} health. Undo is free until you leave.`,
	duel:
		'Duel: a swing hits more often with Strength against Dexterity, and does more with Strength against ' +
		`Constitution. After round ${BELL_ROUND} you choose a tactic. The loser's best fighters sit out the war.`,
	war:
		`War: unscouted foes may be archers, barbarians or civilians. The clans trade attacks, and survivors gain power, ` +
		`until one has no fighter left. If both fall, you lose. After attack ${HORN_ATTACK} ` +
		`you give one order. A lost war adds ${BOSS_HEALTH_PER_LOST_WAR} health to each form of the Singularity, and ` +
		`losing ${FATAL_WARS} ends the run.`,
	boss:
		`The Singularity has ${BOSS_PHASE_IDS.length} forms, with no rest and no fleeing. Once, you may Rally: it deals 1 ` +
		`for every ${FIGHTERS_PER_RALLY_DAMAGE} of your fighters, and the boss does not answer. Fall here, and the run is lost.`,
	score:
		`Score: ${POINTS.fight} a fight won, ${POINTS.duel} a duel, ${POINTS.war} a war and ${POINTS.gold} for each gold ` +
		`left. A won run adds ${formatNumber(POINTS.boss)}, and ${POINTS.health} for each health left. Each difficulty above ` +
		`the first adds ${PERCENT_PER_DIFFICULTY}%.`,
};

export const CAMPAIGN_RULES: readonly string[] = Object.values(PARAGRAPHS);

export function campaignRuleAtHand({phase, step}: CampaignView): number {
	return Object.keys(PARAGRAPHS).indexOf(phase === 'map' && step !== 'boss' ? 'run' : step);
}
