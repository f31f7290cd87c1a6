import {useEffect, useMemo, useReducer, useRef} from 'react';
import type {Computation} from '../../analysis/computation.js';

/** Milliseconds of work before a frame, and then in each slice between frames. */
const AT_ONCE = 3;
const SLICE = 2;

type Options = {
	/** Milliseconds between slices. Work that nobody waits for should leave the processor mostly idle. */
	readonly rest?: number;
};

type Progress<Result> = {
	readonly result: Result | undefined;
	/** The result before this one, to show meanwhile. Anything older would mislead. */
	readonly previous: Result | undefined;
};

/** The result of long work that never holds up a key or a frame. It starts again whenever `begin` changes. */
export function useComputation<Result>(
	begin: (() => Computation<Result>) | undefined,
	{rest = 1}: Options = {},
): Progress<Result> {
	const latest = useRef<{done: {result: Result} | undefined}>(undefined);
	const work = useMemo(() => {
		const computation = begin?.();
		return computation && {computation, done: workOn(computation, AT_ONCE), previous: latest.current?.done?.result};
	}, [begin]);
	const [, redraw] = useReducer((count: number) => count + 1, 0);

	useEffect(() => {
		latest.current = work;
		if (!work || work.done) return undefined;
		const goOn = (): void => {
			work.done = workOn(work.computation, SLICE);
			if (work.done) redraw();
			else timer = setTimeout(goOn, rest);
		};
		let timer = setTimeout(goOn, rest);
		return () => clearTimeout(timer);
	}, [work, rest]);

	return {result: work?.done?.result, previous: work?.previous};
}

function workOn<Result>(computation: Computation<Result>, milliseconds: number): {result: Result} | undefined {
	const deadline = performance.now() + milliseconds;
	do {
		const step = computation.next();
		if (step.done) return {result: step.value};
	} while (performance.now() < deadline);
	return undefined;
}
