// What the panels and the menu show, in sentences for line mode.

import {itemAt} from '../../domain/lists.js';
import {type Answer, nameOfFollower, nameOfOffer, questionOf} from '../../domain/uprising/choices.js';
import {entryOf, foeOf} from '../../domain/uprising/entries.js';
import {leaderOf, numberAlive} from '../../domain/uprising/fight/armies.js';
import {sideOf} from '../../domain/uprising/fight/blows.js';
import {bossFight, duelFight, warFight} from '../../domain/uprising/fight/line-up.js';
import {previewOf} from '../../domain/uprising/fight/preview.js';
import {honouredIn, mournedIn, purseOf} from '../../domain/uprising/fight/stakes.js';
import type {Play} from '../../domain/uprising/fight/turn.js';
import {ovenHealing} from '../../domain/uprising/game.js';
import {WAR_SCALE} from '../../domain/uprising/numbers.js';
import * as ask from '../../domain/uprising/queries.js';
import {canTake} from '../../domain/uprising/road/offers.js';
import type {Fight, Follower, UprisingView} from '../../domain/uprising/shapes.js';
import {capitalised, counted, listed, listedWithVerb} from '../../domain/words.js';
import {callNow} from './call-text.js';
import {CALL_LIMITS, callText, doorCard, EAGERNESS, offerText, RALLY, relicText, wareText} from './entry-text.js';
import {foeCard, foeRules, headStartText, intentText} from './foe-text.js';
import {describeOutcomes} from './outcome-text.js';
import {statusText} from './status-text.js';

export function uprisingBriefing(view: UprisingView, again: boolean): string[] {
	const {content, run, fight} = view;
	const choices = (questionOf(view)?.choices ?? []).map((answer, place) => {
		const detail = detailOf(view, answer);
		return `${place + 1}. ${answer.label}${detail === '' ? '' : `: ${detail}`}.`;
	});
	if (fight && run.phase === 'fight') return [...fightInWords(view, fight, {withRules: !again}), ...choices];
	const dear = run.phase === 'camp' ? run.stall.filter(offer => !canTake(view, offer)) : [];
	const beyond = dear.map(offer => `${nameOfOffer(content, offer)} at ${offer.price} gold`);
	return [
		...(run.phase === 'pick' ? [] : [holdingsInWords(view)]),
		...(run.phase === 'doors' && run.path.length === 0 ? whatLiesAhead(view) : []),
		...choices,
		...(beyond.length > 0 ? [`Out of reach: ${listed(beyond)}.`] : []),
	];
}

export function uprisingStatus(view: UprisingView): string[] {
	const {content, run, fight} = view;
	const scale = ask.scaleOf(fight);
	const fighting = fight && !fight.outcome ? fight : undefined;
	const statuses = new Set(fighting ? [fighting.us, ...fighting.foes].flatMap(unit => Object.keys(unit.statuses)) : []);
	return [
		`Act ${run.act}, ${ask.actOf(view).name}. ${holdingsInWords(view)}`,
		...run.clan.map(
			follower =>
				`${nameOfFollower(content, follower)}, ${ask.tradeOf(content, follower).family}: ${callText(content, follower, scale)}.`,
		),
		...run.relics.map(
			({id, growth}) => `${entryOf(content.relics, id).name}: ${relicText(content, id, growth, scale)}.`,
		),
		...whatLiesAhead(view),
		...(fighting ? fightInWords(view, fighting, {withRules: true}) : []),
		...[...statuses].map(id => `${entryOf(content.statuses, id).name}. ${statusText(content, id, {scale})}.`),
	];
}

function holdingsInWords(view: UprisingView): string {
	const {maxHealth, gold, candles, clan} = view.run;
	const things = [`${gold} gold`, counted(candles, 'candle'), counted(clan.length, 'follower')];
	return `You have ${ask.knightsHealth(view)} of ${maxHealth} health, ${listed(things)}.`;
}

function whatLiesAhead(view: UprisingView): string[] {
	const fights = {"This act's duel": duelFight(view), "This act's war": warFight(view), 'The boss': bossFight(view)};
	return Object.entries(fights).map(([label, fight]) => {
		const foe = ask.unitOf(fight, 1);
		const {title, lines} = foeCard(view.content, foe, ask.scaleOf(fight));
		const rules = foeRules(view.content, foe, ask.scaleOf(fight));
		const told = rules.length > 0 ? rules : lines.slice(0, foeOf(view.content, foe.kind).moves.length);
		return `${label}: ${title}, with ${foe.health} health. ${told.join('. ')}.`;
	});
}

function fightInWords(view: UprisingView, fight: Fight, {withRules}: {readonly withRules: boolean}): string[] {
	const unitInWords = (who: number): string => {
		const {health, statuses} = ask.unitOf(fight, who);
		const held = Object.entries(statuses).map(
			([id, stacks]) => `${stacks} ${entryOf(view.content.statuses, id).name.toLowerCase()}`,
		);
		const army = fight.kind === 'war' ? [counted(numberAlive(fight.armies[sideOf(who)]), 'fighter')] : [];
		return `${ask.nameOfUnit(view, fight, who)} has ${listed([...army, `${health} health`, ...held])}.`;
	};
	const foes = ask.standingFoes(fight).map(who => {
		const rules = withRules ? foeRules(view.content, ask.unitOf(fight, who), ask.scaleOf(fight)) : [];
		return [unitInWords(who), ...rules.map(rule => `${rule}.`), `Next: ${intentText(view, who)}.`].join(' ');
	});
	return [[`Turn ${fight.turn}.`, unitInWords(0), ...stakeInWords(view, fight)].join(' '), ...foes];
}

function stakeInWords(view: UprisingView, fight: Fight): string[] {
	if (fight.kind === 'duel') return [`The prize stands at ${purseOf(view, fight)} gold.`];
	const leader = fight.armies[0][leaderOf(fight)];
	if (!leader) return [];
	const name = leader.follower === null ? 'Your champion' : ask.followerOf(view.run, leader.follower).name;
	return [`${name} leads, with ${leader.health} health.`];
}

function detailOf(view: UprisingView, {means}: Answer): string {
	const {content, run, fight} = view;
	switch (means.kind) {
		case 'play':
			return fight ? playInWords(view, means.play) : '';
		case 'undo':
			return 'Take back your calls, and choose again';
		case 'door': {
			const {lines} = doorCard(content, means.door);
			return [...lines, headStartText(view, means.door)].filter(Boolean).join('. ');
		}
		case 'take': {
			const {offer} = means;
			const family = offer.kind === 'follower' && capitalised(ask.tradeOf(content, offer.follower).family);
			return [offer.price > 0 && `${offer.price} gold`, family, offerText(content, offer)].filter(Boolean).join('. ');
		}
		case 'follower': {
			const {follower, deed} = means;
			const promoted =
				deed === 'promote' ? `. Becomes: ${callText(content, {...follower, rank: follower.rank + 1})}` : '';
			return callText(content, follower) + promoted;
		}
		case 'service':
			return means.price > 0 ? `${means.price} gold` : '';
		case 'option': {
			const door = ask.doorOf(run);
			if (door?.kind !== 'event') return '';
			return describeOutcomes(itemAt(entryOf(content.events, door.event).options, means.option).do, content);
		}
		case 'rest':
			return `Heal ${ovenHealing(run)}`;
		default:
			return '';
	}
}

function playInWords(view: UprisingView, play: Play): string {
	const {content, run} = view;
	const {dealt, taken, healed, endsTurn, after, events} = previewOf(view, play);
	const won = [
		'. Wins the fight',
		...(after.fight ? honouredIn(after.run, after.fight) : []).map(({name}) => `${name} is promoted`),
	].join('. ');
	const ending = {won, lost: '. Loses the fight', fled: '. Ends the raid', none: ''}[after.fight?.outcome ?? 'none'];
	const outcome = `deal ${dealt}, take ${taken}${healed > 0 ? `, heal ${healed}` : ''}${lossesInWords(view, after)}${ending}`;
	const rally = events.some(({type}) => type === 'rallied') ? '. The clan rallies' : '';
	if (play.kind !== 'call' && play.kind !== 'drink') return capitalised(outcome + rally);
	const text =
		play.kind === 'call' ? callInWords(view, ask.followerOf(run, play.follower)) : wareText(content, play.ware);
	if (endsTurn) return `${text}${lossesInWords(view, after)}${ending}`;
	const charged = after.fight?.kind === 'war' ? previewOf(after, {kind: 'strike'}).after : after;
	return text + lossesInWords(view, charged, ' if you then charge');
}

function callInWords(view: UprisingView, follower: Follower): string {
	return `${follower.eager > 0 ? `Eager ${follower.eager}. ` : ''}${callNow(view, follower)}`;
}

/** Those who have led in a war, and fall between two views of it. */
function lossesInWords({run, fight}: UprisingView, after: UprisingView, proviso = ''): string {
	if (!fight || !after.fight || after.fight.outcome === 'lost') return '';
	const already = mournedIn(run, fight);
	const names = mournedIn(run, after.fight).flatMap(follower => (already.includes(follower) ? [] : follower.name));
	return names.length > 0 ? `. ${listedWithVerb(names)} lost for good${proviso}` : '';
}

export const UPRISING_TIPS: Readonly<Record<string, string>> = {
	door: 'Each door leads to the same lane or the next. Camp heals only half your health, and the last doors hold the rarest things.',
	turn:
		`Call one of those who have stepped forward, and then act. ${EAGERNESS}. ${RALLY}. A quick call lets you call another. ${CALL_LIMITS}. The last to be called in the winning turn is promoted. ` +
		`In a war, a call's numbers are ${WAR_SCALE} times as big, and the fighter you called last leads, and one who falls while leading is lost for good. Say status to hear the clan, the relics and what each status does.`,
	offer: 'A small clan sees its best followers more often, but only archers and barbarians fight wars.',
	camp: 'Gold that you keep stays with you. Gear and potions are for the duel.',
};
