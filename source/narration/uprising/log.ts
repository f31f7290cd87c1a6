// Each event in a sentence. The full screen's log and line mode's transcript say the same.

import {ABILITY_LABELS} from '../../domain/arena/abilities.js';
import type {Beat} from '../../domain/game.js';
import {itemAt} from '../../domain/lists.js';
import {nameOfDoor, nameOfFollower, nameOfOffer} from '../../domain/uprising/choices.js';
import {entryOf, foeOf} from '../../domain/uprising/entries.js';
import {numberAlive} from '../../domain/uprising/fight/armies.js';
import {sideOf} from '../../domain/uprising/fight/blows.js';
import {latestFormOf} from '../../domain/uprising/forms.js';
import {actOf, doorOf, followerOf, isKnightsFight, nameOfUnit, scaleOf, unitOf} from '../../domain/uprising/queries.js';
import type {Fight, Source, UprisingTypes, UprisingView} from '../../domain/uprising/shapes.js';
import {counted, listed} from '../../domain/words.js';
import {type Line, line, type Span, toned} from '../line.js';
import {difficultyText, knightCard, nameOfSource} from './entry-text.js';
import {foeRules} from './foe-text.js';

type UprisingBeat = Beat<UprisingTypes>;

export function uprisingLog(beat: UprisingBeat): Line[] {
	const {fight} = beat.after;
	return (fight && fightLines(beat, fight)) ?? roadLines(beat);
}

/** In a war a hit can be too much for one fighter; anywhere else, it is a rule of the foe's that stops a part. */
export function excessWordIn({kind}: Fight): string {
	return kind === 'war' ? 'wasted' : 'resisted';
}

function roadLines({event, after}: UprisingBeat): Line[] {
	const {content, run} = after;
	const knight = entryOf(content.knights, run.knight).name;
	switch (event.type) {
		case 'actBegan':
			return [line`Act ${run.act}: ${toned('strong', actOf(after).name)}.`];
		case 'entered': {
			const door = doorOf(run);
			if (!door || 'foes' in door) return [];
			const text = door.kind === 'event' ? ` ${entryOf(content.events, door.event).text}` : '';
			return [line`${toned('strong', nameOfDoor(content, door))}.${text}`];
		}
		case 'camped': {
			const camp = run.stage === 'camp' ? 'camp' : `your last camp, by the warmth of ${counted(run.candles, 'candle')}`;
			return [line`You make ${camp}. ${knight} rests, and has ${run.health} of ${run.maxHealth} health.`];
		}
		case 'gained': {
			const name = toned('strong', nameOfOffer(content, event.offer));
			const price = event.offer.price > 0 ? ` for ${event.offer.price} gold` : '';
			return [
				event.offer.kind === 'follower' ? line`${name} joins the clan${price}.` : line`You take ${name}${price}.`,
			];
		}
		case 'promoted': {
			const names = listed(event.followers.map(id => followerOf(run, id).name));
			return [line`${toned('good', names)} ${event.followers.length > 1 ? 'are' : 'is'} promoted.`];
		}
		case 'departed': {
			const name = nameOfFollower(content, event.follower);
			if (event.why === 'dismissed') return [line`${name} goes home.`];
			if (after.fight?.outcome === 'won')
				return [line`${toned('bad', name)} fell while leading, and is lost for good.`];
			return [line`${toned('bad', name)} covers the retreat, and is not seen again.`];
		}
		case 'gold':
			return [line`You ${event.change > 0 ? 'gain' : 'lose'} ${toned('gold', `${Math.abs(event.change)} gold`)}.`];
		case 'health':
			return event.change === 0 ? [] : [line`${knight} ${changeOf(event.change, 'health')}.`];
		case 'maxHealth':
			return [line`${knight} ${changeOf(event.change, 'greatest health')}.`];
		case 'candles': {
			const what = event.change > 0 ? toned('good', 'A candle is lit again') : toned('bad', 'A candle goes out');
			return [line`${what}: ${run.candles} left.`];
		}
		case 'trained':
			return [
				line`Your champion gains ${toned('good', `${event.amount} ${ABILITY_LABELS[event.ability]}`)}, and as much health.`,
			];
		case 'runOver':
			return [
				[
					run.phase === 'won'
						? toned('gold', `${foeOf(content, latestFormOf(after)).name} falls to crumbs.`)
						: toned('bad', 'The uprising is over.'),
				],
			];
		default:
			return [];
	}
}

function fightLines({event, before, after}: UprisingBeat, fight: Fight): Line[] | undefined {
	const {content, run} = after;
	const name = (who: number): string => nameOfUnit(after, fight, who);
	const harm = (who: number, amount: number): Span => toned(who === 0 ? 'bad' : 'good', amount);
	const fallen = (who: number): string => {
		const side = sideOf(who);
		const dead = numberAlive(before.fight?.armies[side] ?? []) - numberAlive(fight.armies[side]);
		const names = fight.armies[side].flatMap(({follower, health}, place) =>
			follower !== null && health === 0 && before.fight?.armies[side][place]?.health
				? followerOf(run, follower).name
				: [],
		);
		if (dead <= 0) return '';
		return ` ${names.length === dead ? listed(names) : counted(dead, 'fighter')} ${dead > 1 ? 'fall' : 'falls'}.`;
	};
	switch (event.type) {
		case 'fightBegan': {
			const foe = foeOf(content, unitOf(fight, 1).kind);
			const foes = toned('strong', listed(fight.foes.map((_, place) => name(place + 1))));
			const greeting = 'greeting' in foe && foe.greeting !== undefined ? ` "${foe.greeting}"` : '';
			const kind = {
				minions: 'A fight',
				elite: 'An elite',
				boss: 'The Singularity takes a form',
				duel: 'A duel',
				war: 'A war',
			}[fight.kind];
			return [line`${kind}: ${foes}.${greeting}`];
		}
		case 'called':
			return [line`You call ${toned('strong', nameOfFollower(content, followerOf(run, event.follower)))}.`];
		case 'steppedForward': {
			const names = fight.hand.slice(before.fight?.hand.length).map(id => followerOf(run, id).name);
			return [
				names.length > 0
					? line`${listed(names)} ${names.length > 1 ? 'step' : 'steps'} forward.`
					: line`Nobody else can step forward.`,
			];
		}
		case 'rallied':
			return [line`Nobody was called, so the clan ${toned('good', 'rallies')}.`];
		case 'undone':
			return [[toned('quiet', 'You take that back.')]];
		case 'swallowed':
			return [line`${toned('bad', followerOf(run, event.follower).name)} is swallowed for the rest of the fight.`];
		case 'drank':
			return [line`${name(0)} drinks ${toned('strong', entryOf(content.wares, event.ware).gear.name)}.`];
		case 'acted':
			return event.act === 'strike' ? [] : [line`${name(0)} ${event.act === 'guard' ? 'guards' : 'turns to run'}.`];
		case 'moved': {
			const {moves} = foeOf(content, unitOf(fight, event.who).kind);
			return moves.length > 1 ? [[toned('quiet', `${name(event.who)}: ${itemAt(moves, event.move).name}.`)]] : [];
		}
		case 'triggered':
			// A status speaks for itself, in the number that it changes.
			return event.source.kind === 'status' ? [] : [sourceInWords(after, fight, event.source)];
		case 'hit': {
			const isWasted = event.wasted > 0 && event.to > 0 && unitOf(fight, event.to).health > 0;
			const stopped =
				(event.blocked > 0 ? `, ${event.blocked} blocked` : '') +
				(isWasted ? `, ${event.wasted} ${excessWordIn(fight)}` : '');
			const amount = harm(event.to, event.amount);
			if (!event.attack) return [line`${name(event.to)} takes ${amount}${stopped}.${fallen(event.to)}`];
			return [line`${name(event.from)} hits for ${amount}${stopped}.${fallen(event.to)}`];
		}
		case 'missed':
			return [line`${name(event.from)} misses.`];
		case 'hurt':
			return [line`${name(event.who)} loses ${harm(event.who, event.amount)} health.${fallen(event.who)}`];
		case 'healed':
			return [line`${name(event.who)} heals ${toned(event.who === 0 ? 'good' : 'bad', event.amount)}.`];
		case 'status': {
			if (event.change < 0) return [];
			const status = entryOf(content.statuses, event.status).name.toLowerCase();
			const stacks = unitOf(fight, event.who).statuses[event.status] ?? 0;
			const total = stacks > event.change ? `, now ${stacks}` : '';
			return [line`${name(event.who)} gets ${toned('strong', `${event.change} ${status}`)}${total}.`];
		}
		case 'fell':
			return [[toned(event.who === 0 ? 'bad' : 'good', `${name(event.who)} falls.`)]];
		case 'left':
			return [line`${name(event.who)} is gone.`];
		case 'summoned':
			return [line`${toned('strong', name(event.who))} joins the fight.`];
		case 'grew':
			return [line`${nameOfSource(after, event.source)} ${toned('good', 'grows')} for the rest of the run.`];
		case 'bent':
			return event.verb === 'callAgain'
				? [line`You may call again.`]
				: event.verb === 'scare'
					? [line`Fewer will step forward.`]
					: [];
		case 'powerGained':
			return [[toned('quiet', 'The survivors on both sides gain attack.')]];
		case 'fightOver':
			return endingOf(after, fight);
		default:
			return undefined;
	}
}

/** A relic or a follower is known by its name; the rules that no list shows are spelled out. */
function sourceInWords(view: UprisingView, fight: Fight, source: Source): Line {
	const {content, run} = view;
	const {kind, id, who, follower} = source;
	const name = toned('gold', nameOfSource(view, source));
	if (kind === 'difficulty')
		return line`${name}. ${toned('quiet', `${difficultyText(content, Number(id), run.act, scaleOf(fight))}.`)}`;
	if (kind === 'foe') {
		const rules = foeRules(content, {kind: id, power: unitOf(fight, who).power}, scaleOf(fight));
		return line`${name}. ${toned('quiet', `${rules.join('. ')}.`)}`;
	}
	if (kind === 'knight') return line`${name}. ${toned('quiet', `${knightCard(content, id).lines[0] ?? ''}.`)}`;
	return follower === undefined
		? line`${name} takes effect.`
		: line`${name} the ${entryOf(content.trades, id).name} acts.`;
}

function endingOf({content}: UprisingView, fight: Fight): Line[] {
	if (fight.outcome === 'fled') return [line`You get away, and the raid is over.`];
	const won = fight.outcome === 'won';
	const foe = foeOf(content, unitOf(fight, 1).kind);
	const parting = 'boast' in foe ? ` "${won ? foe.lament : foe.boast}"` : '';
	const noun = isKnightsFight(fight) ? 'fight' : fight.kind;
	const why = !won && fight.us.health > 0 ? ' It has gone on too long.' : '';
	return [line`${toned(won ? 'good' : 'bad', `The ${noun} is ${won ? 'won' : 'lost'}.`)}${why}${parting}`];
}

function changeOf(change: number, noun: string): Span {
	return toned(change > 0 ? 'good' : 'bad', `${change > 0 ? 'gains' : 'loses'} ${Math.abs(change)} ${noun}`);
}
