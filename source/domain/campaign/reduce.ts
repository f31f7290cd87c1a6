import {reduceBout} from '../arena/bout.js';
import {reduceClans} from '../clans/reduce.js';
import type {CampaignEvent, CampaignView, Chapter} from './shapes.js';

export const EMPTY_STAGE = {raid: null, fight: null, camp: null, duel: null, war: null} as const;

export function reduceCampaign(view: CampaignView, event: CampaignEvent): CampaignView {
	const {raid, fight, duel, war} = view;
	switch (event.type) {
		case 'actBegins':
			return {...view, ...EMPTY_STAGE, phase: 'map', step: 'raid', act: event.act, knight: event.knight};
		case 'bossLooms':
			return {...view, ...EMPTY_STAGE, phase: 'map', step: 'boss', knight: event.knight};
		case 'encounter': {
			const deeper = event.depth === 0 ? null : {depth: event.depth, pouch: raid?.pouch ?? 0, doors: []};
			return {...view, phase: 'fight', raid: deeper, fight: event.fight, knight: event.knight};
		}
		case 'verb':
			return {...view, knight: event.knight, fight: fight && {...fight, foe: event.foe, rally: event.rally}};
		case 'foeMove':
			return {...view, knight: event.knight, fight: fight && {...fight, foe: event.foe}};
		case 'intent':
			return {...view, fight: fight && {...fight, foe: event.foe, intent: event.intent}};
		case 'slain':
			return {...view, knight: event.knight};
		case 'nextForm':
			return {...view, fight: event.fight};
		case 'spoils':
			return {...view, raid: raid && {...raid, pouch: event.pouch}, relics: event.relics, victories: event.victories};
		case 'doors':
			return {...view, phase: 'doors', raid: raid && {...raid, doors: event.doors}};
		case 'raidOver': {
			const emptied = raid && {...raid, pouch: 0, doors: []};
			return {...recorded(view, {raid: event.record}), phase: 'raidOver', gold: event.gold, raid: emptied};
		}
		case 'camp':
			return {...view, ...EMPTY_STAGE, phase: 'camp', step: 'camp', camp: event.camp, knight: event.knight};
		case 'bought':
		case 'undone':
			return {...view, ...event.holdings, camp: event.camp};
		case 'duelBegins':
			return {...view, ...EMPTY_STAGE, phase: 'duelReady', step: 'duel', duel: {bout: event.bout, tactic: null}};
		case 'bout':
			return {...view, phase: 'duel', duel: duel && {...duel, bout: reduceBout(duel.bout, event.event)}};
		case 'bell':
			return {...view, phase: 'tactic'};
		case 'tactic':
			return {...view, phase: 'duel', duel: {bout: event.bout, tactic: event.tactic}};
		case 'duelOver':
			return {...recorded(view, {duel: event.outcome}), ...event.holdings, phase: 'duelOver'};
		case 'warBegins':
			return {...view, ...EMPTY_STAGE, phase: 'warReady', step: 'war', war: event.war};
		case 'clans':
			return {...view, phase: 'war', war: war && {...war, field: reduceClans(war.field, event.event)}};
		case 'horn':
			return {...view, phase: 'order'};
		case 'order':
			return {...view, ...event.holdings, phase: 'war', war: war && {...war, field: event.field, order: event.order}};
		case 'warOver':
			return {...recorded(view, {war: event.outcome}), ...event.holdings, phase: 'warOver'};
		case 'runOver':
			return {...view, phase: event.won ? 'won' : 'lost'};
	}
}

/** The view with an outcome written into the present act. */
export function recorded(view: CampaignView, outcome: Partial<Chapter>): CampaignView {
	return {
		...view,
		acts: view.acts.map((chapter, index) => (index === view.act - 1 ? {...chapter, ...outcome} : chapter)),
	};
}
