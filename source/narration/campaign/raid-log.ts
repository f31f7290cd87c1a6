// The log of the knight's fights, on the road and against the boss.

import {FOES} from '../../domain/campaign/content/foes.js';
import type {MoveId} from '../../domain/campaign/content/moves.js';
import {RELICS} from '../../domain/campaign/content/relics.js';
import type {CampaignEvent, Foe, RaidRecord} from '../../domain/campaign/shapes.js';
import type {BeatOf} from '../../domain/catalogue.js';
import {formatNumber} from '../../domain/words.js';
import {type Line, line, toned, variant} from '../line.js';
import {lineOfFoe} from './phrases.js';

type Told<Type extends CampaignEvent['type']> = Extract<CampaignEvent, {type: Type}>;

const ENTRANCES = [
	'bars the way.',
	'rises to it.',
	'wants a word.',
	'is served.',
	'waddles out.',
	'sulks here.',
	'is not sorry.',
];
const STRIKES = ['You cut a slice', 'You crack the glaze', 'You make crumbs', 'You dig in', 'You test the middle'];
const GUARDS = [
	'You raise your shield.',
	'You put a lid on it.',
	'You bide your time.',
	'You let it simmer.',
	'You brace.',
];
const ESCAPES = ['You skip dessert.', 'You advance to the rear.', 'You ask for the bill.'];
const HITS = ['It bites back', 'It batters you', 'It butts you', 'It lands on you', 'It flings icing'];
const PAUSES = ['It waits.', 'It cools on the rack.', 'It rests its dough.', 'It glazes over.', 'It lets you stew.'];
const KILLS = ['It crumbles!', 'A piece of cake!', 'Just desserts!', 'Only crumbs remain.', 'Done. Overdone.'];

const DEEDS: Readonly<Record<Exclude<MoveId, 'hit' | 'wait'>, string>> = {
	smash: 'It smashes down',
	pierce: 'It pierces you',
	drain: 'It drains you',
	explode: 'It explodes',
	bristle: 'It bristles',
	heal: 'It tops itself up',
	rise: 'It rises ominously',
	soak: 'It soaks up what is stored',
	curl: 'It ties itself in a knot',
	run: 'It runs off with the reward',
};

const HOMECOMINGS: Readonly<Record<RaidRecord['ending'], Line>> = {
	home: line`You know when you are full.`,
	fled: [toned('good', 'You get away.')],
	fallen: [toned('bad', 'You fall, and are carted home.')],
	cleared: [toned('gold', 'Not a crumb is left standing!')],
};

export function raidLog({event, index}: BeatOf<'campaign'>): Line[] {
	switch (event.type) {
		case 'encounter':
			return entrance(event.fight.foe, variant(index, ENTRANCES));
		case 'nextForm':
			return entrance(event.fight.foe, 'has another half!');
		case 'verb':
			return [verbLine(event, index)];
		case 'foeMove':
			return moveLines(event, index);
		case 'slain':
			return [line`${variant(index, KILLS)}${toned('good', event.healed > 0 ? ` +${event.healed} health` : '')}`];
		case 'spoils': {
			const {gold, relic} = event.reward;
			return [
				...(gold > 0 ? [line`${toned('gold', `+${formatNumber(gold)} gold`)} in the pouch.`] : []),
				...(relic ? [line`You find the ${toned('gold', RELICS[relic].name)}!`] : []),
			];
		}
		case 'raidOver': {
			const spilt = toned('bad', event.lost > 0 ? ` ${formatNumber(event.lost)} is lost.` : '');
			const haul = toned('gold', `${event.record.gold > 0 ? formatNumber(event.record.gold) : 'No'} gold`);
			return [HOMECOMINGS[event.record.ending], line`${haul} comes home.${spilt}`];
		}
		default:
			return [];
	}
}

function entrance({kind}: Foe, deed: string): Line[] {
	const name = toned('strong', FOES[kind].name);
	const words = lineOfFoe(kind);
	return words === undefined ? [line`${name} ${deed}`] : [line`${name} speaks:`, [toned('bad', words)]];
}

function verbLine({verb, damage}: Told<'verb'>, index: number): Line {
	const dealt = toned('good', damage);
	switch (verb) {
		case 'strike':
			return line`${variant(index, STRIKES)}: ${dealt} damage.`;
		case 'guard':
			return damage > 0 ? line`Your shield bites: ${dealt} damage.` : line`${variant(index, GUARDS)}`;
		case 'flee':
			return line`${variant(index, ESCAPES)}`;
		case 'rally':
			return line`Your clan piles in: ${dealt} damage!`;
	}
}

function moveLines({move, damage, blocked, healed, knight}: Told<'foeMove'>, index: number): Line[] {
	if (move === 'wait') return [[toned('quiet', variant(index, PAUSES))]];
	const deed = move === 'hit' ? variant(index, HITS) : DEEDS[move];
	const store = knight.last === 'guard' ? `, ${knight.stored} stored` : '';
	return [
		damage > 0 ? line`${deed}: ${toned('bad', damage)} damage.` : line`${deed}.`,
		...(blocked > 0 ? [[toned('quiet', `  ${blocked} blocked${store}`)]] : []),
		...(healed > 0 ? [[toned('quiet', `  It heals ${healed}`)]] : []),
	];
}
