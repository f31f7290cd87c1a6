import {Clan} from '../clans/clan.js';
import {ClanGame, pairId} from '../clans/game.js';
import {itemAt} from '../lists.js';
import {armyOf, benchedAfter, rivalArmyOf, withOrder} from './armies.js';
import {actOf} from './content/acts.js';
import {type OrderId, ORDERS} from './content/commands.js';
import {restedKnight} from './kit.js';
import {chapterOf, holdingsOf, required, type Run} from './run.js';
import {unscoutedOf} from './world.js';

/** The order is given after this attack. */
export const HORN_ATTACK = 2;

export function beginWar(run: Run): void {
	const {act, roster} = run.view;
	const {rival, duel} = chapterOf(run.view);
	const benched = benchedAfter(duel, act);
	const armies = [
		armyOf(roster, benched[0]),
		rivalArmyOf(rival, unscoutedOf(run.world, act, rival.unscouted), benched[1]),
	];
	const field = {attacks: 0, clans: armies.map(army => ({...army, wipedOut: false}))};
	run.tell({type: 'warBegins', war: {field, benched, order: null}});
}

export function openWar(run: Run): void {
	fightThrough(run, HORN_ATTACK);
}

export function giveOrder(run: Run, order: OrderId): void {
	const {view} = run;
	const roster = {...view.roster, civilian: view.roster.civilian - (ORDERS[order].levy ?? 0)};
	const holdings = {...holdingsOf(view), roster, knight: restedKnight(view.knight.id, roster)};
	run.tell({type: 'order', order, field: withOrder(required(view.war).field, order), holdings});
	fightThrough(run, Infinity);
}

/** The two clans take turns to attack, the player's first. */
function fightThrough(run: Run, lastAttack: number): void {
	const {field} = required(run.view.war);
	const clans = field.clans.map(clan => Clan.restore(clan, run.dice));
	const game = new ClanGame(clans, run.dice, field.attacks);
	for (let attack = field.attacks; attack < lastAttack && !game.result().finished; attack++) {
		for (const event of game.choose(pairId(attack % 2, 1 - (attack % 2)))) run.tell({type: 'clans', event});
	}
	if (game.result().finished) endWar(run, !itemAt(clans, 0).isDead());
	else run.tell({type: 'horn'});
}

function endWar(run: Run, won: boolean): void {
	const {view} = run;
	const {order} = required(view.war);
	const purse = won && order && ORDERS[order].pays ? actOf(view.act).purse : 0;
	const holdings = {...holdingsOf(view), gold: view.gold + purse};
	run.tell({type: 'warOver', outcome: won ? 'won' : 'lost', purse, holdings});
}
