// Each foe's next move, over its head.

import {sumOf} from '../../../domain/lists.js';
import {weakMemo} from '../../../domain/memo.js';
import {entryOf} from '../../../domain/uprising/entries.js';
import {usualTarget} from '../../../domain/uprising/fight/effects.js';
import {type Intent, intentOf} from '../../../domain/uprising/fight/preview.js';
import {standingFoes} from '../../../domain/uprising/queries.js';
import type {UprisingView} from '../../../domain/uprising/shapes.js';
import type {Effect} from '../../../domain/uprising/vocabulary.js';
import type {Sprite} from '../../kit/sprite.js';
import {MOVE_ICONS} from '../../knight/signs.js';
import {caption, PLATES} from '../captions.js';
import {type Cue, weightOf} from '../timeline.js';
import {intentTooltip} from '../tooltips.js';
import {type FightFrame, markOf} from './marks.js';

/** For what a move does that has no number. */
const WORDS: Readonly<Partial<Record<Effect['verb'], string>>> = {
	scare: 'scares',
	swallow: 'swallows',
	summon: 'summons',
	leave: 'leaves',
	clear: 'clears',
	spend: 'steals',
};

const keptWords = weakMemo<{readonly titles: readonly string[]; readonly more: readonly string[]}>();

export function drawIntents(frame: FightFrame): void {
	const {view, fight, now} = frame;
	if (fight.outcome) return;
	for (const who of standingFoes(fight)) {
		const known = viewBeforeMove(now.cue, view, who);
		if (known?.fight?.foes[who - 1]?.health) drawIntent(frame, who, known);
	}
}

/** A move is shown from the start of a turn, or its maker's arrival, until it is made. While your side acts, it stays as it was foretold. */
function viewBeforeMove(now: Cue, shown: UprisingView, who: number): UprisingView | undefined {
	let view = shown;
	for (let cue: Cue | undefined = now; cue; cue = cue.previous) {
		const {event, before} = cue.beat;
		if (event.type === 'turnBegan') return view;
		if (event.type === 'summoned' && event.who === who) return cue === now ? undefined : view;
		const isMade = event.type === 'moved' && event.who === who;
		if (isMade || event.type === 'fightBegan') return undefined;
		if (event.type === 'acted') view = before;
	}
	return view;
}

function drawIntent(frame: FightFrame, who: number, view: UprisingView): void {
	const {canvas, ground, line} = frame;
	const intent = intentOf(view, who);
	const {x, height, room} = markOf(frame, who);
	const {titles, more} = keptWords(intent, () => ({
		titles: frame.fight.kind === 'war' ? ordersIn(intent) : titlesOf(intent),
		more: asidesOf(view, who, intent),
	}));
	const icon = iconOf(frame, intent);
	const cells = room * canvas.scale - 1;
	const title = titles.find(text => text.length <= cells) ?? intent.name;
	const headroom = ground - height;
	// The panels tell the rest of it, where a second line would lie on the face.
	const aside = (headroom > line && more.find(text => text.length <= cells)) || '';
	const textWidth = (Math.max(title.length, Math.min(aside.length, cells - 2)) + 2) / canvas.scale;
	// A war's banner flies where the icon would.
	const hasIcon = frame.fight.kind !== 'war' && textWidth + icon.width <= room && headroom >= icon.height;
	const iconWidth = hasIcon ? icon.width : 0;
	const middle = Math.min(x, canvas.width - (textWidth + iconWidth) / 2);
	const at = {x: middle - iconWidth / 2, y: Math.max(0, headroom - Math.max(4, (aside ? 2 : 1) * line + 1))};
	const target = {tooltip: () => intentTooltip(view, who)};
	if (iconWidth > 0) canvas.sprite(icon, Math.round(at.x + textWidth / 2), Math.max(0, Math.round(at.y - 3)));
	caption(frame, title, at, intent.hits.some(Boolean) ? PLATES.danger : PLATES.harmless, cells, target);
	if (aside) caption(frame, aside, {x: at.x, y: at.y + line}, PLATES.harmless, cells, target);
}

/** The fullest first. */
function titlesOf(intent: Intent): string[] {
	const damage = damageIn(intent);
	return [damage === 'miss' ? 'Will miss' : `${intent.name} ${damage}`.trim(), damage || intent.name];
}

/** Such as `Volley: 90 to leader, 550 to army`, since a row of bare numbers would not say on whom they fall. */
function ordersIn({name, hits, aims}: Intent): string[] {
	const totalOn = (isLeader: boolean): number =>
		sumOf([...hits.entries()], ([place, hit]) => ((aims[place] === 'foe') === isLeader ? (hit ?? 0) : 0));
	const totals = Object.entries({leader: totalOn(true), army: totalOn(false)}).filter(([, total]) => total > 0);
	const orders = totals.map(([whom, total]) => `${total} to ${whom}`).join(', ');
	return orders === '' ? [] : [`${name}: ${orders}`, orders];
}

/** Such as `7`, `3×2` or `5+4`; or `miss`, if no swing lands. */
function damageIn(intent: Intent): string {
	const hits = intent.hits.filter(hit => hit !== null);
	if (hits.length === 0 && intent.hits.length > 0) return 'miss';
	const [first] = hits;
	if (hits.length > 1 && first && hits.every(hit => hit === first)) return `${first}×${hits.length}`;
	return hits.join('+');
}

/** What your own rules gain you from the move is no part of it. The fullest comes first, and each tells whole things. */
function asidesOf({content}: UprisingView, who: number, {name, pierces, effects, events}: Intent): string[] {
	const numbered = events.flatMap(event => {
		if (event.type === 'healed') return event.who === who ? `heals ${event.amount}` : [];
		if (event.type !== 'status' || event.change < 0) return [];
		const given = effects.some(
			effect =>
				effect.verb === 'give' &&
				effect.status === event.status &&
				((effect.to ?? usualTarget(content, effect.status)) === 'self') === (event.who === who),
		);
		return given ? `+${event.change} ${entryOf(content.statuses, event.status).name}` : [];
	});
	const worded = effects.flatMap(({verb}) => (verb === name.toLowerCase() ? [] : (WORDS[verb] ?? [])));
	const all = [...new Set([...(pierces ? ['pierces'] : []), ...numbered, ...worded])];
	return all.map((_, left) => all.slice(0, all.length - left).join(', '));
}

function iconOf({fight}: FightFrame, {hits, pierces, effects: [effect]}: Intent): Sprite {
	const hardest = Math.max(0, ...hits.map(hit => hit ?? 0));
	if (hardest > 0) {
		if (effect?.verb === 'leave') return MOVE_ICONS.explode;
		return pierces ? MOVE_ICONS.pierce : weightOf(hardest, fight) >= 1 ? MOVE_ICONS.smash : MOVE_ICONS.hit;
	}
	if (effect?.verb === 'give') return effect.status === 'shield' ? MOVE_ICONS.curl : MOVE_ICONS.rise;
	if (effect?.verb === 'heal') return MOVE_ICONS.heal;
	if (effect?.verb === 'spend' || effect?.verb === 'leave') return MOVE_ICONS.run;
	return effect ? MOVE_ICONS.soak : MOVE_ICONS.wait;
}
