// What can be looked up at any time: all that is on screen, the clan, and the route.

import {abilitiesIn} from '../../../domain/arena/gear.js';
import {itemAt} from '../../../domain/lists.js';
import {idOfFollower, idOfOffer, LANE_IDS, nameOfDoor} from '../../../domain/uprising/choices.js';
import {entryOf} from '../../../domain/uprising/entries.js';
import {bossFight, duelFight, warFight} from '../../../domain/uprising/fight/line-up.js';
import {
	doorOf,
	followerOf,
	isAvailable,
	isReachable,
	isRunOver,
	legOf,
	openLanes,
	scaleOf,
	standingFoes,
	unitOf,
} from '../../../domain/uprising/queries.js';
import type {Fight, Follower, UprisingView} from '../../../domain/uprising/shapes.js';
import {capitalised, withoutArticle} from '../../../domain/words.js';
import {callNow} from '../../../narration/uprising/call-text.js';
import type {Card} from '../../../narration/uprising/card.js';
import {storyOf} from '../../../narration/uprising/ending.js';
import {
	difficultyText,
	doorCard,
	followerCard,
	knightCard,
	offerCard,
	relicCard,
	relicText,
	wareText,
	weaponText,
} from '../../../narration/uprising/entry-text.js';
import {foeCard} from '../../../narration/uprising/foe-text.js';
import {statusCard} from '../../../narration/uprising/status-text.js';
import {bold, padded, type Part, quiet, type Row, row, rowWidth, tint} from '../../text/row.js';
import {wrap} from '../../text/wrap.js';
import {abilityRow} from '../arena/fighter-rows.js';
import type {Sheet} from '../presenter.js';
import {doorShade} from './door-menu.js';
import {DUEL_CARD, rulesCard, WAR_CARD} from './in-force.js';
import {FOE_SHADE, readable, RELIC_SHADE, shadeOf, tradeWithRank} from './parts.js';
import {familiesOf, rivalCard, trialsAhead} from './road-blocks.js';
import {SHEET_KEYS} from './road-items.js';
import {cardsOf} from './road-menus.js';

/** `choice` is the menu item that it stands for. */
type Entry = Card & {readonly choice?: string};

const INDENT = '  ';

export const READ_SHEET: Sheet<UprisingView> = {
	title: 'Read',
	layOut(view, width, _palette, highlighted) {
		const entries = onScreen(view);
		const first = entries.filter(({choice}) => choice !== undefined && choice === highlighted);
		return sections(
			[...new Set([...first, ...entries])].map(({title, lines}) => section(bold('key', title), lines, width)),
		);
	},
};

export const CLAN_SHEET: Sheet<UprisingView> = {title: 'Clan', hotkey: SHEET_KEYS.clan, layOut: clanRows};
export const MAP_SHEET: Sheet<UprisingView> = {title: 'Map', hotkey: SHEET_KEYS.map, layOut: mapRows};

function onScreen(view: UprisingView): Entry[] {
	const {content, run, fight} = view;
	const scale = scaleOf(fight);
	const relics = run.relics.map(({id, growth}) => relicCard(content, id, growth, scale));
	const rules = content.difficulties
		.slice(0, run.difficulty)
		.map((_, place) => difficultyText(content, place + 1, run.act, scale));
	return [
		...(fight && !fight.outcome ? [rulesCard(view)] : []),
		...(fight?.kind === 'duel' ? [DUEL_CARD] : fight?.kind === 'war' ? [WAR_CARD] : []),
		...atHand(view),
		...relics,
		knightCard(content, run.knight),
		{title: `Difficulty ${run.difficulty}`, lines: rules},
	];
}

function atHand(view: UprisingView): Entry[] {
	const {content, run, fight} = view;
	const person = (follower: Follower): Entry => ({
		...followerCard(content, follower, scaleOf(fight)),
		choice: idOfFollower(follower),
	});
	if (isRunOver(run)) {
		return [
			{title: 'The story', lines: storyOf(view).map(({label, text}) => `${label}: ${text}`)},
			...run.clan.map(person),
		];
	}
	if (fight) return [...foesIn(view, fight), ...fight.hand.map(id => person(followerOf(run, id)))];
	const [pick] = run.picks;
	const door = doorOf(run);
	if (run.phase === 'event' && door?.kind === 'event') {
		const outcomes = entryOf(content.events, door.event).options.flatMap(option => option.do);
		return [doorCard(content, door), ...cardsOf(content, outcomes)];
	}
	if (run.phase === 'oven' || (pick && pick.kind !== 'offers')) return run.clan.map(person);
	const offers = (pick?.offers ?? run.stall).map(offer => ({...offerCard(content, offer), choice: idOfOffer(offer)}));
	const doors = (run.phase === 'doors' ? openLanes(run) : []).map(lane => ({
		...doorCard(content, itemAt(itemAt(legOf(run).doors, run.path.length), lane)),
		choice: itemAt(LANE_IDS, lane),
	}));
	return [...offers, ...doors, ...trialsAhead(view).map(trial => rivalCard(view, trial.fight))];
}

function foesIn(view: UprisingView, fight: Fight): Entry[] {
	const statuses = (who: number): Card[] =>
		Object.entries(unitOf(fight, who).statuses).flatMap(([id, stacks]) =>
			stacks > 0 ? statusCard(view, who, id) : [],
		);
	const foes = standingFoes(fight).flatMap(who => [
		foeCard(view.content, unitOf(fight, who), scaleOf(fight)),
		...statuses(who),
	]);
	return [...foes, ...statuses(0).map(card => ({...card, title: `Your ${card.title.toLowerCase()}`}))];
}

function clanRows(view: UprisingView, width: number): Row[] {
	const {content, run, fight} = view;
	const {champion, clan, potions} = run;
	const scale = scaleOf(fight);
	const nameOf = (follower: Follower): string => `${follower.name} the ${tradeWithRank(content, follower)}`;
	const widest = Math.max(...clan.map(follower => rowWidth(row(nameOf(follower)))));
	const column = Math.min(widest, Math.floor(width / 2));
	const followerRows = (follower: Follower): Row[] => {
		const name = readable(tint(shadeOf(content, follower), nameOf(follower)), () =>
			followerCard(content, follower, scale),
		);
		const text = wrap(callNow(view, follower), width - column - 2 * INDENT.length);
		return text.map((line, place) => row(INDENT, padded(place === 0 && name, column), INDENT, line));
	};
	const headings = clan.map(({id}) => (fight && !fight.outcome ? whereIs(fight, id) : 'Followers'));
	const groups = [...new Set(headings)]
		.sort()
		.reverse()
		.map(heading => [
			row(bold('key', heading)),
			...clan.filter((_, place) => headings[place] === heading).flatMap(followerRows),
		]);
	const relics = run.relics.map(({id, growth}) =>
		row(tint(RELIC_SHADE, entryOf(content.relics, id).name), `: ${relicText(content, id, growth, scale)}`),
	);
	const kit = [
		abilityRow(abilitiesIn(champion, 1), champion.basic),
		`${capitalised(champion.weapon)}: ${weaponText(champion.weapon)}`,
		champion.gear.length > 0 && `Wears: ${champion.gear.map(({name}) => name).join(', ')}`,
		...potions.map(id => `${entryOf(content.wares, id).gear.name}. ${wareText(content, id)}`),
	];
	return sections([
		[familiesOf(view)],
		...groups,
		section(bold('key', 'Relics'), relics.length > 0 ? relics : [quiet('None yet')], width),
		section(bold('key', champion.name), kit, width),
	]);
}

function whereIs(fight: Fight, id: number): string {
	if (!isAvailable(fight, id)) return 'Done for this fight';
	if (fight.hand.includes(id)) return 'Standing forward now';
	return fight.pile.includes(id) ? 'Yet to step forward' : 'Resting until all have stepped forward';
}

function mapRows(view: UprisingView, width: number): Row[] {
	const {content, run} = view;
	const rival = (label: string, fight: Fight): Row[] => {
		const {title, lines} = rivalCard(view, fight);
		return section(
			row(quiet(`${label}: `), bold(FOE_SHADE, title)),
			lines.map(line => quiet(line)),
			width,
		);
	};
	const acts = content.acts.slice(run.act - 1).map(({name}, place) => {
		const then = {...view, run: {...run, act: run.act + place}};
		return [
			row(
				bold('key', `Act ${then.run.act}: ${name}`),
				place === 0 && quiet('   each door leads on, or one lane aside'),
			),
			row(INDENT, INDENT, ...LANE_IDS.map(lane => padded(quiet(`  ${lane} lane`), laneWidth(width)))),
			...doorRows(then, place === 0 ? run.path : [], width),
			...rival('Duel', duelFight(then)),
			...rival('War', warFight(then)),
		];
	});
	return sections([...acts, rival('Boss', bossFight(view))]);
}

function laneWidth(width: number): number {
	return Math.floor((width - 2 * INDENT.length) / LANE_IDS.length);
}

/** The doors that were taken are marked, and those that can no longer be reached are dimmed. */
function doorRows({content, run}: UprisingView, path: readonly number[], width: number): Row[] {
	return legOf(run).doors.flatMap((doors, depth) => {
		const cells = doors.map((door, lane) => {
			const isTaken = path[depth] === lane;
			const isOpen = isReachable(path, depth, lane);
			const name = `${door.kind === 'elite' ? '★ ' : ''}${withoutArticle(nameOfDoor(content, door))}`;
			const text = tint(isTaken ? 'strong' : isOpen ? doorShade(door) : 'faint', capitalised(name));
			const lines = wrap(
				readable(text, () => doorCard(content, door)),
				laneWidth(width) - 2 * INDENT.length,
				INDENT,
			);
			return lines.map((line, place) => row(isTaken && place === 0 ? bold('key', '❯ ') : INDENT, line));
		});
		return Array.from({length: Math.max(...cells.map(({length}) => length))}, (_, line) =>
			row(
				INDENT,
				line === 0 ? quiet(`${depth + 1} `) : INDENT,
				...cells.map(cell => padded(cell[line], laneWidth(width))),
			),
		);
	});
}

function section(title: Part, lines: readonly Part[], width: number): Row[] {
	const told = lines.flatMap(line => (line ? wrap(line, width - INDENT.length, INDENT) : []));
	return [...wrap(title, width), ...told.map(line => row(INDENT, line))];
}

function sections(all: readonly Row[][]): Row[] {
	return all.flatMap((rows, place) => (place === 0 ? rows : [[], ...rows]));
}
