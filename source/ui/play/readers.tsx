// The long texts that any screen of a game can open.

import {type ReactNode, useCallback} from 'react';
import {type GameName, RULES, type ViewOf} from '../../domain/catalogue.js';
import {NARRATORS} from '../../narration/narrators.js';
import type {Keys} from '../../storage/settings.js';
import type {Sheet} from '../games/presenter.js';
import {PRESENTERS} from '../games/presenters.js';
import {useKeys} from '../input/use-keys.js';
import type {Hint} from '../parts/page.js';
import {Reader} from '../parts/reader.js';
import {usePalette, useSettings} from '../shell/contexts.js';
import {bold, padded, quiet, type Row, row} from '../text/row.js';
import {paragraphs, wrap} from '../text/wrap.js';
import {logRows, type Story} from './log.js';

const HELP_WIDTH = 80;
const KEY_COLUMN = 12;

type Closable = {readonly onClose: () => void};

export function Help({game, seed, onClose}: Closable & {readonly game: GameName; readonly seed?: string}): ReactNode {
	const {keys} = useSettings();
	const layOut = useCallback(
		(width: number): Row[] => [
			...paragraphs(NARRATORS[game].rules, width),
			[],
			...keyList(game, keys).map(([key, meaning]) => row(padded(bold('key', key), KEY_COLUMN), meaning)),
			...(seed === undefined ? [] : [[], ...wrap(row(quiet('Seed: '), seed), width)]),
		],
		[game, keys, seed],
	);
	return (
		<Reader
			title={`${RULES[game].title}: rules and keys`}
			layOut={layOut}
			widest={HELP_WIDTH}
			toggle="help"
			onClose={onClose}
		/>
	);
}

function keyList(game: GameName, keys: Keys): Hint[] {
	return [
		[`↑ ↓ ${keys.up} ${keys.down}`, 'Move in a menu; Enter or a digit chooses'],
		[`${keys.yes} ${keys.no}`, 'Answer yes or no'],
		['any key', 'Skip an animation'],
		[`${keys.faster} ${keys.slower}`, 'Faster, slower'],
		[keys.log, 'The whole log'],
		...keyedSheets(game, keys).map(([key, {title}]): Hint => [key, title]),
		[`esc ${keys.pause}`, 'Pause, with a menu of all of this'],
		[keys.again, 'Play again, when the game is over'],
		[keys.quit, 'Quit; every choice is saved'],
		['mouse', 'Click to choose, point to read; Shift-drag selects text'],
	];
}

export function WholeLog<Name extends GameName>({story, onClose}: Closable & {readonly story: Story<Name>}): ReactNode {
	const layOut = useCallback((width: number) => logRows(story, width), [story]);
	return <Reader title="Log" layOut={layOut} fromEnd toggle="log" onClose={onClose} />;
}

type SheetProps<Name extends GameName> = Closable & {
	readonly sheet: Sheet<ViewOf<Name>>;
	readonly view: ViewOf<Name>;
	readonly highlighted: string | undefined;
};

export function SheetReader<Name extends GameName>({sheet, view, highlighted, onClose}: SheetProps<Name>): ReactNode {
	const palette = usePalette();
	const layOut = useCallback(
		(width: number) => sheet.layOut(view, width, palette, highlighted),
		[sheet, view, palette, highlighted],
	);
	useKeys((action, {name}) => {
		const closes = action === undefined && name === sheet.hotkey;
		if (closes) onClose();
		return closes;
	});
	const toggle = sheet.hotkey === undefined ? 'details' : undefined;
	return <Reader title={sheet.title} layOut={layOut} widest={120} toggle={toggle} onClose={onClose} />;
}

/** A game's sheets that have a key, each with that key. */
export function keyedSheets<Name extends GameName>(game: Name, keys: Keys): (readonly [string, Sheet<ViewOf<Name>>])[] {
	const {details, sheets = []} = PRESENTERS[game];
	const isFree = (key: string): boolean => !Object.values(keys).includes(key);
	return [
		...(details ? [[keys.details, details] as const] : []),
		...sheets.flatMap(sheet =>
			sheet.hotkey !== undefined && isFree(sheet.hotkey) ? [[sheet.hotkey, sheet] as const] : [],
		),
	];
}
