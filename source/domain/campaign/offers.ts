import {totalOf} from '../arena/abilities.js';
import type {Gear, PlayerState} from '../arena/shapes.js';
import {HANDLING_THRESHOLD, type WeaponName, WEAPONS} from '../arena/weapons.js';
import {capitalised, fromTo} from '../words.js';
import {effectsInBrief} from './content/commands.js';
import {describeRecruit, type RecruitId, RECRUITS} from './content/recruits.js';
import {describeRelic, type RelicId, RELICS} from './content/relics.js';
import {restedKnight} from './kit.js';
import type {Holdings, Offer} from './shapes.js';

const WEAPON_PRICE = 15;
const LEAST_GEAR_PRICE = 8;
const PRICE_PER_POINT: Readonly<Record<Gear['kind'], number>> = {headgear: 5, footwear: 5, belt: 9, potion: 4};

export function recruitOffer(recruit: RecruitId): Offer {
	return {kind: 'recruit', id: recruit, price: RECRUITS[recruit].price, soldOut: false, recruit};
}

export function gearOffer(gear: Gear): Offer {
	const price = Math.max(LEAST_GEAR_PRICE, PRICE_PER_POINT[gear.kind] * totalOf(gear.effects));
	return {kind: 'gear', id: gear.kind, price, soldOut: false, gear};
}

export function weaponOffer(weapon: WeaponName): Offer {
	return {kind: 'weapon', id: 'weapon', price: WEAPON_PRICE, soldOut: false, weapon};
}

export function relicOffer(relic: RelicId): Offer {
	return {kind: 'relic', id: relic, price: RELICS[relic].price, soldOut: false, relic};
}

export function isFighter(offer: Offer): boolean {
	return offer.kind === 'recruit' && offer.recruit !== 'civilian';
}

export function canBuy({gold}: Holdings, offer: Offer): boolean {
	return !offer.soldOut && offer.price <= gold;
}

/** The holdings, or a whole view, with what an offer gives and without its price being paid. */
export function withOffer<Owner extends Holdings>(owner: Owner, offer: Offer): Owner {
	switch (offer.kind) {
		case 'recruit': {
			const roster = {...owner.roster, [offer.recruit]: owner.roster[offer.recruit] + 1};
			return {...owner, roster, knight: restedKnight(owner.knight.id, roster)};
		}
		case 'gear':
			return {...owner, champion: wearing(owner.champion, offer.gear)};
		case 'weapon':
			return {...owner, champion: {...owner.champion, weapon: offer.weapon}};
		case 'relic':
			return {...owner, relics: [...owner.relics, offer.relic]};
	}
}

/** New headgear and footwear replace the old. */
export function replacedBy({kind}: Gear, {gear}: PlayerState): Gear | undefined {
	return kind === 'headgear' || kind === 'footwear' ? gear.find(worn => worn.kind === kind) : undefined;
}

function wearing(player: PlayerState, item: Gear): PlayerState {
	const old = replacedBy(item, player);
	return {...player, gear: [...player.gear.filter(worn => worn !== old), item]};
}

export function nameOfOffer(offer: Offer): string {
	switch (offer.kind) {
		case 'recruit':
			return RECRUITS[offer.recruit].name;
		case 'gear':
			return offer.gear.name;
		case 'weapon':
			return capitalised(offer.weapon);
		case 'relic':
			return RELICS[offer.relic].name;
	}
}

export function describeOffer(offer: Offer): string {
	switch (offer.kind) {
		case 'recruit':
			return describeRecruit(offer.recruit);
		case 'gear': {
			const {gear} = offer;
			return `${effectsInBrief(gear.effects)} ${gear.kind === 'potion' ? `for ${gear.rounds} rounds` : `(${gear.kind})`}`;
		}
		case 'weapon': {
			const {damage, swings, needs} = WEAPONS[offer.weapon];
			const handling = needs ? `, halved unless ${needs} is ${HANDLING_THRESHOLD + 1}+` : '';
			return `${fromTo(damage)}${swings > 1 ? `, ${swings} swings a turn` : ''}${handling}`;
		}
		case 'relic':
			return describeRelic(offer.relic);
	}
}
