// A turn's menu: a row for each choice, and a column for each act that may follow it.

import {extended} from '../../../domain/extended.js';
import {sumOf} from '../../../domain/lists.js';
import {type Answer, idOfFollower, questionOf} from '../../../domain/uprising/choices.js';
import {entryOf} from '../../../domain/uprising/entries.js';
import {previewOf} from '../../../domain/uprising/fight/preview.js';
import {roomForCalls, usableCalls} from '../../../domain/uprising/fight/turn.js';
import {HAND} from '../../../domain/uprising/numbers.js';
import {followerOf, isAvailable, scaleOf, strikeOf, tradeOf} from '../../../domain/uprising/queries.js';
import type {Fight, UprisingView} from '../../../domain/uprising/shapes.js';
import {counted} from '../../../domain/words.js';
import {callNow} from '../../../narration/uprising/call-text.js';
import {followerCard, guardText, RALLY} from '../../../narration/uprising/entry-text.js';
import {terserTexts} from '../../../narration/uprising/terse-text.js';
import {FRAME} from '../../parts/panel.js';
import {quiet, type Row, row, rowWidth, tint} from '../../text/row.js';
import {choiceItems} from '../choices.js';
import type {ChoiceMenu, MenuContext} from '../presenter.js';
import {rollOf} from './armies.js';
import {confirmed, withCare} from './confirm.js';
import {swingsInWords} from './fight-blocks.js';
import {actsOf, forecastsOf} from './forecast.js';
import {DUEL_CARD, knightRule, WAR_CARD} from './in-force.js';
import {menuWidth} from './layout.js';
import {handRows} from './needs.js';
import {wareInBrief} from './offer-rows.js';
import {readable, shadeOf, tradeWithRank} from './parts.js';
import {barely, tersely} from './terse-outcomes.js';
import {GAP, holdsBriefTexts, holdsFullTexts, isPotion, tabulated, type TurnRow} from './turn-table.js';

/** The cursor and the key before a label, and the spaces after it and after its text. */
const MARGINS = 8;
const LEAST_CELL = {wordy: 'deal 0 take 0'.length, terse: 'Charge'.length + 1};
/** A narrower menu has no room for the words beside a war's large numbers, or beside a crowd's calls. */
const WORDY = {war: 120, crowd: 100};
/** What a narrow menu has for its choices and its note, besides Flee. The note has its frame at least. */
const NARROW_ROWS = 7;
/** What a frame's edge needs around its title and its heads. */
const EDGE_CELLS = 9;
const POTION_KEYS = ['d', 'e', 'w'];

/** `room` is what the columns, of so many `cells` each, leave for a label and its text. */
type Table = {
	readonly lines: readonly TurnRow[];
	readonly cells: readonly number[];
	readonly room: number;
	readonly isTerse: boolean;
};

export function turnMenu(context: MenuContext<'uprising'>, fight: Fight): ChoiceMenu {
	const {view, columns} = context;
	const answers = questionOf(view)?.choices ?? [];
	const known = forecastsOf(view, fight);
	// Potions come last, so that a full belt cannot push an act out of sight.
	const acts = actLines(context, fight, answers).sort((one, other) => Number(isPotion(one)) - Number(isPotion(other)));
	const all = [...handLines(context, fight), ...acts].map(line =>
		extended(line, {
			forecast: known.get(line.id),
			pick: withCare(context, line, answers),
		}),
	);
	const isWholeHand = handRows(view, fight) === fight.hand.length;
	const shown = isWholeHand ? all : all.filter(({id}) => answers.some(answer => answer.id === id));
	const width = menuWidth(view, columns);
	const {lines, cells, room, isTerse} = tableOf(fight, shown, width);
	const canCall = answers.some(({means}) => means.kind === 'play' && means.play.kind === 'call');
	const labelOf = (act: string): string => answers.find(({id}) => id === act)?.label ?? '';
	const heads = actsOf(fight).map((act, column) => {
		const label = `${canCall && (!isTerse || column === 0) ? 'then ' : ''}${labelOf(act)}`;
		// The frame runs on between the heads, each of which stands over its column.
		const frame = column > 0 && tint('key', ` ${'─'.repeat((cells[column] ?? 0) - label.length)} `);
		return row(frame, quiet(label));
	});
	const aside = row(isTerse && quiet('deal / take, '), ...heads);
	const title = titleOf(view, fight, canCall);
	const noteRows = Math.max(1, NARROW_ROWS - lines.filter(({id}) => id !== 'flee').length);
	return {
		id: `turn ${fight.turn} ${fight.called.length}`,
		series: `turn ${fight.turn}`,
		title: title.length + rowWidth(aside) + EDGE_CELLS <= width ? title : title.replace(/[,:] .*/, ''),
		aside,
		items: tabulated(lines, cells, room, {
			noteCells: width < WORDY.crowd ? noteRows * (width - EDGE_CELLS) : Infinity,
			callsLeft: usableCalls(fight),
			acts: actsOf(fight).map(labelOf),
		}),
		initial: lines.find(({forecast}) => forecast)?.id,
		keyed: true,
		runsOn: true,
	};
}

/** The columns keep their words unless a narrow menu needs the room for its calls. */
function tableOf(fight: Fight, shown: readonly TurnRow[], width: number): Table {
	const worded = (shorten?: (outcome: Row) => Row): Table => {
		const isTerse = shorten !== undefined;
		const lines = shown.map(line =>
			shorten && line.forecast
				? extended(line, {forecast: {...line.forecast, cells: line.forecast.cells.map(shorten)}})
				: line,
		);
		const cells = actsOf(fight).map((_, column) =>
			Math.max(
				LEAST_CELL[isTerse ? 'terse' : 'wordy'],
				...lines.map(({forecast}) => rowWidth(forecast?.cells[column] ?? [])),
			),
		);
		return {
			lines,
			cells,
			isTerse,
			room: width - FRAME.columns - MARGINS + GAP.length - sumOf(cells, cell => GAP.length + cell),
		};
	};
	const isCrowd = fight.hand.length > HAND;
	const wordy = width >= (fight.kind === 'war' ? WORDY.war : isCrowd ? WORDY.crowd : 0) && worded();
	if (wordy && holdsFullTexts(wordy.lines, wordy.cells, wordy.room)) return wordy;
	const terse = worded(tersely);
	return holdsBriefTexts(terse.lines, terse.cells, terse.room) ? terse : worded(barely);
}

/** It counts calls as the rows' marks do. A quick one is extra only while there is room for it and all the others. */
function titleOf({content, run}: UprisingView, fight: Fight, canCall: boolean): string {
	const {called, hand} = fight;
	const room = roomForCalls(fight);
	if (!canCall)
		return room > 0 || called.length === 0 ? 'Your move' : `Your move (${counted(called.length, 'call')} at most)`;
	const left = usableCalls(fight);
	if (left === 0) return 'A quick call, or act';
	const calls = left === 1 && called.length === 0 ? 'Call one' : `${counted(left, 'call')} left`;
	const isQuick = (id: number): boolean =>
		!called.includes(id) && isAvailable(fight, id) && tradeOf(content, followerOf(run, id)).quick === true;
	if (hand.some(isQuick)) return `${calls}, ${room > left ? 'plus a quick one' : 'and a quick one counts'}`;
	if (left > 1) return `${calls}: the columns count one`;
	return `${calls}, then act${scaleOf(fight) > 1 ? ` (×${scaleOf(fight)})` : ''}`;
}

/** Those who can no longer be called keep their rows, so that nothing moves under the cursor. */
function handLines({view, prompt, controls}: MenuContext<'uprising'>, fight: Fight): TurnRow[] {
	const {content, run} = view;
	const undone = fight.undo ? fight.called.slice(fight.undo.fight.called.length) : [];
	return fight.hand.map((number, place) => {
		const follower = followerOf(run, number);
		const who = {
			name: follower.name,
			family: tradeOf(content, follower).family,
			label: tradeWithRank(content, follower),
			fullLabel: `${follower.name} the ${tradeWithRank(content, follower)}`,
		};
		// The row of the latest call takes it back, so that an undo needs no row of its own.
		if (number === undone.at(-1)) {
			const text = row(quiet(`Called. Undo ${undone.length > 1 ? counted(undone.length, 'call') : 'it'}`));
			return {...who, id: 'undo', shade: 'faint', hotkey: 'u', text, pick: () => controls.choose('undo')};
		}
		const id = idOfFollower(follower);
		const isOpen = prompt.choices.some(choice => choice.id === id);
		const [text = [], ...terser] = terserTexts(isOpen ? callNow(view, follower) : whyNot(fight, number)).map(wording =>
			readable(tint(isOpen ? 'plain' : 'faint', wording), () => followerCard(content, follower, scaleOf(fight))),
		);
		return {
			...who,
			id,
			shade: isOpen ? shadeOf(content, follower) : 'faint',
			hotkey: isOpen ? String(place + 1) : undefined,
			text,
			terser,
			pick: () => isOpen && controls.choose(id),
		};
	});
}

function whyNot(fight: Fight, follower: number): string {
	if (fight.called.includes(follower)) return 'Called';
	if (!isAvailable(fight, follower)) return 'Out of the fight';
	return roomForCalls(fight) > 0 ? 'No call is left' : limitOf(fight);
}

function limitOf(fight: Fight): string {
	return `Only ${roomForCalls(fight) + fight.called.length} of ${fight.hand.length} can be called in a turn`;
}

function actLines(context: MenuContext<'uprising'>, fight: Fight, answers: readonly Answer[]): TurnRow[] {
	const {content, run} = context.view;
	return choiceItems(context).flatMap((item, place): TurnRow[] => {
		const means = answers[place]?.means;
		if (means?.kind !== 'play' || means.play.kind === 'call') return [];
		const {play} = means;
		if (play.kind === 'drink') {
			const left = run.potions.filter(ware => ware === play.ware).length;
			const [text = [], ...terser] = terserTexts(wareInBrief(content, play.ware)).map(wording => row(quiet(wording)));
			const label = `${entryOf(content.wares, play.ware).gear.name}${left > 1 ? ` ×${left}` : ''}`;
			return [
				{
					...item,
					label,
					fullLabel: `Drink ${label}`,
					hotkey: POTION_KEYS[[...new Set(run.potions)].indexOf(play.ware)],
					text,
					terser,
				},
			];
		}
		if (play.kind === 'flee') {
			const {after, events} = previewOf(context.view, play);
			const outcome = after.fight?.outcome;
			if (outcome === 'won') {
				const stolen = run.gold - after.run.gold;
				const parting = stolen > 0 ? `It leaves with ${stolen} gold` : 'It leaves after its move';
				const leaves = events.some(({type}) => type === 'left');
				return [{...item, text: row(quiet(leaves ? parting : 'No need to run'))}];
			}
			const isFatal = outcome === 'lost';
			const cost = `The foe moves once more, and ${isFatal ? 'you would not survive it' : 'the raid ends. No candle goes out'}.`;
			const pick = confirmed(context, item, {title: 'Flee?', text: cost, stay: 'Stay and fight'});
			return [{...item, pick, text: row(quiet('Ends the raid'))}];
		}
		const [text, note] = play.kind === 'guard' ? aboutGuard(context.view, fight) : aboutStrike(context.view, fight);
		if (forecastsOf(context.view, fight).get(item.id)?.rallies) {
			return [{...item, text: row(quiet(`${text}, `), tint('key', 'rally')), note: quiet(RALLY)}];
		}
		return [{...item, text: row(quiet(text)), note: note === undefined ? undefined : quiet(note)}];
	});
}

type About = readonly [text: string, note?: string | undefined];

function aboutStrike(view: UprisingView, fight: Fight): About {
	const {kind} = fight;
	if (kind === 'war') return [`Rolled ${rollOf(fight, 0)}`, WAR_CARD.lines[0]];
	if (kind === 'duel') return [`Rolled ${swingsInWords(fight)}`, DUEL_CARD.lines[0]];
	return [`Attack for ${strikeOf(view)}`];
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
