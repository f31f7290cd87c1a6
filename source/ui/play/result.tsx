import {type ReactNode, useCallback} from 'react';
import {courseOf} from '../../analysis/course.js';
import type {GameName} from '../../domain/catalogue.js';
import {turningPointInWords} from '../../narration/turning-point.js';
import {PRESENTERS} from '../games/presenters.js';
import type {Verdict} from '../games/presenter.js';
import {type Extent, inside, Panel} from '../parts/panel.js';
import {useSettings} from '../shell/contexts.js';
import {useComputation} from '../shell/use-computation.js';
import {type Part, quiet, type Row, row} from '../text/row.js';
import {wrap} from '../text/wrap.js';
import {chartRows} from './chart.js';
import type {Story} from './log.js';

const CHART_ROWS = {least: 3, most: 12};

type Props<Name extends GameName> = Story<Name> &
	Extent & {readonly verdict: Verdict; readonly remarks: readonly Part[]};

/** How it ended, how the odds moved, and where they turned. */
export function Result<Name extends GameName>(props: Props<Name>): ReactNode {
	const {game, beats, landed, verdict, remarks, width, height} = props;
	const room = inside(props);
	const {odds: wanted} = useSettings();
	const begin = useCallback(() => courseOf(game, beats.slice(0, landed)), [game, beats, landed]);
	const {result, previous} = useComputation(wanted ? begin : undefined);
	const course = result ?? previous;

	const wrapped = (parts: readonly Part[]): Row[] => parts.flatMap(part => (part ? wrap(part, room.width) : []));
	const charted = course !== undefined && course.beats.length > 1;
	const turn = wrapped([charted && turningPointInWords(game, course, beats)]);
	// The later lines of the verdict give way to the chart.
	const spare = room.height - wrapped(remarks).length - turn.length - (wanted ? CHART_ROWS.least : 0);
	const facts = wrapped([
		...verdict.lines.filter((_, place) => place === 0 || wrapped(verdict.lines.slice(0, place + 1)).length <= spare),
		...remarks,
	]);
	const tall = Math.min(CHART_ROWS.most, room.height - facts.length - turn.length);
	const chart = charted && tall >= CHART_ROWS.least ? chartRows(course, room.width, tall, PRESENTERS[game].colour) : [];
	const waiting = wanted && !course ? [row(quiet('Working out how the odds moved…'))] : [];
	const rows = [...facts, ...chart, ...turn, ...waiting];
	return <Panel width={width} height={height} title={verdict.title} border="quiet" rows={rows} />;
}
