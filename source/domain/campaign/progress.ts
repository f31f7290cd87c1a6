// A run from its first view to its score.

import {ACTS} from './content/acts.js';
import {beginFight, takeTurn} from './fight.js';
import {bossOf, rallyOf, warsLost} from './foes.js';
import {restedKnight} from './kit.js';
import {EMPTY_STAGE} from './reduce.js';
import type {Run} from './run.js';
import {scoreOf} from './score.js';
import type {CampaignTypes, CampaignView, Holdings, Roster, Verb} from './shapes.js';
import {rivalsOf} from './world.js';

/** Losing this many ends the run. */
export const FATAL_WARS = 2;

const FIRST_ROSTER: Roster = {archer: 2, barbarian: 2, civilian: 2};
const FIRST_CHAMPION: Holdings['champion'] = {
	name: 'Rye the Bold',
	basic: {strength: 14, constitution: 13, dexterity: 13, charisma: 13},
	gear: [],
	weapon: 'broadsword',
};

export function openingView({knight, difficulty}: CampaignTypes['options'], world: string): CampaignView {
	return {
		phase: 'map',
		difficulty,
		act: 1,
		step: 'raid',
		acts: rivalsOf(world, difficulty).map(rival => ({rival, raid: null, duel: null, war: null})),
		victories: 0,
		gold: 0,
		knight: restedKnight(knight, FIRST_ROSTER),
		relics: [],
		roster: FIRST_ROSTER,
		champion: FIRST_CHAMPION,
		...EMPTY_STAGE,
	};
}

/** What follows a war. A run that has lost too many has already ended. */
export function marchOn(run: Run): void {
	const {act, knight, roster} = run.view;
	const rested = restedKnight(knight.id, roster);
	run.tell(act < ACTS.length ? {type: 'actBegins', act: act + 1, knight: rested} : {type: 'bossLooms', knight: rested});
}

export function judgeWars(run: Run): void {
	if (warsLost(run.view) >= FATAL_WARS) endRun(run, false);
}

export function faceBoss(run: Run): void {
	beginFight(run, 0, bossOf(run.view), {reward: {gold: 0, relic: null}, rally: rallyOf(run.view.roster)});
}

export function fightBoss(run: Run, verb: Verb): void {
	const turn = takeTurn(run, verb);
	if (turn) endRun(run, turn.ending !== 'fallen');
}

function endRun(run: Run, won: boolean): void {
	run.tell({type: 'runOver', won, score: scoreOf(run.view, won)});
}
