import {type Dice, succeeds} from '../dice.js';

export type Blow = {
	readonly hit: boolean;
	readonly damage: number;
	/** What the target has left. */
	readonly health: number;
};

type Attacker = {getHealth(): number; getDamage(): number};
type Target = {getHealth(): number; defend(damage: number): void};

/** A hit does the attacker's full damage. The fallen never land one. */
export function dealBlow(attacker: Attacker, target: Target, hitPercent: number, dice: Dice): Blow {
	const hit = attacker.getHealth() > 0 && succeeds(hitPercent, dice);
	const damage = hit ? attacker.getDamage() : 0;
	target.defend(damage);
	return {hit, damage, health: target.getHealth()};
}

export function describeBlow(attacker: string, target: string, {hit, damage}: Blow): string {
	return hit ? `${attacker} hits ${target} for ${damage} damage.` : `${attacker} misses ${target}.`;
}
