import {describeAbilities, describePlayer, describeWeapon} from '../../domain/arena/description.js';
import {inListingOrder, worksIn} from '../../domain/arena/gear.js';
import type {ArenaView, Bout, BoutEvent, Outcome, Tally} from '../../domain/arena/shapes.js';
import {describeSwing} from '../../domain/arena/swing.js';
import type {BeatOf} from '../../domain/catalogue.js';
import {opposite, type Side, SIDES} from '../../domain/lists.js';
import {counted, listed} from '../../domain/words.js';

export function arenaTranscript({event, after}: BeatOf<'arena'>): string[] {
	const {bout} = after;
	switch (event.type) {
		case 'enter':
			return [...(event.battle > 1 ? [''] : []), `Battle ${event.battle}`, ...SIDES.map(side => entrance(bout, side))];
		// Forty items one by one would bury the two descriptions, which hold the same facts.
		case 'gear':
		case 'weapon':
		case 'seriesOver':
			return [];
		case 'equipped':
			return ['', ...SIDES.flatMap(side => [...description(after, side), ''])];
		case 'tally':
			return [`Tally: ${describeTally(event.tally)}.`];
		default:
			return boutTranscript(event, bout);
	}
}

function entrance({players}: Bout, side: Side): string {
	const {name, basic, weapon} = players[side];
	return `${name} enters with ${weapon === 'bare hands' ? weapon : 'the same gear'}: ${describeAbilities(basic)}.`;
}

function description({bout, unworn}: ArenaView, side: Side): string[] {
	const left = unworn[side].map(item => item.name);
	return [
		...describePlayer(bout.players[side]).split('\n'),
		...(left.length > 0 ? [`Could not be worn: ${left.join(', ')}`] : []),
		`Health: ${bout.health[side]}`,
	];
}

function boutTranscript(event: BoutEvent, bout: Bout): string[] {
	const nameOf = (side: Side): string => bout.players[side].name;
	switch (event.type) {
		case 'dazzle': {
			const feat = event.coinToss ? 'wins the coin toss' : `dazzles ${nameOf(opposite(event.first))}`;
			return [`${nameOf(event.first)} ${feat} and strikes first.`, '', `Round ${bout.round}`];
		}
		case 'swing':
			return [describeSwing(nameOf(event.attacker), nameOf(opposite(event.attacker)), event)];
		case 'round': {
			const sobering = SIDES.filter(side => event.wornOff[side].length > 0).map(
				side =>
					`${wearingOff(event.wornOff[side])} ${nameOf(side)} now has ${describeAbilities(event.abilities[side])}.`,
			);
			return [`Round ${event.round}`, ...sobering];
		}
		case 'battleOver':
			return ['', describeOutcome(bout, event, event.rounds)];
	}
}

/** Some names are plural, as Suspicious Oysters is, so the verb goes with another word. */
export function wearingOff(potions: readonly string[]): string {
	return `The effect of ${listed(potions)} wears off.`;
}

export function arenaStatus({battle, bout, tally}: ArenaView): string[] {
	return [
		`Battle ${battle}, round ${bout.round}. Tally: ${describeTally(tally)}.`,
		...SIDES.flatMap(side => condition(bout, side)),
	];
}

export function condition({players, abilities, health, maxHealth, round}: Bout, side: Side): string[] {
	const {name, weapon, gear} = players[side];
	const working = inListingOrder(gear)
		.filter(item => worksIn(item, round))
		.map(item => (item.kind === 'potion' ? `${item.name} (until round ${item.rounds})` : item.name));
	return [
		`${name}: ${health[side]} of ${maxHealth[side]} health, ${describeAbilities(abilities[side])}.`,
		`  Weapon: ${describeWeapon(weapon)}.`,
		`  Gear: ${working.join(', ') || 'none'}.`,
	];
}

export function describeOutcome({players}: Bout, {winner, reason}: Outcome, rounds: number): string {
	if (winner !== null) return `${players[winner].name} wins in round ${rounds}!`;
	return reason === 'stalemate' ? 'A draw: neither can ever hurt the other.' : `A draw after ${rounds} rounds.`;
}

/** Such as `Ysolde 2, Tancred 1, 1 draw`. */
export function describeTally({players, draws}: Tally): string {
	const wins = players.map(player => `${player.name} ${player.wins}`);
	return [...wins, ...(draws > 0 ? [counted(draws, 'draw')] : [])].join(', ');
}
