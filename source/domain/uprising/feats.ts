// Feats bring trades and relics into later runs. They widen the choice, and make nobody stronger.

import type {UprisingResult} from './shapes.js';

export type Feat = {
	readonly id: string;
	readonly name: string;
	/** What to do, in one run. */
	readonly goal: string;
	/** The ids of trades and relics. */
	readonly brings: readonly string[];
	readonly isDone: (result: UprisingResult) => boolean;
};

type Test = Pick<Feat, 'goal' | 'isDone'>;

function reach(peak: string, least: number, goal: (least: number) => string): Test {
	return {goal: goal(least), isDone: ({peaks}) => (peaks[peak] ?? 0) >= least};
}

function win(kind: string, least: number, goal: (least: number) => string): Test {
	return {goal: goal(least), isDone: ({wins}) => (wins[kind] ?? 0) >= least};
}

function turnOf(least: number): Test {
	return {goal: `Deal ${least} in one turn of a raid or the boss fight`, isDone: run => run.biggestTurn >= least};
}

function winAs(knight: string, name: string): Test {
	return {goal: `Win a run as ${name}`, isDone: run => run.won && run.knight === knight};
}

// prettier-ignore
export const FEATS: readonly Feat[] = [
	{id: 'kindling', name: 'Kindling', brings: ['rocketeer'], ...reach('burn', 20, least => `Put ${least} burn on a foe`)},
	{id: 'inferno', name: 'Inferno', brings: ['chilliOil'], ...reach('burn', 60, least => `Put ${least} burn on a foe`)},
	{id: 'bulwark', name: 'Bulwark', brings: ['gatekeeper'], ...reach('shield', 40, least => `Have ${least} shield`)},
	{id: 'wellRisen', name: 'Well Risen', brings: ['bainMarie'], ...reach('stored', 60, least => `Have ${least} stored`)},
	{id: 'coldSnap', name: 'Cold Snap', brings: ['temperingSlab'], ...reach('chill', 20, least => `Put ${least} chill on a foe`)},
	{id: 'seeingRed', name: 'Seeing Red', brings: ['barber', 'blackPudding'], ...reach('fury', 25, least => `Have ${least} fury`)},
	{id: 'hailstorm', name: 'Hailstorm', brings: ['fletcher'], ...reach('hits', 10, least => `Land ${least} hits in one turn`)},
	{id: 'allHands', name: 'All Hands', brings: ['mime'], ...reach('calls', 3, least => `Call ${least} followers in one turn`)},
	{id: 'fullHouse', name: 'Full House', brings: ['chieftain', 'teaUrn'], ...reach('followers', 16, least => `Lead ${least} followers`)},
	{id: 'nestEgg', name: 'Nest Egg', brings: ['mercenary', 'goldenSyrup'], ...reach('gold', 220, least => `Hold ${least} gold`)},
	{id: 'oldHand', name: 'Old Hand', brings: ['rosette'], ...reach('rank', 3, least => `Lead a follower with ${least} stars`)},
	{id: 'magpie', name: 'Magpie', brings: ['gingerBeer'], ...reach('relics', 11, least => `Hold ${least} relics`)},
	{id: 'giantKiller', name: 'Giant Killer', brings: ['apprentice'], ...win('elite', 5, least => `Beat ${least} elites`)},
	{id: 'unbeaten', name: 'Darling of the Crowd', brings: ['sorbetier'], ...win('duel', 3, least => `Win ${least} duels`)},
	{id: 'warlord', name: 'Warlord', brings: ['squire'], ...win('war', 3, least => `Win ${least} wars`)},
	{id: 'bigSlice', name: 'A Big Slice', brings: ['powderMonkey'], ...turnOf(100)},
	{id: 'wholeCake', name: 'The Whole Cake', brings: ['prizeHam'], ...turnOf(400)},
	{id: 'farewells', name: 'Farewells', brings: ['hermit', 'tableForTwo'], goal: 'Lose or dismiss 6 followers', isDone: run => run.departed >= 6},
	{id: 'duncan', name: 'Frostingcrusher', brings: ['rollingPin'], ...winAs('duncan', 'Sir Duncan')},
	{id: 'brioche', name: 'Patience', brings: ['biscuitTin'], ...winAs('brioche', 'Dame Brioche')},
	{id: 'ginger', name: 'Snap Decision', brings: ['dinnerGong'], ...winAs('ginger', 'Ginger Snap')},
];

export function featsDone(results: readonly UprisingResult[]): Feat[] {
	return FEATS.filter(feat => results.some(result => feat.isDone(result)));
}

/** What a player with these finished runs has yet to bring into the game. */
export function withheldAfter(results: readonly UprisingResult[]): string[] {
	const done = featsDone(results);
	return FEATS.flatMap(feat => (done.includes(feat) ? [] : feat.brings));
}
