import {type ReactNode, useState} from 'react';
import {type Side, SIDES} from '../../../domain/lists.js';
import {sideColour} from '../../../stage/kit/palette.js';
import {useActions} from '../../input/use-keys.js';
import {type Extent, inside, type PanelProps} from '../../parts/panel.js';
import {usePalette} from '../../shell/contexts.js';
import {bold, quiet, row} from '../../text/row.js';
import type {Sight} from '../presenter.js';
import {BoutPanels, PlayerPanels} from './bout-panels.js';
import {abilityBars, abilityRow, gearRow, gearRows, weaponRow} from './fighter-rows.js';

const ROWS_ABOVE_GEAR = 3;

export function ArenaPanels(props: Sight<'arena'> & Extent): ReactNode {
	const {view, odds, width, height} = props;
	if (view.phase === 'bare' || view.phase === 'equipped') return <DressingPanels {...props} />;
	return (
		<BoutPanels bout={view.bout} odds={odds?.kind === 'battle' ? odds : undefined} width={width} height={height} />
	);
}

/** Before the battle: the bare players, their gear as it arrives, and then all of it, page by page. */
function DressingPanels({view: {bout, unworn, phase}, odds, width, height}: Sight<'arena'> & Extent): ReactNode {
	const palette = usePalette();
	const perPage = Math.max(1, inside({width, height}).height - ROWS_ABOVE_GEAR);
	const longest = Math.max(...SIDES.map(side => bout.players[side].gear.length + unworn[side].length));
	const pages = phase === 'equipped' ? Math.ceil(longest / perPage) : 1;
	const [turns, setTurns] = useState(0);
	const page = ((turns % pages) + pages) % pages;
	useActions({left: pages > 1 && (() => setTurns(page - 1)), right: pages > 1 && (() => setTurns(page + 1))});

	const contentOf = (side: Side, inner: Extent): Pick<PanelProps, 'rows' | 'footer'> => {
		const {basic, gear} = bout.players[side];
		const health = phase === 'equipped' && row(quiet('health '), bold('strong', bout.maxHealth[side]));
		const weapon = weaponRow(bout, side, health, inner.width);
		if (longest === 0) return {rows: [...abilityBars(basic, inner.width, sideColour(palette, side)), [], weapon]};
		const list =
			phase === 'equipped'
				? gearRows(gear, unworn[side], inner.width).slice(page * perPage)
				: gear.slice(-perPage).map(item => gearRow(item, inner.width));
		const count = `${gear.length} worn, ${unworn[side].length} not`;
		return {
			rows: [
				row(quiet('Bare '), abilityRow(basic)),
				row(quiet('Now  '), abilityRow(bout.abilities[side], basic)),
				weapon,
				...list,
			],
			footer: pages > 1 ? row(quiet(`${count} · `), bold('key', '←→'), quiet(` ${page + 1}/${pages}`)) : quiet(count),
		};
	};
	const dealt = odds?.kind === 'battle' && phase === 'equipped' ? odds : undefined;
	return <PlayerPanels bout={bout} odds={dealt} width={width} height={height} contentOf={contentOf} />;
}
