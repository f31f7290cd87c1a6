import {setImmediate} from 'node:timers/promises';
import {describe, expect, test} from '@jest/globals';
import {render} from 'ink-testing-library';
import {botFor} from '../../source/analysis/player-bot.js';
import {BAG} from '../../source/domain/arena/bag.js';
import {describeHabit, FOE_IDS} from '../../source/domain/campaign/content/foes.js';
import {preview} from '../../source/domain/campaign/preview.js';
import {GAME_NAMES} from '../../source/domain/catalogue.js';
import {STANDARD_PALETTE} from '../../source/stage/kit/palette.js';
import {widthOf} from '../../source/terminal/glyphs.js';
import {gearRow} from '../../source/ui/games/arena/fighter-rows.js';
import {LESSONS} from '../../source/ui/games/campaign/tips.js';
import {PRESENTERS} from '../../source/ui/games/presenters.js';
import {Menu} from '../../source/ui/parts/menu.js';
import {layoutOf} from '../../source/ui/play/layout.js';
import {begin, screenOf} from './screens.js';

const wordsOf = pieces => pieces.map(piece => piece.text).join('');

function playOn(session, isWanted, bot = 'random') {
	const choose = botFor(session, bot);
	while (!isWanted(session.view())) session.choose(choose(session.prompt()));
	return session;
}

/** Fills the screen, and every frame that opens on a row closes at its right edge. */
function expectComplete(screen) {
	const lines = screen.split('\n');
	expect([lines.length, lines.at(-1)]).toEqual([24, ' esc pause']);
	expect(lines.filter(line => widthOf(line) > 80)).toEqual([]);
	// A cramped log stands beside the menu without a frame.
	const isClosed = (line, place) =>
		(/[╮│╯]$/.test(line) && widthOf(line) === 80) ||
		(place >= lines.length - 7 && /^.[^╭│╰]+[╮│╯]( [^│]*)?$/.test(line));
	expect(lines.filter((line, place) => /^[╭│╰]/.test(line) && !isClosed(line, place))).toEqual([]);
	expect(screen.split('╭').length).toBe(screen.split('╯').length);
}

describe('the knight', () => {
	test('sees his health and gold, the minion, and the odds of both choices', () => {
		const session = begin('knight');
		const {minion, knight} = session.view();
		const screen = screenOf(session);
		expect(screen).toMatch(/█+ 20\/20/);
		expect(screen).toContain('● 0 gold');
		expect(screen).toContain(`Damage ${knight.damage} · 80% to hit`);
		expect(screen).toContain(`Level ${minion.level} minion`);
		expect(screen).toMatch(/❯ y Attack +win >?\d+%[^]*n Flee +works 75%/);
	});

	test('is told the stake and the risk before he rides on, and no odds if he has turned them off', () => {
		const session = begin('knight');
		while (session.prompt().id === 'attack') session.choose('y');
		expect(screenOf(session)).toMatch(/Ride on +<?\d+% to fall[^]*no hall[^]*of fame if you fall/);
		expect(screenOf(session, {odds: false})).not.toContain('% to fall');
	});

	test('reads the three sentences of line mode, word for word', () => {
		const session = begin('knight');
		expect(screenOf(session)).toContain('Welcome to the Cupcake Singularity Sir Duncan Frostingcrusher');
		while (session.prompt().id === 'attack') session.choose('y');
		expect(screenOf(session)).toContain('Do you want to continue the adventure? (y/n)');
		session.choose('n');
		expect(screenOf(session)).toContain('You earned 90 gold for the Kingdoms treasury.');
	});
});

describe('the clans', () => {
	const named = (count, citizens, name = 'Clan') =>
		Array.from({length: count}, (_, place) => ({name: `${place}${name}`, citizens}));

	test('three clans of seven fighters show every fighter at 80 by 24', () => {
		const screen = screenOf(begin('clans', {clans: named(3, 'BBBAAAACC')}));
		expect(screen.match(/B ━+ 200 atk 20/g)).toHaveLength(9);
		expect(screen.match(/A ━+ 100 atk 15/g)).toHaveLength(12);
		expect(screen.match(/Power 120 ·? ?2 civilians/g)).toHaveLength(3);
		expectComplete(screen);
	});

	test('the odds on screen add up, with the chance that nobody survives', () => {
		const chances = [...screenOf(begin('clans')).matchAll(/(?:wins|nobody survives) (\d+)%/g)].map(([, n]) => +n);
		expect(chances).toHaveLength(4);
		expect(Math.abs(chances.reduce((sum, chance) => sum + chance) - 100)).toBeLessThanOrEqual(2);
	});

	test('a rise in power is put down to the survivors', () => {
		const session = begin('clans', {clans: named(3, 'AB')});
		session.choose('1-3');
		expect(screenOf(session)).toMatch(/survivors \+25 power.*A archer B barbarian.*survivors \+25 power/);
	});

	test('a clan that is wiped out says so, and the other clans keep their places', () => {
		const session = begin('clans', {clans: [...named(2, 'BBBBBBB'), {name: 'Lone', citizens: 'A'}]});
		while (!session.view().clans[2].wipedOut) session.choose('1-3');
		expect(screenOf(session)).toMatch(/0Clan .* 1Clan .* Lone ─+ wiped out/);
	});

	test('ten clans of a thousand with the longest names get a bar each, and a roster of everyone', () => {
		const session = begin('clans', {clans: named(10, 'B'.repeat(1000), '騎'.repeat(39))});
		const screen = screenOf(session, {odds: false});
		expect(screen.match(/━+ +1,000 fighters +0 civilians +power 20,000/g)).toHaveLength(10);
		expectComplete(screen);
		const roster = PRESENTERS.clans.details.layOut(session.view(), 76, STANDARD_PALETTE).map(wordsOf);
		expect(roster.join('').match(/200 atk 20/g)).toHaveLength(10_000);
	});
});

describe('the arena', () => {
	test('shows the bare players, then all their gear on one page', () => {
		const session = begin('arena');
		expect(screenOf(session)).toMatch(new RegExp(`Strength +━+─* +${session.view().bout.players[0].basic.strength}`));
		session.choose('next');
		const {bout, unworn} = session.view();
		const potions = bout.players[0].gear.filter(({kind}) => kind === 'potion');
		expect(screenOf(session)).toMatch(new RegExp(`${potions.length} potions +Str[^]*${unworn[0].length} did not fit`));
		const large = screenOf(session, {size: {columns: 160, rows: 45}});
		expect(bout.players.flatMap(({gear}) => gear).filter(({name}) => !large.includes(name))).toEqual([]);
	});

	test.each([
		['two pages at 80 by 24', 76, 2 * 20],
		['one page at 160 by 45', 116, 41],
	])('lists every item of both players on %s', (_, width, most) => {
		const session = begin('arena');
		session.choose('next');
		const {bout, unworn} = session.view();
		const sheet = PRESENTERS.arena.details.layOut(session.view(), width, STANDARD_PALETTE).map(wordsOf);
		const items = [...bout.players.flatMap(({gear}) => gear), ...unworn.flat()];
		expect(items.filter(({name}) => !sheet.join('\n').includes(name))).toEqual([]);
		expect(sheet.length).toBeLessThanOrEqual(most);
	});

	test("shows each swing's rolls, both health bars and the potions", () => {
		const session = playOn(begin('arena'), view => view.bout.round === 2);
		const {health, maxHealth} = session.view().bout;
		const {strikingPower, avoidance} = session.beats.findLast(({event}) => event.type === 'swing').event;
		const screen = screenOf(session);
		for (const side of [0, 1]) expect(screen).toContain(`${health[side]}/${maxHealth[side]}`);
		expect(screen).toContain(`(dodge ${avoidance} stops aim ${strikingPower})`);
		expect(screen.match(/\d potions; \d ends? after round \d/g)).toHaveLength(2);
	});

	test('every piece of gear fits half of the smallest screen', () => {
		expect(BAG.map(item => wordsOf(gearRow(item, 36))).filter(text => text.includes('…'))).toEqual([]);
	});

	test('the longest names leave the screen whole from the entrance to the rematch question', () => {
		const session = begin('arena', {players: ['W'.repeat(40), '🧁'.repeat(40)]});
		for (const phase of ['bare', 'equipped', 'fighting', 'decided']) {
			expectComplete(screenOf(playOn(session, view => view.phase === phase)));
		}
		expect(screenOf(session)).toMatch(/Do you want a rematch\?[^]*❯ e Even rematch/);
	});
});

describe('the campaign', () => {
	test('says what each verb would do', () => {
		const session = playOn(begin('campaign'), view => view.fight?.intent.move === 'hit', 'habit');
		const [strike, guard] = ['strike', 'guard'].map(verb => preview(session.view(), verb));
		const screen = screenOf(session, {odds: false});
		expect(screen).toContain(`Hits for ${session.view().fight.intent.amount}`);
		expect(screen).toMatch(new RegExp(`Strike +deal ${strike.dealt} · take ${strike.taken}`));
		expect(screen).toMatch(new RegExp(`Guard +take ${guard.taken}`));
	});

	test('puts the odds beside the offers at camp', () => {
		const screen = screenOf(playOn(begin('campaign'), view => view.phase === 'camp', 'habit'));
		expect(screen).toMatch(/Archer .* war \d+% → \d+%/);
		expect(screen).toMatch(/duel \d+% → \d+%/);
		expect(screen).toContain('Leave for the duel');
		expect(screen).toMatch(/\d unscouted foes who could make it <?\d+% to >?\d+%/);
	});

	test('every habit fits beside the number of its door', () => {
		expect(FOE_IDS.map(describeHabit).filter(habit => habit.length > 42)).toEqual([]);
	});

	test('every tip fits one row', () => {
		expect(LESSONS.filter(({text}) => `Tip: ${text}`.length > 78)).toEqual([]);
	});
});

describe.each(GAME_NAMES)('every kind of screen of %s', game => {
	const session = begin(game);
	const choose = botFor(session, game === 'campaign' ? 'habit' : 'random');

	test('is whole at 80 by 24, and shares out the rows of any larger window', () => {
		const kinds = new Set();
		for (;;) {
			const view = session.view();
			const kind = `${session.prompt()?.id} ${view.phase} ${view.step}`;
			if (!kinds.has(kind)) {
				kinds.add(kind);
				expectComplete(screenOf(session, {odds: false}));
				for (const [columns, rows] of [
					[80, 80],
					[120, 40],
					[200, 60],
					[300, 24],
					[300, 80],
				]) {
					const {stage, panels, footer} = layoutOf(PRESENTERS[game], view, {columns, rows}, !session.prompt());
					expect([stage + panels + footer, stage >= rows * 0.29, footer >= 3]).toEqual([rows - 2, true, true]);
				}
			}
			if (!session.prompt()) break;
			session.choose(choose(session.prompt()));
		}
		expect(kinds.size).toBeGreaterThan(1);
	});
});

describe('a menu', () => {
	const picked = [];
	const items = Array.from('abcdef', id => ({id, label: `Item ${id}`, pick: () => picked.push(id)}));

	test('that is longer than its frame scrolls and says so, and Enter picks the highlighted item', async () => {
		const {stdin, lastFrame} = render(<Menu title="Long" items={items} width={30} height={5} />);
		for (const key of ['j', 'j', 'j', 'j', '\r']) {
			for (let turn = 0; turn < 5; turn++) await setImmediate();
			stdin.write(key);
		}
		expect(lastFrame()).toContain('5 of 6');
		expect(lastFrame()).not.toContain('Item a');
		expect(picked).toEqual(['e']);
	});
});
