import {ABILITY_NAMES, type AbilityName} from '../../domain/arena/abilities.js';
import {BELT_UNITS, diminishes} from '../../domain/arena/gear.js';
import type {Gear, PlayerState} from '../../domain/arena/shapes.js';
import {itemAt} from '../../domain/lists.js';
import {recoloured} from '../kit/puppet.js';
import {type Sprite, sprite} from '../kit/sprite.js';

/** Nine wide and seven high; the hair begins on the fourth row. */
const HEADGEAR = {
	'Colander of Courage': sprite('......... ...s.s... ..WSSSs.. .WdSdSds. sSSSSSssd'),
	'Great Helm of the Ox': sprite('M.......M M.......M TMSWSSsMT .SWSSSSs. .SSssSsd. .Ss..S... .sd......'),
	'Horned Pudding Basin': sprite('......... Y.......Y Y.WWWWS.y yWBWBWBSy .WWWWWSS.'),
	'Plumed Tea Cosy': sprite('.CCC..... Cc.cC.... ..LPPPp.. .LpLpLpp. .PPPPPpp. .p.......'),
	'Paper Crown': sprite('......... .V..V..v. .VV.VV.v. .VVYVVvv.'),
	'Pudding Basin': sprite('......... ...WWS... ..WWWWS.. .WBWBWBS. .WWWWWSS.'),
	'Copper Jelly Mould': sprite('......... ...YOo... ..YOoOo.. .YOoOoOo. .ooooooo.'),
	'Cast-Iron Cauldron': sprite('..d...d.. ..sssdd.. .sSssddd. .ssssddd. SSSsssddd'),
} as const;

export type HeadgearName = keyof typeof HEADGEAR;

/** The ankle is the second and third column. */
const FOOTWEAR: Readonly<Record<string, Sprite>> = {
	'Boots of the Late Postman': sprite('.YY.. .Bb.. .BBb.'),
	'Buttered Slippers': sprite('....W .YYYy'),
	'Goat-Path Sandals': sprite('.Nn.. .Ff.. .NFN.'),
	'Winged Clogs': sprite('W.... WW..O .OOOo'),
	'Two Left Boots': sprite('.Gg.. GGg..'),
	'Treacle Waders': sprite('.yy.. .Nn.. .Nn.. .NNny'),
	'Hot-Coal Sandals': sprite('Y.... OFf.. RORO.'),
};

/** The letters of the strap and of its buckle. */
const BELTS: Readonly<Record<string, string>> = {
	'Apron String of Resolve': 'WS',
	"Butcher's Twine": 'TM',
	"Juggler's Cord": 'GY',
	'Prize Rosette Ribbon': 'PW',
	'Damp Shoelace': 'ds',
	"Bell-Ringer's Rope": 'Tr',
	'Eelskin Sash': 'cC',
	"Miller's Strap": 'NM',
	'Belt of Second Helpings': 'nO',
	'Nettle Cummerbund': 'gG',
	'Anchor Chain': 'sW',
	"Champion's Buckle": 'nY',
	'Dragon-Tail Girdle': 'gO',
	"Ringmaster's Sash": 'YW',
	'Corset of Regret': 'vP',
	'Bell Rope': 'Tr',
	'Cursed Corset': 'vG',
	'Cursed Girdle': 'vR',
};

const BREWS: Readonly<Record<AbilityName, string>> = {strength: 'O', constitution: 'C', dexterity: 'Y', charisma: 'P'};
const FOUL_BREW = 'g';

const FLASK = sprite('.N. .S. W11 111');
const LOOSE_BELT = sprite('..22. 11221');

/** The same number for the same name, so that whoever or whatever has no art of its own always borrows the same. */
export function pickByName<Item>(items: readonly Item[], name: string): Item {
	let sum = 0;
	for (const letter of name) sum += letter.codePointAt(0) ?? 0;
	return itemAt(items, sum % items.length);
}

export function entryFor<Item>(table: Readonly<Record<string, Item>>, {name}: Gear): Item {
	return (Object.hasOwn(table, name) ? table[name] : undefined) ?? pickByName(Object.values(table), name);
}

/** The letter of a potion's colour, which tells what it does. */
export function brewOf(potion: Gear): string {
	if (diminishes(potion)) return FOUL_BREW;
	return BREWS[ABILITY_NAMES.find(ability => potion.effects[ability] > 0) ?? 'strength'];
}

export function wornOf({gear}: Pick<PlayerState, 'gear'>, kind: Gear['kind']): Gear | undefined {
	return gear.find(worn => worn.kind === kind);
}

/** The largest first. */
export function beltsOf({gear}: Pick<PlayerState, 'gear'>): Gear[] {
	return gear
		.filter(item => item.kind === 'belt')
		.toSorted((one, other) => BELT_UNITS[other.size] - BELT_UNITS[one.size]);
}

export function beltLetters(belt: Gear): string {
	return entryFor(BELTS, belt);
}

/** Paints a shape whose strap is 1 and whose buckle is 2. */
export function beltArt(belt: Gear, shape: Sprite): Sprite {
	const letters = beltLetters(belt);
	return recoloured(shape, {1: letters.charAt(0), 2: letters.charAt(1)});
}

/** A piece of gear by itself. */
export function gearArt(item: Gear): Sprite {
	switch (item.kind) {
		case 'headgear':
			return entryFor(HEADGEAR, item);
		case 'footwear':
			return entryFor(FOOTWEAR, item);
		case 'belt':
			return beltArt(item, LOOSE_BELT);
		case 'potion':
			return recoloured(FLASK, {1: brewOf(item)});
	}
}
