import {ORDER_IDS} from '../../../source/domain/campaign/content/commands.js';
import {CHAMPION_IDS, CHAMPIONS} from '../../../source/domain/campaign/content/rivals.js';
import {CampaignGame} from '../../../source/domain/campaign/game.js';
import {canBuy} from '../../../source/domain/campaign/offers.js';
import {openingView} from '../../../source/domain/campaign/progress.js';
import {reduceCampaign} from '../../../source/domain/campaign/reduce.js';
import type {CampaignEvent, CampaignTypes, CampaignView} from '../../../source/domain/campaign/shapes.js';
import {SeededDice} from '../../../source/domain/dice.js';
import {itemAt} from '../../../source/domain/lists.js';
import {drawFighter} from '../../../source/stage/arena/fighter.js';
import {campaignScene} from '../../../source/stage/campaign/scene.js';
import {RIVAL_LOOKS} from '../../../source/stage/cast/rivals.js';
import {sideColour, STANDARD_PALETTE} from '../../../source/stage/kit/palette.js';
import type {Exhibit} from '../exhibit.js';
import {lineUp, sketch} from '../mounts.js';

const SEED = 'gallery';
const OPENING = openingView({knight: 'duncan', difficulty: 1}, SEED);
const GOLD = 120;
const TACTICS = ['steady', 'showboat', 'frenzy'];

function show(name: string, view: CampaignView, events: readonly CampaignEvent[]): Exhibit {
	return sketch<CampaignTypes>(`campaign/${name}`, {scene: campaignScene, reduce: reduceCampaign}, view, events);
}

/** An act's camp, duel and war, played by someone who buys the dearest thing that they can afford. */
function showAct(act: number): Exhibit[] {
	const view: CampaignView = {...OPENING, act, phase: 'raidOver', gold: GOLD};
	const game = new CampaignGame({view, world: SEED, arrival: null}, new SeededDice(SEED));
	const wanted = [itemAt(TACTICS, act - 1), itemAt(ORDER_IDS, act - 1)];
	const next = (): string => {
		const now = game.view();
		const offers = now.camp?.offers.filter(offer => canBuy(now, offer)).sort((one, other) => other.price - one.price);
		const ids = game.prompt()?.choices.map(choice => choice.id) ?? [];
		return offers?.[0]?.id ?? ids.find(id => wanted.includes(id)) ?? itemAt(ids, ids.length - 1);
	};
	const steps: {opening: CampaignView; events: CampaignEvent[]}[] = [];
	while (game.view().phase !== 'warOver' && game.prompt()) {
		const before = game.view();
		const events = game.choose(next());
		if (game.view().step === before.step) steps.at(-1)?.events.push(...events);
		else steps.push({opening: before, events});
	}
	return steps.map(({opening, events}, index) =>
		show(`act-${act}/${itemAt(['camp', 'duel', 'war'], index)}`, opening, events),
	);
}

const VETERAN: CampaignView = {
	...OPENING,
	act: OPENING.acts.length,
	acts: OPENING.acts.map((chapter, index) => ({
		...chapter,
		raid: {ending: itemAt(['home', 'fled', 'fallen'] as const, index), depth: 4, gold: 30},
		duel: itemAt(['won', 'lost', 'drawn'] as const, index),
		war: index === 1 ? 'lost' : 'won',
	})),
};

export const campaignExhibits: readonly Exhibit[] = [
	lineUp('campaign/champions', CHAMPION_IDS, {width: 26, height: 24}, (canvas, id, {x, y}) => {
		const colour = sideColour(STANDARD_PALETTE, 1);
		drawFighter(canvas, {looks: RIVAL_LOOKS[id], colour, gear: [], weapon: CHAMPIONS[id].weapon}, 'idle', [x, y]);
	}),
	show('map/start', OPENING, [{type: 'actBegins', act: 1, knight: OPENING.knight}]),
	show('map/boss', VETERAN, [{type: 'bossLooms', knight: OPENING.knight}]),
	...OPENING.acts.flatMap((_, index) => showAct(index + 1)),
];
