import type {BeatOf} from '../../domain/catalogue.js';
import {CupcakeMinion, describeBlow, Knight} from '../../domain/knight/combatants.js';
import type {KnightView} from '../../domain/knight/shapes.js';
import {counted} from '../../domain/words.js';

export function welcome(name: string): string {
	return `Welcome to the Cupcake Singularity ${name}`;
}

export function earnings(gold: number): string {
	return `You earned ${gold} gold for the Kingdoms treasury.`;
}

export function knightTranscript({event, after}: BeatOf<'knight'>): string[] {
	const {name, damage} = after.knight;
	switch (event.type) {
		case 'welcome':
			return [welcome(name), `Your sword does ${damage} damage.`];
		case 'encounter': {
			const {minion, number} = event;
			const sighting = `a level ${minion.level} minion that does ${minion.damage} damage and is worth ${minion.reward} gold`;
			return ['', `Encounter ${number}: ${sighting}.`, ...opponents(after)];
		}
		case 'knightAttack':
			return [describeBlow(name, 'the minion', event)];
		case 'minionAttack':
			return [describeBlow('The minion', name, event), ...opponents(after)];
		case 'flee':
			return [event.escaped ? `${name} gets away, with no gold and no time to rest.` : `${name} fails to get away.`];
		case 'victory':
			return [`The minion is defeated! You win ${event.reward} gold, and have ${event.gold} in all.`];
		case 'rest':
			return [`${name} rests, and has ${event.health} health.`];
		case 'fallen':
			return [`${name} has fallen.`];
		case 'home':
			return [];
	}
}

function opponents({knight, minion}: KnightView): string[] {
	return [Knight.restore(knight).toString(), ...(minion ? [CupcakeMinion.restore(minion).toString()] : [])];
}

export function knightStatus({phase, encounter, victories, gold, knight, minion}: KnightView): string[] {
	const lines = [
		`Encounter ${encounter}, with ${counted(victories, 'win')} and ${gold} gold so far.`,
		`${knight.name}: ${knight.health} of ${knight.maxHealth} health, ${knight.damage} damage.`,
	];
	if (phase !== 'fight' || !minion) return lines;
	const {level, health, maxHealth, damage, reward} = minion;
	return [...lines, `Level ${level} minion: ${health} of ${maxHealth} health, ${damage} damage, worth ${reward} gold.`];
}
