import {describeRelic} from '../../../domain/campaign/content/relics.js';
import {foesBehind} from '../../../domain/campaign/foes.js';
import {lostByFalling, type Preview, preview, verbsOf} from '../../../domain/campaign/preview.js';
import {required} from '../../../domain/campaign/run.js';
import type {CampaignView, Door} from '../../../domain/campaign/shapes.js';
import {type Effect, effectsOf} from '../../../narration/campaign/effects.js';
import {PAINTS} from '../../../stage/kit/palette.js';
import {hope} from '../../text/chance.js';
import {bold, joined, type Part, quiet, row, type Shade, tint} from '../../text/row.js';
import {choiceItems} from '../choices.js';
import type {ChoiceMenu, MenuContext} from '../presenter.js';
import {rewardPart} from './raid-rows.js';

const EFFECT_SHADES: Readonly<Record<Effect['id'], Shade>> = {
	deal: 'good',
	heal: 'good',
	take: 'bad',
	store: PAINTS.C,
	slain: 'good',
	burst: 'good',
	fallen: 'bad',
	ran: 'warning',
	fled: 'quiet',
	none: 'quiet',
};

export function verbMenu(context: MenuContext<'campaign'>): ChoiceMenu {
	const {view, odds} = context;
	const items = choiceItems(context, id => {
		const verb = verbsOf(view).find(offered => offered === id);
		const turn = verb && preview(view, verb);
		return turn && {aside: joined(effectsOf(turn, view).map(effectPart)), note: quiet(aftermathOf(turn, view))};
	});
	return {
		title: 'Your move',
		aside: odds?.kind === 'fight' && row(quiet('played well, you win '), hope(odds.win)),
		items,
	};
}

function effectPart({id, words, amount}: Effect): Part {
	const shade = EFFECT_SHADES[id];
	if (amount !== undefined) return row(quiet(`${words} `), bold(shade, amount));
	return shade === 'quiet' ? quiet(words) : bold(shade, words);
}

function aftermathOf({ending, health, foeHealth, stored, gold}: Preview, {raid}: CampaignView): string {
	if (ending === 'fallen') return raid ? `The raid ends, and ${-gold} gold is lost` : 'The run ends here';
	if (ending === 'fled') return `Home with ${(raid?.pouch ?? 0) + gold} gold`;
	if (ending === 'ran') return `Leaves you ${health} health, and no reward`;
	if (ending !== null) return `Leaves you ${health} health${gold > 0 ? `, and pays ${gold} gold` : ''}`;
	return `Health after: you ${health}, foe ${foeHealth}${stored > 0 ? `; ${stored} stored` : ''}`;
}

export function doorMenu(context: MenuContext<'campaign'>): ChoiceMenu {
	const {view, odds, prompt} = context;
	const {doors, pouch} = required(view.raid);
	const items = choiceItems(context, id => {
		const place = prompt.choices.findIndex(choice => choice.id === id);
		const door = doors[place];
		if (!door) {
			return {
				aside: row(quiet('keep '), tint('gold', `${pouch} gold`)),
				note: quiet(`A fall would cost you ${lostByFalling(pouch)} gold`),
			};
		}
		const chances = odds?.kind === 'doors' ? odds.doors[place] : undefined;
		return {
			hotkey: undefined,
			aside: joined([rewardPart(door.reward), chances && hope(chances.win)], '  '),
			note: door.reward.relic ? describeRelic(door.reward.relic) : quiet(tollOf(door, chances?.cost)),
		};
	});
	return {title: 'Which way?', aside: odds && quiet('chance to win'), items};
}

function tollOf(door: Door, cost: number | undefined): string {
	const health = `It has ${foesBehind(door)
		.map(foe => foe.health)
		.join('+')} health`;
	if (cost === undefined) return health;
	return `${health}; you lose ${Math.round(cost) > 0 ? `about ${Math.round(cost)}` : 'little'}`;
}
