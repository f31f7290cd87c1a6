import {afterEach, describe, expect, jest, test} from '@jest/globals';
import {botFor} from '../../source/analysis/player-bot.js';
import {MINIONS} from '../../source/domain/campaign/content/foes.js';
import {RECRUIT_IDS} from '../../source/domain/campaign/content/recruits.js';
import {RULES} from '../../source/domain/catalogue.js';
import {Session} from '../../source/domain/session.js';
import {DISTANCES, troopPart} from '../../source/stage/clans/troop-art.js';
import {Canvas} from '../../source/stage/kit/canvas.js';
import {sideColour, STANDARD_PALETTE} from '../../source/stage/kit/palette.js';
import {regionUnder} from '../../source/stage/kit/target.js';
import {PRESENTERS} from '../../source/ui/games/presenters.js';
import {layoutOf} from '../../source/ui/play/layout.js';
import {frameOf} from '../support/frames.js';
import {idsOf} from '../support/seated.js';

afterEach(() => jest.restoreAllMocks());

/** A game at each of its first few questions that pass a test. */
function* questions(game, isWanted, options = {}) {
	const session = Session.begin({game, seed: 'crumb', options: {...RULES[game].defaults, ...options}});
	const choose = botFor(session, game === 'campaign' ? 'habit' : 'random');
	let found = 0;
	for (; session.prompt() && found < 8; session.choose(choose(session.prompt()))) {
		if (!isWanted(session.view())) continue;
		found++;
		yield session;
	}
	expect(found).toBeGreaterThan(0);
}

/** The stage as a window shows it, its sprites in order, and which of them is on top at each pixel. */
function staged(session, screen, highlighted = undefined) {
	const presenter = PRESENTERS[session.setup.game];
	const size = [screen.columns, layoutOf(presenter, session.view(), screen, false).stage];
	const [sprites, owners] = [[], []];
	const {sprite} = Canvas.prototype;
	const spy = jest.spyOn(Canvas.prototype, 'sprite').mockImplementation(function (art, x, y, options) {
		sprite.call(this, art, x, y, options);
		if (this.scale > 1) return;
		const alone = new Canvas(this.columns, this.rows, 1);
		sprite.call(alone, art, x, y, options);
		sprites.push({art, options});
		for (const [at, pixel] of alone.pixels.entries()) if (pixel !== 0) owners[at] = sprites.at(-1);
	});
	const canvas = frameOf(presenter.scene, session.beats, session.beats.at(-1), {size, highlighted});
	spy.mockRestore();
	return {canvas, sprites, owners};
}

const clicked = ({regions}, cell) => regionUnder(regions, cell)?.target.choice;

/** The cells that one figure fills, and where a click picks something other than that figure's choice. */
function strayClicks({canvas, owners}, choiceOf) {
	const {columns, rows} = canvas;
	const cells = Array.from({length: columns * rows}, (_, at) => ({
		column: at % columns,
		row: Math.floor(at / columns),
	}));
	const clicks = cells.flatMap(cell => {
		const [upper, lower] = [0, 1].map(half => owners[(2 * cell.row + half) * columns + cell.column]);
		const meant = upper && upper === lower ? choiceOf(upper) : undefined;
		return meant === undefined ? [] : [{...cell, meant, picked: clicked(canvas, cell)}];
	});
	expect(clicks).not.toEqual([]);
	return clicks.filter(({meant, picked}) => meant !== picked);
}

function choicesUnder(canvas, {column, row, text}) {
	return [...new Set(Array.from(text, (_, at) => clicked(canvas, {column: column + at, row})))];
}

describe.each([
	{columns: 80, rows: 24},
	{columns: 120, rows: 36},
	{columns: 160, rows: 45},
])('at $columns by $rows, a click picks', screen => {
	test("the campaign's door whose name or prize is under it", () => {
		for (const session of questions('campaign', ({phase}) => phase === 'doors')) {
			const {canvas} = staged(session, screen);
			for (const [place, {kind}] of session.view().raid.doors.entries()) {
				const labels = canvas.labels.filter(({column}) => Number(column >= screen.columns / 2) === place);
				const id = idsOf(session)[place];
				expect(labels[0].text.trim()).toBe(MINIONS[kind].name);
				expect(labels.map(label => choicesUnder(canvas, label))).toEqual([[id], [id]]);
			}
		}
	});

	test('the kind of recruit that is under it at camp', () => {
		const looks = DISTANCES.flatMap(distance => ['idle', 'breathe', 'cheer'].map(pose => [pose, distance]));
		const kindOf = ({art}) => RECRUIT_IDS.find(kind => looks.some(look => troopPart(kind, ...look)[0] === art));
		for (const session of questions('campaign', ({phase}) => phase === 'camp')) {
			for (const lit of [undefined, 'archer']) expect(strayClicks(staged(session, screen, lit), kindOf)).toEqual([]);
		}
	});

	test("each ware on the camp's counter, whichever is held out", () => {
		for (const session of questions('campaign', ({phase}) => phase === 'camp')) {
			const {offers} = session.view().camp;
			const wares = offers.filter(({kind, soldOut}) => kind !== 'recruit' && !soldOut).map(({id}) => id);
			for (const lit of [wares[0], wares.at(-1)]) {
				const {canvas} = staged(session, screen, lit);
				const places = wares.map(id => canvas.regions.find(({target}) => target.choice === id));
				expect(places.map(({left, top}) => clicked(canvas, {column: left, row: top}))).toEqual(wares);
			}
		}
	});

	test.each(['draft', 'arm'])("the ware that is under it at the seated Arena's %s", step => {
		for (const session of questions('seatedarena', view => view.step === step)) {
			const ids = idsOf(session);
			const stage = staged(session, screen, ids[0]);
			const wares = stage.sprites.slice(-ids.length);
			expect(strayClicks(stage, sprite => ids[wares.indexOf(sprite)])).toEqual([]);
		}
	});

	test.each([2, 3, 6, 10])('the one of %d seated clans whose figure is under it', count => {
		const clans = Array.from('ABCDEFGHIJ').slice(0, count);
		const options = {clans, seats: clans.map(() => 'person')};
		for (const session of questions('seatedclans', ({step}) => step === 'attack', options)) {
			const targetOf = ({options}) =>
				idsOf(session).find(id => options?.paints?.X === sideColour(STANDARD_PALETTE, Number(id) - 1));
			expect(strayClicks(staged(session, screen), targetOf)).toEqual([]);
		}
	});
});
