import {fromTo} from '../words.js';
import {type Abilities, ABILITY_LABELS, ABILITY_NAMES} from './abilities.js';
import {abilitiesWith, inListingOrder} from './gear.js';
import type {Gear, PlayerState} from './shapes.js';
import {HANDLING_THRESHOLD, type WeaponName, WEAPONS} from './weapons.js';

export function describePlayer({name, basic, gear, weapon}: PlayerState): string {
	return [
		name,
		`Basic abilities: ${describeAbilities(basic)}`,
		`Temporary abilities: ${describeAbilities(abilitiesWith(basic, gear, 1))}`,
		`Weapon: ${describeWeapon(weapon)}`,
		gear.length === 0 ? 'Gear: none' : 'Gear:',
		...inListingOrder(gear).map(item => `  ${describeGear(item)}`),
	].join('\n');
}

export function describeAbilities(abilities: Abilities): string {
	return ABILITY_NAMES.map(name => `${ABILITY_LABELS[name]} ${abilities[name]}`).join(', ');
}

export function describeWeapon(weapon: WeaponName): string {
	const {damage, swings, needs} = WEAPONS[weapon];
	const facts = [`${fromTo(damage)} damage`];
	if (swings > 1) facts.push(`${swings} swings a turn`);
	if (needs) facts.push(`halved unless ${ABILITY_LABELS[needs]} is above ${HANDLING_THRESHOLD}`);
	return `${weapon} (${facts.join(', ')})`;
}

export function describeGear(item: Gear): string {
	const kind = item.kind === 'belt' ? `${item.size} belt` : item.kind;
	const duration = item.kind === 'potion' ? ` for ${item.rounds} rounds` : '';
	return `${item.name} (${kind}: ${describeEffects(item.effects).join(', ')}${duration})`;
}

/** Such as `Strength +2`. */
export function describeEffects(effects: Abilities, labels = ABILITY_LABELS): string[] {
	return ABILITY_NAMES.filter(name => effects[name] !== 0).map(
		name => `${labels[name]} ${effects[name] > 0 ? '+' : ''}${effects[name]}`,
	);
}
