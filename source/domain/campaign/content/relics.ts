import {describePerk, type Perk} from './perks.js';
import {idsOf, tableOf} from './table.js';

type Relic = Perk & {readonly name: string; readonly price: number};

export const RELICS = tableOf<Relic>()({
	skewer: {name: 'Skewer', price: 32, effect: 'strike', by: 1, when: 'lull'},
	cleaver: {name: 'Cleaver', price: 28, effect: 'strike', by: 1, when: 'unhurt'},
	blowtorch: {name: 'Blowtorch', price: 20, effect: 'strike', by: 2, when: 'desperate'},
	mallet: {name: 'Mallet', price: 22, effect: 'strike', by: 2, when: 'primed'},
	whisk: {name: 'Whisk', price: 22, effect: 'strike', by: 2, when: 'heavy'},
	zester: {name: 'Zester', price: 18, effect: 'strike', by: 4, when: 'light'},
	knife: {name: 'Cake Knife', price: 22, effect: 'finish', by: 1, when: 'charged'},
	tongs: {name: 'Tongs', price: 18, effect: 'parry', by: 1},
	spatula: {name: 'Spatula', price: 20, effect: 'parry', by: 4, when: 'afterGuard'},
	piping: {name: 'Piping Bag', price: 22, effect: 'keep', by: 1, when: 'afterGuard'},
	mitt: {name: 'Oven Mitt', price: 20, effect: 'block', by: 1, when: 'crushing'},
	lid: {name: 'Saucepan Lid', price: 14, effect: 'block', by: 1, when: 'light'},
	apron: {name: 'Apron', price: 26, effect: 'block', by: 2, when: 'desperate'},
	pin: {name: 'Rolling Pin', price: 22, effect: 'store', by: 1, when: 'afterStrike'},
	timer: {name: 'Egg Timer', price: 18, effect: 'store', by: 2, when: 'lull'},
	bellows: {name: 'Bellows', price: 18, effect: 'store', by: 1, when: 'charged'},
	grater: {name: 'Grater', price: 22, effect: 'thorns', by: 2, when: 'heavy'},
	fork: {name: 'Toasting Fork', price: 18, effect: 'thorns', by: 1, when: 'afterStrike'},
	spoon: {name: 'Spoon', price: 18, effect: 'heal', by: 1, when: 'charged'},
	salts: {name: 'Smelling Salts', price: 18, effect: 'heal', by: 2, when: 'desperate'},
	scales: {name: 'Scales', price: 18, effect: 'exact', by: 2},
	tin: {name: 'Cake Tin', price: 22, effect: 'carry', by: 2},
	sieve: {name: 'Sieve', price: 14, effect: 'loot', by: 4, when: 'charged'},
	napkin: {name: 'Napkin', price: 12, effect: 'snatch', by: 75},
});

export type RelicId = keyof typeof RELICS;
export const RELIC_IDS = idsOf(RELICS);

export function describeRelic(id: RelicId): string {
	return describePerk(RELICS[id]);
}
