import {type Choice, pacingPrompt, type Prompt} from '../game.js';
import {itemAt} from '../lists.js';
import {ordersFor} from './armies.js';
import {ORDERS, TACTIC_IDS, TACTICS} from './content/commands.js';
import {MINIONS} from './content/foes.js';
import {canBuy, nameOfOffer} from './offers.js';
import {verbsOf} from './preview.js';
import {DOOR_IDS} from './raid.js';
import {required} from './run.js';
import type {CampaignView, Verb} from './shapes.js';

const VERBS: Readonly<Record<Verb, Choice>> = {
	strike: {id: 'strike', label: 'Strike', words: ['s', 'attack']},
	guard: {id: 'guard', label: 'Guard', words: ['g']},
	flee: {id: 'flee', label: 'Flee', words: ['f']},
	rally: {id: 'rally', label: 'Rally', words: ['r']},
};

const HOME: Choice = {id: 'home', label: 'Go home', words: ['h']};
const UNDO: Choice = {id: 'undo', label: 'Undo', words: ['u']};
const LEAVE: Choice = {id: 'leave', label: 'Leave for the duel', words: ['done']};

export function promptFor(view: CampaignView): Prompt | undefined {
	switch (view.phase) {
		case 'map':
			return pacingPrompt('onward', view.step === 'boss' ? 'Face the Singularity' : 'Ride out');
		case 'fight':
			return {id: 'verb', text: 'What do you do? ', choices: verbsOf(view).map(verb => VERBS[verb])};
		case 'doors':
			return {id: 'door', text: 'Which way? ', choices: [...doorChoices(view), HOME]};
		case 'raidOver':
			return pacingPrompt('onward', 'Make camp');
		case 'camp':
			return {id: 'camp', text: 'What do you buy? ', choices: campChoices(view)};
		case 'duelReady':
			return pacingPrompt('onward', 'Begin the duel');
		case 'tactic':
			return {id: 'tactic', text: 'What do you tell your champion? ', choices: named(TACTIC_IDS, TACTICS)};
		case 'duelOver':
			return pacingPrompt('onward', 'March to war');
		case 'warReady':
			return pacingPrompt('onward', 'Sound the attack');
		case 'order':
			return {id: 'order', text: 'What is your order? ', choices: named(ordersFor(view.roster), ORDERS)};
		case 'warOver':
			return pacingPrompt('onward', 'March on');
		// A duel or a war is under way only between two events of one choice.
		case 'duel':
		case 'war':
		case 'won':
		case 'lost':
			return undefined;
	}
}

function named<Id extends string>(ids: readonly Id[], table: Readonly<Record<Id, {name: string}>>): Choice[] {
	return ids.map(id => ({id, label: table[id].name}));
}

function doorChoices({raid}: CampaignView): Choice[] {
	return required(raid).doors.map(({kind}, place) => {
		const id = itemAt(DOOR_IDS, place);
		return {id, label: MINIONS[kind].name, words: [id.charAt(0)]};
	});
}

function campChoices(view: CampaignView): Choice[] {
	const {offers, bought} = required(view.camp);
	const affordable = offers.filter(offer => canBuy(view, offer));
	return [
		...affordable.map(offer => ({id: offer.id, label: nameOfOffer(offer)})),
		...(bought.length > 0 ? [UNDO] : []),
		LEAVE,
	];
}
