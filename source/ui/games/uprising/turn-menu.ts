// A turn as a table: a row for each choice, and a column for each act that may follow it.

import {isDeepStrictEqual} from 'node:util';
import {weakMemo} from '../../../domain/memo.js';
import {type Answer, idOfFollower, questionOf} from '../../../domain/uprising/choices.js';
import {entryOf} from '../../../domain/uprising/entries.js';
import {previewOf} from '../../../domain/uprising/fight/preview.js';
import type {Play} from '../../../domain/uprising/fight/turn.js';
import {followerOf, scaleOf} from '../../../domain/uprising/queries.js';
import type {Fight, UprisingView} from '../../../domain/uprising/shapes.js';
import {callText, followerCard, guardText, wareText} from '../../../narration/uprising/entry-text.js';
import {widthOf} from '../../../terminal/glyphs.js';
import type {MenuItem} from '../../parts/menu.js';
import {FRAME} from '../../parts/panel.js';
import {joined, type Part, quiet, rightAligned, type Row, row, rowWidth, shortened, tint} from '../../text/row.js';
import {choiceItems} from '../choices.js';
import type {Asking, ChoiceMenu} from '../presenter.js';
import {confirmed} from './confirm.js';
import {DUEL_CARD, knightRule, WAR_CARD} from './in-force.js';
import {menuWidth, noteWidth, USUAL_CHOICES} from './layout.js';
import {changesRow, lossesInWords, outcomeRow, turnAfter} from './outcomes.js';
import {endOf, readable, shadeOf, tradeWithRank} from './parts.js';
import {wayOutInstead} from './peril.js';

const GAP = '  ';
/** The cursor and the key before a label, and the spaces after it and after its text. */
const MARGINS = 7;
const LEAST_CELL = 'deal 0 take 0'.length;
const POTION_KEYS = ['d', 'e', 'w'];

type Forecast = {readonly cells: readonly Row[]; readonly changes: Row; readonly falls: Part};
type Line = Omit<MenuItem, 'detail' | 'aside'> & {
	/** A follower's, which is left out where the row has no room for it. */
	readonly name?: string;
	readonly text: Row;
	readonly forecast?: Forecast | undefined;
};

const forecasts = weakMemo<ReadonlyMap<string, Forecast>>();

export function turnMenu(asking: Asking<'uprising'>, fight: Fight): ChoiceMenu {
	const {view, columns} = asking;
	const answers = questionOf(view)?.choices ?? [];
	const known = forecasts(view, () => forecastsOf(view, fight, answers));
	const all = [...handLines(asking, fight), ...actLines(asking, fight, answers)].map(line => ({
		...line,
		forecast: known.get(line.id),
		pick: withCare(asking, line, answers),
	}));
	// In a crowd, those who cannot be called give up their rows.
	const lines = all.length > USUAL_CHOICES ? all.filter(({forecast}) => forecast) : all;
	const cells = actsOf(fight).map((_, column) =>
		Math.max(LEAST_CELL, ...lines.map(({forecast}) => rowWidth(forecast?.cells[column] ?? []))),
	);
	const room =
		menuWidth(view, columns) -
		FRAME.columns -
		MARGINS -
		cells.reduce((sum, cell) => sum + GAP.length + cell, -GAP.length);
	const canCall = answers.some(({means}) => means.kind === 'play' && means.play.kind === 'call');
	const heads = actsOf(fight).map((act, column) => {
		const label = `${canCall ? 'then ' : ''}${answers.find(({id}) => id === act)?.label ?? ''}`;
		// The frame runs on between the heads, each of which stands over its column.
		const frame = column > 0 && tint('key', ` ${'─'.repeat((cells[column] ?? 0) - label.length)} `);
		return row(frame, quiet(label));
	});
	return {
		id: `turn ${fight.turn} ${fight.called.length}`,
		title: titleOf(fight, canCall),
		aside: row(...heads),
		items: tabulated(lines, cells, room, noteWidth(view, columns)),
		initial: lines.find(({id, forecast}) => forecast && !id.startsWith('drink'))?.id,
		keyed: true,
	};
}

/** Asks first, if the play loses a fight that need not be lost this turn. A flight always asks. */
function withCare(asking: Asking<'uprising'>, line: Line, answers: readonly Answer[]): () => void {
	const answer = answers.find(({id}) => id === line.id);
	const play = answer?.means.kind === 'play' ? answer.means.play : undefined;
	if (!answer || !play || play.kind === 'flee') return line.pick;
	const labelOf = (step: Play): string | undefined =>
		answers.find(({means}) => means.kind === 'play' && isDeepStrictEqual(means.play, step))?.label;
	return () => {
		const way = wayOutInstead(asking.view, play);
		if (!way) {
			line.pick();
			return;
		}
		const steps = way.map(step => labelOf(step) ?? 'one more call').join(', then ');
		const text = `${play.kind === 'call' ? 'Whatever follows this call' : 'If you do'}, you fall. This way you do not: ${steps}.`;
		const warning = {title: 'You would fall', text, stay: 'Think again'};
		confirmed(asking, {...line, label: `${answer.label}, and fall`}, warning)();
	};
}

function titleOf(fight: Fight, canCall: boolean): string {
	if (!canCall) return 'Your move';
	if (fight.callsLeft === 0) return 'A quick call, or act';
	const scale = scaleOf(fight) > 1 ? ` (×${scaleOf(fight)})` : '';
	const more = fight.called.length > 0 ? ' more' : '';
	return `Call ${fight.callsLeft === 1 ? 'one' : `up to ${fight.callsLeft}`}${more}, then act${scale}`;
}

function actsOf(fight: Fight): ('strike' | 'guard')[] {
	return fight.forbidden.includes('guard') ? ['strike'] : ['strike', 'guard'];
}

function forecastsOf(view: UprisingView, fight: Fight, answers: readonly Answer[]): Map<string, Forecast> {
	const forecastOf = (play: Play): Forecast => ({
		cells: actsOf(fight).map(act => {
			const steps = turnAfter(view, play, act);
			return steps ? outcomeRow(view, steps) : [];
		}),
		changes: changesRow(view, previewOf(view, play)),
		falls: lossesPart(
			actsOf(fight)
				.map(act => turnAfter(view, play, act))
				.map(steps => steps && lossesInWords(view, steps)),
		),
	});
	return new Map(answers.flatMap(({id, means}) => (means.kind === 'play' ? [[id, forecastOf(means.play)]] : [])));
}

/** From the losses after each act, which are nothing for an act that cannot follow. */
function lossesPart([striking, guarding]: readonly (string | undefined)[]): Part {
	const differ = striking !== undefined && guarding !== undefined && striking !== guarding;
	const told = differ ? [striking && `Attack: ${striking}`, guarding && `Guard: ${guarding}`] : [striking ?? guarding];
	return joined(told.map(words => Boolean(words) && tint('warning', words ?? '')));
}

/** Those who can no longer be called keep their rows, so that nothing moves under the cursor. */
function handLines({view: {content, run}, prompt, controls}: Asking<'uprising'>, fight: Fight): Line[] {
	return fight.hand.map((number, place) => {
		const follower = followerOf(run, number);
		const id = idOfFollower(follower);
		const isOpen = prompt.choices.some(choice => choice.id === id);
		const text = fight.called.includes(number) ? 'Called' : callText(content, follower, scaleOf(fight));
		return {
			id,
			name: follower.name,
			label: tradeWithRank(content, follower),
			shade: isOpen ? shadeOf(content, follower) : 'faint',
			hotkey: isOpen ? String(place + 1) : undefined,
			text: readable(tint(isOpen ? 'plain' : 'faint', text), () => followerCard(content, follower, scaleOf(fight))),
			pick: () => isOpen && controls.choose(id),
		};
	});
}

function actLines(asking: Asking<'uprising'>, fight: Fight, answers: readonly Answer[]): Line[] {
	const {content, run} = asking.view;
	return choiceItems(asking).flatMap((item, place): Line[] => {
		const means = answers[place]?.means;
		if (means?.kind !== 'play' || means.play.kind === 'call') return [];
		const {play} = means;
		if (play.kind === 'drink') {
			const left = run.potions.filter(ware => ware === play.ware).length;
			const text = `${wareText(content, play.ware).replace('Drunk in a duel: ', '')}${left > 1 ? ` (${left} left)` : ''}`;
			return [{...item, hotkey: POTION_KEYS[[...new Set(run.potions)].indexOf(play.ware)], text: row(quiet(text))}];
		}
		if (play.kind === 'flee') {
			const isFatal = previewOf(asking.view, play).after.fight?.outcome === 'lost';
			const cost = `The foe moves once more, and ${isFatal ? 'you would not survive it' : 'the raid ends. No candle goes out'}.`;
			const pick = confirmed(asking, item, {title: 'Flee?', text: cost, stay: 'Stay and fight'});
			return [{...item, pick, text: row(quiet('Ends the raid'))}];
		}
		const [text, note] = play.kind === 'guard' ? aboutGuard(asking.view, fight) : aboutStrike(asking.view, fight);
		return [{...item, text: row(quiet(text)), note: note === undefined ? undefined : quiet(note)}];
	});
}

type About = readonly [text: string, note?: string | undefined];

function aboutStrike({content, run}: UprisingView, {kind}: Fight): About {
	if (kind === 'war') return ['All attack', WAR_CARD.lines[0]];
	if (kind === 'duel') return ['As you rolled', DUEL_CARD.lines[0]];
	return [`Attack for ${entryOf(content.knights, run.knight).strike}`];
}

/** The columns tell all that a Guard comes to, which leaves its note free for the knight's rule. */
function aboutGuard(view: UprisingView, {kind}: Fight): About {
	const {name, text} = knightRule(view);
	if (kind !== 'war') return [guardText(view), text === '' ? undefined : `${name}: ${text}`];
	const raised = previewOf(view, {kind: 'guard'}).events;
	const shield = raised
		.slice(raised.findIndex(({type}) => type === 'acted'))
		.find(event => event.type === 'status' && event.who === 0 && event.status === 'shield' && event.change > 0);
	return [shield?.type === 'status' ? `Shield ${shield.change}` : guardText(view), `Hold the line. ${guardText(view)}`];
}

function tabulated(lines: readonly Line[], cells: readonly number[], room: number, forNote: number): MenuItem[] {
	const named = lines.map(({name, label}) => (name === undefined ? label : `${name} the ${label}`));
	const widest = (texts: readonly string[]): number => Math.max(...texts.map(widthOf));
	const hasRoomForNames = widest(named) + Math.max(...lines.map(({text}) => rowWidth(text))) <= room;
	const labels = hasRoomForNames ? named : lines.map(({label}) => shortened(label, Math.floor(room / 2)));
	return lines.map(({name, text, forecast, ...item}, place) => {
		const label = labels[place] ?? '';
		const isCut = widest(labels) + rowWidth(text) > room;
		const who = quiet(name === undefined ? 'After: ' : `${name}'s call: `);
		const changes = forecast && forecast.changes.length > 0 && row(who, forecast.changes);
		const note = joined([isCut && endOf(text, forNote), forecast?.falls, item.note ?? changes]);
		return {
			...item,
			label: label + ' '.repeat(widest(labels) - widthOf(label)),
			detail: row(GAP, text),
			aside:
				forecast &&
				joined(
					cells.map((cell, column) => rightAligned(forecast.cells[column], cell)),
					GAP,
				),
			note: note.length > 0 && note,
		};
	});
}
