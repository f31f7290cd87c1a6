import {Box} from 'ink';
import type {ReactNode} from 'react';
import {KNIGHT_HIT_PERCENT, MINION_HIT_PERCENT} from '../../../domain/knight/numbers.js';
import type {KnightView} from '../../../domain/knight/shapes.js';
import {counted, formatNumber} from '../../../domain/words.js';
import {PAINTS, sideColour} from '../../../stage/kit/palette.js';
import {type Extent, inside, Panel, shares} from '../../parts/panel.js';
import {usePalette} from '../../shell/contexts.js';
import {healthBar} from '../../text/bar.js';
import {bold, joined, quiet, type Row, row, tint} from '../../text/row.js';
import type {Sight} from '../presenter.js';

export function KnightPanels({view, width, height}: Sight<'knight'> & Extent): ReactNode {
	const [left = 0, right = 0] = shares(width, 2);
	return (
		<Box>
			<KnightPanel view={view} width={left} height={height} />
			<MinionPanel view={view} width={right} height={height} />
		</Box>
	);
}

type Props = Extent & {readonly view: KnightView};

function KnightPanel({view: {knight, victories}, ...extent}: Props): ReactNode {
	const rows = [
		healthBar('knight', knight.health, knight.maxHealth, inside(extent).width),
		joined([attackOf(knight.damage), quiet(`hits ${KNIGHT_HIT_PERCENT}%`), quiet(counted(victories, 'win'))]),
	];
	return <Panel {...extent} title={bold(sideColour(usePalette(), 0), knight.name)} rows={rows} />;
}

function MinionPanel({view: {minion, phase, encounter}, ...extent}: Props): ReactNode {
	if (!minion) return <Panel {...extent} title={quiet('The road')} rows={[row(quiet('Something smells of icing.'))]} />;
	const fate = minion.health === 0 ? 'crumbled' : (phase === 'road' || phase === 'home') && 'left behind';
	const rows = [
		healthBar(`minion ${encounter}`, minion.health, minion.maxHealth, inside(extent).width),
		joined([
			attackOf(minion.damage),
			quiet(`hits ${MINION_HIT_PERCENT}%`),
			tint('gold', `${formatNumber(minion.reward)} gold`),
		]),
	];
	const title = bold(fate ? 'quiet' : PAINTS.P, `Level ${minion.level} minion`);
	return <Panel {...extent} title={title} aside={fate && quiet(fate)} rows={rows} />;
}

function attackOf(damage: number): Row {
	return row(quiet('Damage '), bold('strong', damage));
}
