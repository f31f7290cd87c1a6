// The long texts that any screen of a game can open.

import {type ReactNode, useCallback} from 'react';
import {type GameName, RULES, type ViewOf} from '../../domain/catalogue.js';
import {NARRATORS} from '../../narration/narrators.js';
import type {Keys} from '../../storage/settings.js';
import {PRESENTERS} from '../games/presenters.js';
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
	const {details} = PRESENTERS[game];
	return [
		[`↑ ↓ ${keys.up} ${keys.down}`, 'Move in a menu; Enter or a digit chooses'],
		[`${keys.yes} ${keys.no}`, 'Answer yes or no'],
		['any key', 'Skip an animation'],
		[`${keys.faster} ${keys.slower}`, 'Faster, slower'],
		[keys.log, 'The whole log'],
		...(details ? [[keys.details, details.title] as const] : []),
		[`esc ${keys.pause}`, 'Pause, with a menu of all of this'],
		[keys.again, 'Play again, when the game is over'],
		[keys.quit, 'Quit; every choice is saved'],
	];
}

export function WholeLog<Name extends GameName>({story, onClose}: Closable & {readonly story: Story<Name>}): ReactNode {
	const layOut = useCallback((width: number) => logRows(story, width), [story]);
	return <Reader title="Log" layOut={layOut} fromEnd toggle="log" onClose={onClose} />;
}

type DetailsProps<Name extends GameName> = Closable & {readonly game: Name; readonly view: ViewOf<Name>};

export function Details<Name extends GameName>({game, view, onClose}: DetailsProps<Name>): ReactNode {
	const palette = usePalette();
	const {details} = PRESENTERS[game];
	const layOut = useCallback((width: number) => details?.layOut(view, width, palette) ?? [], [details, view, palette]);
	return <Reader title={details?.title ?? ''} layOut={layOut} widest={120} toggle="details" onClose={onClose} />;
}
