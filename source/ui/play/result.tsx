import {type ReactNode, useCallback} from 'react';
import {courseOf} from '../../analysis/course.js';
import {hasOdds} from '../../analysis/odds.js';
import type {GameName} from '../../domain/catalogue.js';
import {turningPointInWords} from '../../narration/turning-point.js';
import type {Verdict} from '../games/presenter.js';
import {PRESENTERS} from '../games/presenters.js';
import {type Extent, inside, Panel} from '../parts/panel.js';
import {usePalette, useSettings} from '../shell/contexts.js';
import {useComputation} from '../shell/use-computation.js';
import {type Part, quiet, type Row, row, rowWidth, shaded} from '../text/row.js';
import {wrap} from '../text/wrap.js';
import {chartRows, flatInWords, mainSeries} from './chart.js';
import {logRows, type Story} from './log.js';

const CHART_ROWS = {least: 3, most: 12};

type Props<Name extends GameName> = Story<Name> &
	Extent & {readonly verdict: Verdict; readonly remarks: readonly Part[]};

/** How it ended, how the odds moved, and where they turned. With no chart to draw, the log's last lines take its place. */
export function Result<Name extends GameName>(props: Props<Name>): ReactNode {
	const {game, beats, landed, verdict, remarks, width, height} = props;
	const room = inside(props);
	const palette = usePalette();
	const wanted = useSettings().odds && hasOdds(game);
	const begin = useCallback(() => courseOf(game, beats.slice(0, landed)), [game, beats, landed]);
	const {result, previous} = useComputation(wanted ? begin : undefined);
	const course = result ?? previous;

	const wrapped = (parts: readonly Part[]): Row[] => parts.flatMap(part => (part ? wrap(part, room.width) : []));
	// A title that is too long for the frame becomes the first line.
	const framed = rowWidth(row(verdict.title)) <= room.width - 2;
	const said = framed ? verdict.lines : [verdict.title, ...verdict.lines];
	const flat = course && flatInWords(course);
	const comment = course && (flat ?? turningPointInWords(game, course, beats) ?? 'No single turning point.');
	const turn = wrapped([comment]);
	const roomBeside = (lines: readonly Part[]): number =>
		room.height - wrapped([...lines, ...remarks]).length - turn.length;
	const charted = wanted && flat === undefined && (!course || course.beats.length > 1);
	// All but the first line of the verdict give way to the chart.
	const lines = !charted || roomBeside(said) > CHART_ROWS.least ? said : said.slice(0, framed ? 1 : 2);
	const tall = Math.min(CHART_ROWS.most, roomBeside(lines));
	const chart = (): Row[] => {
		if (!course) return [row(quiet('Working out how the odds moved…'))];
		const colour = PRESENTERS[game].seriesColour?.(mainSeries(course), palette) ?? PRESENTERS[game].colour;
		return tall < CHART_ROWS.least ? [] : chartRows(course, room.width, tall, colour);
	};
	const lastMoments = (): Row[] =>
		tall > 1 ? [[], ...logRows(props, room.width, tall - 1).map(line => shaded(line, 'quiet'))] : [];
	const rows = [...wrapped([...lines, ...remarks]), ...(charted ? [...chart(), ...turn] : [...turn, ...lastMoments()])];
	return <Panel width={width} height={height} title={framed && verdict.title} border="quiet" rows={rows} />;
}
