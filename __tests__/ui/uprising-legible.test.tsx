import {describe, expect, test} from '@jest/globals';
import {botFor} from '../../source/analysis/player-bot.js';
import {questionOf} from '../../source/domain/uprising/choices.js';
import {BUILT_IN} from '../../source/domain/uprising/content/built-in.js';
import {foeOf} from '../../source/domain/uprising/entries.js';
import {leaderOf} from '../../source/domain/uprising/fight/armies.js';
import {duelFight, warFight} from '../../source/domain/uprising/fight/line-up.js';
import {previewOf} from '../../source/domain/uprising/fight/preview.js';
import {followerOf, scaleOf, standingFoes, unitOf} from '../../source/domain/uprising/queries.js';
import {textOf} from '../../source/narration/line.js';
import {callText} from '../../source/narration/uprising/entry-text.js';
import {intentText, rulesOfForm} from '../../source/narration/uprising/foe-text.js';
import {STANDARD_PALETTE} from '../../source/stage/kit/palette.js';
import {DEFAULT_SETTINGS} from '../../source/storage/settings.js';
import {fightBlocks} from '../../source/ui/games/uprising/fight-blocks.js';
import {isFramed} from '../../source/ui/games/uprising/layout.js';
import {uprisingPresenter} from '../../source/ui/games/uprising/presenter.js';
import {stripRows} from '../../source/ui/games/uprising/strips.js';
import {layoutOf} from '../../source/ui/play/layout.js';
import {row} from '../../source/ui/text/row.js';
import {scene, standing} from '../support/uprising.js';
import {begin, screenOf} from './screens.js';

const SIZES = [
	{columns: 80, rows: 24},
	{columns: 100, rows: 30},
	{columns: 120, rows: 36},
];

/** About 110 characters, and too weak to cut a run short. */
const LONG_RULES = [
	{on: 'called', if: {family: 'civilian', every: 2}, do: [{verb: 'give', status: 'shield', amount: 1}]},
	{
		on: 'turnEnd',
		if: {count: 'turn', atLeast: 12},
		do: [
			{verb: 'give', status: 'armour', amount: 1},
			{verb: 'heal', amount: 1},
			{verb: 'deal', amount: 1},
		],
	},
];
const withLongRules = table =>
	Object.fromEntries(Object.entries(table).map(([id, rival]) => [id, {...rival, rules: LONG_RULES}]));
const WORDY = {...BUILT_IN, champions: withLongRules(BUILT_IN.champions), clans: withLongRules(BUILT_IN.clans)};

const RUNS = [
	['duncan', BUILT_IN],
	['brioche', WORDY],
	['ginger', BUILT_IN],
	['ginger', WORDY],
].map(([knight, content], place) => {
	const session = begin('uprising', {knight, content}, `legible ${place}`);
	const views = [];
	for (const choose = botFor(session, 'greedy'); session.prompt(); session.choose(choose(session.prompt()))) {
		views.push(session.view());
	}
	return [...views, session.view()];
});
const VIEWS = RUNS.flat();

const wordsOf = part => textOf(row(part)).trim();

function itemsAt(view, size) {
	const asking = {view, prompt: questionOf(view), controls: {}, keys: DEFAULT_SETTINGS.keys, palette: STANDARD_PALETTE};
	return uprisingPresenter.offer({...asking, ...size}).items;
}

/** The screen's texts as they are read: down each frame, and on into its lower edge. */
function read(view, size, initial) {
	const session = {setup: {game: 'uprising', seed: ''}, view: () => view, prompt: () => questionOf(view), beats: []};
	const columns = {};
	for (const line of screenOf(session, {size, odds: false, menu: initial ? {initial} : {}}).split('\n')) {
		for (const {0: cell, index} of line.matchAll(/[^│╭╮╰╯]+/g)) {
			columns[index] = `${columns[index] ?? ''} ${cell.replace(/^─+|─+$/g, '')}`;
		}
	}
	return Object.values(columns).join('\n').replaceAll(/ +/g, ' ');
}

/** It may start in its row and end in a second row or in the note. */
function canRead(text, screen) {
	const words = text.split(' ');
	const runsOn = at => {
		const [start, end] = [words.slice(0, at).join(' '), words.slice(at).join(' ')];
		return at > 0 && screen.includes(start) && screen.includes(end, screen.indexOf(start) + start.length);
	};
	return screen.includes(text) || words.some((_, at) => runsOn(at));
}

function foeTexts(view, fight = view.fight) {
	return standingFoes(fight).flatMap(who => [
		rulesOfForm(view.content, unitOf(fight, who), scaleOf(fight), fight.turn).join('. '),
		...(fight === view.fight ? [intentText(view, who)] : []),
	]);
}

/** Rendering is slow, so of each kind of question only the one with the longest text is looked at. */
function longest(views, lengthOf) {
	const kinds = {};
	for (const view of views) {
		const {run, fight} = view;
		const kind = [run.phase, run.picks[0]?.kind, fight?.kind, fight?.foes.length, (fight?.hand.length ?? 0) > 3];
		(kinds[kind.join()] ??= []).push({view, length: lengthOf(view)});
	}
	return Object.values(kinds).map(all => all.sort((one, other) => other.length - one.length)[0].view);
}

const during = phase => VIEWS.filter(({run}) => run.phase === phase);
// A bot may fall before the boss.
const BOSSES = Object.keys(BUILT_IN.bosses).map(boss => scene({foes: [boss]}).game.view());
const FIGHTS = [...longest(during('fight'), view => foeTexts(view).join().length), ...BOSSES];
const wordiest = (view, size) =>
	itemsAt(view, size).reduce((one, other) => (wordsOf(other.detail).length > wordsOf(one.detail).length ? other : one));
const QUESTIONS = longest(
	VIEWS.filter((view, place) => questionOf(view) && (view.run.phase !== 'fight' || place % 3 === 0)),
	view => wordsOf(wordiest(view, SIZES[0]).detail).length,
);

test('the sweep meets duels and wars with rules of over 100 characters', () => {
	const kinds = FIGHTS.filter(view => foeTexts(view)[0].length > 100).map(({fight}) => fight.kind);
	expect(kinds).toEqual(expect.arrayContaining(['duel', 'war']));
});

describe('on the smallest screen', () => {
	const [size] = SIZES;
	const stripsOf = (view, height, highlighted) =>
		stripRows(fightBlocks(view, view.fight, STANDARD_PALETTE, highlighted), {width: size.columns, height})
			.slice(0, height)
			.map(wordsOf)
			.join(' ')
			.replaceAll(/ +/g, ' ');
	const movesAndHealths = view =>
		standingFoes(view.fight).flatMap(who => {
			const {health, maxHealth} = unitOf(view.fight, who);
			return [`${health}/${maxHealth}`, intentText(view, who)];
		});
	const burdened = (view, statuses, more) => {
		const {content, run, fight} = view;
		const laden = (unit, ids) => ({...unit, statuses: Object.fromEntries(ids.map(id => [id, 12 * scaleOf(fight)]))});
		// With few statuses your strip is one row, until the leader's fate makes it two.
		const [us, foes] = [laden(fight.us, statuses.slice(0, more)), fight.foes.map(foe => laden(foe, statuses))];
		const hand = [...fight.hand, ...fight.pile.slice(0, more)].slice(0, 5);
		const pile = fight.pile.filter(id => !hand.includes(id));
		return {
			content,
			run: {...run, difficulty: content.difficulties.length},
			fight: {...fight, hand, pile, us, foes},
		};
	};
	const STATUSES = ['shield', 'stored', 'fury', 'thorns', 'armour', 'crack'];
	const HARD = [
		...FIGHTS,
		...during('fight').filter(({fight}, place) => fight.kind === 'war' && place % 5 === 0),
	].flatMap(view => STATUSES.map((_, count) => burdened(view, STATUSES.slice(0, count + 1), count % 3)));

	test('no call of three is cut in a raid, whichever the longest are', () => {
		const lengthOf = trade => callText(BUILT_IN, {trade, rank: 0}).length;
		const wordiest = Object.keys(BUILT_IN.trades).sort((one, other) => lengthOf(other) - lengthOf(one));
		const cut = [0, 3, 6, 9].flatMap(first => {
			const screen = read(scene({clan: wordiest.slice(first, first + 3)}).game.view(), size);
			return screen.slice(screen.indexOf('❯'), screen.indexOf('f Flee')).includes('…') ? [screen] : [];
		});
		expect(cut).toEqual([]);
	});

	// A war's panel changes with the cursor, so each choice is highlighted in turn.
	test('nothing vital is lost to the highest difficulty, many statuses, a large hand or the cursor', () => {
		const missing = HARD.flatMap(view => {
			const height = layoutOf(uprisingPresenter, view, size, false).panels;
			if (isFramed(view, {width: size.columns, height})) return [];
			const isWar = view.fight.kind === 'war';
			return (isWar ? questionOf(view).choices : [{}]).flatMap(({id}) => {
				const strips = stripsOf(view, height, id);
				const texts = [...movesAndHealths(view), ...(isWar && view.content === BUILT_IN ? foeTexts(view) : [])];
				return texts.filter(text => !strips.includes(text)).map(text => ({text, strips}));
			});
		});
		expect(missing.slice(0, 3)).toEqual([]);
	});

	test("with too few rows, rules and statuses give way to each foe's health and move", () => {
		const missing = HARD.flatMap(view => {
			const strips = stripsOf(view, 1 + 3 * standingFoes(view.fight).length);
			return movesAndHealths(view)
				.filter(text => !strips.includes(text))
				.map(text => ({text, strips}));
		});
		expect(missing.slice(0, 3)).toEqual([]);
	});
});

test.each([
	{columns: 160, rows: 45},
	{columns: 240, rows: 65},
])("at $columns by $rows every kind of fight tells the foe's move after this one", size => {
	const hasLaterMove = ({content, fight}) =>
		foeOf(content, unitOf(fight, standingFoes(fight)[0]).kind).moves.length > 1;
	const untold = FIGHTS.filter(view => hasLaterMove(view) && !read(view, size).includes('Then '));
	expect(untold.map(({fight}) => fight.kind)).toEqual([]);
});

describe.each(SIZES)('at $columns by $rows', size => {
	const stageOf = view => layoutOf(uprisingPresenter, view, size, !questionOf(view)).stage;
	const stopOf = ({run}) => [run.act, run.stage, run.path.length].join();
	const unread = (view, texts, initial) => {
		const screen = read(view, size, initial);
		return texts.filter(text => !canRead(text, screen)).map(text => ({text, screen}));
	};

	test("each foe's rule and next move can be read whole", () => {
		expect(FIGHTS.flatMap(view => unread(view, foeTexts(view)))).toEqual([]);
	});

	test("the highlighted choice's text can be read whole", () => {
		const missing = QUESTIONS.flatMap(view => {
			const {id, detail} = wordiest(view, size);
			return unread(view, [wordsOf(detail)], id);
		});
		expect(missing).toEqual([]);
	});

	test("the duel's rule can be read at the doors and at camp, and the war's when the clan is at stake", () => {
		const ruleOf = (view, fightOf) => foeTexts(view, fightOf(view));
		const ahead = views => longest(views, view => [duelFight, warFight].map(one => ruleOf(view, one)).join().length);
		const missing = [
			...ahead(during('doors')).flatMap(view => unread(view, [...ruleOf(view, duelFight), ...ruleOf(view, warFight)])),
			...ahead(during('camp').filter(({run}) => run.stage === 'camp')).flatMap(view => [
				...unread(view, ruleOf(view, duelFight)),
				...unread(view, ruleOf(view, warFight), 'promote'),
			]),
		];
		expect(missing).toEqual([]);
	});

	test('a war tells what the highlighted choice leaves of the leader', () => {
		const healthOf = ({fight}, place) => fight.armies[0][place].health;
		const left = view => healthOf(previewOf(view, {kind: 'strike'}).after, leaderOf(view.fight));
		const view = during('fight').find(
			one => one.fight.kind === 'war' && left(one) > 0 && left(one) < healthOf(one, leaderOf(one.fight)),
		);
		const {follower, health} = view.fight.armies[0][leaderOf(view.fight)];
		const name = follower === null ? 'Champion' : followerOf(view.run, follower).name;
		expect(read(view, size, 'strike')).toContain(`Leader ${name} ${health}→${left(view)}`);
	});

	test("a difficulty's rule is told in the fights where it acts, and at the camp before them", () => {
		const foes = [{on: 'turnEnd', if: {fight: ['duel', 'war', 'boss']}, do: [{verb: 'heal', amount: 7}]}];
		const harder = view => ({...view, content: {...view.content, difficulties: [{name: 'Stale', foes}]}});
		const tells = view => /ach turn: heal 70?\b/.test(read(harder(view), size, view.fight ? undefined : 'leave'));
		// On the smallest screen it gives way to a long rule or a crowd.
		const isRoomy = view => size.columns > 80 || (view.fight.hand.length <= 3 && foeTexts(view)[0].length < 80);
		const told = FIGHTS.filter(isRoomy).map(view => [view.fight.kind, tells(view)]);
		expect(told).toEqual(told.map(([kind]) => [kind, kind !== 'minions' && kind !== 'elite']));
		expect(during('camp').slice(0, 1).map(tells)).toEqual([true]);
	});

	test("a wide map tells what the difficulty adds to each rival's rule", () => {
		const map = during('doors')[0];
		const told = read({...map, run: {...map.run, difficulty: 4}}, {columns: 200, rows: 50});
		expect(told).toMatch(/Duel .* After each turn: fury 2, shield 7\b/);
		expect(told).toMatch(/War .* After each turn: fury 20, shield 70\b/);
	});

	test("a camp tells the difficulty's rules, in a note at least", () => {
		const camp = during('camp')[0];
		const hard = {...camp, run: {...camp.run, difficulty: 4}};
		expect(read(hard, size, 'leave')).toContain('Difficulty 4, for the foe: Each turn: fury 2, shield 7');
		expect(read(hard, size).includes('Difficulty 4 Foe: After each turn')).toBe(size.columns > 80);
		expect(read(hard, {columns: 160, rows: 45})).toContain('After each turn: shield 7, fury 2');
	});

	test("the hardest difficulty's rules keep out of the foe's panel, and cost the stage no figure's head", () => {
		for (const view of [scene().game.view(), scene({foes: ['crust']}).game.view()]) {
			const hard = {...view, run: {...view.run, difficulty: 8}};
			const foe = fightBlocks(hard, hard.fight, STANDARD_PALETTE).at(-1);
			expect(JSON.stringify(foe.lines)).not.toContain('50% bigger');
			expect(read(hard, size)).toMatch(/Difficulty 8 Foe: (With at most 50%|At half) health, its attacks .*20%/);
			expect(layoutOf(uprisingPresenter, hard, size, false).stage).toBeGreaterThanOrEqual(9);
			expect(read(hard, size)).toMatch(/You: (After e|E)very third turn: 1 fewer (will step )?forward/);
		}
	});

	test("an oven's and an event's choices fill most of their menu", () => {
		const stops = [{kind: 'oven'}, ...Object.keys(BUILT_IN.events).map(event => ({kind: 'event', event}))].map(door => {
			const view = standing();
			const route = view.run.route.map(leg => ({...leg, doors: [[door, door, door]]}));
			return {...view, run: {...view.run, route, phase: door.kind}};
		});
		const empty = stops.map(
			view => layoutOf(uprisingPresenter, view, size, false).footer - 2 - itemsAt(view, size).length,
		);
		expect(Math.max(...empty)).toBeLessThanOrEqual(3);
	});

	test("a boss's first form tells its move after this one, and from half health how it will rise", () => {
		const warning = 'Form 2 rises with no status, and hits at once';
		const wounded = view => ({...view, fight: {...view.fight, foes: [{...view.fight.foes[0], health: 100}]}});
		const nextOf = ({fight}) => `Then ${BUILT_IN.bosses[fight.foes[0].kind].moves[1].name}:`;
		expect(BOSSES.flatMap(view => [...unread(view, [nextOf(view)]), ...unread(wounded(view), [warning])])).toEqual([]);
	});

	test('the ending tells the biggest turn, the best follower and everyone who was lost', () => {
		const endings = RUNS.map(views => views.at(-1));
		const lostIn = ({run}) => run.story.departed.filter(({why}) => why === 'lost').map(({name}) => name);
		expect(endings.flatMap(lostIn).length).toBeGreaterThan(0);
		expect(endings.flatMap(view => unread(view, ['Biggest turn', 'Best follower', 'Lost', ...lostIn(view)]))).toEqual(
			[],
		);
	});

	test('the ending cuts no name of the build', () => {
		for (const view of RUNS.map(views => views.at(-1))) {
			const panels = read(view, size)
				.split(/The build|Relics|Clan /)
				.slice(1)
				.join()
				.split('Game over')[0];
			const [best] = view.run.clan.toSorted((one, other) => other.rank - one.rank);
			expect(panels).toContain(view.content.trades[best.trade].name);
			expect(panels).not.toContain('…');
		}
	});

	test('the stage holds still throughout each fight', () => {
		const heights = RUNS.flatMap(views => {
			const fights = views.filter(({run}) => run.phase === 'fight' || run.phase === 'aftermath');
			const stops = [...new Set(fights.map(stopOf))];
			return stops.map(stop => new Set(fights.filter(view => stopOf(view) === stop).map(stageOf)).size);
		});
		expect(new Set(heights)).toEqual(new Set([1]));
	});

	test('a fight or an ending has a stage as tall as the knight, and a duel one as tall as a champion', () => {
		const staged = [...during('fight'), ...BOSSES, ...RUNS.map(views => views.at(-1))];
		const duels = during('fight').filter(({fight}) => fight.kind === 'duel');
		expect(Math.min(...staged.map(stageOf))).toBeGreaterThanOrEqual(9);
		expect(Math.min(...duels.map(stageOf))).toBeGreaterThanOrEqual(10);
	});

	test('the stage keeps a third of the rows, less one', () => {
		const stages = [...FIGHTS, ...QUESTIONS].map(view => layoutOf(uprisingPresenter, view, size, false).stage);
		expect(Math.min(...stages)).toBeGreaterThanOrEqual(size.rows / 3 - 1);
	});
});
