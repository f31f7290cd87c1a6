import type {Side} from '../../../domain/lists.js';
import {idOfOffer} from '../../../domain/uprising/choices.js';
import {entryOf} from '../../../domain/uprising/entries.js';
import {attackPowerOf} from '../../../domain/uprising/fight/armies.js';
import {bestSwingOf} from '../../../domain/uprising/fight/blows.js';
import {bossFight, duelFight, warFight} from '../../../domain/uprising/fight/line-up.js';
import {nextFormOf} from '../../../domain/uprising/forms.js';
import {doorOf, familySize, isRunOver, nameOfUnit, scaleOf, unitOf} from '../../../domain/uprising/queries.js';
import type {Fight, UprisingView} from '../../../domain/uprising/shapes.js';
import {FAMILIES} from '../../../domain/uprising/vocabulary.js';
import {capitalised, counted} from '../../../domain/words.js';
import type {Card} from '../../../narration/uprising/card.js';
import {storyOf} from '../../../narration/uprising/ending.js';
import {knightCard} from '../../../narration/uprising/entry-text.js';
import {foeCard, foeMoves, rulesOfForm} from '../../../narration/uprising/foe-text.js';
import {plainerText} from '../../../narration/uprising/terse-text.js';
import {type Palette, sideColour} from '../../../stage/kit/palette.js';
import {bold, joined, quiet, type Row, row, tint} from '../../text/row.js';
import {armyInWords} from './armies.js';
import {type Block, firm, shortening, vital} from './block.js';
import {addedByDifficulty, difficultyLine} from './difficulty-lines.js';
import {COMMA, FAMILY_SHADES, FOE_SHADE, readable, relicCount, relicNames, tradesOf} from './parts.js';

/** A fight that is known to lie ahead. */
type Trial = {readonly label: string; readonly fight: Fight};

/** What bears on a choice between fights. Strips have less room, so they pick and split differently. */
export function roadBlocks(view: UprisingView, palette: Palette, framed: boolean, highlighted?: string): Block[] {
	const {content, run} = view;
	if (isRunOver(run)) return storyBlocks(view, framed);
	const knight = knightBlock(view, palette);
	const door = doorOf(run);
	if (run.phase === 'event' && door?.kind === 'event') {
		const {name, text} = entryOf(content.events, door.event);
		return [knight, {title: bold('gold', name), lines: [vital(text)], share: 2}];
	}
	if (run.phase === 'camp') {
		const atStake = bearsOnWar(view, highlighted) ? 'war' : 'duel';
		const matches = trialsAhead(view)
			.slice(0, 2)
			.map(trial => ({...matchBlock(view, trial), stays: trial.fight.kind === atStake}));
		// A camp heals only a part, so the boss is met with the wounds that are left.
		const ours = run.stage === 'lastCamp' ? [knight, clanBlock(view)] : [clanBlock(view)];
		return framed ? [...ours.map(block => ({...block, share: 2})), ...matches] : [...matches, ...ours];
	}
	if (run.phase !== 'doors') return [knight, {...clanBlock(view), share: 2}];
	const ahead = trialsAhead(view);
	const wordingsOf = ({fight}: Trial): Row[] => {
		const rule = ruleOf(view, fight);
		const named = joined([rivalName(view, fight), rule]);
		return [joined([named, addedByDifficulty(view, fight)]), named, rule];
	};
	if (!framed)
		return [knight, ...ahead.map(trial => ({title: quiet(trial.label), lines: [vital(...wordingsOf(trial))]}))];
	const lines = ahead.map(trial =>
		vital(...wordingsOf(trial).map(wording => row(quiet(trial.label.padEnd('Duel '.length)), wording))),
	);
	return [knight, {title: quiet('Ahead of you'), lines, share: 3}];
}

/** Whether a choice at camp changes the clan, which fights the war. */
function bearsOnWar({run}: UprisingView, choice: string | undefined): boolean {
	const followers = run.stall.filter(({kind}) => kind === 'follower').map(idOfOffer);
	return choice !== undefined && ['promote', 'dismiss', ...followers].includes(choice);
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
		lines: [followers, {wordings: [...shortening(relicNames(view)), relicCount(view)]}],
	};
}

function clanBlock(view: UprisingView): Block {
	const title = quiet(`Clan of ${view.run.clan.length}`);
	return {title, lines: [{wordings: shortening(tradesOf(view))}, familiesOf(view)]};
}

function matchBlock(view: UprisingView, {label, fight}: Trial): Block {
	const rival = (words: string): Row => readable(tint(FOE_SHADE, words), () => rivalCard(view, fight));
	const both = (what: string, of: (side: Side) => number): Row =>
		row(quiet(`${what} `), of(0), quiet(' against '), rival(String(of(1))));
	const health = both('Health', side => unitOf(fight, side).health);
	const healths = fight.kind === 'boss' ? rival(strengthOf(fight, 1)) : health;
	const attack = fight.kind === 'war' && both('attack', side => attackPowerOf(fight.armies[side]));
	const isFelledTwice = nextFormOf(view.content, unitOf(fight, 1).kind) !== undefined;
	const sizes =
		fight.kind === 'boss'
			? rival(strengthOf(fight, 1) + (isFelledTwice ? ', and then a second form' : ''))
			: joined([health, attack, fight.players !== null && both('best swing', side => bestSwingOf(fight, side))], COMMA);
	return {
		title: quiet(label),
		aside: rivalName(view, fight),
		lines: [
			vital(sizes, healths),
			firm(ruleOf(view, fight), ruleOf(view, fight, plainerText)),
			difficultyLine(view, fight),
		],
		share: 3,
	};
}

function rivalName(view: UprisingView, fight: Fight): Row {
	return readable(tint(FOE_SHADE, nameOfUnit(view, fight, 1)), () => rivalCard(view, fight));
}

/** One that has no rule is known by its moves. */
export function rulesOfRival({content}: UprisingView, fight: Fight): string[] {
	const [foe, scale] = [unitOf(fight, 1), scaleOf(fight)];
	const rules = rulesOfForm(content, foe, scale);
	return rules.length > 0 ? rules : [capitalised(foeMoves(content, foe, scale).join('; then '))];
}

function ruleOf(view: UprisingView, fight: Fight, worded = (text: string): string => text): Row {
	return readable(worded(rulesOfRival(view, fight).join('. ')), () => rivalCard(view, fight));
}

/** With and without the remark in brackets that it ends on. */
function tellingsOf(text: string): string[] {
	return [text, text.replace(/ \([^()]*\)$/, '')];
}

function storyBlocks(view: UprisingView, framed: boolean): Block[] {
	const story = storyOf(view);
	const [relics, trades] = [relicNames(view), tradesOf(view)];
	if (framed) {
		const lines = story.map(({label, text}) => vital(...tellingsOf(text).map(told => row(quiet(`${label}: `), told))));
		const build = [vital(...shortening(relics)), vital(...shortening(trades))];
		return [
			{title: quiet('The story'), lines},
			{title: quiet('The build'), aside: quiet('c shows it in full'), lines: build},
		];
	}
	// Where the stage needs the rows, the first two share one, and the clan gets what the last has over.
	const told = story.map(({label, text, gist}, place) => ({
		title: quiet(label),
		lines: [firm(...tellingsOf(text), gist)],
		runsOn: place === 1,
		stays: true,
	}));
	const build = [
		{title: quiet('Clan'), lines: [vital(...shortening(trades))], runsOn: true},
		...(relics.length > 0 ? [{title: quiet('Relics'), lines: [vital(...shortening(relics))]}] : []),
	];
	return [...told, ...build];
}
