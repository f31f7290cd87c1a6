import {expect, test} from '@jest/globals';
import {BUILT_IN} from '../../../source/domain/uprising/content/built-in.js';
import {call, clear, deal} from '../../../source/domain/uprising/content/shorthand.js';
import {callText} from '../../../source/narration/uprising/entry-text.js';
import {type Facts, only, PLAIN, scene, type Setting} from '../../support/uprising.js';

type Scenario = [text: string, facts: Partial<Facts>, setting?: Setting, plays?: (number | string)[]];

const PAIR = {foes: ['dummy', 'dummy']};
const HURT = {run: {health: 60}};

// The follower is called, against a dummy that hits for 10. The knight's Strike deals 5, and Guard shields 4.
// prettier-ignore
const SCENARIOS: Record<string, Scenario> = {
	pikeman: ['Deal 5', {dealt: 5, calls: 0}],
	poacher: ['Deal 5 to the back foe', {dealt: 0, dealtBehind: 5}, PAIR],
	potwasher: ['Shield 6', {taken: 4}, {}, [1, 'strike']],
	critic: ['Chill 2. If uncalled: pay 1 health', {taken: 11}, {}, ['strike']],
	torchbearer: ['Burn 5', {dealt: 5, foe: {burn: 4}}, {}, [1, 'guard']],
	lamplighter: ['Burn 4. Quick', {foe: {burn: 4}, calls: 1}],
	stoker: ['Raise its burn by 50%, then burn 7', {foe: {burn: 6 + 3 + 7}}, {foe: {burn: 6}}],
	flambeur: ['Deal 14 plus 150% of its burn', {dealt: 14 + 9, foe: {burn: 6}}, {foe: {burn: 6}}],
	fireEater: ['Pay 1 health, burn 7', {foe: {burn: 7}, taken: 1}],
	rocketeer: ['Deal 4 to all, burn 4 to all', {dealt: 8, dealtBehind: 8}, PAIR, [1, 'guard']],
	shieldmaiden: ['Shield 9', {us: {shield: 9}}],
	lookout: ['Deal 7 to the back foe. If uncalled: shield 2', {taken: 8}, {}, ['strike']],
	mason: ['Shield 10, armour 1', {taken: 9, us: {armour: 1}}, {}, [1, 'strike', 'strike']],
	beekeeper: ['Shield 5, thorns 4', {taken: 1, dealt: 4}, {}, [1, 'guard']],
	prover: ['Raise your stored by 25%, then store 16, shield 3', {us: {shield: 3, stored: 8 + 2 + 16}}, {us: {stored: 8}}],
	fencer: ['Shield 4. This turn, when you block: deal half as much', {dealt: 4, taken: 2}, {}, [1, 'guard']],
	gatekeeper: ['Shield 6, deal equal to your shield', {dealt: 9}, {us: {shield: 3}}],
	slinger: ['Deal 2, 4 times', {dealt: 12}, {foe: {crack: 1}}],
	nutcracker: ['Crack 2, deal 3', {dealt: 5, foe: {crack: 2}}],
	juggler: ['Deal 2, twice. Quick', {dealt: 4, calls: 1}],
	drummer: ['An extra Strike with 12 more', {dealt: 5 + 12 + 2}, {us: {fury: 2}}],
	fletcher: ['Deal 5, once per archer', {dealt: 10}, {clan: ['poacher', 'slinger']}],
	iceCutter: ['Deal 3, chill 4', {dealt: 8, taken: 6, foe: {chill: 2}}, {}, [1, 'strike']],
	snowballer: ['Chill 2. Quick', {foe: {chill: 2}, calls: 1}],
	milkmaid: ['Chill 8 to all', {taken: 4}, PAIR, [1, 'strike']],
	iceSculptor: ['Chill 2, deal twice its chill', {dealt: 10}, {foe: {chill: 3}}],
	sorbetier: ['Chill 4, store equal to its chill', {us: {stored: 7}}, {foe: {chill: 3}}],
	berserker: ['Pay 1 health, store 14', {taken: 1, us: {stored: 14}}],
	wrestler: ['Shield 4, fury 3', {dealt: 16, taken: 16}, {}, [1, 'strike', 'strike']],
	butcher: ['Deal 10 plus 40% of your missing health', {dealt: 10 + 16}, HURT],
	barber: ['Pay 1 health, fury 4. Quick', {taken: 1, us: {fury: 4}, calls: 1}],
	leech: ['Store 9. This turn, after you attack: heal 40% as much. Once a fight', {dealt: 14, taken: 5, spent: 1}, HURT, [1, 'strike']],
	nurse: ['Heal 6. Quick. Once a fight', {taken: -6, calls: 1, spent: 1}, HURT],
	pickpocket: ['Deal 3, gain 6 gold. Quick. Once a fight', {dealt: 3, gold: 106}],
	mercenary: ['With at least 3 gold: pay 3 gold, deal 18', {dealt: 18, gold: 97}],
	banker: ['Deal 12 plus 1 per 10 gold', {dealt: 22}],
	apprentice: ['Deal 14, its number rises by 2 for the run. Once a fight', {dealt: 14, growth: 2}],
	squire: ['Shield 2, its number rises by 1 for the run. Quick. Once a fight', {us: {shield: 2}, growth: 1}],
	trophyHunter: ['Deal 11. This turn, when you kill: its number rises by 1 for the run', {outcome: 'won', growth: 1}, {foeHealth: 9}],
	gravedigger: ['Deal 16 plus 5 per follower lost or dismissed', {dealt: 21}, {run: {story: {wins: {}, peaks: {}, biggestTurn: null, firstFight: null, service: {}, departed: [{name: 'Al', trade: 'idler', why: 'lost', act: 1}]}}}],
	powderMonkey: ['Pay 2 health, deal 18 to all. Once a fight', {taken: 2, dealt: 18, dealtBehind: 18}, PAIR],
	hermit: ['Deal 42 minus 2 per follower', {dealt: 30}],
	hypnotist: ['Daze 1, crack 2. Once a fight', {taken: 10, dealt: 14}, {}, [1, 'strike', 'strike']],
	mime: ["Shield 2, repeat this turn's last call. Quick", {dealt: 10, us: {shield: 2}}, {clan: ['pikeman']}, [2, 1]],
	scout: ['Deal 2 to the back foe, 1 more steps forward. Quick', {dealt: 2, hand: 4}],
	crier: ['Shield 2, 2 more step forward. Quick', {us: {shield: 2}, hand: 5}],
	standardBearer: ['Store 7 plus 1 per follower', {us: {stored: 13}}],
	chieftain: ['Deal 4 per barbarian', {dealt: 8}, {clan: ['pikeman']}],
	innkeeper: ['Shield 2 per civilian, store 1 per civilian', {us: {shield: 12, stored: 6}}],
	captain: ['Shield 2, 2 more step forward, 2 more calls. Once a fight', {us: {shield: 2}, hand: 5, calls: 2, spent: 1}],
};

test.each(Object.keys(BUILT_IN.trades))('the %s does what its text says', trade => {
	const [text, facts, setting = {}, plays = [1]] = SCENARIOS[trade];
	const played = scene({...setting, clan: [trade, ...(setting.clan ?? [])]}).play(...plays);
	expect({text: callText(BUILT_IN, {trade}), ...only(played.facts, facts)}).toEqual({text, ...facts});
});

test('each promotion changes the text of every trade', () => {
	const textsOf = (trade: string) => new Set([0, 1, 2, 3].map(rank => callText(BUILT_IN, {trade, rank})));
	expect(Object.keys(BUILT_IN.trades).filter(trade => textsOf(trade).size < 4)).toEqual([]);
});

test.each([
	['torchbearer+', 'Burn 8', {foe: {burn: 8}}],
	['berserker++', 'Pay 1 health, store 28', {taken: 1, us: {stored: 28}}],
	['slinger+++', 'Deal 5, 4 times', {dealt: 20}],
])('a promoted %s has larger numbers, and pays no more', (promoted, text, facts) => {
	const [trade, ...ranks] = promoted.split('+');
	expect(callText(BUILT_IN, {trade, rank: ranks.length})).toBe(text);
	expect(only(scene({clan: [promoted]}).play(1).facts, facts)).toEqual(facts);
});

test("a call that kills and then ends the burn leaves the next foe's alone", () => {
	const snuffer = {name: 'Snuffer', family: 'civilian', rules: [call(deal(5), clear('burn'))]} as const;
	const played = scene({
		clan: ['snuffer'],
		content: {trades: {...PLAIN.trades, snuffer}},
		relics: ['pilotLight'],
		foeHealth: 1,
		...PAIR,
	}).play(1);
	expect(played.game.view().fight!.foes.map(({statuses}) => statuses)).toEqual([{}, {burn: 2}]);
});

test('what is dealt to all in a war is told as shared, and is', () => {
	expect(callText(BUILT_IN, {trade: 'powderMonkey'}, 10)).toBe('Pay 20 health, deal 180 over all. Once a fight');
	expect(scene({foes: ['barbarians'], clan: ['powderMonkey']}).play(1).facts.dealt).toBe(180);
});

test('the Leech gets nothing from overkill', () => {
	const played = scene({clan: ['leech'], us: {stored: 500}, foeHealth: 20, run: {health: 10}}).play(1, 'strike');
	expect(played.facts.health).toBe(10 + 8);
});
