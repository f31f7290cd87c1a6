import type {Answer} from '../../../domain/uprising/choices.js';
import {type Content, foeOf} from '../../../domain/uprising/entries.js';
import {legOf, ransomOf} from '../../../domain/uprising/queries.js';
import type {Door} from '../../../domain/uprising/shapes.js';
import {doorCard, doorText} from '../../../narration/uprising/entry-text.js';
import {foeMoves, foeRules, headStartText} from '../../../narration/uprising/foe-text.js';
import {terserTexts, tersestText} from '../../../narration/uprising/terse-text.js';
import {joined, quiet, type Shade, tint} from '../../text/row.js';
import {choiceItems} from '../choices.js';
import type {ChoiceMenu} from '../presenter.js';
import {confirmed} from './confirm.js';
import {FOE_SHADE, readable, RELIC_SHADE} from './parts.js';
import {CAMP_HEALS, inColumns, type RoadContext, type RoadItem} from './road-items.js';

export function doorMenu(context: RoadContext, answers: readonly Answer[]): ChoiceMenu {
	const {content, run} = context.view;
	const left = legOf(run).doors.length - run.path.length;
	const rest = left === 1 ? 'the last door' : `the last ${left} doors`;
	const items = choiceItems(context).map((item, place): RoadItem => {
		const means = answers[place]?.means;
		if (means?.kind !== 'door') {
			const text = `You go straight to camp, and give up ${rest}.`;
			const pick = confirmed(context, item, {title: 'Go home?', text, stay: 'Ride on'});
			return {...item, pick, detail: quiet(`Give up ${rest}`), note: quiet(CAMP_HEALS)};
		}
		const card = doorCard(content, means.door);
		const [detail, ...terser] = terserTexts(doorText(content, means.door)).map(text => readable(text, () => card));
		return {
			...item,
			shade: doorShade(means.door),
			detail,
			terser,
			note: joined([
				means.door.kind === 'captive' &&
					ransomOf(means.door) > run.gold &&
					tint('warning', `You have only ${run.gold} gold`),
				...behind(content, means.door).map(quiet),
			]),
		};
	});
	const headStart = answers
		.map(({means}) => (means.kind === 'door' ? headStartText(context.view, means.door) : ''))
		.find(Boolean);
	return {
		id: `door ${run.path.length}`,
		title: 'Which way?',
		aside: headStart ? tint('warning', headStart) : quiet('each door leads on, or one lane aside'),
		// A note tells what is behind its door, and has no room to repeat a row that was shortened.
		items: inColumns(items, context).map((item, place) => ({...item, note: items[place]?.note})),
		keyed: true,
		runsOn: true,
	};
}

/** What a door's row leaves out. Two foes leave no room to explain their statuses. */
function behind(content: Content, door: Door): string[] {
	if (!('foes' in door) || door.foes.length === 1) {
		return doorCard(content, door).lines.filter(line => !doorText(content, door).includes(line));
	}
	return [...new Set(door.foes)].map(kind => {
		const foe = {kind, power: door.power};
		return `${foeOf(content, kind).name}: ${tersestText([...foeRules(content, foe), foeMoves(content, foe).join(' / ')].join('. '))}`;
	});
}

export function doorShade({kind}: Door): Shade {
	return ({minions: FOE_SHADE, elite: 'bad', oven: 'good', captive: 'strong', event: RELIC_SHADE} as const)[kind];
}
