import {abilitiesIn} from '../../../domain/arena/gear.js';
import {WEAPONS} from '../../../domain/arena/weapons.js';
import {itemAt, type Side} from '../../../domain/lists.js';
import {foeOf} from '../../../domain/uprising/entries.js';
import {attackPowerOf, empowered, numberAlive} from '../../../domain/uprising/fight/armies.js';
import {swingsOf} from '../../../domain/uprising/fight/blows.js';
import {intentOf} from '../../../domain/uprising/fight/preview.js';
import {isSecondForm, nextFormOf} from '../../../domain/uprising/forms.js';
import {followerOf, isKnightsFight, nameOfUnit, scaleOf, unitOf} from '../../../domain/uprising/queries.js';
import type {Fight, Troop, UprisingView} from '../../../domain/uprising/shapes.js';
import {capitalised, counted} from '../../../domain/words.js';
import {foeCard, intentText, knightCard, rulesOfForm, weaponText} from '../../../narration/uprising/entry-text.js';
import {type Palette, sideColour} from '../../../stage/kit/palette.js';
import {bold, joined, type Part, quiet, type Row, row, tint} from '../../text/row.js';
import {abilityRow} from '../arena/fighter-rows.js';
import type {Block} from './block.js';
import {difficultyLines, DUEL_CARD, knightRule, rulesCard, WAR_CARD} from './in-force.js';
import {COMMA, FAMILY_SHADES, FOE_SHADE, readable, relicCount, relicNames, statusesOf} from './parts.js';

/** Your side, and then each foe. One that has fallen is left out while another stands. */
export function fightBlocks(view: UprisingView, fight: Fight, palette: Palette): Block[] {
	const foes = fight.foes.map((_, place) => place + 1);
	const standing = foes.filter(who => unitOf(fight, who).health > 0);
	const shown = standing.length > 0 ? standing : foes.slice(-1);
	return [ourBlock(view, fight, palette), ...shown.map(who => foeBlock(view, fight, who, who === shown.at(-1)))];
}

/** Such as `4 fighters, attack 75`. */
export function armyInWords(army: readonly Troop[]): string {
	return `${counted(numberAlive(army), 'fighter')}, attack ${attackPowerOf(army)}`;
}

export function nameOfTroop({run}: UprisingView, {follower}: Troop): string {
	if (follower === null) return 'Champion';
	// Whoever covered the retreat has left the clan, but not yet the field.
	return (run.clan.find(({id}) => id === follower) ?? run.story.departed.at(-1))?.name ?? '';
}

function ourBlock(view: UprisingView, fight: Fight, palette: Palette): Block {
	const {content, run} = view;
	const name = bold(sideColour(palette, 0), nameOfUnit(view, fight, 0));
	const rule = readable(quiet(knightRule(view).text), () => rulesCard(view));
	const [fact, ...facts] = sideFacts(view, fight, 0);
	const waiting = fight.pile.map(id => followerOf(run, id).name).sort();
	return {
		title: isKnightsFight(fight) ? readable(name, () => knightCard(content, run.knight)) : name,
		aside: relicCount(view),
		health: healthOf(view, fight, 0),
		statuses: statusesOf(view, 0),
		lines: [
			fact,
			rule,
			...facts,
			relicNames(view),
			!fight.outcome &&
				quiet(waiting.length > 0 ? `Yet to step forward: ${waiting.join(', ')}` : 'All have stepped forward'),
		],
		brief: [fact, rule, relicCount(view)],
	};
}

function foeBlock(view: UprisingView, fight: Fight, who: number, isLast: boolean): Block {
	const {content} = view;
	const unit = unitOf(fight, who);
	const {name, moves} = foeOf(content, unit.kind);
	const isActive = unit.health > 0 && fight.us.health > 0 && !fight.outcome;
	const move = isActive && moveOf(view, who);
	const rule = rulesOfForm(content, unit, scaleOf(fight)).join('. ');
	const later = moves.slice(1).map((_, place) => itemAt(moves, (unit.move + place + 1) % moves.length).name);
	const [fact, ...facts] = sideFacts(view, fight, 1);
	const difficulty = isLast && isActive ? difficultyLines(view) : [];
	const card = (): ReturnType<typeof foeCard> => foeCard(content, unit, scaleOf(fight));
	return {
		title: row(readable(bold(FOE_SHADE, name), card), formOf(view, unit.kind)),
		aside: fight.kind === 'war' && quiet(counted(numberAlive(fight.armies[1]), 'fighter')),
		health: healthOf(view, fight, who),
		statuses: statusesOf(view, who),
		move,
		lines: [
			move,
			rule !== '' && readable(tint('warning', rule), card),
			fact,
			isActive && later.length > 0 && readable(quiet(`Then: ${later.join(', ')}`), card),
			...difficulty.slice(0, 1),
			...facts,
			...difficulty.slice(1),
		],
		brief: [rule !== '' && readable(tint('warning', rule), card), difficulty[0]],
	};
}

function formOf(view: UprisingView, kind: string): Part {
	if (isSecondForm(view, kind)) return bold('bad', ', form 2');
	return kind === view.run.boss && nextFormOf(view.content, kind) !== undefined && quiet(', form 1 of 2');
}

function healthOf({run}: UprisingView, fight: Fight, who: number): Block['health'] {
	const {kind, health, maxHealth} = unitOf(fight, who);
	return {id: [run.act, run.stage, run.path.length, who, kind].join(), now: health, most: maxHealth};
}

function moveOf(view: UprisingView, who: number): Row {
	const {name, hits} = intentOf(view, who);
	const hurts = hits.some(hit => hit !== null && hit > 0);
	return row(quiet(`▸ ${name}: `), bold(hurts ? 'bad' : 'strong', intentText(view, who)));
}

/** What a duel or a war adds to a side. The rival's roll is told by its move. */
function sideFacts(view: UprisingView, fight: Fight, side: Side): Part[] {
	if (fight.kind === 'war') return [mightRow(fight.armies[side]), armyRow(view, fight, side)];
	if (!fight.players) return [];
	const player = fight.players[side];
	const swings = swingsOf(fight, side);
	const landing = swings.filter(swing => swing !== null);
	const roll = landing.length > 0 ? bold('good', `${landing.join(' + ')} damage`) : bold('strong', 'a miss');
	const rolled = readable(row(quiet('▸ You roll '), roll), () => DUEL_CARD);
	const isHarmless = WEAPONS[player.weapon].damage.max === 0;
	return [
		...(side === 0 && swings.length > 0 && !fight.outcome ? [rolled] : []),
		abilityRow(abilitiesIn(player, fight.turn), player.basic),
		quiet(
			`${capitalised(player.weapon)}: ${isHarmless ? 'Strength alone does the damage' : `adds ${weaponText(player.weapon)}`}`,
		),
	];
}

/** Such as `Attack 75, +12 a round`. */
function mightRow(army: readonly Troop[]): Row {
	const gain = attackPowerOf(empowered(army)) - attackPowerOf(army);
	return readable(row(quiet('Attack '), attackPowerOf(army), quiet(`, +${gain} a round`)), () => WAR_CARD);
}

function armyRow(view: UprisingView, {armies}: Fight, side: Side): Row {
	const parts = armies[side].map(troop => {
		const name = side === 0 ? nameOfTroop(view, troop) : troop.kind;
		if (troop.health === 0) return side === 0 && tint('faint', `${name} †`);
		return row(tint(FAMILY_SHADES[troop.kind], name), quiet(` ${troop.health}`));
	});
	return row(side === 1 && numberAlive(armies[side]) > 0 && quiet('From the front: '), joined(parts, COMMA));
}
