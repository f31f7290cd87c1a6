import {ABILITY_LABELS} from '../../domain/arena/abilities.js';
import type {BeatOf} from '../../domain/catalogue.js';
import type {Side} from '../../domain/lists.js';
import {CHEER} from '../../domain/seated-arena/moves.js';
import {listed} from '../../domain/words.js';
import {arenaLog} from '../arena/log.js';
import {arenaTranscript} from '../arena/transcript.js';
import {type Line, line, type Span, textOf, toned} from '../line.js';
import {effectsSpan} from './options.js';

export function seatedArenaLog(beat: BeatOf<'seatedarena'>): Line[] {
	const {event, before, after} = beat;
	const nameOf = (side: Side): Span => toned('strong', after.bout.players[side].name);
	switch (event.type) {
		case 'rolled':
			return [line`Both have ${toned('gold', listed(event.rolls.map(String)))} to place.`];
		case 'place':
			return [line`${nameOf(event.player)} puts ${toned('gold', event.value)} in ${ABILITY_LABELS[event.ability]}.`];
		case 'table':
			return [[toned('quiet', `The bag spills ${event.items.length} things on a table. All must be taken.`)]];
		case 'keep':
			return [line`${nameOf(event.player)} pockets ${event.item.name}.`];
		case 'gear': {
			const {player, item, worn} = event;
			if (!worn) return [line`${nameOf(player)} has no room for ${item.name}.`];
			const verb = before.table.length === 1 ? 'is left with' : 'takes';
			return [line`${nameOf(player)} ${verb} ${item.name}: ${effectsSpan(item)}.`];
		}
		case 'ready':
			return [];
		case 'turn':
			return event.step === 'arm' && before.step !== 'arm'
				? [line`${nameOf(event.seat)} charms the armorer, and picks first.`]
				: [];
		case 'move': {
			const {player, stance, drink} = event;
			const name = nameOf(player);
			const isNewlyCheered = stance.cheered && !before.stances[player].cheered;
			return [
				isNewlyCheered && line`The crowd backs ${name}: ${toned('good', `Con +${CHEER.constitution}`)}.`,
				drink && line`${name} drinks ${drink.item.name}: ${effectsSpan(drink.item)}.`,
				stance.move === 'press' && line`${name} presses, and is left open.`,
				stance.move === 'cover' && line`${name} covers.`,
			].filter(each => each !== false && each !== null);
		}
		default:
			return arenaLog({...beat, event});
	}
}

export function seatedArenaTranscript(beat: BeatOf<'seatedarena'>): string[] {
	const {event} = beat;
	switch (event.type) {
		case 'enter':
			return [...(event.battle > 1 ? [''] : []), ...seatedArenaLog(beat).map(textOf)];
		case 'equipped':
		case 'dazzle':
		case 'swing':
		case 'round':
		case 'battleOver':
		case 'tally':
		case 'seriesOver':
			return arenaTranscript({...beat, event});
		default:
			return seatedArenaLog(beat).map(textOf);
	}
}
