import type {ReactNode} from 'react';
import {type Side, SIDES} from '../../../domain/lists.js';
import {sideColour} from '../../../stage/kit/palette.js';
import {hintRow} from '../../parts/page.js';
import {type Extent, FRAME, type PanelProps} from '../../parts/panel.js';
import {usePalette, useSettings} from '../../shell/contexts.js';
import {bold, joined, quiet, row} from '../../text/row.js';
import type {ShownGame} from '../presenter.js';
import {BoutPanels, PlayerPanels} from './bout-panels.js';
import {abilityBars, abilityRow, gearColumnsIn, gearList, gearSummary, weaponRow} from './fighter-rows.js';

/** The abilities and the weapon. */
const ROWS_ABOVE_LIST = 2;
const ITEMS_LISTED = 18;
/** Two of abilities, the weapon, and one for each kind of gear. */
const SUMMARY_ROWS = 7;

export function ArenaPanels(props: ShownGame<'arena'> & Extent): ReactNode {
	const {view, odds, width, height} = props;
	if (view.phase === 'bare' || view.phase === 'equipped') return <DressingPanels {...props} />;
	return (
		<BoutPanels bout={view.bout} odds={odds?.kind === 'battle' ? odds : undefined} width={width} height={height} />
	);
}

/** Enough to list what a player usually wears if that takes two columns or more, and otherwise to sum it up. */
export function dressingRows(columns: number): number {
	const across = gearColumnsIn(Math.floor(columns / SIDES.length) - FRAME.columns);
	return FRAME.rows + (across > 1 ? ROWS_ABOVE_LIST + Math.ceil(ITEMS_LISTED / across) : SUMMARY_ROWS);
}

/** Before the battle: the bare players, and then their gear as it arrives. */
function DressingPanels({view: {bout, unworn, phase}, odds, width, height}: ShownGame<'arena'> & Extent): ReactNode {
	const palette = usePalette();
	const {keys} = useSettings();
	const mostWorn = Math.max(...bout.players.map(({gear}) => gear.length));

	const contentOf = (side: Side, inner: Extent): Pick<PanelProps, 'rows' | 'footer'> => {
		const {basic, gear} = bout.players[side];
		const health = phase === 'equipped' && row(quiet('health '), bold('strong', bout.maxHealth[side]));
		const weapon = weaponRow(bout, side, health, inner.width);
		if (mostWorn === 0) return {rows: [...abilityBars(basic, inner.width, sideColour(palette, side)), [], weapon]};
		const [bare, now] = [abilityRow(basic), abilityRow(bout.abilities[side], basic)];
		const across = gearColumnsIn(inner.width);
		const abilities =
			across > 1 ? [row(now, quiet('   Bare: '), bare)] : [row(quiet('Bare '), bare), row(quiet('Now  '), now)];
		const allFit = abilities.length + 1 + Math.ceil(mostWorn / across) <= inner.height;
		const spare = unworn[side].length > 0 && quiet(`${unworn[side].length} did not fit`);
		return {
			rows: [...abilities, weapon, ...(allFit ? gearList : gearSummary)(gear, inner.width)],
			footer: joined([spare, hintRow([[keys.details, 'every item']], inner.width)]),
		};
	};
	const dealt = odds?.kind === 'battle' && phase === 'equipped' ? odds : undefined;
	return <PlayerPanels bout={bout} odds={dealt} width={width} height={height} contentOf={contentOf} />;
}
