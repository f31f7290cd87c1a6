import {describe, expect, jest, test} from '@jest/globals';
import {botFor} from '../../source/analysis/player-bot.js';
import {questionOf} from '../../source/domain/uprising/choices.js';
import {MOST_FOLLOWERS} from '../../source/domain/uprising/entries.js';
import {doorFight} from '../../source/domain/uprising/fight/line-up.js';
import {STANDARD_PALETTE} from '../../source/stage/kit/palette.js';
import {DEFAULT_SETTINGS} from '../../source/storage/settings.js';
import {uprisingPresenter} from '../../source/ui/games/uprising/presenter.js';
import {LESSONS} from '../../source/ui/games/uprising/tips.js';
import {typeAhead} from '../../source/ui/play/type-ahead.js';
import {endingOf} from '../../source/ui/screens/ending.js';
import {wrap} from '../../source/ui/text/wrap.js';
import {PLAIN, playing, scene, standing} from '../support/uprising.js';
import {begin, screenOf} from './screens.js';

const wordsOf = part =>
	[part]
		.flat()
		.map(piece => piece?.text ?? (piece || ''))
		.join('');

function menuAt(view, columns = 80) {
	const controls = {choose: jest.fn(), ask: jest.fn(), showDetails: jest.fn()};
	const asking = {view, prompt: questionOf(view), controls, keys: DEFAULT_SETTINGS.keys, palette: STANDARD_PALETTE};
	const menu = uprisingPresenter.offer({...asking, columns});
	return {...menu, ...controls, item: id => menu.items.find(item => item.id === id)};
}

/** Every question of a run with each knight. */
const VIEWS = ['duncan', 'brioche', 'ginger'].flatMap(knight => {
	const session = begin('uprising', {knight});
	const views = [];
	for (const choose = botFor(session, 'greedy'); session.prompt(); session.choose(choose(session.prompt()))) {
		views.push(session.view());
	}
	return views;
});
const CAMP = VIEWS.find(({run}) => run.phase === 'camp');

/** A turn with one follower, who deals 5, for a knight who strikes for 5 and guards for 6, against a foe that hits for 7. */
function turnWith({health = 30, foeHealth = 20}) {
	const {content, run} = VIEWS[0];
	const strike = (amount: number) => [{name: 'Bite', do: [{verb: 'deal', amount}]}];
	const view = {
		content: {
			...content,
			trades: {cook: {name: 'Cook', family: 'civilian', rules: [{on: 'call', do: [{verb: 'deal', amount: 5}]}]}},
			minions: {bun: {name: 'Bun', health: foeHealth, moves: strike(7)}},
			knights: {
				duncan: {name: 'Duncan', strike: 5, guard: [{verb: 'give', status: 'shield', amount: 6}], rules: [], clan: []},
			},
		},
		run: {
			...run,
			phase: 'fight',
			health,
			relics: [],
			clan: [{id: 1, name: 'Ada', trade: 'cook', rank: 0, eager: 0, growth: 0}],
		},
	};
	const fight = doorFight(view, {kind: 'minions', foes: ['bun'], power: 100, gold: 0});
	return {...view, fight: {...fight, turn: 1, hand: [1], pile: [], callsLeft: 1}};
}

describe('a turn', () => {
	const outcomes = (view, id) => wordsOf(menuAt(view).item(id).aside).trim().split(/ {2,}/);

	test('shows what a call comes to if Strike or Guard follows', () => {
		expect(outcomes(turnWith({}), 'ada')).toEqual(['deal 10 take 7', 'deal 5 take 1']);
		expect(wordsOf(menuAt(turnWith({})).item('ada').note)).toBe('Ada, civilian: Bun 20→15');
	});

	test('marks the acts that would rally, which a win and a call both rule out', () => {
		const texts = view => ['strike', 'guard'].map(id => wordsOf(menuAt(view).item(id).detail).trim());
		expect(texts(turnWith({foeHealth: 5}))).toEqual(['Attack for 5', 'Shield 6, rally']);
		expect(texts(scene().play(1).game.view())).toEqual(['Attack for 5', 'Shield 4']);
	});

	test("the latest call's row undoes the calls, and the cursor does not start on it", () => {
		const {items, initial, choose} = menuAt(
			scene({clan: ['juggler', 'pikeman']})
				.play(1, 2)
				.game.view(),
		);
		expect([items[1].hotkey, wordsOf(items[1].detail).trim(), initial]).toEqual([
			'u',
			'Called. Undo 2 calls',
			'strike',
		]);
		items[1].pick();
		expect(choose).toHaveBeenCalledWith('undo');
	});

	test('counts what a turn stores, and what a limit wastes', () => {
		const view = scene({knight: 'brioche'}).game.view();
		expect(outcomes(view, 'ada')).toEqual(['deal 4 take 10', 'deal 0 take 5 +4']);
		expect(wordsOf(menuAt(view).item('ada').note)).toContain('+4 stored for your next attack, after fading');
		const laden = scene({knight: 'brioche', clan: ['berserker'], us: {stored: 10}}).game.view();
		const {fight} = playing(laden).play(1, 'guard').game.view();
		expect(wordsOf(menuAt(laden).item('ada').note)).toContain(`+${fight.us.statuses.stored - 10} stored`);
		expect(wordsOf(menuAt(scene({foes: ['core'], us: {fury: 125}}).game.view()).item('strike').note)).toMatch(
			/^20 more resisted/,
		);
	});

	test('nets the health that a win brings against what the turn takes', () => {
		const view = scene({relics: ['stockpot'], foeHealth: 1}).game.view();
		expect(outcomes(view, 'strike')).toEqual(['kills heal 3']);
	});

	test('says when it kills, and when you fall', () => {
		const close = turnWith({health: 7, foeHealth: 10});
		expect(outcomes(close, 'ada')).toEqual(['kills ★', 'deal 5 take 1']);
		expect(wordsOf(menuAt(close).item('ada').note)).toContain('★ The win promotes Ada');
		expect(outcomes(turnWith({foeHealth: 5}), 'strike')).toEqual(['kills']);
		expect(outcomes(close, 'strike')).toEqual(['you fall']);
	});

	test('leaves the last word to a call that can follow, and does not name the combination', () => {
		const view = scene({clan: ['juggler', 'pikeman'], foeHealth: 14, run: {health: 1}}).game.view();
		const {items, item, ask} = menuAt(view);
		expect(outcomes(view, items[0].id)).toEqual(['deal 9, fatal alone', 'deal 4, fatal alone']);
		expect(wordsOf(items[0].note)).toMatch(/^The columns count this call alone: a further call may save you/);
		expect(wordsOf(item('strike').note)).not.toContain('alone');
		expect(wordsOf(items[0].detail).trim()).toMatch(/^Quick\. /);
		expect(outcomes(view, 'strike')).toEqual(['you fall']);
		item('strike').pick();
		expect(ask.mock.calls[0][0].text).toEqual(['If you do, you fall. Some combination lives through this turn.']);
	});

	test("claims no kill for a boss's first form", () => {
		expect(outcomes(scene({foes: ['core'], foeHealth: 1}).game.view(), 'strike')).toEqual(['fells it take 10']);
	});

	test('does not say that a flight kills', () => {
		expect(outcomes(scene({foeHealth: 2, foe: {burn: 3}}).game.view(), 'flee')).toEqual(['it dies first']);
	});

	test.each([
		['It leaves with 9 gold', {verb: 'spend', amount: 9}],
		['It leaves after its move', {verb: 'attack', amount: 3}],
	])('says of a flight from a foe that is about to leave: %s', (words, effect) => {
		const runaway = {name: 'Runaway', health: 50, moves: [{name: 'Bolt', do: [effect, {verb: 'leave'}]}]};
		const view = scene({foes: ['runaway'], content: {minions: {...PLAIN.minions, runaway}}}).game.view();
		expect(wordsOf(menuAt(view).item('flee').detail)).toBe(words);
	});

	test('with two calls left, says that the columns count one', () => {
		expect(menuAt(scene().play('guard').game.view()).title).toBe('2 calls left: the columns count one');
	});

	const calling = (effect, more = {}) => ({
		name: 'X',
		family: 'civilian',
		rules: [{on: 'call', do: [effect]}],
		...more,
	});
	const content = {
		trades: {
			...PLAIN.trades,
			runner: calling({verb: 'deal', amount: 1}, {quick: true}),
			herald: calling({verb: 'callAgain', amount: 2}),
			caller: calling({verb: 'draw', amount: 2}, {quick: true}),
			shouter: calling({verb: 'draw', amount: 1}, {quick: true}),
		},
	};

	test('counts in its title and marks only the calls that there is room for', () => {
		const played = scene({content, clan: ['herald', 'runner', 'idler']});
		const {title, items} = menuAt(played.game.view());
		const marks = items.slice(0, 3).map(({aside}) => /\d calls? left/.exec(wordsOf(aside))?.[0]);
		expect([title, ...marks]).toEqual(['Call one, plus a quick one', '1 call left', '1 call left', undefined]);
		expect(items.slice(0, 3).map(({note}) => wordsOf(note).includes('room for only 2 calls'))).toEqual([
			true,
			false,
			false,
		]);
		const last = menuAt(played.play(1).game.view());
		expect(last.title).toBe('1 call left, and a quick one counts');
		expect(wordsOf(last.items[1].aside)).not.toContain('left');
		const spent = menuAt(played.play(2).game.view());
		expect(spent.title).toBe('Your move (2 calls at most)');
		expect(wordsOf(spent.items[2].detail)).toBe('Only 2 of 3 can be called in a turn');
	});

	test('marks the call that Ginger Snap gains even if every row gains it, and one has no room to say so', () => {
		const {items} = menuAt(scene({knight: 'ginger', clan: ['poacher', 'poacher', 'lookout++']}).game.view());
		expect(items.slice(0, 2).map(({aside}) => /\d left/.exec(wordsOf(aside))?.[0])).toEqual(['1 left', '1 left']);
		expect(wordsOf(items[2].note)).toContain('1 call left after it');
	});

	test('holds out no hope from a draw that a full hand has no room for', () => {
		const played = scene({content, clan: ['caller', 'idler', 'caller'], run: {health: 1}});
		const lastOutcome = () => {
			const view = played.game.view();
			return outcomes(view, menuAt(view).items[2].id).at(-1);
		};
		expect(lastOutcome()).toBe('0, fatal alone');
		played.play(1);
		expect(lastOutcome()).toBe('you fall');
	});

	test.each([
		[['caller', 'idler', 'caller'], [], undefined],
		[['shouter', 'idler', 'caller'], [1], 'Only 1 more can step forward'],
		[['caller', 'idler', 'caller'], [1], 'No more can step forward'],
	])('with %j after %j, its note says whether a draw would be wasted', (clan, calls, warning) => {
		const {items} = menuAt(
			scene({content, clan})
				.play(...calls)
				.game.view(),
		);
		const last = items.findLast(({label, hotkey}) => label.includes('X') && hotkey === '3');
		expect(wordsOf(last.detail)).toMatch(/^Quick\. (2 more step|\+2) forward$/);
		expect(/^.* can step forward/.exec(wordsOf(last.note))?.[0]).toBe(warning);
	});

	test.each([
		[11, 'deal 5 heal 4'],
		[3, 'deal 5 take 4'],
	])('sets a healing of %i against what is taken', (amount, outcome) => {
		const view = turnWith({health: 10});
		const trades = {cook: calling({verb: 'heal', amount})};
		expect(outcomes({...view, content: {...view.content, trades}}, 'ada')[0]).toBe(outcome);
	});

	describe('in a war', () => {
		const rival = {name: 'Rival', do: [{verb: 'deal', amount: 20, pierce: true}]};
		const [id, clan] = Object.entries(VIEWS[0].content.clans)[0];
		const view = scene({
			foes: [id],
			clan: ['giant', 'giant', 'giant', 'giant'],
			content: {
				trades: {...PLAIN.trades, giant: calling({verb: 'deal', amount: 300}, {family: 'archer'})},
				clans: {[id]: {...clan, rules: [], moves: [rival]}},
			},
		}).game.view();
		const {name} = view.run.clan.find(follower => follower.id === view.fight.hand[0]);
		const [first] = menuAt(view).items;

		test('says on the row and in its note who would be lost for good', () => {
			expect(wordsOf(first.aside)).toContain(`${name} lost`);
			expect(wordsOf(first.note)).toMatch(new RegExp(`^${name} is lost for good, even if you win`));
			expect(wordsOf(menuAt(view).item('strike').note)).not.toContain('for good');
		});

		describe('with a leader whom a shield would save', () => {
			const leading = (pierce: boolean) => {
				const moves = [{name: 'Rival', do: [{verb: 'deal', amount: 20, pierce}]}];
				const trades = {...PLAIN.trades, bowman: calling({verb: 'deal', amount: 0}, {family: 'archer'})};
				const setting = {trades, clans: {[id]: {...clan, rules: [], moves}}};
				const called = scene({foes: [id], clan: Array(6).fill('bowman'), content: setting})
					.play(1)
					.game.view();
				const {fight, run} = called;
				const leader = run.clan.find(follower => follower.id === fight.called[0]);
				// The clan's attack makes the shield, so this one is sure to be enough.
				const army = fight.armies[0].map(troop => ({...troop, attack: 100}));
				return {...menuAt({...called, fight: {...fight, armies: [army, fight.armies[1]]}}), leader: leader.name};
			};

			test('asks before the charge, by name, and not before the Guard', () => {
				const {item, ask, choose, leader} = leading(false);
				item('strike').pick();
				const [[{text, items}]] = ask.mock.calls;
				expect(text).toEqual([`If you do, and win, ${leader} is lost for good. Guard loses nobody for good.`]);
				expect(choose).not.toHaveBeenCalled();
				items[1].pick();
				item('guard').pick();
				expect(choose.mock.calls).toEqual([['strike'], ['guard']]);
			});

			test('does not ask if the blow would pierce it', () => {
				const {item, choose, leader} = leading(true);
				expect(wordsOf(item('strike').aside)).toContain(`, ${leader} lost`);
				item('strike').pick();
				expect(choose.mock.calls).toEqual([['strike']]);
			});
		});

		test('counts those who would be down where it has room, and names them in the note', () => {
			const {fight} = view;
			const moves = [{name: 'Rival', do: [{verb: 'deal', amount: 20, to: 'back', pierce: true}]}];
			const content = {...view.content, clans: {[id]: {...clan, rules: [], moves}}};
			const last = view.run.clan.find(follower => follower.id === fight.armies[0].at(-1).follower);
			const strikeAt = columns => menuAt({...view, content}, columns).item('strike');
			expect([80, 140].map(columns => wordsOf(strikeAt(columns).aside).trim())).toEqual([
				'0 / 100',
				'deal 0 take 100 (1 down)',
			]);
			expect(wordsOf(strikeAt(80).note)).toContain(`${last.name} is down for this war`);
		});

		test('says how much of a call is wasted', () => {
			const wasted = 3000 - view.fight.armies[1][0].health;
			expect(wordsOf(first.note)).toContain(`Fells one; ${wasted.toLocaleString('en')} more wasted`);
		});
	});

	test('obeys a key that is typed ahead only if its row is still there in the same turn', () => {
		const played = scene({content, clan: ['runner', 'idler', 'idler']});
		const first = menuAt(played.game.view());
		const second = menuAt(played.play(1).game.view());
		const typed = (name, next, repeated = false) => typeAhead({name, repeated}, first, () => next);
		expect([typed('1', second), typed('2', second, true), typed('space', second)]).toEqual([
			'lost',
			undefined,
			undefined,
		]);
		expect(typed('s', {...second, series: 'turn 2'})).toBe('lost');
		expect(second.choose).not.toHaveBeenCalled();
		expect(typed('2', second)).toBe('answer');
		expect(second.choose.mock.calls).toEqual([[first.items[1].id]]);
	});

	test('tells the damage of a turn that kills one foe of two', () => {
		const view = scene({foes: ['dummy', 'dummy'], foeHealth: 5}).game.view();
		expect(wordsOf(menuAt(view, 120).item('strike').aside).trim()).toBe('deal 5 take 10 (1 kill)');
	});

	test('names what changes the damage', () => {
		const view = scene({us: {fury: 2}, foe: {burn: 3}}).game.view();
		expect(wordsOf(menuAt(view).item('strike').note)).toContain('With Fury and Burn');
	});

	test('warns that a flight would be fatal', () => {
		const {item, ask} = menuAt(turnWith({health: 7}));
		item('flee').pick();
		expect(ask.mock.calls[0][0].text).toEqual(['The foe moves once more, and you would not survive it.']);
	});

	test('asks before a play that falls, and names a way that does not', () => {
		const {item, ask, choose} = menuAt(turnWith({health: 7}));
		item('strike').pick();
		expect(choose.mock.calls).toEqual([]);
		expect(ask.mock.calls[0][0]).toMatchObject({
			keyed: true,
			text: ['If you do, you fall. This way you do not: Guard.'],
		});
	});

	test('finds a way that takes a call and an act', () => {
		const {item, ask} = menuAt(turnWith({health: 1, foeHealth: 10}));
		item('guard').pick();
		expect(ask.mock.calls[0][0].text).toEqual(['If you do, you fall. This way you do not: Ada the Cook, then Strike.']);
	});

	test.each([
		['a call that a Guard can follow', 'ada', {health: 7}],
		['a fall that nothing prevents', 'strike', {health: 1}],
	])('does not ask before %s', (_, id, turn) => {
		const {item, choose} = menuAt(turnWith(turn));
		item(id).pick();
		expect(choose.mock.calls).toEqual([[id]]);
	});

	test('in a war, Guard shows the shield that it raises', () => {
		const war = VIEWS.find(({fight}) => fight?.kind === 'war');
		const attack = war.fight.armies[0].reduce((sum, troop) => sum + troop.attack, 0);
		const {item} = menuAt({...war, run: {...war.run, relics: []}});
		expect(wordsOf(item('guard').detail).trim()).toBe(`Shield ${Math.floor(attack / 2)}, rally`);
	});

	test('keys a follower by its place in the hand, whoever else has been called', () => {
		for (const view of VIEWS.filter(({run}) => run.phase === 'fight')) {
			const {item} = menuAt(view);
			for (const {id, means} of questionOf(view).choices.filter(({means}) => means.play?.kind === 'call')) {
				expect(item(id).hotkey).toBe(String(view.fight.hand.indexOf(means.play.follower) + 1));
			}
		}
	});
});

describe('every menu', () => {
	test('has each choice, and no key twice', () => {
		for (const view of VIEWS) {
			const {items} = menuAt(view);
			expect(items.map(({id}) => id)).toEqual(expect.arrayContaining(questionOf(view).choices.map(({id}) => id)));
			const keys = items.flatMap(({hotkey}) => hotkey?.trim() || []);
			expect(keys).toEqual([...new Set(keys)]);
		}
	});

	test('starts on something that neither spends nor gives up', () => {
		const chosen = VIEWS.flatMap(view => {
			const {items, initial, item, choose} = menuAt(view);
			(item(initial) ?? items[0]).pick();
			const meaning = questionOf(view).choices.find(({id}) => id === choose.mock.calls[0]?.[0])?.means;
			return meaning ? (meaning.play?.kind ?? (meaning.offer?.price > 0 ? 'buy' : meaning.kind)) : [];
		});
		expect(['call', 'strike', 'door', 'take', 'onward']).toEqual(expect.arrayContaining([...new Set(chosen)]));
	});

	test.each([
		['flee', turnWith({})],
		['home', VIEWS.find(({run}) => run.phase === 'doors' && run.path.length > 0)],
		[
			CAMP.run.clan[0].name.toLowerCase(),
			{...CAMP, run: {...CAMP.run, phase: 'pick', picks: [{kind: 'dismiss', price: 0}]}},
		],
	])('asks before %s, and Enter declines', (id, view) => {
		const {item, ask, choose} = menuAt(view);
		item(id).pick();
		const [decline, accept] = ask.mock.calls[0][0].items;
		decline.pick();
		expect(choose.mock.calls).toEqual([]);
		accept.pick();
		expect(choose.mock.calls).toEqual([[id]]);
	});
});

test('a weapon that needs an ability is offered with what the champion has of it', () => {
	const {item} = menuAt(
		scene({foes: ['brute'], foeHealth: 1})
			.play('strike', 'pass')
			.game.view(),
	);
	expect(wordsOf(item('weapon').note)).toMatch(/^Your champion's Strength is 29 · In place of the axe/);
});

test('what cannot be afforded stays on the stall, and does nothing', () => {
	const {items, choose} = menuAt({...CAMP, run: {...CAMP.run, gold: 0}});
	const stall = items.slice(0, CAMP.run.stall.length);
	expect(stall.map(({aside}) => wordsOf(aside).split(' ').at(-1))).toEqual(
		CAMP.run.stall.map(({price}) => `${price}g`),
	);
	for (const {pick} of stall) pick();
	expect(choose.mock.calls).toEqual([]);
});

test("a camp's keys stay as they were, whatever is sold", () => {
	const keysAt = stall =>
		menuAt({...CAMP, run: {...CAMP.run, stall}}).items.map(({hotkey, label}) => `${hotkey} ${label.trim()}`);
	const {stall} = CAMP.run;
	for (const place of stall.keys()) {
		expect(keysAt(stall.toSpliced(place, 1))).toEqual(keysAt(stall).with(place, `${place + 1} Sold`));
	}
	expect(keysAt([]).slice(0, 2)).toEqual(['8 Promote a follower', '9 Dismiss a follower']);
});

test('the list for a dismissal tells each call without its eagerness, which passes', () => {
	const {content, run} = standing({clan: ['pikeman', 'pikeman']});
	const clan = run.clan.with(1, {...run.clan[1], eager: 3});
	const picking = {...run, clan, phase: 'pick', picks: [{kind: 'dismiss', price: 0}]};
	const {items} = menuAt({content, run: picking, fight: null});
	const pikemen = items.filter(({label}) => label.includes('Pikeman'));
	expect(pikemen.map(({detail}) => wordsOf(detail).trim())).toEqual(['Deal 5', 'Deal 5']);
});

test('every follower of the largest clan has a key that does nothing else', () => {
	const {content, run} = standing({clan: Array(MOST_FOLLOWERS).fill('idler')});
	const {items} = menuAt({content, run: {...run, phase: 'pick', picks: [{kind: 'dismiss', price: 0}]}, fight: null});
	const keys = items.filter(({id}) => id !== 'look' && id !== 'pass').map(({hotkey}) => hotkey);
	expect(keys.join('')).toBe('123456789abdefghostuvwxz');
});

test("in a fight, reading starts with the knight's rule and the difficulty's that act in it", () => {
	const session = begin('uprising', {knight: 'ginger', difficulty: 2});
	session.choose('upper');
	const rows = uprisingPresenter.details.layOut(session.view(), 200, STANDARD_PALETTE).slice(0, 4);
	expect(rows.map(line => wordsOf(line).split(':')[0].trim())).toEqual([
		'Rules in force',
		'Ginger Snap',
		'Soft Centre',
		'Calls',
	]);
});

test('the smallest screen shows the whole of a first turn', () => {
	const session = begin('uprising');
	session.choose('upper');
	const screen = screenOf(session);
	const {us, foes} = session.view().fight;
	const healths = [us, ...foes].map(({health}) => `${health}/${health}`);
	for (const words of [...healths, '▸ ', '3 candles', '20 gold', '❯ 1 ', ' 3 ', 's Strike', 'g Guard', 'f Flee']) {
		expect(screen).toContain(words);
	}
});

test('reading starts with what is highlighted', () => {
	const [firstRow] = uprisingPresenter.details.layOut(turnWith({}), 76, STANDARD_PALETTE, 'ada');
	expect(wordsOf(firstRow)).toBe('Ada the Cook');
});

test('the ending answers to no digit, and its line to share names no path', () => {
	const session = begin('uprising');
	for (const choose = botFor(session, 'random'); session.prompt();) session.choose(choose(session.prompt()));
	const {menu, remarks} = endingOf({session, origin: 'fresh'}, {command: 'node bin/x.js'}, DEFAULT_SETTINGS.keys);
	expect(menu).toMatchObject({keyed: true});
	expect(menu.items.flatMap(({hotkey}) => hotkey ?? [])).toEqual(['r', 'q']);
	expect(wordsOf(remarks.at(-1))).toContain('Beat it: crumbfall uprising --seed crumb');
	expect(wrap(remarks.at(-1), 16).map(wordsOf).at(-1)).toBe('--seed crumb');
});

test('every tip fits the smallest screen', () => {
	expect(LESSONS.filter(({text}) => `Tip: ${text}`.length > 78)).toEqual([]);
});
