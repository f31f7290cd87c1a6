import {abilitiesIn} from '../../../domain/arena/gear.js';
import {WEAPONS} from '../../../domain/arena/weapons.js';
import {itemAt, type Side} from '../../../domain/lists.js';
import {foeOf} from '../../../domain/uprising/entries.js';
import {numberAlive} from '../../../domain/uprising/fight/armies.js';
import {swingsOf, withBestRolls} from '../../../domain/uprising/fight/blows.js';
import {afterMoveOf, intentOf} from '../../../domain/uprising/fight/preview.js';
import {purseOf} from '../../../domain/uprising/fight/stakes.js';
import {isFirstForm, isSecondForm} from '../../../domain/uprising/forms.js';
import {followerOf, isKnightsFight, nameOfUnit, scaleOf, unitOf} from '../../../domain/uprising/queries.js';
import type {Fight, UprisingView} from '../../../domain/uprising/shapes.js';
import {capitalised, counted} from '../../../domain/words.js';
import {knightCard, weaponText} from '../../../narration/uprising/entry-text.js';
import {foeCard, foeMoves, intentText, rulesOfForm} from '../../../narration/uprising/foe-text.js';
import {risingText} from '../../../narration/uprising/form-text.js';
import {latestMemo} from '../../../stage/kit/latest.js';
import {type Palette, sideColour, STANDARD_PALETTE} from '../../../stage/kit/palette.js';
import {bold, type Part, quiet, type Row, row, tint, unbroken} from '../../text/row.js';
import {abilityRow} from '../arena/fighter-rows.js';
import {armyLines, frontRow, LONGEST_FATE, type Prospect, prospectOf} from './armies.js';
import {type Block, firm, type Line, shortening, vital} from './block.js';
import {difficultyLine} from './difficulty-lines.js';
import {DUEL_CARD, knightRule, relicsDue, rulesCard} from './in-force.js';
import {FOE_SHADE, readable, relicCount, relicNames, statusesOf} from './parts.js';

const MISS = 'a miss';

/** The layout measures the blocks that the panels then show. */
const keptBlocks = latestMemo<readonly Block[]>();

/** Your side, and then each foe. One that has fallen is left out while another stands. */
export function fightBlocks(
	view: UprisingView,
	fight: Fight,
	palette: Palette,
	highlighted?: string,
): readonly Block[] {
	const pointedAt = fight.kind === 'war' ? highlighted : undefined;
	return keptBlocks([view, fight, palette, pointedAt], () => blocksOf(view, fight, palette, pointedAt));
}

function blocksOf(view: UprisingView, fight: Fight, palette: Palette, highlighted?: string): Block[] {
	const foes = fight.foes.map((_, place) => place + 1);
	const standing = foes.filter(who => unitOf(fight, who).health > 0);
	const shown = standing.length > 0 ? standing : foes.slice(-1);
	const prospect = fight.kind === 'war' ? prospectOf(view, highlighted) : undefined;
	const blocks = [
		ourBlock(view, fight, palette, prospect),
		...shown.map((who, place) => ({...foeBlock(view, fight, who, who === shown.at(-1)), runsOn: place > 0})),
	];
	return fight.kind === 'war' ? blocks.map((block, side) => withChange(block, prospect?.healths[side])) : blocks;
}

/** With a stand-in for what a war tells of its leader, so that the rows need not change with the cursor. */
export function steadyBlocks(view: UprisingView, fight: Fight): readonly Block[] {
	const blocks = fightBlocks(view, fight, STANDARD_PALETTE);
	return fight.kind === 'war' ? blocks.with(0, {...itemAt(blocks, 0), lines: [firm(LONGEST_FATE)]}) : blocks;
}

function withChange(block: Block, after: number | undefined): Block {
	const {health} = block;
	return health ? {...block, health: {...health, change: (after ?? health.now) - health.now}} : block;
}

function ourBlock(view: UprisingView, fight: Fight, palette: Palette, prospect: Prospect | undefined): Block {
	const {content, run} = view;
	const name = bold(sideColour(palette, 0), nameOfUnit(view, fight, 0));
	const rule = readable(quiet(knightRule(view).text), () => rulesCard(view));
	const waiting = fight.pile.map(id => followerOf(run, id).name).sort();
	const yetToCome = shortening(
		waiting.map(one => row(quiet(one))),
		quiet('Yet to step forward: '),
	);
	return {
		title: isKnightsFight(fight) ? readable(name, () => knightCard(content, run.knight)) : name,
		aside: relicCount(view),
		health: healthOf(view, fight, 0),
		statuses: statusesOf(view, 0),
		stays: true,
		lines: [
			...(fight.kind === 'war' ? armyLines(view, fight, prospect) : []),
			...relicsDue(view, fight),
			// The menu's Swing tells it too, so no room is kept for it.
			rolledIn(fight),
			fight.kind === 'duel' &&
				readable(row(quiet('Prize '), tint('gold', `${purseOf(view, fight)} gold`)), () => DUEL_CARD),
			fight.kind !== 'war' && rule,
			...championFacts(fight, 0),
			fight.kind !== 'war' && {wordings: [...shortening(relicNames(view)), relicCount(view)]},
			!fight.outcome && (waiting.length > 0 ? {wordings: yetToCome} : quiet('All have stepped forward')),
		],
	};
}

function foeBlock(view: UprisingView, fight: Fight, who: number, isLast: boolean): Block {
	const {content} = view;
	const unit = unitOf(fight, who);
	const {name} = foeOf(content, unit.kind);
	const isActive = unit.health > 0 && fight.us.health > 0 && !fight.outcome;
	const rule = rulesOfForm(content, unit, scaleOf(fight), fight.turn).join('. ');
	const [fact, ...facts]: Line[] = fight.kind === 'war' ? [frontRow(fight)] : championFacts(fight, 1);
	const card = (): ReturnType<typeof foeCard> => foeCard(content, unit, scaleOf(fight));
	const rising = isActive && isFirstForm(view, unit.kind) && readable(quiet(risingText(content, unit.kind)), card);
	const isAboutToRise = rising !== false && unit.health <= unit.maxHealth / 2;
	const later = isActive ? laterMoves(view, fight, who).map(text => readable(quiet(text), card)) : [];
	return {
		title: row(readable(bold(FOE_SHADE, name), card), formOf(view, unit.kind)),
		aside: fight.kind === 'war' && quiet(counted(numberAlive(fight.armies[1]), 'fighter')),
		health: healthOf(view, fight, who),
		statuses: statusesOf(view, who),
		stays: true,
		lines: [
			{wordings: [isActive && moveOf(view, who)], vital: true, stays: true},
			firm(rule !== '' && readable(tint('warning', rule), card)),
			isLast && isActive && difficultyLine(view, fight),
			{wordings: [rising], vital: isAboutToRise},
			fact,
			// A boss's moves undo whole builds, so they must be seen coming.
			fight.kind === 'boss' && !isAboutToRise ? vital(later[0]) : {wordings: later},
			...facts,
		],
	};
}

/** Longest first. The move after this one is told in full where there is room, since a rally is planned by it. */
function laterMoves(view: UprisingView, fight: Fight, who: number): string[] {
	if (fight.kind === 'duel') return worstSwing(view, who);
	const {content} = view;
	const unit = unitOf(fight, who);
	const {moves} = foeOf(content, unit.kind);
	const order = moves.slice(1).map((_, ahead) => (unit.move + ahead + 1) % moves.length);
	const [next] = order;
	if (next === undefined) return [];
	// A war's next charge is not yet rolled, so its orders are told as they are stated.
	const later = isKnightsFight(fight) && afterMoveOf(view, who);
	const does = later
		? intentText(later, who)
		: itemAt(foeMoves(content, unit, scaleOf(fight), {turn: fight.turn + 1}), next);
	return [`Then ${itemAt(moves, next).name}: ${does}`, `Then: ${order.map(at => itemAt(moves, at).name).join(', ')}`];
}

/** The next round is not yet rolled, but the health to keep for it is planned by the worst. */
function worstSwing(view: UprisingView, who: number): string[] {
	const later = afterMoveOf(view, who);
	if (!later?.fight) return [];
	const worst = {...later, fight: withBestRolls(later.fight, 1)};
	const told = intentText(worst, who);
	return [`Then ${intentOf(worst, who).name}, at worst: ${told}`, `Then at worst ${told.replace(' damage', '')}`];
}

function formOf(view: UprisingView, kind: string): Part {
	if (isSecondForm(view, kind)) return bold('bad', ', form 2');
	return isFirstForm(view, kind) && quiet(', form 1 of 2');
}

function healthOf({run}: UprisingView, fight: Fight, who: number): Block['health'] {
	const {kind, health, maxHealth} = unitOf(fight, who);
	return {id: [run.act, run.stage, run.path.length, who, kind].join(), now: health, most: maxHealth};
}

function moveOf(view: UprisingView, who: number): Row {
	const {name, hits} = intentOf(view, who);
	const hurts = hits.some(hit => hit !== null && hit > 0);
	const [, first = '', rest = ''] = /^(\S+ ?[^\s,]*)(.*)$/.exec(intentText(view, who)) ?? [];
	const shade = hurts ? 'bad' : 'strong';
	// A row never ends between a move's name and its number.
	return row(unbroken(quiet(`▸ ${name}: `)), unbroken(bold(shade, first)), bold(shade, rest));
}

/** Your champion's swings. The rival's are told by its move. */
function rolledIn(fight: Fight): Part {
	if (swingsOf(fight, 0).length === 0 || fight.outcome) return undefined;
	const told = swingsInWords(fight);
	const roll = told === MISS ? bold('strong', told) : bold('good', `${told} damage`);
	return readable(row(quiet('▸ You roll '), roll), () => DUEL_CARD);
}

/** Such as `24 + 22`. */
export function swingsInWords(fight: Fight): string {
	const landing = swingsOf(fight, 0).filter(swing => swing !== null);
	return landing.join(' + ') || MISS;
}

function championFacts({players, turn}: Fight, side: Side): Part[] {
	if (!players) return [];
	const player = players[side];
	const isHarmless = WEAPONS[player.weapon].damage.max === 0;
	return [
		abilityRow(abilitiesIn(player, turn), player.basic),
		quiet(
			`${capitalised(player.weapon)}: ${isHarmless ? 'Strength alone does the damage' : `adds ${weaponText(player.weapon)}`}`,
		),
	];
}
