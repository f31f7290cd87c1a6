import {useEffect, useMemo, useState} from 'react';
import type {Computation} from '../../analysis/computation.js';

/** Milliseconds of work before a frame, and then in each slice between frames. */
const AT_ONCE = 3;
const SLICE = 2;

type Options = {
	/** Milliseconds between slices. Work that nobody waits for should leave the processor mostly idle. */
	readonly rest?: number;
};

/** The result of long work that never holds up a key or a frame. It starts again whenever `begin` changes. */
export function useComputation<Result>(
	begin: (() => Computation<Result>) | undefined,
	{rest = 1}: Options = {},
): {readonly result: Result | undefined; readonly stale: boolean} {
	const work = useMemo(() => {
		const computation = begin?.();
		return computation && {computation, done: workOn(computation, AT_ONCE)};
	}, [begin]);
	const [latest, setLatest] = useState<{readonly result: Result}>();

	useEffect(() => {
		if (!work || work.done) return undefined;
		const goOn = (): void => {
			work.done = workOn(work.computation, SLICE);
			if (work.done) setLatest(work.done);
			else timer = setTimeout(goOn, rest);
		};
		let timer = setTimeout(goOn, rest);
		return () => clearTimeout(timer);
	}, [work, rest]);

	if (!work) return {result: undefined, stale: false};
	return {result: (work.done ?? latest)?.result, stale: !work.done};
}

function workOn<Result>(computation: Computation<Result>, milliseconds: number): {result: Result} | undefined {
	const deadline = performance.now() + milliseconds;
	do {
		const step = computation.next();
		if (step.done) return {result: step.value};
	} while (performance.now() < deadline);
	return undefined;
}
