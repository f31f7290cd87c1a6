import {simulate} from '../analysis/simulation/simulate.js';
import {reportInWords} from '../narration/findings.js';
import {ProgressBar} from '../plain/progress-bar.js';
import {EXIT, type ExitCode} from './failures.js';
import type {Request} from './request.js';
import type {Context} from './runtime.js';

export async function runSimulation(
	{setup, runs, bot, json, plain}: Request<'simulate'>,
	{runtime, dialogue: {out, aside}}: Context,
): Promise<ExitCode> {
	const {stderr, env} = runtime;
	const spoken = plain || env.TERM === 'dumb';
	const bar = stderr.isTTY === true && !spoken ? new ProgressBar(aside, stderr.columns || undefined) : undefined;
	const stop = new AbortController();
	runtime.onInterrupt(() => stop.abort());
	const report = await simulate({
		...setup,
		runs,
		bot,
		signal: stop.signal,
		onProgress: (done, total) => bar?.show(done, total),
		// The bundle is one flat folder.
		workerUrl: new URL('worker.js', import.meta.url),
	}).finally(() => bar?.wipe());
	if (json) out.json(report);
	else out.lines(reportInWords(report, {spoken}));
	return report.interrupted ? EXIT.interrupted : EXIT.done;
}
