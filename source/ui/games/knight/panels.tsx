import {Box} from 'ink';
import type {ReactNode} from 'react';
import {blowsToFell} from '../../../analysis/knight/fight.js';
import {CONTINUE_QUESTION} from '../../../domain/knight/game.js';
import {KNIGHT_HIT_PERCENT, MINION_HIT_PERCENT} from '../../../domain/knight/numbers.js';
import type {KnightView} from '../../../domain/knight/shapes.js';
import {counted, formatNumber} from '../../../domain/words.js';
import {welcome} from '../../../narration/knight/transcript.js';
import {PAINTS, sideColour} from '../../../stage/kit/palette.js';
import {type Extent, inside, Panel, shares} from '../../parts/panel.js';
import {Rows} from '../../parts/rows.js';
import {usePalette} from '../../shell/contexts.js';
import {healthBar} from '../../text/bar.js';
import {bold, joined, type Part, quiet, type Row, row, tint} from '../../text/row.js';
import type {ShownGame} from '../presenter.js';

/** The knight and the minion, over a line that leads into the menu. */
export function KnightPanels({view, beat, width, height}: ShownGame<'knight'> & Extent): ReactNode {
	const [left = 0, right = 0] = shares(width, 2);
	return (
		<>
			<Box>
				<KnightPanel view={view} width={left} height={height - 1} />
				<MinionPanel view={view} width={right} height={height - 1} />
			</Box>
			<Rows rows={[row('  ', captionOf({view, beat}))]} width={width} />
		</>
	);
}

function captionOf({view: {phase, encounter, knight, minion}, beat}: ShownGame<'knight'>): Part {
	const isOpening = !minion || (encounter === 1 && beat?.event.type === 'encounter');
	if (isOpening) return bold('strong', welcome(knight.name));
	if (phase === 'road') return bold('strong', CONTINUE_QUESTION);
	if (phase !== 'fight' || minion.health === 0 || knight.health === 0) return undefined;
	const [toWin, toFall] = [blowsToFell(minion.health, knight.damage), blowsToFell(knight.health, minion.damage)];
	const danger = toFall === 1 ? tint('bad', 'Its next hit fells you.') : quiet(`It needs ${toFall} to fell you.`);
	return row(quiet(`You need ${counted(toWin, 'more hit')} to win. `), danger);
}

type Props = Extent & {readonly view: KnightView};

function KnightPanel({view: {knight, victories}, ...extent}: Props): ReactNode {
	const rows = [
		healthBar('knight', knight.health, knight.maxHealth, inside(extent).width),
		joined([attackOf(knight.damage), quiet(`${KNIGHT_HIT_PERCENT}% to hit`), quiet(counted(victories, 'win'))]),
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
			quiet(`${MINION_HIT_PERCENT}% to hit`),
			tint('gold', `${formatNumber(minion.reward)} gold`),
		]),
	];
	const title = bold(fate ? 'quiet' : PAINTS.P, `Level ${minion.level} minion`);
	return <Panel {...extent} title={title} aside={fate && quiet(fate)} rows={rows} />;
}

function attackOf(damage: number): Row {
	return row(quiet('Damage '), bold('strong', damage));
}
