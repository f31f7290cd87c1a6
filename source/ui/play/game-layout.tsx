import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {type GameName, type Games, RULES} from '../../domain/catalogue.js';
import {extended} from '../../domain/extended.js';
import {NARRATORS} from '../../narration/narrators.js';
import {confetti} from '../../stage/kit/confetti.js';
import type {Keys} from '../../storage/settings.js';
import type {Pace} from '../../terminal/layer.js';
import type {ShownGame} from '../games/presenter.js';
import {PRESENTERS} from '../games/presenters.js';
import {Menu, type MenuProps} from '../parts/menu.js';
import {fewestLines} from '../parts/menu-lines.js';
import {type Hint, Page} from '../parts/page.js';
import {FRAME} from '../parts/panel.js';
import {Stage} from '../parts/stage.js';
import {useSettings, useSize} from '../shell/contexts.js';
import {bold, joined, type Part, quiet, type Row, row} from '../text/row.js';
import {forReplay, layoutOf, rulesWidth, usualMenuWidth} from './layout.js';
import {Log, type Story} from './log.js';
import type {Playback} from './playback.js';
import {Result} from './result.js';
import {RulesPanel} from './rules-panel.js';

/** With fewer rows the menu and the log do without their frames. */
const ROWS_FOR_FRAMES = 5;
/** A log that is both narrower and lower than this has better use for the cells of its frame. */
const LOG_FRAME = {width: 40, height: 7};
/** The share of its rows that a menu which asks nothing must fill, to keep its box. */
const LEAST_FILLED = 2 / 3;

type Props<Name extends GameName> = {
	readonly story: Story<Name>;
	readonly shown: ShownGame<Name>;
	readonly playback: Playback<Games[Name]>;
	readonly advance: (milliseconds: number) => Pace;
	readonly menu: Omit<MenuProps, 'width' | 'height'> & {readonly id: string};
	/** What stands in the place of a menu with nothing to offer. A replay has no such moment. */
	readonly meanwhile?: {readonly title: string; readonly advice: string};
	/** If given, the result is shown whenever there is one, with these lines under it. */
	readonly remarks: readonly Part[] | undefined;
	readonly tip?: string | undefined;
	readonly celebrating?: boolean;
	/** What the heading says before the seed. */
	readonly corner: Part;
	readonly seed: string;
	readonly hints: readonly (Hint | false)[];
	readonly dialog: ReactNode;
};

/** The screen of a game, played or replayed: its stage, its panels, a menu, and the log or the result. */
export function GameLayout<Name extends GameName>(props: Props<Name>): ReactNode {
	const {
		story,
		shown,
		playback,
		advance,
		meanwhile,
		remarks,
		tip,
		celebrating = false,
		corner,
		seed,
		hints,
		dialog,
	} = props;
	const {id, title, ...menu} = props.menu;
	const presenter = PRESENTERS[story.game];
	const {scene, Panels} = presenter;
	const screen = useSize();
	const {keys} = useSettings();
	const verdict = remarks && presenter.verdict(shown.view);
	const layout = layoutOf(presenter, shown.view, screen, verdict !== undefined);
	const {stage, panels, footer, ...widths} = meanwhile || verdict ? layout : forReplay(layout, screen.columns);
	const {status, counter} = presenter.heading(shown);
	const name = bold(presenter.colour, RULES[story.game].title.toUpperCase());
	// Half a seed is of no use, so it is shown whole or left to the help.
	const right = joined([corner, quiet(`seed ${seed}`)]);
	const framed = footer >= ROWS_FOR_FRAMES;
	// An answered menu lingers while its answer plays out, unless that leads to a screen with no room for it.
	const fits = fewestLines(menu.items) <= footer - (framed ? FRAME.rows : 0);
	const offering = menu.active !== false || (fits && menu.items.length > 0);
	const advice = meanwhile && adviceRows(meanwhile.advice, keys);
	// Rows that were meant for a long list go to the log, while there is only advice to put in them.
	const filled = (offering ? menu.items.length : 0) + (advice?.length ?? 0);
	const hasBox = menu.active !== false || filled >= LEAST_FILLED * (footer - FRAME.rows);
	const menuWidth = !hasBox ? 0 : offering ? widths.menuWidth : usualMenuWidth(screen.columns);
	const rules = verdict || !framed ? 0 : rulesWidth(screen.columns - menuWidth);
	const beside = {width: screen.columns - menuWidth - rules, height: footer};
	const [cursor, setCursor] = useState<{menu: string; item?: string}>({menu: id});
	if (cursor.menu !== id && cursor.item !== undefined) setCursor({menu: id});
	const highlighted = menu.active === false ? undefined : (cursor.item ?? menu.initial ?? menu.items[0]?.id);
	const onHighlight = (item: string): void => {
		if (presenter.followsCursor?.(shown.view)) setCursor({menu: id, item});
	};
	const logTitle = hasBox ? presenter.logTitle?.(shown.view) : meanwhile && `${meanwhile.title}. ${meanwhile.advice}`;
	const isLogCramped = framed && !logTitle && beside.width < LOG_FRAME.width && footer < LOG_FRAME.height;
	const logMargin = Number(isLogCramped);
	return (
		<Page
			heading={{left: joined([name, status], '  '), centre: counter, right, briefRight: row(corner)}}
			hints={hints}
			tip={tip}
			dialog={dialog}
		>
			<Stage
				width={screen.columns}
				height={stage}
				least={() => scene.least(playback.beat.after)}
				advance={advance}
				draw={(canvas, ambience) => {
					const {beat, beats, elapsed} = playback;
					scene.draw(canvas, extended(ambience, {beat, beats, elapsed}));
					if (celebrating && !verdict?.grim) confetti(canvas, ambience.clock);
				}}
			/>
			{panels > 0 && <Panels {...shown} highlighted={highlighted} width={screen.columns} height={panels} />}
			<Box>
				{hasBox && (
					<Box width={menuWidth} paddingLeft={framed ? 0 : 1} flexShrink={0}>
						<Menu
							key={id}
							{...menu}
							items={offering ? menu.items : []}
							onHighlight={onHighlight}
							empty={meanwhile && !framed ? [row(meanwhile.title), row(quiet(meanwhile.advice))] : advice}
							idle={framed ? advice : undefined}
							title={framed ? (offering ? title : (meanwhile?.title ?? '')) : undefined}
							width={menuWidth - (framed ? 0 : 3)}
							height={footer}
						/>
					</Box>
				)}
				{verdict ? (
					<Result {...story} {...beside} verdict={verdict} remarks={remarks} />
				) : (
					beside.width > 0 && (
						<Box paddingLeft={logMargin}>
							<Log
								{...story}
								{...beside}
								width={beside.width - logMargin}
								framed={framed && !isLogCramped}
								title={logTitle && quiet(logTitle)}
							/>
						</Box>
					)
				)}
				{rules > 0 && (
					<RulesPanel
						game={story.game}
						first={NARRATORS[story.game].ruleAtHand?.(shown.view)}
						width={rules}
						height={footer}
					/>
				)}
			</Box>
		</Page>
	);
}

/** What can be done while nothing is asked. */
function adviceRows(advice: string, {faster, slower, log, pause}: Keys): Row[] {
	const uses = {[faster]: 'speeds it up', [slower]: 'slows it down', [log]: 'opens the whole log', [pause]: 'pauses'};
	return [row(advice), ...Object.entries(uses).map(([key, use]) => row(bold('key', key), quiet(` ${use}`)))];
}
