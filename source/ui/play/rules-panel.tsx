import {memo, type ReactNode} from 'react';
import type {GameName} from '../../domain/catalogue.js';
import {NARRATORS} from '../../narration/narrators.js';
import {hintRow} from '../parts/page.js';
import {type Extent, inside, Panel} from '../parts/panel.js';
import {useSettings} from '../shell/contexts.js';
import {quiet} from '../text/row.js';
import {wrap} from '../text/wrap.js';

type Props = Extent & {readonly game: GameName; readonly first?: number | undefined};

/** As many whole rules as fit, for a screen with width to spare. */
export const RulesPanel = memo(function RulesPanel({game, first = 0, ...extent}: Props): ReactNode {
	const {keys} = useSettings();
	const {width, height} = inside(extent);
	const all = NARRATORS[game].rules;
	const rules = all.slice(first).map(rule => wrap(quiet(`· ${rule}`), width, '  '));
	const fitting = rules.filter((_, place) => rules.slice(0, place + 1).flat().length <= height);
	const footer = fitting.length < all.length && hintRow([[keys.help, 'more']], width);
	return <Panel {...extent} title={quiet('The rules')} footer={footer} rows={fitting.flat()} />;
});
