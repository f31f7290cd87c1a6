import {memo, type ReactNode} from 'react';
import type {GameName} from '../../domain/catalogue.js';
import {NARRATORS} from '../../narration/narrators.js';
import {hintRow} from '../parts/page.js';
import {type Extent, inside, Panel} from '../parts/panel.js';
import {useSettings} from '../shell/contexts.js';
import {quiet, type Row} from '../text/row.js';
import {wrap} from '../text/wrap.js';

type Props = Extent & {readonly game: GameName; readonly first?: number | undefined};

/** As much of the rules as fits, for a screen with width to spare. */
export const RulesPanel = memo(function RulesPanel({game, first = 0, ...extent}: Props): ReactNode {
	const {keys} = useSettings();
	const room = inside(extent);
	const {rows, whole} = rulesWithin(NARRATORS[game].rules.slice(first), room);
	const footer = (first > 0 || !whole) && hintRow([[keys.help, 'more']], room.width);
	return <Panel {...extent} title={quiet('The rules')} footer={footer} rows={rows} />;
});

/** The rules that fit, and the opening sentences of the next. `whole` if nothing is left out. */
export function rulesWithin(rules: readonly string[], {width, height}: Extent): {rows: Row[]; whole: boolean} {
	const rows: Row[] = [];
	for (const rule of rules) {
		const sentences = rule.split(/(?<=\.) /);
		const opening = (count: number): Row[] => wrap(quiet(`· ${sentences.slice(0, count).join(' ')}`), width, '  ');
		let count = sentences.length;
		while (count > 0 && rows.length + opening(count).length > height) count--;
		if (count > 0) rows.push(...opening(count));
		if (count < sentences.length) return {rows, whole: false};
	}
	return {rows, whole: true};
}
