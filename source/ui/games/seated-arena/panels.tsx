import {Box} from 'ink';
import type {ReactNode} from 'react';
import {ABILITY_NAMES, SHORT_LABELS, totalOf} from '../../../domain/arena/abilities.js';
import {type Side, SIDES} from '../../../domain/lists.js';
import {rollsLeft} from '../../../domain/seated-arena/building.js';
import {CHEER, coverOf, PRESS} from '../../../domain/seated-arena/moves.js';
import type {SeatedArenaView} from '../../../domain/seated-arena/shapes.js';
import {counted} from '../../../domain/words.js';
import {sideColour} from '../../../stage/kit/palette.js';
import {widthOf} from '../../../terminal/glyphs.js';
import {type Extent, FRAME, type PanelProps} from '../../parts/panel.js';
import {Rows} from '../../parts/rows.js';
import {usePalette} from '../../shell/contexts.js';
import {healthBar} from '../../text/bar.js';
import {
	bold,
	firstFitting,
	joined,
	padded,
	type Part,
	quiet,
	type Row,
	row,
	rowWidth,
	spread,
	tint,
} from '../../text/row.js';
import {PlayerPanels} from '../arena/bout-panels.js';
import {abilityBars, abilityRow, gearRow, potionRow, weaponRow} from '../arena/fighter-rows.js';
import type {ShownGame} from '../presenter.js';
import {briefName, useLastOdds} from '../seats.js';

export function SeatedArenaPanels({view, odds: latest, width, height}: ShownGame<'seatedarena'> & Extent): ReactNode {
	const odds = useLastOdds(latest);
	const palette = usePalette();
	const {bout, turn, step} = view;
	if (height <= FRAME.rows) return <PlayerRows view={view} width={width} height={height} />;

	const rowsOf = (side: Side, inner: Extent): Row[] => {
		if (step === 'place') return abilityBars(bout.players[side].basic, inner.width, sideColour(palette, side));
		return bout.first === null ? buildRows(view, side, inner.width) : fightRows(view, side, inner.width);
	};
	const contentOf = (side: Side, inner: Extent): Pick<PanelProps, 'rows' | 'footer' | 'border'> => ({
		rows: rowsOf(side, inner),
		footer: footerOf(view, side),
		border: side === turn && !bout.outcome ? sideColour(palette, side) : 'faint',
	});
	const chances = odds?.kind === 'battle' && bout.first !== null ? odds : undefined;
	return <PlayerPanels bout={bout} odds={chances} width={width} height={height} contentOf={contentOf} />;
}

/** A row for each, where the table's menu needs the rest of a small screen. */
function PlayerRows({view, width, height}: {readonly view: SeatedArenaView} & Extent): ReactNode {
	const palette = usePalette();
	const {bout, turn, flasks} = view;
	const nameWidth = Math.max(...bout.players.map(({name}) => widthOf(briefName(name)))) + 2;
	const rows = SIDES.map(side => {
		const {name, basic, gear} = bout.players[side];
		const kinds = [...gear, ...flasks[side]].map(item => item.kind);
		const held = [...new Set(kinds)].map(kind => {
			const count = kinds.filter(each => each === kind).length;
			return count > 1 ? counted(count, kind) : kind;
		});
		return row(
			bold('key', side === turn ? '▸ ' : '  '),
			padded(bold(sideColour(palette, side), briefName(name)), nameWidth),
			abilityRow(bout.abilities[side], basic),
			quiet(`  ${held.join(', ')}`),
		);
	});
	return (
		<Box paddingX={FRAME.columns / 2}>
			<Rows rows={rows} width={width - FRAME.columns} height={height} />
		</Box>
	);
}

function buildRows({bout, flasks}: SeatedArenaView, side: Side, width: number): Row[] {
	const {basic, gear, weapon} = bout.players[side];
	const items = [...gear, ...flasks[side]].map(item => gearRow(item, width));
	return [
		abilityRow(bout.abilities[side], basic),
		...(weapon === 'bare hands' ? [] : [weaponRow(bout, side, undefined, width)]),
		...(items.length > 0 ? items : [row(quiet('No gear yet'))]),
	];
}

function fightRows({bout, flasks}: SeatedArenaView, side: Side, width: number): Row[] {
	const {basic} = bout.players[side];
	const kept = flasks[side].map(({effects}) =>
		ABILITY_NAMES.filter(name => effects[name] > 0).map(name => tint('good', `${SHORT_LABELS[name]}+${effects[name]}`)),
	);
	const toDrink = kept.length > 0 && row(quiet('To drink: '), joined(kept, ' '));
	return [
		healthBar(`player ${side}`, bout.health[side], bout.maxHealth[side], width),
		abilityRow(bout.abilities[side], basic),
		weaponRow(bout, side, undefined, width),
		toDrink
			? spread(toDrink, workingOf(bout, side, width - rowWidth(toDrink) - 1), width)
			: potionRow(bout, side, width),
	];
}

function workingOf({players, round}: SeatedArenaView['bout'], side: Side, room: number): Part {
	const working = players[side].gear.filter(item => item.kind === 'potion' && item.rounds >= round).length;
	return (
		working > 0 && firstFitting(room, quiet(`${counted(working, 'potion')} active`), quiet(`${working} active`), '')
	);
}

function footerOf(view: SeatedArenaView, side: Side): Part {
	const {bout, step, stances} = view;
	if (step === 'place') {
		const left = rollsLeft(view, side);
		return left.length > 0 && row(quiet('to place '), bold('gold', left.join(' ')));
	}
	if (bout.first === null) return row(quiet('health '), bold('strong', totalOf(bout.abilities[side])));
	const {move, cheered} = stances[side];
	if (bout.outcome || (side === view.turn && step === 'fight')) return undefined;
	return joined([
		move === 'press' && tint('bad', `open: Con -${PRESS.constitution}`),
		move === 'cover' && tint('good', `cover: Dex +${coverOf(bout.abilities[side])}`),
		cheered && tint('gold', `underdog: Con +${CHEER.constitution}`),
	]);
}
