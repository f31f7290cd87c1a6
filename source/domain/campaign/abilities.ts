import {type Abilities, changes} from '../arena/abilities.js';

export function added(abilities: Abilities, some: Partial<Abilities>): Abilities {
	const more = changes(some);
	return {
		strength: abilities.strength + more.strength,
		constitution: abilities.constitution + more.constitution,
		dexterity: abilities.dexterity + more.dexterity,
		charisma: abilities.charisma + more.charisma,
	};
}
