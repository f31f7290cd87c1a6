import {describeFighting, type KnightId} from '../../../domain/campaign/content/knights.js';
import {describeRelic, type RelicId, RELICS} from '../../../domain/campaign/content/relics.js';
import {relicsAtWork, verbsOf} from '../../../domain/campaign/preview.js';
import type {CampaignView} from '../../../domain/campaign/shapes.js';
import {counted} from '../../../domain/words.js';
import {relicsTooltip, relicTooltip} from '../../../stage/campaign/tooltips.js';
import type {Extent} from '../../parts/panel.js';
import {firstFitting, joined, marked, quiet, type Row, row, tint} from '../../text/row.js';
import {wrap} from '../../text/wrap.js';

/** What the knight brings to a fight, in as much detail as there is room for. */
export function knightRows(view: CampaignView, {width, height}: Extent): Row[] {
	const {knight, relics} = view;
	const working = relicsWorkingIn(view);
	const nature = natureOf(knight.id);
	const summary = marked(relicSummary(relics, working, width), {
		tooltip: relics.length > 0 ? relicsTooltip(relics) : undefined,
	});
	const described = relics.length > 0 ? relics.map(relic => relicRow(relic, working.has(relic))) : [summary];
	const named = joined(
		relics.map(relic => relicName(relic, working.has(relic))),
		quiet(', '),
	);
	const tellings = [[...nature, ...described], described, [...nature, named], [named]];
	const wrapped = tellings.map(rows => rows.flatMap(line => wrap(line, width, '  ')));
	return wrapped.find(rows => rows.length <= height) ?? [summary];
}

/** The rows that `knightRows` can use on a wide screen. */
export function mostKnightRows({knight, relics}: CampaignView): number {
	return natureOf(knight.id).length + Math.max(1, relics.length);
}

function natureOf(id: KnightId): Row[] {
	return describeFighting(id).map(line => row(quiet(line)));
}

export function relicRow(relic: RelicId, starred: boolean): Row {
	return row(relicName(relic, starred), quiet(`: ${describeRelic(relic)}`));
}

function relicName(relic: RelicId, starred: boolean): Row {
	const {name} = RELICS[relic];
	return marked(starred ? tint('gold', `★${name}`) : name, {tooltip: () => relicTooltip(relic)});
}

/** Those that count this turn. */
function relicsWorkingIn(view: CampaignView): ReadonlySet<RelicId> {
	const {knight, phase, fight} = view;
	const fighting = phase === 'fight' && fight !== null && fight.foe.health > 0 && knight.health > 0;
	return new Set(fighting ? verbsOf(view).flatMap(verb => relicsAtWork(view, verb)) : []);
}

function relicSummary(relics: readonly RelicId[], working: ReadonlySet<RelicId>, width: number): Row {
	if (relics.length === 0) return row(quiet('No relics yet'));
	const lit = [...working].map(relic => relicName(relic, true));
	const idle = relics.length - lit.length;
	const rest = idle > 0 && quiet(lit.length > 0 ? `${idle} more` : counted(idle, 'relic'));
	return firstFitting(
		width,
		joined([...lit, rest], quiet(', ')),
		tint('gold', `★${lit.length} of ${relics.length} relics at work`),
	);
}
