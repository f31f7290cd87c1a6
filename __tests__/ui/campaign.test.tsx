import {describe, expect, test} from '@jest/globals';
import {botFor} from '../../source/analysis/player-bot.js';
import {WEAPONS} from '../../source/domain/arena/weapons.js';
import {ACTS} from '../../source/domain/campaign/content/acts.js';
import {FOE_IDS, FOES, MINION_IDS} from '../../source/domain/campaign/content/foes.js';
import {describeRelic, RELIC_IDS} from '../../source/domain/campaign/content/relics.js';
import {withTactic} from '../../source/domain/campaign/duel.js';
import {gearOffer, relicOffer, weaponOffer} from '../../source/domain/campaign/offers.js';
import {DEFAULT_SETTINGS} from '../../source/storage/settings.js';
import {campMenu} from '../../source/ui/games/campaign/camp-menu.js';
import {CampaignPanels} from '../../source/ui/games/campaign/panels.js';
import {campaignPresenter} from '../../source/ui/games/campaign/presenter.js';
import {forecastRows, movesBehind, threatRow} from '../../source/ui/games/campaign/raid-rows.js';
import {Menu} from '../../source/ui/parts/menu.js';
import {layoutOf} from '../../source/ui/play/layout.js';
import {begin, textOf} from './screens.js';

const SMALLEST = {columns: 80, rows: 24};
const LARGE = {columns: 200, rows: 60};
const SIZES = [SMALLEST, {columns: 120, rows: 40}, LARGE];

const wordsOf = pieces => pieces.map(piece => piece.text).join('');

/** The last view of each phase of one run, in which the clan is at its largest. */
const VIEWS = {};
const session = begin('campaign', {knight: 'ginger'});
for (const choose = botFor(session, 'habit'); session.prompt(); session.choose(choose(session.prompt())))
	VIEWS[session.view().phase] = session.view();

function panelsOf(view, size) {
	const {panels} = layoutOf(campaignPresenter, view, size, false);
	return textOf(<CampaignPanels view={view} width={size.columns} height={panels} />);
}

describe('the panels', () => {
	test.each(SIZES)('cut no word at %j, even with all the relics that a run offers', size => {
		const laden = [VIEWS.fight, VIEWS.camp].map(view => ({...view, relics: RELIC_IDS.slice(0, 12)}));
		const views = [VIEWS.map, VIEWS.doors, VIEWS.raidOver, ...laden];
		expect(views.map(view => panelsOf(view, size)).filter(text => text.includes('…'))).toEqual([]);
	});

	test.each(['fight', 'doors', 'camp'])('say what each relic does in a large window, at the %s', phase => {
		const relics = RELIC_IDS.slice(0, 5);
		const text = panelsOf({...VIEWS[phase], relics}, LARGE);
		expect(relics.map(describeRelic).filter(effect => !text.includes(effect))).toEqual([]);
	});

	test('show the unscouted at camp in the smallest window, and both champions with a row more', () => {
		expect(panelsOf(VIEWS.camp, SMALLEST)).toMatch(/\d+ unscouted/);
		expect(panelsOf(VIEWS.camp, {columns: 80, rows: 40})).toMatch(/Champion Str \d+.* Rival Str \d+.*\n.*unscouted/);
	});

	test('do not count a tactic among the potions', () => {
		const {bout} = VIEWS.tactic.duel;
		const potions = duel => panelsOf({...VIEWS.tactic, duel}, SMALLEST).match(/.*potions.*/i)[0];
		expect(potions({bout: withTactic(bout, 'frenzy'), tactic: 'frenzy'})).toBe(potions({bout, tactic: null}));
	});

	test('leave the boss its whole stage when a war ends the run', () => {
		const view = {...VIEWS.warOver, phase: 'lost'};
		expect(2 * layoutOf(campaignPresenter, view, SMALLEST, true).stage).toBe(
			campaignPresenter.scene.least(view).height,
		);
	});
});

describe("a foe's coming moves", () => {
	const fightWith = (kind, step, amount = 0) => ({
		foe: {kind, level: 4, step, rage: 0},
		intent: {move: FOES[kind].moves[step], amount},
	});

	test('count what a rise adds', () => {
		expect(forecastRows(fightWith('souffle', 0, 2)).map(wordsOf)).toEqual([
			'now  Rises: its hits grow by 2',
			'next Hit 6-14',
			'then Rise 2',
		]);
	});

	test('end with a move that ends the fight', () => {
		expect(wordsOf(threatRow(fightWith('gingerbread', 3), 80))).toBe('Runs off with the reward');
		expect(forecastRows(fightWith('bombe', 2))).toHaveLength(2);
	});

	test('are told in full on the smallest screen, and in one row behind a door', () => {
		const threats = FOE_IDS.flatMap(kind =>
			FOES[kind].moves.map((_, step) => threatRow(fightWith(kind, step, 20), 42)),
		);
		expect(threats.map(wordsOf).filter(text => text.includes('…'))).toEqual([]);
		expect(MINION_IDS.map(kind => movesBehind({kind, level: 9})).filter(moves => moves.length > 42)).toEqual([]);
	});
});

describe('the stall, in the smallest window,', () => {
	const NOW = {duel: 0.5, war: 0.5, fights: 5, boss: 0.5};

	function stallOf(offers, change, outfit = []) {
		const odds = {
			kind: 'camp',
			now: NOW,
			offers: Object.fromEntries(offers.map(({id}) => [id, {...NOW, ...change}])),
			outfit: {ids: outfit, duel: 0.9, price: 46},
		};
		const view = {...VIEWS.camp, camp: {offers, bought: []}};
		const menu = campMenu({view, odds, prompt: {choices: []}, keys: DEFAULT_SETTINGS.keys});
		return textOf(<Menu {...menu} width={SMALLEST.columns} height={menu.items.length + 2} />);
	}

	test.each([{fights: 5.5}, {boss: 0.999}, {}])('shows the whole effect of every relic beside %j', change => {
		expect(stallOf(RELIC_IDS.map(relicOffer), change)).not.toContain('…');
	});

	test('shows the whole of all gear and weapons', () => {
		const gear = ACTS.flatMap(({shelves}) => shelves.flat().map(gearOffer));
		const offers = [...gear, ...Object.keys(WEAPONS).map(weaponOffer)].map((offer, id) => ({...offer, id: `${id}`}));
		const ids = offers.map(({id}) => id);
		expect(stallOf(offers, {duel: 0.999}, ids)).not.toContain('…');
	});

	test('gives the odds of the whole outfit for a part that is a loss by itself', () => {
		expect(stallOf([weaponOffer('flail')], {duel: 0.1}, ['weapon', 'footwear'])).toMatch(
			/Flail .* ◆ buy all ◆: duel 90%/,
		);
	});
});
