import {Box} from 'ink';
import type {ReactNode} from 'react';
import {describeHabit, FOES} from '../../../domain/campaign/content/foes.js';
import {KNIGHTS} from '../../../domain/campaign/content/knights.js';
import {chapterOf} from '../../../domain/campaign/run.js';
import type {CampaignView, Door, Fight, RaidRecord, Rival} from '../../../domain/campaign/shapes.js';
import {foeTooltip, knightTooltip, storedTooltip} from '../../../stage/campaign/tooltips.js';
import {PAINTS, sideColour} from '../../../stage/kit/palette.js';
import {type Extent, FRAME, inside, Panel, shares} from '../../parts/panel.js';
import {usePalette} from '../../shell/contexts.js';
import {healthBar} from '../../text/bar.js';
import {bold, marked, type Part, quiet, row} from '../../text/row.js';
import {wrap} from '../../text/wrap.js';
import {knightRows, mostKnightRows} from './knight-rows.js';
import {
	aheadInWords,
	doorRows,
	FORECAST_ROWS,
	forecastRows,
	haulInWords,
	movesBehind,
	rewardPart,
	threatRow,
} from './raid-rows.js';

const KNIGHT_SHARE = 0.4;
/** Its health, its habit and its coming moves. */
const FOE_ROWS = 2 + FORECAST_ROWS;
/** The least width at which each door has a panel of its own. */
const DOOR_WIDTH = 46;

type Props = Extent & {readonly view: CampaignView};

/** The rows that these panels can use. */
export function mostFightRows(view: CampaignView): number {
	return FRAME.rows + Math.max(FOE_ROWS, 1 + mostKnightRows(view));
}

/** The knight, beside the foe, the doors or what the raid came to. */
export function FightPanels({view, width, height}: Props): ReactNode {
	const left = Math.round(KNIGHT_SHARE * width);
	const right = {width: width - left, height};
	const {raid, rival} = chapterOf(view);
	const beside = (): ReactNode => {
		if (view.phase === 'doors' && view.raid) return <DoorPanels doors={view.raid.doors} {...right} />;
		if (view.phase === 'raidOver' && raid) return <HaulPanel record={raid} rival={rival} {...right} />;
		return view.fight && <FoePanel view={view} fight={view.fight} {...right} />;
	};
	return (
		<Box>
			<KnightPanel view={view} width={left} height={height} />
			{beside()}
		</Box>
	);
}

export function KnightPanel({view, ...extent}: Props): ReactNode {
	const {knight, phase} = view;
	const {width, height} = inside(extent);
	const isRiding = phase === 'fight' || phase === 'doors';
	return (
		<Panel
			{...extent}
			title={marked(bold(sideColour(usePalette(), 0), KNIGHTS[knight.id].name), {tooltip: () => knightTooltip(view)})}
			aside={
				isRiding &&
				knight.stored > 0 &&
				marked(bold(PAINTS.C, `${knight.stored} stored`), {tooltip: storedTooltip(knight.stored)})
			}
			rows={[
				healthBar('knight', knight.health, knight.maxHealth, width),
				...knightRows(view, {width, height: height - 1}),
			]}
		/>
	);
}

function FoePanel({view, fight, ...extent}: Props & {readonly fight: Fight}): ReactNode {
	const {foe, next, reward} = fight;
	const {width, height} = inside(extent);
	const id = `${view.act} ${view.raid?.depth ?? 0} ${next.length}`;
	const toCome = next.length > 0 && quiet(`${next.length} more to come`);
	const isRoomy = height >= FOE_ROWS;
	const forecast = foe.health > 0 && isRoomy ? forecastRows(fight) : [];
	return (
		<Panel
			{...extent}
			title={marked(view.step === 'raid' ? minionTitle(foe) : bold(PAINTS.P, FOES[foe.kind].name), {
				tooltip: () => foeTooltip(foe),
			})}
			aside={view.step === 'raid' ? rewardPart(reward) : toCome}
			rows={[healthBar(id, foe.health, foe.maxHealth, width), row(quiet(describeHabit(foe.kind))), ...forecast]}
			footer={foe.health > 0 && !isRoomy && threatRow(fight, width - 2)}
		/>
	);
}

function DoorPanels({doors, width, height}: Extent & {readonly doors: readonly Door[]}): ReactNode {
	if (width < DOOR_WIDTH * doors.length || height < FRAME.rows + FOE_ROWS) {
		const hasTwoRowsEach = height >= FRAME.rows + 2 * doors.length;
		const rows = doors.flatMap((door, place) => [
			row(quiet(`${place + 1} `), describeHabit(door.kind)),
			...(hasTwoRowsEach ? [row(quiet(`  ${movesBehind(door)}`))] : []),
		]);
		return <Panel width={width} height={height} title={quiet('Behind the doors')} rows={rows} />;
	}
	return doors.map((door, place) => {
		const extent = {width: shares(width, doors.length)[place] ?? 0, height};
		const rows = doorRows(door, inside(extent).width);
		return <Panel key={place} {...extent} title={minionTitle(door)} aside={rewardPart(door.reward)} rows={rows} />;
	});
}

function HaulPanel({
	record,
	rival,
	...extent
}: Extent & {readonly record: RaidRecord; readonly rival: Rival}): ReactNode {
	const {width, height} = inside(extent);
	const haul = haulInWords(record).flatMap(part => wrap(part, width));
	const withAhead = [...haul, ...wrap(aheadInWords(rival), width)];
	return <Panel {...extent} title={quiet('The raid is over')} rows={withAhead.length <= height ? withAhead : haul} />;
}

function minionTitle({kind, level}: Pick<Fight['foe'], 'kind' | 'level'>): Part {
	return row(bold(PAINTS.P, FOES[kind].name), quiet(` level ${level}`));
}
