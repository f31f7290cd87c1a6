import type {Relic, Table} from '../entries.js';
import type {Rule} from '../vocabulary.js';
import {add, attack, bleed, clear, deal, earn, give, grow, heal, multiply, on, onlyIf, per} from './shorthand.js';

const ONE_MORE = {verb: 'draw', amount: 1} as const;
const TWO_MORE = {verb: 'draw', amount: 2} as const;
const CALL_AGAIN = {verb: 'callAgain', amount: 1} as const;

/** A defence that built up for a whole fight would leave nothing to decide. */
function keeping(status: string): Rule[] {
	return [on('fightStart', {verb: 'keep', status}), onlyIf('turnEnd', {every: 3}, clear(status))];
}

// prettier-ignore
export const RELICS: Table<Relic> = {
	pilotLight: {name: 'Pilot Light', rarity: 'uncommon', build: 'burn', rules: [on('fightStart', give('burn', per('growth', 1, 2), 'all')), on('won', grow(1))]},
	toastingFork: {name: 'Toasting Fork', rarity: 'common', build: 'burn', rules: [on('attacking', add(per('burn')))]},
	slowCooker: {name: 'Slow Cooker', rarity: 'rare', build: 'burn', rules: [on('fightStart', give('burn', 3, 'all'), {verb: 'keep', status: 'burn'})]},
	chilliOil: {name: 'Chilli Oil', rarity: 'rare', build: 'burn', rules: [on('hit', give('burn', 1))]},
	bellows: {name: 'Bellows', rarity: 'rare', build: 'burn', rules: [onlyIf('giving', {status: 'burn'}, multiply(2))]},

	ovenMitts: {name: 'Oven Mitts', rarity: 'common', build: 'wall', rules: [onlyIf('giving', {status: 'shield'}, multiply(1.5))]},
	pineapple: {name: 'Pineapple', rarity: 'uncommon', build: 'wall', rules: [on('blocked', deal(per('amount', 0.5, 1)))]},
	bainMarie: {name: 'Bain-marie', rarity: 'common', build: 'wall', rules: [on('guarded', give('stored', per('shield')))]},
	crumbTray: {name: 'Crumb Tray', rarity: 'rare', build: 'growth', rules: [onlyIf('turnStart', {every: 2}, give('shield', per('growth', 1, 4))), onlyIf('won', {fight: ['elite', 'duel', 'war']}, grow(1))]},
	provingDrawer: {name: 'Proving Drawer', rarity: 'rare', build: 'wall', rules: [onlyIf('giving', {status: 'stored'}, multiply(2)), on('wounded', clear('stored'))]},
	biscuitTin: {name: 'Biscuit Tin', rarity: 'rare', build: 'wall', rules: keeping('shield')},

	toffeeHammer: {name: 'Toffee Hammer', rarity: 'common', build: 'volley', rules: [on('attacked', give('crack', 1))]},
	breadsticks: {name: 'Quiver of Breadsticks', rarity: 'common', build: 'volley', rules: [onlyIf('called', {family: 'archer'}, deal(2, {times: 2}))]},
	sprinkles: {name: 'Jar of Sprinkles', rarity: 'uncommon', build: 'volley', rules: [on('hit', give('shield', 1))]},
	cheeseGrater: {name: 'Cheese Grater', rarity: 'rare', build: 'volley', rules: [onlyIf('dealing', {count: 'hits', atLeast: 3}, multiply(2))]},
	eggWhisk: {name: 'Egg Whisk', rarity: 'rare', build: 'volley', rules: [on('attacked', attack()), on('taking', add(2))]},

	mintSprig: {name: 'Sprig of Mint', rarity: 'common', build: 'frost', rules: [onlyIf('called', {family: 'civilian'}, give('chill', 2))]},
	scoop: {name: 'Ice Cream Scoop', rarity: 'common', build: 'frost', rules: [on('attacking', add(per('chill', 1.5)))]},
	temperingSlab: {name: 'Tempering Slab', rarity: 'uncommon', build: 'frost', rules: [onlyIf('giving', {status: 'chill'}, give('burn', per('amount')))]},
	iceBox: {name: 'Ice Box', rarity: 'uncommon', build: 'frost', rules: keeping('chill')},

	jamSyringe: {name: 'Jam Syringe', rarity: 'common', build: 'blood', rules: [on('killed', heal(5))]},
	meadHorn: {name: 'Mead Horn', rarity: 'uncommon', build: 'blood', rules: [onlyIf('called', {family: 'barbarian'}, give('fury', 2))]},
	coulis: {name: 'Raspberry Coulis', rarity: 'uncommon', build: 'blood', rules: [on('wounded', give('fury', 2))]},
	blackPudding: {name: 'Black Pudding', rarity: 'uncommon', build: 'blood', rules: [onlyIf('dealing', {count: 'healthPercent', atMost: 50}, multiply(2))]},
	espresso: {name: 'Double Espresso', rarity: 'rare', build: 'blood', rules: [on('turnStart', bleed(3), ONE_MORE, CALL_AGAIN)]},
	glassCloche: {name: 'Glass Cloche', rarity: 'rare', build: 'blood', rules: [on('dealing', multiply(2)), on('taking', multiply(2)), on('fightStart', {verb: 'forbid', act: 'flee'})]},

	piggyBank: {name: 'Piggy Bank', rarity: 'common', build: 'gold', rules: [on('won', earn(per('gold', 0.1, 8)))]},
	goldenSyrup: {name: 'Golden Syrup', rarity: 'uncommon', build: 'gold', whenFound: [{verb: 'earn', amount: 30}], rules: [on('attacking', add(per('gold', 0.05)))]},

	starter: {name: 'Sourdough Starter', rarity: 'uncommon', build: 'growth', rules: [on('fightStart', give('stored', per('growth', 1, 10))), on('won', grow(2))]},
	stockpot: {name: 'Stockpot', rarity: 'common', build: 'growth', rules: [on('won', {verb: 'toughen', amount: 3})]},
	whetstone: {name: 'Whetstone', rarity: 'uncommon', build: 'growth', rules: [on('attacking', add(per('growth', 1, 1))), on('won', grow(1))]},
	gingerBeer: {name: 'Ginger Beer Plant', rarity: 'uncommon', build: 'growth', rules: [onlyIf('turnStart', {every: 2}, deal(per('growth', 1, 4), {to: 'all'})), on('won', grow(2))]},
	recipeBook: {name: 'Recipe Book', rarity: 'uncommon', build: 'growth', whenFound: [{verb: 'promote'}, {verb: 'promote'}]},

	funeralBiscuits: {name: 'Funeral Biscuits', rarity: 'common', build: 'few', whenFound: [{verb: 'dismiss'}], rules: [on('fightStart', give('fury', per('departed', 2)))]},
	cookieCutter: {name: 'Cookie Cutter', rarity: 'common', build: 'few', whenFound: [{verb: 'copy'}, {verb: 'dismiss'}]},
	tableForTwo: {name: 'Table for Two', rarity: 'rare', build: 'few', whenFound: [{verb: 'dismiss'}, {verb: 'dismiss'}], rules: [onlyIf('turnStart', {count: 'followers', atMost: 7}, CALL_AGAIN)]},
	rollingPin: {name: 'Rolling Pin', rarity: 'common', build: 'few', rules: [onlyIf('attacking', {count: 'calls', atMost: 0}, multiply(2))]},

	teaUrn: {name: 'Tea Urn', rarity: 'common', build: 'horde', rules: [on('called', give('shield', 2))]},
	poppingCandy: {name: 'Popping Candy', rarity: 'common', build: 'horde', rules: [on('fightStart', ONE_MORE, CALL_AGAIN)]},
	longTable: {name: 'Long Table', rarity: 'rare', build: 'horde', rules: [onlyIf('turnStart', {count: 'followers', atLeast: 12}, TWO_MORE, CALL_AGAIN)]},
	dinnerGong: {name: 'Dinner Gong', rarity: 'rare', build: 'horde', rules: [on('turnStart', TWO_MORE)]},
	rosette: {name: 'Prize Rosette', rarity: 'uncommon', build: 'horde', rules: [on('attacking', add(per('promotions', 0.5)))]},

	eggTimer: {name: 'Egg Timer', rarity: 'uncommon', rules: [onlyIf('dealing', {every: 3}, multiply(2))]},
	prizeHam: {name: 'Prize Ham', rarity: 'uncommon', rules: [onlyIf('dealing', {fight: ['elite', 'duel', 'war']}, multiply(1.5))]},
	bunting: {name: 'Bunting', rarity: 'common', rules: [onlyIf('turnStart', {fight: ['boss', 'duel', 'war'], every: 2}, TWO_MORE, CALL_AGAIN)]},
};
