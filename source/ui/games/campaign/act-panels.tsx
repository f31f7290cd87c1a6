import {Box} from 'ink';
import type {ReactNode} from 'react';
import {actOf} from '../../../domain/campaign/content/acts.js';
import {RIVAL_CLANS} from '../../../domain/campaign/content/rivals.js';
import type {CampaignView, Chapter} from '../../../domain/campaign/shapes.js';
import {type Extent, inside, Panel, shares} from '../../parts/panel.js';
import {bold, type Part, quiet, type Row, row, spread, tint} from '../../text/row.js';
import {armedName, openingAbilities, rivalClanRow} from './forces.js';

const OUTCOME_SHADES = {won: 'good', lost: 'bad', drawn: 'quiet'} as const;
/** The room in which a chapter is told in full. */
const FULL: Extent = {width: 36, height: 5};
const NAMED_HEIGHT = 4;
const INDENT = ' '.repeat('Duel '.length);

/** Beside the map and the ending: who waits in each act, and how those that are over went. */
export function ActPanels({view, width, height}: Extent & {readonly view: CampaignView}): ReactNode {
	const panels = view.acts.map((chapter, place) => {
		const extent = {width: shares(width, view.acts.length)[place] ?? 0, height};
		const inner = inside(extent);
		const isNext = view.phase === 'map' && view.step !== 'boss' && place + 1 === view.act;
		const isRoomy = inner.width >= FULL.width && inner.height >= FULL.height;
		return (
			<Panel
				key={place}
				{...extent}
				title={bold(isNext ? 'strong' : 'quiet', actOf(place + 1).name)}
				footer={chapter.raid ? tint('gold', `raided ${chapter.raid.gold} gold`) : quiet(`act ${place + 1}`)}
				border={isNext ? 'quiet' : 'faint'}
				rows={isRoomy ? fullRows(chapter, inner.width) : briefRows(chapter, inner.height)}
			/>
		);
	});
	return <Box>{panels}</Box>;
}

function briefRows({rival, duel, war}: Chapter, height: number): Row[] {
	const {player, clan, archers, barbarians, unscouted} = rival;
	const duelRow = row(quiet('duel: '), outcomePart(duel) ?? quiet(player.weapon));
	const warRow = row(quiet('war: '), outcomePart(war) ?? quiet(`a clan of ${archers + barbarians + unscouted}`));
	return height < NAMED_HEIGHT ? [duelRow, warRow] : [row(player.name), duelRow, row(RIVAL_CLANS[clan].name), warRow];
}

function fullRows({rival, duel, war}: Chapter, width: number): Row[] {
	const {name, style} = RIVAL_CLANS[rival.clan];
	const room = width - INDENT.length;
	return [
		spread(row(quiet('Duel '), armedName(rival.player, room - (duel ? ' drawn'.length : 0))), outcomePart(duel), width),
		row(INDENT, openingAbilities(rival.player)),
		spread(row(quiet('War  '), name), outcomePart(war), width),
		row(INDENT, rivalClanRow(rival, room)),
		row(INDENT, quiet(style)),
	];
}

function outcomePart(outcome: Chapter['duel']): Part {
	return outcome === null ? undefined : tint(OUTCOME_SHADES[outcome], outcome);
}
