// What the panels, the map and the pack show, in words.

import {describeAbilities, describeWeapon} from '../../domain/arena/description.js';
import {abilitiesWith} from '../../domain/arena/gear.js';
import type {PlayerState} from '../../domain/arena/shapes.js';
import {actOf, ACTS} from '../../domain/campaign/content/acts.js';
import {describeHabit, FOES} from '../../domain/campaign/content/foes.js';
import {KNIGHTS} from '../../domain/campaign/content/knights.js';
import {describePerk} from '../../domain/campaign/content/perks.js';
import {RECRUIT_IDS} from '../../domain/campaign/content/recruits.js';
import {describeRelic, RELICS} from '../../domain/campaign/content/relics.js';
import {RIVAL_CLANS} from '../../domain/campaign/content/rivals.js';
import {FIGHTS_IN_A_RAID} from '../../domain/campaign/content/road.js';
import {warsLost} from '../../domain/campaign/foes.js';
import type {CampaignView, Foe, KnightView, Rival, Roster} from '../../domain/campaign/shapes.js';
import {SIDES} from '../../domain/lists.js';
import {counted, listed} from '../../domain/words.js';
import {condition} from '../arena/transcript.js';
import {strengthOf} from '../clans/transcript.js';

export function campaignStatus(view: CampaignView): string[] {
	const {knight, relics, roster, champion, acts, act} = view;
	const coming = acts.flatMap(({rival, war}, place) =>
		war === null && place >= act - 1 ? rivalInWords(rival).map(words => `Act ${place + 1}: ${words}`) : [],
	);
	return [
		whereabouts(view),
		`${KNIGHTS[knight.id].name}: ${knightInWords(knight)}.`,
		...relics.map(relic => `  ${RELICS[relic].name}: ${describeRelic(relic)}.`),
		...contestOf(view),
		...(view.duel ? [] : [`Your champion is ${playerInWords(champion)}.`]),
		`Your clan has ${rosterInWords(roster)}.`,
		...coming,
	];
}

function whereabouts(view: CampaignView): string {
	const {act, step, gold, raid} = view;
	const place =
		step === 'boss' ? 'At the Singularity' : `Act ${act} of ${ACTS.length}, ${actOf(act).name}: the ${step}`;
	const road = raid ? ` Fight ${raid.depth} of ${FIGHTS_IN_A_RAID}, with ${raid.pouch} gold in the pouch.` : '';
	return `${place}. You have ${gold} gold, and have lost ${counted(warsLost(view), 'war')}.${road}`;
}

function contestOf({phase, fight, duel, war}: CampaignView): string[] {
	if (duel) return SIDES.flatMap(side => condition(duel.bout, side));
	if (war) return war.field.clans.map(clan => `${clan.name}: ${strengthOf(clan)}.`);
	return fight && phase === 'fight' ? [fight.foe, ...fight.next].map(foeInWords) : [];
}

export function knightInWords(knight: KnightView): string {
	const {damage, perks} = KNIGHTS[knight.id];
	return [healthInWords(knight), `Strike for ${damage}`, ...perks.map(describePerk)].join(', ');
}

export function healthInWords({health, maxHealth, stored}: KnightView): string {
	return `${health} of ${maxHealth} health${stored > 0 ? `, ${stored} stored` : ''}`;
}

export function foeInWords({kind, level, health}: Pick<Foe, 'kind' | 'level' | 'health'>): string {
	return `${FOES[kind].name}, level ${level}, ${health} health. ${describeHabit(kind)}.`;
}

export function playerInWords({name, basic, gear, weapon}: PlayerState): string {
	const worn = gear.length > 0 ? `; ${listed(gear.map(item => item.name))}` : '';
	return `${name}: ${describeAbilities(abilitiesWith(basic, gear, 1))}; ${describeWeapon(weapon)}${worn}`;
}

export function rosterInWords(roster: Roster): string {
	return listed(RECRUIT_IDS.map(recruit => counted(roster[recruit], recruit)));
}

export function rivalInWords({player, clan, archers, barbarians, unscouted}: Rival): string[] {
	const army = [counted(archers, 'archer'), counted(barbarians, 'barbarian'), counted(unscouted, 'unscouted citizen')];
	return [
		`a duel with ${playerInWords(player)}.`,
		`a war with the ${RIVAL_CLANS[clan].name}: ${listed(army.filter(part => !part.startsWith('0 ')))}.`,
	];
}
