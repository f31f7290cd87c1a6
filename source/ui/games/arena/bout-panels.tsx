import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {BoutOdds} from '../../../analysis/arena/odds.js';
import type {Bout} from '../../../domain/arena/shapes.js';
import {type Side, SIDES} from '../../../domain/lists.js';
import {percent, roundedBattle} from '../../../narration/chance.js';
import {sideColour} from '../../../stage/kit/palette.js';
import {type Extent, inside, Panel, type PanelProps, shares} from '../../parts/panel.js';
import {usePalette} from '../../shell/contexts.js';
import {healthBar} from '../../text/bar.js';
import {bold, quiet, type Row, row, shortened} from '../../text/row.js';
import {abilityRow, potionRow, weaponRow} from './fighter-rows.js';

type BoutProps = Extent & {readonly bout: Bout; readonly odds: BoutOdds | undefined};

type PairProps = BoutProps & {
	readonly contentOf: (side: Side, inner: Extent) => Pick<PanelProps, 'rows' | 'footer' | 'border'>;
};

/** A panel for each player, under their name and their chance. */
export function PlayerPanels({bout, odds, width, height, contentOf}: PairProps): ReactNode {
	const palette = usePalette();
	const panels = SIDES.map(side => {
		const extent = {width: shares(width, SIDES.length)[side] ?? 0, height};
		const title = bold(
			sideColour(palette, side),
			shortened(bout.players[side].name, inside(extent).width - ' ─ wins >99%  '.length),
		);
		const aside = odds && row(quiet('wins '), bold('strong', percent(roundedBattle(odds).win[side])));
		return <Panel key={side} {...extent} title={title} aside={aside} {...contentOf(side, inside(extent))} />;
	});
	return <Box>{panels}</Box>;
}

/** Two players in the middle of a battle. */
export function BoutPanels(props: BoutProps): ReactNode {
	const {bout, odds} = props;
	const rowsOf = (side: Side, width: number): Row[] => [
		healthBar(`player ${side}`, bout.health[side], bout.maxHealth[side], width),
		abilityRow(bout.abilities[side], bout.players[side].basic),
		weaponRow(bout, side, odds && quiet(`${percent(odds.hit[side])} to hit`), width),
		potionRow(bout, side, width),
	];
	return <PlayerPanels {...props} contentOf={(side, {width}) => ({rows: rowsOf(side, width)})} />;
}
