import {itemAt} from '../lists.js';
import {nextStep, rollIntent} from './foes.js';
import {type Preview, preview} from './preview.js';
import {required, type Run} from './run.js';
import type {Fight, Foe, Verb} from './shapes.js';

type Terms = Pick<Fight, 'reward' | 'rally'>;

export function beginFight(run: Run, depth: number, foes: readonly Foe[], terms: Terms): void {
	run.tell({type: 'encounter', depth, fight: fightWith(run, foes, terms), knight: {...run.view.knight, last: null}});
}

/** Returns the turn that ends the fight, and nothing while it goes on. */
export function takeTurn(run: Run, verb: Verb): Preview | undefined {
	const turn = preview(run.view, verb);
	tellTurn(run, turn);
	const fight = required(run.view.fight);
	if (turn.ending === null) {
		const foe = {...fight.foe, step: nextStep(fight.foe)};
		run.tell({type: 'intent', foe, intent: rollIntent(foe, run.dice)});
	} else if (turn.ending === 'slain' && fight.next.length > 0) {
		run.tell({type: 'nextForm', fight: fightWith(run, fight.next, fight)});
	} else {
		return turn;
	}
	return undefined;
}

function fightWith({dice}: Run, foes: readonly Foe[], {reward, rally}: Terms): Fight {
	const foe = itemAt(foes, 0);
	return {foe, intent: rollIntent(foe, dice), next: foes.slice(1), reward, rally};
}

function tellTurn(run: Run, turn: Preview): void {
	const {verb, dealt, health, stored} = turn;
	const {foe, intent, rally} = required(run.view.fight);
	const knight = {...run.view.knight, last: verb};
	run.tell({
		type: 'verb',
		verb,
		damage: dealt,
		knight: {...knight, stored: turn.held},
		foe: {...foe, health: Math.max(0, foe.health - dealt), rage: turn.answered ? foe.rage : turn.rage},
		rally: verb === 'rally' ? 0 : rally,
	});
	if (turn.ending === 'slain') run.tell({type: 'slain', healed: turn.healed, knight: {...knight, health, stored}});
	if (!turn.answered) return;
	run.tell({
		type: 'foeMove',
		move: intent.move,
		damage: turn.taken,
		blocked: turn.blocked,
		healed: turn.foeHealed,
		knight: {...knight, health, stored},
		foe: {...foe, health: turn.foeHealth, rage: turn.rage},
	});
}
