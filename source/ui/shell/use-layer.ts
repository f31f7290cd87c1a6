import type {DOMElement} from 'ink';
import {type RefObject, useLayoutEffect, useRef} from 'react';
import type {Display} from '../../terminal/display.js';
import type {Area, Pace, Surface} from '../../terminal/layer.js';
import {useCovered, useTerminal} from './contexts.js';
import {useLatest} from './use-latest.js';

type Drawing = {
	readonly above?: boolean;
	/** A drawing that is not wanted costs nothing. */
	readonly wanted?: boolean;
	advance(milliseconds: number): Pace;
	paint(surface: Surface, area: Area): void;
};

/** Draws on every frame, outside React, wherever Ink lays out the box that is given the returned ref. */
export function useLayer(drawing: Drawing): RefObject<DOMElement | null> {
	const display = useTerminal()?.display;
	const box = useRef<DOMElement>(null);
	const latest = useLatest({drawing, covered: useCovered()});
	const {above = false, wanted = true} = drawing;
	useLayoutEffect(() => {
		if (!display || !wanted) return undefined;
		const measure = measurer(box, display);
		return display.add({
			above,
			advance: milliseconds => (latest.current.covered ? 'still' : latest.current.drawing.advance(milliseconds)),
			paint(surface) {
				const area = measure();
				const hidden = area.columns === 0 || (above && latest.current.covered);
				if (!hidden) latest.current.drawing.paint(surface, area);
			},
		});
	}, [display, above, wanted, latest]);
	return box;
}

/** Tells where a box is, and asks Ink again only after it has laid out the screen again. */
export function measurer(box: RefObject<DOMElement | null>, display: Display): () => Area {
	let measured = {edition: -1, area: areaOf(null)};
	return () => {
		if (measured.edition !== display.edition) measured = {edition: display.edition, area: areaOf(box.current)};
		return measured.area;
	};
}

function areaOf(box: DOMElement | null): Area {
	let [left, top] = [0, 0];
	for (let node = box ?? undefined; node; node = node.parentNode) {
		if (node.style.display === 'none') return areaOf(null);
		left += node.yogaNode?.getComputedLeft() ?? 0;
		top += node.yogaNode?.getComputedTop() ?? 0;
	}
	return {left, top, columns: box?.yogaNode?.getComputedWidth() ?? 0, rows: box?.yogaNode?.getComputedHeight() ?? 0};
}
