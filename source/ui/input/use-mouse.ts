import type {DOMElement} from 'ink';
import {type RefObject, useLayoutEffect} from 'react';
import type {Region} from '../../stage/kit/target.js';
import {useCovered, useTerminal} from '../shell/contexts.js';
import {useLatest} from '../shell/use-latest.js';
import {measurer} from '../shell/use-layer.js';

/** Shows the mouse some regions of a box, unless something covers this part of the screen. */
export function useRegions(box: RefObject<DOMElement | null>, regions: (() => readonly Region[]) | false): void {
	const terminal = useTerminal();
	const latest = useLatest(regions);
	const wanted = !useCovered() && regions !== false;
	useLayoutEffect(() => {
		if (!terminal || !wanted) return undefined;
		return terminal.pointer.addZone({
			area: measurer(box, terminal.display),
			regions: () => (latest.current ? latest.current() : []),
		});
	}, [terminal, wanted, box, latest]);
}

/** Hears of each choice that the mouse moves over. A click on one comes as a key, with its `choice`. */
export function usePointing(onPoint: (choice: string) => void): void {
	const pointer = useTerminal()?.pointer;
	const latest = useLatest(onPoint);
	const covered = useCovered();
	useLayoutEffect(
		() => (covered ? undefined : pointer?.listen(choice => latest.current(choice))),
		[pointer, covered, latest],
	);
}
