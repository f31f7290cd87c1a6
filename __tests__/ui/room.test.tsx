import {describe, expect, test} from '@jest/globals';
import {botFor} from '../../source/analysis/player-bot.js';
import {FOE_IDS} from '../../source/domain/campaign/content/foes.js';
import {GAME_NAMES, MAIN_GAMES} from '../../source/domain/catalogue.js';
import {textOf as spoken} from '../../source/narration/line.js';
import {NARRATORS} from '../../source/narration/narrators.js';
import {Store} from '../../source/storage/store.js';
import {PRESENTERS} from '../../source/ui/games/presenters.js';
import {chartRows} from '../../source/ui/play/chart.js';
import {FOOTER_ROWS, layoutOf} from '../../source/ui/play/layout.js';
import {Log} from '../../source/ui/play/log.js';
import {RecordsScreen} from '../../source/ui/screens/records/records.js';
import {SetUpScreen} from '../../source/ui/screens/set-up.js';
import {SizeContext} from '../../source/ui/shell/contexts.js';
import {NavigationContext} from '../../source/ui/shell/navigation.js';
import {temporaryFolder} from '../support/terminal.js';
import {begin, screenOf, textOf} from './screens.js';

const SIZES = [
	[80, 24],
	[100, 30],
	[120, 36],
	[160, 45],
	[240, 65],
].map(([columns, rows]) => ({columns, rows}));

describe('a large window', () => {
	test.each(GAME_NAMES)('gives %s no more rows of menu and log than they can fill', game => {
		const view = begin(game).view();
		for (const screen of [
			{columns: 120, rows: 40},
			{columns: 200, rows: 60},
			{columns: 300, rows: 80},
		]) {
			expect(layoutOf(PRESENTERS[game], view, screen, false).footer).toBeLessThanOrEqual(FOOTER_ROWS);
		}
	});

	test('puts a tip beside the key hints', () => {
		const screen = screenOf(begin('knight'), {size: {columns: 200, rows: 60}, tip: 'Mind the icing.'});
		expect(screen.split('\n').at(-1)).toMatch(/^ Tip: Mind the icing\. +esc pause/);
	});

	test('explains every choice, opens the log with the story, and shows the rules', () => {
		const screen = screenOf(begin('knight'), {size: {columns: 200, rows: 60}});
		for (const words of ['fight to the end', 'No gold, no rest', 'Cupcakes have become sentient', 'The rules']) {
			expect(screen).toContain(words);
		}
	});
});

test('a large window shows the rules of the step that a campaign is at', () => {
	const session = begin('campaign');
	const bot = botFor(session, 'habit');
	const screen = () => screenOf(session, {size: {columns: 200, rows: 60}});
	expect(screen()).toContain('· A run has 3 acts');
	while (session.view().step !== 'duel') session.choose(bot(session.prompt()));
	expect(screen()).toContain('· Duel: a swing hits');
	expect(screen()).not.toContain('· Raid:');
});

test("a replay's menu keeps to its own size at a camp, beside the log", () => {
	const session = begin('uprising');
	const bot = botFor(session, 'greedy');
	while (session.view().run.phase !== 'camp') session.choose(bot(session.prompt()));
	const menu = {title: 'Replay', aside: undefined, items: [{id: 'back', label: 'Back'}]};
	const lines = screenOf(session, {size: SIZES[2], menu, meanwhile: undefined}).split('\n');
	expect(lines.at(-1 - FOOTER_ROWS)).toMatch(/^╭─ Replay ─+╮╭─+╮$/);
});

describe('a small window', () => {
	test('gives a tip the row of the heading, and keeps the key hints', () => {
		const tip = `${'Mind the icing. '.repeat(4)}Truly.`;
		const [plain, tipped] = [{}, {tip}].map(options => screenOf(begin('knight'), options).split('\n'));
		expect(tipped.shift().trim()).toBe(`Tip: ${tip}`);
		expect(tipped).toEqual(plain.slice(1));
	});

	test('gives a narrow and low log the rows of its frame', () => {
		const session = begin('seatedarena');
		const bot = botFor(session, 'random');
		while (session.view().bout.round < 3) session.choose(bot(session.prompt()));
		const footer = screenOf(session, {odds: false}).split('\n').slice(-7, -1);
		const log = footer.map(line => line.replace(/^.[^│╮╯]*./, '').trim());
		expect(log.join('')).not.toMatch(/[│╮╯]/);
		expect(log.filter(Boolean).length).toBeGreaterThan(4);
	});

	test('never opens the log in the middle of a sentence', () => {
		const session = begin('clans', {clans: ['A', 'B'].map(name => ({name: name.repeat(16), citizens: 'BBB'}))});
		for (const id of ['1-2', '1-2']) session.choose(id);
		const starts = session.beats.flatMap(beat => NARRATORS.clans.log(beat)).map(line => spoken(line).trim());
		for (let height = 6; height <= 12; height++) {
			const log = textOf(
				<Log game="clans" beats={session.beats} landed={3} framed={false} width={30} height={height} />,
			);
			const [first] = log.split('\n');
			expect(starts.filter(start => start.startsWith(first.trim()))).not.toEqual([]);
		}
	});

	test.each([true, false])('shows the start of a log entry that is too long, and the way to the rest', framed => {
		const session = begin('clans', {clans: ['A', 'B'].map(name => ({name: name.repeat(25), citizens: 'BBB'}))});
		session.choose('1-2');
		const log = textOf(<Log game="clans" beats={session.beats} landed={2} framed={framed} width={34} height={5} />);
		expect(log).toMatch(/^[^B]*A{25}[^]*l for the rest/);
	});
});

describe.each(GAME_NAMES)('no menu of %s stands mostly empty', game => {
	/** The rows inside the frame at the bottom left, if the menu has one. */
	function menuRowsOf(screen) {
		const lines = screen.split('\n');
		const top = lines.findLastIndex(line => line.startsWith('╭'));
		return lines.at(-2).startsWith('╰') ? lines.slice(top + 1, -2).map(line => line.split('│')[1].trim()) : [];
	}

	/** It asks, it lingers after the answer, and it has gone. */
	const STATES = [{}, {menu: {active: false}}, {menu: {active: false, items: []}}];

	test('in a window of any size', () => {
		const session = begin(game);
		const choose = botFor(session, game === 'campaign' ? 'habit' : 'random');
		const kinds = new Set();
		const empty = [];
		for (; session.prompt(); session.choose(choose(session.prompt()))) {
			const kind = `${session.prompt().id} ${session.view().phase} ${session.prompt().choices.length === 1}`;
			if (kinds.has(kind)) continue;
			kinds.add(kind);
			for (const size of SIZES) {
				// Waiting is checked where the most rows are left over.
				const states = size === SIZES[2] ? STATES : STATES.slice(0, 1);
				for (const state of states) {
					const screen = screenOf(session, {size, odds: false, ...state});
					// Where the box is left out, the log or the result takes the whole width.
					const isLeftOut =
						state.menu && /^╰[^╯]*╯$/.test(screen.split('\n').at(-2)) && !screen.includes('speeds it up');
					const rows = isLeftOut ? [] : menuRowsOf(screen);
					const least = state.menu?.active === false ? 2 / 3 : 1 / 2;
					if (rows.filter(Boolean).length < least * rows.length) empty.push({kind, size, state, rows});
				}
			}
		}
		expect(empty).toEqual([]);
	});
});

test.each([3, 7, 12])('the chart is a line that leaves most of its %d rows clear, however good the odds', height => {
	const chances = [0.85, 0.95, 0.9, 0.99, 1];
	const course = {beats: [0, 1, 2, 3, 4], series: [{name: 'Ann', chances}], turningPoint: null};
	const rows = chartRows(course, 60, height, 0xffffff).map(spoken);
	const dots = rows.join('').replaceAll('█', '▀▄').match(/[▀▄]/g);
	expect(dots).toHaveLength(60 - '100% '.length);
	expect(rows[0]).toMatch(/^100% .*▀$/);
	expect(rows.at(-1).trim()).toBe('Ann: odds from start to end');
});

test("the seated Arena's rematch explains all its choices in the least window", () => {
	const session = begin('seatedarena');
	const bot = botFor(session, 'random');
	while (session.prompt().id !== 'rematch') session.choose(bot(session.prompt()));
	const screen = screenOf(session, {odds: false});
	for (const note of ['New rolls and gear', 'The tally is final', 'Their abilities']) expect(screen).toContain(note);
});

test('past games name a seated game in words, in the column of the others', () => {
	const store = new Store({CRUMBFALL_HOME: temporaryFolder()});
	for (const game of ['knight', 'seatedarena', 'seatedclans']) {
		const {session} = store.keep(begin(game), 'given');
		const bot = botFor(session, 'random');
		while (session.prompt()) session.choose(bot(session.prompt()));
	}
	const screen = textOf(
		<NavigationContext value={{store}}>
			<RecordsScreen tab="history" />
		</NavigationContext>,
	);
	for (const name of ['Knight  ', 'Arena vs', 'Clans vs']) expect(screen).toMatch(new RegExp(`│ [❯ ] ${name} \\S`));
});

describe.each(SIZES)('at $columns by $rows', size => {
	const linesOf = element =>
		textOf(
			<SizeContext value={size}>
				<NavigationContext value={{store: new Store({CRUMBFALL_HOME: temporaryFolder()})}}>{element}</NavigationContext>
			</SizeContext>,
		).split('\n');

	/** The rows inside the frame at the bottom right. */
	function lastBoxOf(lines) {
		const top = lines.findLastIndex(line => line.endsWith('╮'));
		return lines.slice(top + 1, -2).map(line => line.split('│').at(-2).trim());
	}

	test.each(MAIN_GAMES)('the set-up of %s fills the box beside its menu with the story and the rules', game => {
		const rows = lastBoxOf(linesOf(<SetUpScreen game={game} />));
		expect(rows.filter(Boolean).length / rows.length).toBeGreaterThan(1 / 2);
		expect(NARRATORS[game].story.join(' ')).toContain(rows[0].slice(0, 20));
		if (size.columns >= 160) expect(rows.join(' ')).toContain(`· ${NARRATORS[game].rules[0].slice(0, 20)}`);
	});

	test("the collection's note has just the rows of its words", () => {
		const rows = lastBoxOf(linesOf(<RecordsScreen tab="collection" />));
		expect(rows.join(' ')).toBe('Not found yet. The Uprising fills these pages.');
	});

	test("the collection's last page is as full as its first", () => {
		const pageAt = place =>
			linesOf(<RecordsScreen tab="collection" place={place} />).filter(line => /^│ [❯ ] \?/.test(line));
		const count = Number(/Found 0\/(\d+)/.exec(linesOf(<RecordsScreen tab="collection" />).join())[1]);
		expect(pageAt(count - 1)).toHaveLength(pageAt(0).length);
		expect(pageAt(count - 1).at(-1)).toMatch(/^│ ❯ \? +boss/);
	});

	test("the bestiary's list is not much longer than its foes", () => {
		const lines = linesOf(<RecordsScreen tab="bestiary" />);
		const top = lines.findIndex(line => line.startsWith('╭─ Met'));
		const rows = lines.slice(top + 1).findIndex(line => line.startsWith('╰'));
		expect(FOE_IDS.length / rows).toBeGreaterThan(2 / 3);
	});
});
