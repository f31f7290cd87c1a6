import {useCallback, useState} from 'react';
import {oddsFor} from '../../analysis/odds.js';
import type {GameName} from '../../domain/catalogue.js';
import {itemAt} from '../../domain/lists.js';
import type {ShownGame} from '../games/presenter.js';
import {useSettings} from '../shell/contexts.js';
import {useComputation} from '../shell/use-computation.js';
import type {Story} from './log.js';

/** Milliseconds between slices of work on the odds while the show is moving. */
const REST_WHILE_MOVING = 10;

/** What the panels show. For a moment their odds may be those of the beat before, which `exact` never are. */
export function useShownGame<Name extends GameName>(
	{game, beats, landed}: Story<Name>,
	moving: boolean,
): ShownGame<Name> & {readonly exact: ShownGame<Name>['odds']} {
	const beat = beats[landed - 1];
	const view = beat?.after ?? itemAt(beats, 0).before;
	// A view that has had its full odds keeps them until the next blow lands.
	const [restedAt, setRestedAt] = useState<typeof view>();
	if (!moving && restedAt !== view) setRestedAt(view);
	const quick = moving && restedAt !== view;
	const begin = useCallback(() => oddsFor(game, view, {quick}), [game, view, quick]);
	const {result, previous} = useComputation(useSettings().odds ? begin : undefined, {
		rest: moving ? REST_WHILE_MOVING : undefined,
	});
	return {view, beat, odds: result ?? previous, exact: result};
}
