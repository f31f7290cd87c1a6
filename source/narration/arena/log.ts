import {ABILITY_LABELS, SHORT_LABELS} from '../../domain/arena/abilities.js';
import {describeEffects} from '../../domain/arena/description.js';
import {diminishes} from '../../domain/arena/gear.js';
import type {Bout, BoutEvent, Gear, Swing} from '../../domain/arena/shapes.js';
import {HANDLING_THRESHOLD, isUnwieldy, type WeaponName, WEAPONS} from '../../domain/arena/weapons.js';
import type {BeatOf} from '../../domain/catalogue.js';
import {opposite, type Side, SIDES} from '../../domain/lists.js';
import {type Line, line, type Span, toned, variant} from '../line.js';
import {describeOutcome, describeTally} from './transcript.js';

const WOUNDS: Readonly<Record<WeaponName, readonly string[]>> = {
	katanas: ['slices', 'dices', 'juliennes', 'nicks', 'fillets'],
	broadsword: ['slashes', 'carves', 'smites', 'lunges', 'skewers'],
	axe: ['chops', 'hews', 'hacks', 'splits', 'whittles'],
	'two-handed sword': ['cleaves', 'heaves', 'scythes', 'wallops', 'mows'],
	flail: ['thrashes', 'whisks', 'clobbers', 'purees', 'batters'],
	'bare hands': ['punches', 'slaps', 'kneads', 'cuffs', 'pokes'],
};
const MISSES = ['misses', 'swings wide', 'wounds the air', 'fans the crowd', 'hits the sand', 'is too slow', 'fumbles'];
const HARMLESS_HITS = ['only tickles', 'dents a buckle', 'bounces off', 'leaves no mark', 'merely annoys'];
const DAZZLES = ['with a wink', 'with a hair toss', 'with a bow', 'with a grin', 'with a twirl'];
const VERDICTS = [
	'The crowd throws buns in tribute.',
	'The loser blames the hat.',
	'The bookmakers look unsurprised.',
	'A stretcher is sent for, eventually.',
	'Someone in row nine wakes and cheers.',
];

export function arenaLog({event, after, index}: BeatOf<'arena'>): Line[] {
	const {bout} = after;
	switch (event.type) {
		case 'enter':
			return [line`Battle ${event.battle}: ${nameOf(bout, 0)} against ${nameOf(bout, 1)}.`];
		case 'gear':
			return [gearLine(bout.players[event.player].name, event.item, event.worn)];
		case 'weapon': {
			const {needs} = WEAPONS[event.weapon];
			const taking = line`${nameOf(bout, event.player)} takes up the ${toned('strong', event.weapon)}.`;
			if (!needs || !isUnwieldy(event.weapon, bout.abilities[event.player])) return [taking];
			return [taking, [toned('bad', `Its roll is halved below ${ABILITY_LABELS[needs]} ${HANDLING_THRESHOLD + 1}.`)]];
		}
		case 'equipped':
			return SIDES.map(side => line`${nameOf(bout, side)} has ${toned('good', event.health[side])} health.`);
		case 'tally':
			return [line`Tally: ${describeTally(event.tally)}.`];
		case 'seriesOver':
			return [[toned('quiet', 'The sand is raked. The crowd goes home.')]];
		default:
			return boutLog(event, bout, index);
	}
}

export function boutLog(event: BoutEvent, bout: Bout, index: number): Line[] {
	switch (event.type) {
		case 'dazzle': {
			const first = nameOf(bout, event.first);
			const feat = event.coinToss
				? line`Equally dazzling! A coin decides.`
				: line`${first} dazzles ${nameOf(bout, opposite(event.first))} ${variant(index, DAZZLES)}.`;
			return [feat, line`${first} strikes first.`];
		}
		case 'swing':
			return [swingLine(event, bout, index)];
		case 'round': {
			const fading = SIDES.flatMap(side =>
				event.wornOff[side].map(potion => `${bout.players[side].name}'s dose of ${potion} wears off.`),
			);
			return [`Round ${event.round}`, ...fading].map(text => [toned('quiet', text)]);
		}
		case 'battleOver': {
			const drawn = event.winner === null;
			return [
				[toned(drawn ? 'strong' : 'gold', describeOutcome(bout, event, event.rounds))],
				[toned('quiet', drawn ? 'The crowd asks about refunds.' : variant(index, VERDICTS))],
			];
		}
	}
}

function swingLine(swing: Swing, bout: Bout, index: number): Line {
	const attacker = nameOf(bout, swing.attacker);
	const rolls = toned('quiet', `(${rollsOf(swing, bout)})`);
	if (!swing.hit) return line`${attacker} ${variant(index, MISSES)} ${rolls}`;
	if (swing.damage === 0) return line`${attacker} ${variant(index, HARMLESS_HITS)} ${rolls}`;
	const verb = variant(index, WOUNDS[bout.players[swing.attacker].weapon]);
	return line`${attacker} ${verb} for ${toned('bad', swing.damage)} ${rolls}`;
}

/** Why it hit or missed, and the sum behind its damage. */
function rollsOf({attacker, hit, strikingPower, avoidance, weaponRoll}: Swing, {abilities}: Bout): string {
	if (!hit) return `dodge ${avoidance} stops aim ${strikingPower}`;
	const sum = `Str ${abilities[attacker].strength} + weapon ${weaponRoll} - Con ${abilities[opposite(attacker)].constitution}`;
	return `aim ${strikingPower} beats dodge ${avoidance}; ${sum}`;
}

function gearLine(name: string, item: Gear, worn: boolean): Line {
	if (!worn) return [toned('quiet', `${name} has no room to wear ${item.name}`)];
	const effects = describeEffects(item.effects, SHORT_LABELS).join(' ');
	return line`${name}: ${item.name}, ${toned(diminishes(item) ? 'bad' : 'good', effects)}`;
}

function nameOf({players}: Bout, side: Side): Span {
	return toned('strong', players[side].name);
}
