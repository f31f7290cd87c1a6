import {ABILITY_LABELS, ABILITY_NAMES, totalOf} from '../../domain/arena/abilities.js';
import {describeGear} from '../../domain/arena/description.js';
import {MAX_BELT_UNITS} from '../../domain/arena/gear.js';
import {AVOIDANCE_DIE, STRIKING_DIE} from '../../domain/arena/swing.js';
import {pairOf, type Side, SIDES} from '../../domain/lists.js';
import {rollsLeft, TABLE} from '../../domain/seated-arena/building.js';
import {CHEER, COVER, PRESS} from '../../domain/seated-arena/moves.js';
import type {SeatedArenaView} from '../../domain/seated-arena/shapes.js';
import {fromTo, listed} from '../../domain/words.js';
import {arenaNarrator} from '../arena/narrator.js';
import {arenaStatus} from '../arena/transcript.js';
import type {Narrator} from '../narrator.js';
import {optionsInWords} from '../seats.js';
import {seatedArenaLog, seatedArenaTranscript} from './log.js';
import {arenaOptions} from './options.js';

export const ARENA_TIPS: Readonly<Record<string, string>> = {
	place: 'You both place the same four numbers. Health is their sum.',
	draft: 'Take turns until nothing is left. Strength and Constitution count most.',
	arm: 'There is one of each. Deal is the average damage of your plain strike.',
	fight: 'Deal is your average damage. Take is that of their hardest answer.',
};

export const seatedArenaNarrator: Narrator<'seatedarena'> = {
	tagline: 'Build a fighter, and call every blow',
	story: [
		'Two hopefuls walk in with the same four numbers and their own ideas about them.',
		'This time they choose from the bag, and have only themselves to blame.',
	],
	rules: [
		`Both players place the same four rolls in their abilities. Then they take turns at a table of ` +
			`${TABLE.helpful + TABLE.harmful} items, of which ${TABLE.harmful} do harm, until none is left. Only one ` +
			`headgear, one pair of footwear and ${MAX_BELT_UNITS} units of belts are worn. The higher Charisma picks a ` +
			'weapon first, and strikes first.',
		`In each turn you swing, and choose how. Strike is plain. Press adds a swing, but costs ${PRESS.constitution} ` +
			`Constitution. Cover costs ${COVER.strength} Strength, and adds half your Charisma to your Dexterity. Both ` +
			'last until your next turn, and neither can be used twice running. Or drink a potion, and strike.',
		`The crowd backs the underdog: start a turn with less health, and you have ${CHEER.constitution} more ` +
			'Constitution until your next.',
		`Health is the sum of the four abilities. A swing hits if Strength + ${fromTo(STRIKING_DIE)} beats the ` +
			`defender's Dexterity + ${fromTo(AVOIDANCE_DIE)}. It does Strength + the weapon's roll - the defender's ` +
			'Constitution.',
	],
	ruleAtHand: ({bout}) => (bout.first === null ? 0 : 1),
	log: seatedArenaLog,
	transcript: seatedArenaTranscript,
	status,
	briefing: ({view, again}) => optionsInWords(arenaOptions(view), !again),
	tip: promptId => ARENA_TIPS[promptId],
	odds: (odds, view) =>
		odds.kind === 'undealt' ? ['There are no odds until the battle begins.'] : arenaNarrator.odds(odds, view),
	turn({series}, {event, before, after: {bout}}) {
		const chance = bout.players[series] ? `${bout.players[series].name}'s chance` : 'The chance of a draw';
		const whose =
			event.type === 'swing' ? `${bout.players[event.attacker].name}'s ${before.stances[event.attacker].move} in ` : '';
		return {moment: `${whose}round ${bout.round}`, chance};
	},
	closing: result => arenaNarrator.closing(result),
	summary: result => arenaNarrator.summary(result),
};

function status(view: SeatedArenaView): string[] {
	const {bout, step, flasks, turn} = view;
	const kept = SIDES.filter(side => flasks[side].length > 0).map(
		side => `${bout.players[side].name} can still drink ${listed(flasks[side].map(describeGear))}.`,
	);
	return [
		...(step === 'place' ? SIDES.map(side => placing(view, side)) : [...arenaStatus(withHealthToCome(view)), ...kept]),
		...(bout.outcome ? [] : [`It is ${bout.players[turn].name}'s turn.`]),
	];
}

/** A bout's health is set only as the battle begins. */
function withHealthToCome(view: SeatedArenaView): SeatedArenaView {
	const {bout} = view;
	if (bout.first !== null) return view;
	const health = pairOf(side => totalOf(bout.abilities[side]));
	return {...view, bout: {...bout, health, maxHealth: health}};
}

function placing(view: SeatedArenaView, side: Side): string {
	const {name, basic} = view.bout.players[side];
	const placed = ABILITY_NAMES.filter(ability => basic[ability] > 0).map(
		each => `${ABILITY_LABELS[each]} ${basic[each]}`,
	);
	const left = rollsLeft(view, side).map(String);
	return `${name}: ${[...placed, ...(left.length > 0 ? [`${listed(left)} to place`] : [])].join(', ')}.`;
}
