import type {Side} from '../../../domain/lists.js';
import {entryOf} from '../../../domain/uprising/entries.js';
import {attackPowerOf} from '../../../domain/uprising/fight/armies.js';
import {bossFight, duelFight, warFight} from '../../../domain/uprising/fight/line-up.js';
import {nextFormOf} from '../../../domain/uprising/forms.js';
import {doorOf, familySize, nameOfUnit, scaleOf, unitOf} from '../../../domain/uprising/queries.js';
import type {Fight, UprisingView} from '../../../domain/uprising/shapes.js';
import {FAMILIES} from '../../../domain/uprising/vocabulary.js';
import {counted} from '../../../domain/words.js';
import {storyOf} from '../../../narration/uprising/ending.js';
import {type Card, foeCard, knightCard, rulesOfForm} from '../../../narration/uprising/entry-text.js';
import {type Palette, sideColour} from '../../../stage/kit/palette.js';
import {bold, joined, quiet, type Row, row, tint} from '../../text/row.js';
import type {Block} from './block.js';
import {armyInWords} from './fight-blocks.js';
import {COMMA, FAMILY_SHADES, FOE_SHADE, readable, relicCount, relicNames, tradesOf} from './parts.js';

/** A fight that is known to lie ahead. */
type Trial = {readonly label: string; readonly fight: Fight};

/** What bears on a choice between fights. Strips have less room, so they pick and split differently. */
export function roadBlocks(view: UprisingView, palette: Palette, framed: boolean): Block[] {
	const {content, run} = view;
	const knight = knightBlock(view, palette);
	const door = doorOf(run);
	const ahead = trialsAhead(view);
	if (run.phase === 'won' || run.phase === 'lost') return storyBlocks(view, framed);
	if (run.phase === 'event' && door?.kind === 'event') {
		const {name, text} = entryOf(content.events, door.event);
		return [knight, {title: bold('gold', name), lines: [text], share: 2}];
	}
	if (run.phase === 'camp') {
		const matches = ahead.slice(0, 2).map(trial => matchBlock(view, trial));
		// A camp heals only a part, so the boss is met with the wounds that are left.
		const ours = run.stage === 'lastCamp' ? [knight, clanBlock(view)] : [clanBlock(view)];
		return framed ? [...ours, ...matches] : [...matches, ...ours];
	}
	if (run.phase !== 'doors') return [knight, {...clanBlock(view), share: 2}];
	const lineOf = ({fight}: Trial): Row => joined([rivalName(view, fight), ruleOf(view, fight)]);
	if (!framed)
		return [
			knight,
			...ahead.map(trial => ({title: quiet(trial.label), lines: [lineOf(trial)], briefest: ruleOf(view, trial.fight)})),
		];
	const lines = ahead.map(trial => row(quiet(trial.label.padEnd('Duel '.length)), lineOf(trial)));
	return [knight, {title: quiet('Ahead of you'), lines, share: 3}];
}

export function trialsAhead(view: UprisingView): Trial[] {
	const {stage} = view.run;
	const isBeforeDuel = stage === 'raid' || stage === 'camp';
	return [
		...(isBeforeDuel ? [{label: 'Duel', fight: duelFight(view)}] : []),
		...(isBeforeDuel || stage === 'duel' ? [{label: 'War', fight: warFight(view)}] : []),
		{label: 'Boss', fight: bossFight(view)},
	];
}

/** How the two sides will stand as a fight begins. */
function strengthOf(fight: Fight, side: Side): string {
	const health = `${unitOf(fight, side).health} health`;
	if (fight.kind === 'war') return `${health}, ${armyInWords(fight.armies[side])}`;
	return fight.players ? `${health}, ${fight.players[side].weapon}` : health;
}

export function rivalCard(view: UprisingView, fight: Fight): Card {
	const {title, lines} = foeCard(view.content, unitOf(fight, 1), scaleOf(fight));
	return {title, lines: [strengthOf(fight, 1), ...lines]};
}

export function familiesOf(view: UprisingView): Row {
	return joined(
		FAMILIES.map(family => tint(FAMILY_SHADES[family], counted(familySize(view, family), family))),
		COMMA,
	);
}

function knightBlock(view: UprisingView, palette: Palette): Block {
	const {content, run} = view;
	const name = bold(sideColour(palette, 0), entryOf(content.knights, run.knight).name);
	const followers = quiet(counted(run.clan.length, 'follower'));
	return {
		title: readable(name, () => knightCard(content, run.knight)),
		health: {id: 'knight', now: run.health, most: run.maxHealth},
		lines: [joined([followers, relicCount(view)]), relicNames(view)],
		brief: [followers, relicCount(view)],
	};
}

function clanBlock(view: UprisingView): Block {
	const title = quiet(`Clan of ${view.run.clan.length}`);
	return {title, lines: [familiesOf(view), tradesOf(view)], brief: [tradesOf(view)]};
}

function matchBlock(view: UprisingView, {label, fight}: Trial): Block {
	const rival = (words: string): Row => readable(tint(FOE_SHADE, words), () => rivalCard(view, fight));
	const both = (what: string, of: (side: Side) => number): Row =>
		row(quiet(`${what} `), of(0), quiet(' against '), rival(String(of(1))));
	const health = both('Health', side => unitOf(fight, side).health);
	const attack = fight.kind === 'war' && both('attack', side => attackPowerOf(fight.armies[side]));
	const isFelledTwice = nextFormOf(view.content, unitOf(fight, 1).kind) !== undefined;
	const sizes =
		fight.kind === 'boss'
			? rival(strengthOf(fight, 1) + (isFelledTwice ? ', and then a second form' : ''))
			: joined([health, attack], COMMA);
	return {
		title: quiet(label),
		aside: rivalName(view, fight),
		lines: [sizes, ruleOf(view, fight)],
		briefest: ruleOf(view, fight),
	};
}

function rivalName(view: UprisingView, fight: Fight): Row {
	return readable(tint(FOE_SHADE, nameOfUnit(view, fight, 1)), () => rivalCard(view, fight));
}

export function ruleOf(view: UprisingView, fight: Fight): Row {
	const [foe, scale] = [unitOf(fight, 1), scaleOf(fight)];
	// One that has no rule is known by its moves.
	const rule = rulesOfForm(view.content, foe, scale).join('. ') || foeCard(view.content, foe, scale).lines.join('. ');
	return readable(rule, () => rivalCard(view, fight));
}

function storyBlocks(view: UprisingView, framed: boolean): Block[] {
	const told = storyOf(view).map(({label, text}) => ({title: quiet(label), lines: [text]}));
	const relics = relicNames(view);
	if (!framed) return [...told, {title: quiet('Build'), lines: [joined([relics, tradesOf(view)], COMMA)]}];
	return [
		{title: quiet('The story'), lines: told.map(({title, lines}) => row(title, quiet(': '), ...lines)), share: 2},
		{title: quiet('The build'), aside: quiet('c shows it in full'), lines: [relics, tradesOf(view)], share: 3},
	];
}
