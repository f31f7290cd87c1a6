import type {KnightEvent, KnightView} from './shapes.js';

export function reduceKnight(view: KnightView, event: KnightEvent): KnightView {
	switch (event.type) {
		case 'welcome':
			return view;
		case 'encounter':
			return {...view, phase: 'fight', encounter: event.number, minion: event.minion};
		case 'knightAttack':
			return {...view, minion: view.minion && {...view.minion, health: event.health}};
		case 'minionAttack':
		case 'rest':
			return {...view, knight: {...view.knight, health: event.health}};
		case 'flee':
			return event.escaped ? {...view, phase: 'road'} : view;
		case 'victory':
			return {...view, phase: 'road', gold: event.gold, victories: event.victories};
		case 'fallen':
		case 'home':
			return {...view, phase: event.type};
	}
}
