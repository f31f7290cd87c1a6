import {type Dice, pick, SeededDice} from './dice.js';
import {folded} from './text.js';
import {dateOf} from './words.js';

const WORDS: readonly string[] = `acorn amber anvil apple apron aspen badger bagel banjo barley basil beacon berry birch
	biscuit bison bramble brook butter cabin candle canoe carrot castle cedar cherry cider cliff cloud clover cobalt cocoa
	comet copper coral cotton crane cricket crown custard daisy dragon drum eagle ember falcon feather fern fiddle fig
	flint forest fox frost fudge garden ginger goose grape harbor hazel heron honey island ivory ivy jam jasper juniper
	kettle kite ladder lantern lemon lily lion mango maple marble meadow melon mint moon moss muffin nutmeg oak olive
	orchid otter owl panda peach pebble pepper piano pine plum pony poppy pretzel puffin quartz rabbit raisin raven river
	robin saddle silver sparrow spruce sugar thistle tiger toffee tulip turtle velvet waffle walnut willow wren zebra`.split(
	/\s+/,
);
const WORDS_IN_A_SEED = 3;

/** Dice for callers who bring none. This is the only chance in the program that no seed decides. */
export function freshDice(): Dice {
	return new SeededDice(`${Math.random()} ${Math.random()}`);
}

/** A few easy words, such as `maple-otter-drum`. */
export function freshSeed(dice: Dice = freshDice()): string {
	return Array.from({length: WORDS_IN_A_SEED}, () => pick(WORDS, dice)).join('-');
}

/** The seed that everyone shares on the UTC date of an ISO time. */
export function dailySeed(isoTime: string): string {
	return `daily-${dateOf(isoTime)}`;
}

/** These games were released with every spelling of a seed giving its own game. No other is ever added. */
const EXACT_SEED_GAMES: readonly string[] = ['campaign', 'clans', 'arena', 'knight'];

/** The usual spelling of a seed: no capitals, full-width letters or outer spaces. */
export function tidySeed(seed: string): string {
	return folded(seed);
}

/** The seed that a game plays and records when it is given this one. */
export function seedFor(game: string, seed: string): string {
	return EXACT_SEED_GAMES.includes(game) ? seed : tidySeed(seed);
}
