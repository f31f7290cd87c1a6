import type {BeatOf} from '../../domain/catalogue.js';
import {lossesBetween} from '../../domain/clans/roster.js';
import type {ClanState} from '../../domain/clans/shapes.js';
import {describeWipeOut} from '../../domain/clans/world.js';
import {itemAt} from '../../domain/lists.js';
import {counted, formatNumber} from '../../domain/words.js';
import {type Line, line, toned, variant} from '../line.js';

const ASSAULTS = ['charge at', 'fall upon', 'have words with', 'storm', 'drop in on', 'march on', 'pick on'];
const EPITAPHS = [
	'Their civilians quietly change hats.',
	'Their banner will make a fine tablecloth.',
	'The bards are already getting it wrong.',
	'They withdraw their claim to the oven.',
	'Somebody should cancel their milk.',
];
const TRIUMPHS = [
	'The oven is theirs. Nobody can bake.',
	'Peace breaks out, for want of enemies.',
	'They begin at once on the history books.',
];

export function clanLog({event, before, after, index}: BeatOf<'clans'>): Line[] {
	const nameAt = (place: number): string => itemAt(after.clans, place).name;
	switch (event.type) {
		case 'muster':
			return [
				line`${toned('strong', counted(after.clans.length, 'clan'))} take the field.`,
				[toned('quiet', 'Fighters who survive an attack gain power.')],
			];
		case 'attack': {
			const attacker = toned('strong', nameAt(event.attacker));
			const defender = toned('strong', nameAt(event.defender));
			const losses = [event.defender, event.attacker].map(place =>
				lossesOf(itemAt(before.clans, place), itemAt(after.clans, place)),
			);
			return [line`${attacker} ${variant(index, ASSAULTS)} ${defender}!`, ...losses];
		}
		case 'wipedOut':
			return [[toned('bad', describeWipeOut(nameAt(event.clan)))], [toned('quiet', variant(index, EPITAPHS))]];
		case 'warOver':
			return event.winner === null
				? [[toned('bad', 'No clan is left standing.')], [toned('quiet', 'The civilians share the oven nicely.')]]
				: [[toned('gold', `Clan ${nameAt(event.winner)} wins the war!`)], [toned('quiet', variant(index, TRIUMPHS))]];
	}
}

function lossesOf(before: ClanState, after: ClanState): Line {
	const {health: wounds, fighters: fallen} = lossesBetween(before, after);
	if (wounds === 0) return line`  ${after.name}: ${toned('good', 'not a scratch')}.`;
	const health = toned('bad', `-${formatNumber(wounds)}`);
	if (fallen === 0) return line`  ${after.name}: ${health} health.`;
	return line`  ${after.name}: ${health} health, ${toned('bad', fallen)} fallen.`;
}
