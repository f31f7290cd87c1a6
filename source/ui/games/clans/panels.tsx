import {Box} from 'ink';
import type {ReactNode} from 'react';
import {fightersOf, powerGained, stands} from '../../../domain/clans/roster.js';
import {itemAt} from '../../../domain/lists.js';
import {formatNumber} from '../../../domain/words.js';
import {percent, roundedWar} from '../../../narration/chance.js';
import {sideColour} from '../../../stage/kit/palette.js';
import {widthOf} from '../../../terminal/glyphs.js';
import {type Extent, FRAME, inside, Panel, shares} from '../../parts/panel.js';
import {Rows} from '../../parts/rows.js';
import {usePalette, useSettings} from '../../shell/contexts.js';
import {bold, padded, type Part, quiet, rightAligned, row, rowWidth, shortened, tint} from '../../text/row.js';
import type {ShownGame} from '../presenter.js';
import {clanBar, clanRows, factsOf, legendFor} from './clan-rows.js';

const NARROWEST_PANEL = 26;
const STANDING_WIDTH = ' ─ wiped out  '.length;

type Props = ShownGame<'clans'> &
	Extent & {
		/** Whether the details key shows the whole roster. */
		readonly listed?: boolean;
		readonly turns?: Turns;
	};

/** What differs in a war in which the clans take turns. */
type Turns = {
	readonly turn: number | undefined;
	/** For each clan, in place of its chance. */
	readonly asides: readonly Part[] | undefined;
	/** Of the whole war, under the last clan. */
	readonly remark: Part;
	readonly rowsOf: typeof clanRows;
};

export function hasPanelEach(clans: number, width: number): boolean {
	return clans * NARROWEST_PANEL <= width;
}

export function ClanPanels(props: Props): ReactNode {
	return hasPanelEach(props.view.clans.length, props.width) ? <PanelEach {...props} /> : <RowEach {...props} />;
}

function PanelEach(props: Props): ReactNode {
	const {view, turns, listed = true, width, height} = props;
	const palette = usePalette();
	const rosterKey = useSettings().keys.details;
	const panels = view.clans.map((clan, place) => {
		const extent = {width: shares(width, view.clans.length)[place] ?? 0, height};
		const inner = inside(extent);
		const colour = sideColour(palette, place);
		const key =
			fightersOf(clan).length < inner.height
				? legendFor(inner.width)
				: listed && row(bold('key', rosterKey), quiet(' roster'));
		return (
			<Panel
				key={place}
				{...extent}
				title={bold(clan.wipedOut ? 'quiet' : colour, shortened(clan.name, inner.width - STANDING_WIDTH))}
				aside={standingOf(props, place)}
				footer={gainOf(props, place) ?? (turns ? place === view.clans.length - 1 && turns.remark : key)}
				border={isActive(props, place) ? colour : 'faint'}
				rows={(turns?.rowsOf ?? clanRows)(clan, inner.width, inner.height)}
			/>
		);
	});
	return <Box>{panels}</Box>;
}

/** A larger world: one summary bar for each clan. */
function RowEach(props: Props): ReactNode {
	const {view, width, height} = props;
	const palette = usePalette();
	const framed = view.clans.length <= height - FRAME.rows;
	const room = width - FRAME.columns;
	const nameWidth = Math.min(Math.floor(room / 5), Math.max(...view.clans.map(clan => widthOf(clan.name))));
	const facts = view.clans.map((clan, place) => [
		...factsOf(clan),
		padded(standingOf(props, place), 'wiped out'.length),
	]);
	const widths = itemAt(facts, 0).map((_, column) => Math.max(...facts.map(parts => rowWidth(row(parts[column])))) + 2);
	const rows = view.clans.map((clan, place) => {
		const name = padded(
			bold(clan.wipedOut ? 'quiet' : sideColour(palette, place), shortened(clan.name, nameWidth)),
			nameWidth + 1,
		);
		const start = row(bold('key', isActive(props, place) ? '▸ ' : '  '), name);
		const end = row(...(facts[place] ?? []).map((part, column) => rightAligned(part, itemAt(widths, column))));
		return row(start, clanBar(clan, room - rowWidth(start) - rowWidth(end), String(place)), end);
	});
	if (framed)
		return (
			<Panel
				width={width}
				height={height}
				title={quiet('The clans')}
				footer={props.turns ? props.turns.remark : quiet('survivors of an attack gain power')}
				rows={rows}
			/>
		);
	// With no frame to carry it, the remark takes the place of the clans that are gone.
	const remark = props.turns?.remark;
	const left = rows.filter((_, place) => !view.clans[place]?.wipedOut);
	return (
		<Box paddingX={FRAME.columns / 2}>
			<Rows rows={remark ? [...left, rightAligned(remark, room)] : rows} width={room} height={height} />
		</Box>
	);
}

function isActive(props: Props, place: number): boolean {
	return props.turns?.turn === place || isFighting(props, place);
}

function isFighting({beat}: Props, place: number): boolean {
	return beat?.event.type === 'attack' && (beat.event.attacker === place || beat.event.defender === place);
}

/** Why the power of a clan that has just fought went up. */
function gainOf(props: Props, place: number): Part {
	const [before, after] = [props.beat?.before.clans[place], props.beat?.after.clans[place]];
	if (!before || !after || !isFighting(props, place) || !stands(after)) return undefined;
	return row(quiet('survivors '), tint('good', `+${formatNumber(powerGained(before, after))}`), quiet(' power'));
}

function standingOf({view, odds, turns}: Props, place: number): Part {
	if (turns?.asides) return turns.asides[place];
	const clan = view.clans[place];
	if (!clan || !stands(clan)) return tint('bad', 'wiped out');
	const chance = odds && roundedWar(odds).win[place];
	if (!odds || chance === undefined || (odds.sampled && odds.samples === 0)) return undefined;
	return row(quiet('wins '), bold('strong', percent(chance)));
}
