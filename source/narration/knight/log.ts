import type {BeatOf} from '../../domain/catalogue.js';
import type {Blow} from '../../domain/knight/combatants.js';
import {formatNumber} from '../../domain/words.js';
import {type Line, line, toned, variant} from '../line.js';

const ENTRANCES = [
	'bars the road.',
	'rises, as if baked.',
	'wants a word.',
	'peels back its wrapper.',
	'waddles out, grinning.',
	'smells of vanilla and spite.',
	'has been expecting you.',
];
const KNIGHT_HITS = [
	'You cut a generous slice',
	'You crack the icing',
	'You scatter its sprinkles',
	'You test it with a skewer',
	'You strike a layer deeper',
];
const KNIGHT_MISSES = [
	'You miss, and wound a hedge.',
	'Your sword skids off the glaze.',
	'It wobbles aside. You miss.',
	'You miss by the width of a sprinkle.',
	'You miss, but with excellent form.',
];
const MINION_HITS = [
	'It bites the hand that eats it',
	'It butts you with its cherry',
	'Hot caramel finds your visor',
	'It lands on you, stale side first',
	'It gives you a battering',
];
const MINION_MISSES = [
	'It lunges, and ices the road.',
	'It misses. A half-baked effort.',
	'It trips on its own wrapper.',
	'A cherry whistles past your ear.',
	'It snaps at you and gets only plume.',
];
const ESCAPES = ['You advance briskly to the rear.', 'You skip dessert.', 'You recall an urgent appointment.'];
const BLOCKED_ESCAPES = [
	'You run, but your boots stick in syrup.',
	'You turn to flee. It is there too.',
	'No escape: it rolls faster than you run.',
];
const VICTORIES = [
	'It crumbles!',
	'A piece of cake!',
	'Just desserts!',
	'Only crumbs remain.',
	'It is done. Overdone.',
];
const RESTS = [
	'You rest by the fire',
	'You nap, and dream of salad',
	'You comb out the frosting',
	'You eat the evidence',
	'You put the kettle on',
];

export function knightLog({event, after, index}: BeatOf<'knight'>): Line[] {
	switch (event.type) {
		case 'welcome':
			return [line`${toned('strong', after.knight.name)} rides out.`];
		case 'encounter':
			return [line`A ${toned('strong', `level ${event.minion.level}`)} minion ${variant(index, ENTRANCES)}`];
		case 'knightAttack':
			return [blowLine(event, 'good', variant(index, KNIGHT_HITS), variant(index, KNIGHT_MISSES))];
		case 'minionAttack':
			return [blowLine(event, 'bad', variant(index, MINION_HITS), variant(index, MINION_MISSES))];
		case 'flee':
			return event.escaped
				? [line`${toned('good', 'Escaped!')} ${variant(index, ESCAPES)}`]
				: [[toned('bad', variant(index, BLOCKED_ESCAPES))]];
		case 'victory':
			return [line`${variant(index, VICTORIES)} ${toned('gold', `+${formatNumber(event.reward)} gold`)}`];
		case 'rest':
			return [line`${variant(index, RESTS)}: ${toned('good', event.health)} health.`];
		case 'fallen':
			return [[toned('bad', 'You fall. Death by cupcake.')]];
		case 'home':
			return [line`You ride home with ${toned('gold', `${formatNumber(after.gold)} gold`)}.`];
	}
}

function blowLine({hit, damage}: Blow, tone: 'good' | 'bad', hitting: string, missing: string): Line {
	return hit ? line`${hitting}: ${toned(tone, damage)} damage.` : [toned('quiet', missing)];
}
