import {describePerk, type Perk} from './perks.js';
import {idsOf, tableOf} from './table.js';

type Relic = Perk & {readonly name: string; readonly price: number};

export const RELICS = tableOf<Relic>()({
	skewer: {name: 'Skewer', price: 25, effect: 'strike', by: 1, when: 'lull'},
	cleaver: {name: 'Cleaver', price: 25, effect: 'strike', by: 2, when: 'unhurt'},
	blowtorch: {name: 'Blowtorch', price: 25, effect: 'strike', by: 2, when: 'desperate'},
	mallet: {name: 'Mallet', price: 25, effect: 'strike', by: 3, when: 'primed'},
	whisk: {name: 'Whisk', price: 25, effect: 'strike', by: 1, when: 'afterStrike'},
	zester: {name: 'Zester', price: 25, effect: 'strike', by: 2, when: 'light'},
	knife: {name: 'Cake Knife', price: 25, effect: 'finish', by: 2},
	tongs: {name: 'Tongs', price: 25, effect: 'parry', by: 1},
	spatula: {name: 'Spatula', price: 25, effect: 'parry', by: 3, when: 'afterGuard'},
	piping: {name: 'Piping Bag', price: 25, effect: 'keep', by: 1, when: 'charged'},
	mitt: {name: 'Oven Mitt', price: 25, effect: 'block', by: 1, when: 'heavy'},
	lid: {name: 'Saucepan Lid', price: 25, effect: 'block', by: 1, when: 'afterGuard'},
	apron: {name: 'Apron', price: 25, effect: 'block', by: 2, when: 'desperate'},
	pin: {name: 'Rolling Pin', price: 25, effect: 'store', by: 1, when: 'attacked'},
	timer: {name: 'Egg Timer', price: 25, effect: 'store', by: 5, when: 'lull'},
	bellows: {name: 'Bellows', price: 25, effect: 'store', by: 2, when: 'charged'},
	grater: {name: 'Grater', price: 25, effect: 'thorns', by: 2, when: 'heavy'},
	fork: {name: 'Toasting Fork', price: 25, effect: 'thorns', by: 2, when: 'afterStrike'},
	spoon: {name: 'Spoon', price: 25, effect: 'heal', by: 1, when: 'charged'},
	salts: {name: 'Smelling Salts', price: 25, effect: 'heal', by: 2, when: 'desperate'},
	scales: {name: 'Scales', price: 25, effect: 'exact', by: 3},
	tin: {name: 'Cake Tin', price: 25, effect: 'carry', by: 3},
	sieve: {name: 'Sieve', price: 20, effect: 'loot', by: 4, when: 'charged'},
	napkin: {name: 'Napkin', price: 15, effect: 'snatch', by: 75},
});

export type RelicId = keyof typeof RELICS;
export const RELIC_IDS = idsOf(RELICS);

export function describeRelic(id: RelicId): string {
	return describePerk(RELICS[id]);
}
