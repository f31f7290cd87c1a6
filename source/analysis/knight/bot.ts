import type {KnightView} from '../../domain/knight/shapes.js';
import {memo} from '../../domain/memo.js';
import type {Bot} from '../bot.js';
import {Plan} from './plan.js';

const plansByDamage = memo<Plan>();

/** Plays to bring the most gold home, on average. */
export const bestKnight: Bot<KnightView> = (_prompt, view) => (shouldPressOn(view) ? 'y' : 'n');

function shouldPressOn({phase, encounter, gold, minion, knight: {health, damage}}: KnightView): boolean {
	const plan = plansByDamage(damage, () => new Plan(damage));
	if (phase !== 'fight' || !minion) return plan.worth(encounter, gold, health) > gold;
	const {attack, flee} = plan.prospects(encounter, gold, minion, health);
	return (attack[health] ?? 0) >= (flee[health] ?? 0);
}
