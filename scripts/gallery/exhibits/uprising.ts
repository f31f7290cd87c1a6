import {UPRISING_BOTS} from '../../../source/analysis/uprising/bots.js';
import {type Dice, SeededDice} from '../../../source/domain/dice.js';
import type {Prompt} from '../../../source/domain/game.js';
import {memo} from '../../../source/domain/memo.js';
import {questionOf} from '../../../source/domain/uprising/choices.js';
import {BUILT_IN} from '../../../source/domain/uprising/content/built-in.js';
import {reduceUprising} from '../../../source/domain/uprising/draft.js';
import {entryOf} from '../../../source/domain/uprising/entries.js';
import {uprisingRules} from '../../../source/domain/uprising/rules.js';
import type {UprisingEvent, UprisingTypes, UprisingView} from '../../../source/domain/uprising/shapes.js';
import {sideColour, STANDARD_PALETTE} from '../../../source/stage/kit/palette.js';
import {place} from '../../../source/stage/kit/puppet.js';
import {drawPastry} from '../../../source/stage/knight/animation.js';
import {complexionOf} from '../../../source/stage/uprising/art/costume.js';
import {eventSprite, followerPart, pastryOfFoe, relicSprite} from '../../../source/stage/uprising/art/pictures.js';
import {SMALL_BOSSES} from '../../../source/stage/uprising/art/small-bosses.js';
import {drawEntryPortrait, ENTRY_PORTRAIT_SIZE} from '../../../source/stage/uprising/portraits.js';
import {UPRISING_SIZE, uprisingScene} from '../../../source/stage/uprising/scene.js';
import type {Exhibit} from '../exhibit.js';
import {ambienceAt, lineUp, sketch} from '../mounts.js';

/** One answer, and all that came of it. */
type Step = {readonly view: UprisingView; readonly events: readonly UprisingEvent[]; readonly after: UprisingView};

const STAGE = {...UPRISING_SIZE, height: 22};
/** With every relic there are long chains and a victory; a careless player shows what is lost. */
const PLAYERS = {
	mighty: {bot: UPRISING_BOTS.greedy, relics: Object.keys(BUILT_IN.relics)},
	plain: {bot: UPRISING_BOTS.greedy, relics: []},
	curious: {bot: sightseer, relics: []},
	careless: {bot: UPRISING_BOTS.random, relics: []},
};
const MOST_RUNS = 20;

const runs = memo<Step[]>();

/** Takes any door to an oven or an event. */
function sightseer(prompt: Prompt, view: UprisingView, dice: Dice): string {
	const wanted = questionOf(view)?.choices.find(
		({means}) => means.kind === 'door' && ['oven', 'event'].includes(means.door.kind),
	);
	return wanted?.id ?? UPRISING_BOTS.greedy(prompt, view, dice);
}

function runOf(player: keyof typeof PLAYERS, seed: string): Step[] {
	const {bot, relics} = PLAYERS[player];
	const content = {...BUILT_IN, knights: {duncan: {...entryOf(BUILT_IN.knights, 'duncan'), relics}}};
	const game = uprisingRules.create({...uprisingRules.defaults, content}, new SeededDice(seed));
	const dice = new SeededDice(seed);
	const steps = [{view: game.view(), events: game.start(), after: game.view()}];
	for (let prompt = game.prompt(); prompt; prompt = game.prompt()) {
		const view = game.view();
		steps.push({view, events: game.choose(bot(prompt, view, dice)), after: game.view()});
	}
	return steps;
}

/** The first such step of a real run, between those before and after it. Runs are played only once it is shown. */
function excerpt(name: string, player: keyof typeof PLAYERS, isWanted: (step: Step) => boolean): Exhibit {
	const find = (): Exhibit => {
		for (let seed = 0; seed < MOST_RUNS; seed++) {
			const steps = runs(`${player} ${seed}`, () => runOf(player, String(seed)));
			const at = steps.findIndex(isWanted);
			const shown = steps.slice(Math.max(0, at - 1), at + 2);
			if (at === -1 || !shown[0]) continue;
			const game = {scene: uprisingScene, reduce: reduceUprising};
			return sketch<UprisingTypes>(
				name,
				game,
				shown[0].view,
				shown.flatMap(step => step.events),
			);
		}
		throw new Error(`No run shows uprising/${name}.`);
	};
	let found: Exhibit | undefined;
	return {
		name: `uprising/${name}`,
		size: STAGE,
		get duration() {
			return (found ??= find()).duration;
		},
		draw: (canvas, time) => (found ??= find()).draw(canvas, time),
	};
}

function telling(type: UprisingEvent['type']): (step: Step) => boolean {
	return ({events}) => events.some(event => event.type === type);
}

export const uprisingExhibits: readonly Exhibit[] = [
	lineUp(
		'uprising/trades',
		[...Object.keys(BUILT_IN.trades).entries()],
		{width: 16, height: 20},
		(canvas, [number, id], {x, y}) =>
			place(canvas, followerPart(BUILT_IN, id), x, y, {paints: complexionOf(number, sideColour(STANDARD_PALETTE, 0))}),
	),
	lineUp('uprising/elites', Object.keys(BUILT_IN.elites), {width: 26, height: 22}, (canvas, id, feet) =>
		drawPastry(canvas, pastryOfFoe(BUILT_IN, id), feet, 0),
	),
	lineUp(
		'uprising/small-bosses',
		[...SMALL_BOSSES.values()].flatMap(({low, narrow}) => [low, narrow]),
		{width: 30, height: 20},
		(canvas, boss, feet) => drawPastry(canvas, boss, feet, 0),
	),
	lineUp('uprising/events', Object.keys(BUILT_IN.events), {width: 26, height: 20}, (canvas, id, {x, y}) =>
		canvas.stand(eventSprite(BUILT_IN, id), x, y),
	),
	lineUp('uprising/relics', Object.keys(BUILT_IN.relics), {width: 13, height: 12}, (canvas, id, {x, y}) =>
		canvas.stand(relicSprite(BUILT_IN, id), x, y),
	),
	{
		name: 'uprising/portrait',
		size: ENTRY_PORTRAIT_SIZE,
		duration: 3600,
		draw: (canvas, time) =>
			drawEntryPortrait(canvas, {content: BUILT_IN, table: 'trades', id: 'flambeur'}, ambienceAt(time)),
	},
	excerpt('map', 'plain', telling('crossroads')),
	excerpt('turn', 'plain', telling('called')),
	excerpt('rally', 'careless', telling('rallied')),
	excerpt(
		'chain',
		'mighty',
		({view, events}) => view.fight?.kind === 'boss' && events.some(({type}) => type === 'acted'),
	),
	...(['duel', 'war'] as const).map(kind => excerpt(kind, 'plain', ({view}) => view.fight?.kind === kind)),
	...(['oven', 'event'] as const).map(phase =>
		excerpt(`road/${phase}`, 'curious', ({after}) => after.run.phase === phase),
	),
	excerpt('road/offers', 'plain', telling('offered')),
	excerpt('road/camp', 'plain', telling('camped')),
	excerpt('promotion', 'plain', telling('promoted')),
	excerpt('loss', 'careless', step => telling('departed')(step) && telling('candles')(step)),
	excerpt('ending/victory', 'mighty', ({after}) => after.run.phase === 'won'),
	excerpt('ending/defeat', 'careless', ({after}) => after.run.phase === 'lost'),
];
