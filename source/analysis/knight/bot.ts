import type {KnightView} from '../../domain/knight/shapes.js';
import type {Bot} from '../bot.js';
import {Plan} from './plan.js';

const plansByDamage = new Map<number, Plan>();

/** Plays to bring the most gold home, on average. */
export const bestKnight: Bot<KnightView> = (_prompt, view) => (shouldPressOn(view) ? 'y' : 'n');

function shouldPressOn({phase, encounter, gold, minion, knight: {health, damage}}: KnightView): boolean {
	const plan = plansByDamage.get(damage) ?? new Plan(damage);
	plansByDamage.set(damage, plan);
	if (phase !== 'fight' || !minion) return plan.worth(encounter, gold, health) > gold;
	const {attack, flee} = plan.prospects(encounter, gold, minion, health);
	return (attack[health] ?? 0) >= (flee[health] ?? 0);
}
