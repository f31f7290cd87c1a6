import {added} from '../arena/abilities.js';
import {Arena, arenaOf, MAX_ROUNDS} from '../arena/arena.js';
import {potion} from '../arena/bag.js';
import {announceFirst, boutOf, playTurn} from '../arena/bout.js';
import {abilitiesWith} from '../arena/gear.js';
import type {Bout, PlayerState} from '../arena/shapes.js';
import {LOWEST_ROLLS} from '../dice.js';
import {withSide} from '../lists.js';
import {actOf} from './content/acts.js';
import {type TacticId, TACTICS} from './content/commands.js';
import {chapterOf, holdingsOf, required, type Run} from './run.js';

/** The tactic is chosen after this round. */
export const BELL_ROUND = 3;

export function beginDuel(run: Run): void {
	const players = [run.view.champion, chapterOf(run.view).rival.player] as const;
	// The toss that counts is made when the duel opens.
	const arena = arenaOf(players, LOWEST_ROLLS);
	run.tell({type: 'duelBegins', bout: boutOf(arena, {announced: false})});
}

export function openDuel(run: Run): void {
	const {players} = required(run.view.duel).bout;
	const arena = arenaOf(players, run.dice);
	run.tell({type: 'bout', event: announceFirst(arena)});
	fightThrough(run, arena, BELL_ROUND);
}

export function chooseTactic(run: Run, tactic: TacticId): void {
	const bout = withTactic(required(run.view.duel).bout, tactic);
	run.tell({type: 'tactic', tactic, bout});
	const first = required(bout.first);
	fightThrough(run, Arena.restore({...bout, first, turn: first, begun: true}, run.dice), MAX_ROUNDS);
}

/** A tactic works as a potion that never wears off, so the arena's rules and odds need know nothing of it. */
export function withTactic(bout: Bout, tactic: TacticId): Bout {
	const {name, effects} = TACTICS[tactic];
	if (!effects) return bout;
	const [champion] = bout.players;
	const gear = [...champion.gear, potion(name, MAX_ROUNDS, effects)];
	return {
		...bout,
		players: withSide(bout.players, 0, {...champion, gear}),
		abilities: withSide(bout.abilities, 0, abilitiesWith(champion.basic, gear, bout.round)),
	};
}

function fightThrough(run: Run, arena: Arena, lastRound: number): void {
	while (!arena.isOver() && arena.getRound() <= lastRound) {
		for (const event of playTurn(arena)) run.tell({type: 'bout', event});
	}
	if (arena.isOver()) endDuel(run);
	else run.tell({type: 'bell'});
}

function endDuel(run: Run): void {
	const {view} = run;
	const {bout, tactic} = required(view.duel);
	const {winner} = required(bout.outcome);
	const purse = winner === 0 && tactic && TACTICS[tactic].pays ? actOf(view.act).purse : 0;
	run.tell({
		type: 'duelOver',
		outcome: winner === null ? 'drawn' : winner === 0 ? 'won' : 'lost',
		purse,
		holdings: {...holdingsOf(view), gold: view.gold + purse, champion: afterDuel(view.champion, tactic)},
	});
}

/** The potions are drunk, and a scar is for good. */
function afterDuel(champion: PlayerState, tactic: TacticId | null): PlayerState {
	const scar = TACTICS[tactic ?? 'steady'].scar ?? {};
	const gear = champion.gear.filter(item => item.kind !== 'potion');
	return {...champion, basic: added(champion.basic, scar), gear};
}
