import {useCallback, useState} from 'react';
import {oddsFor} from '../../analysis/odds.js';
import type {GameName, Games} from '../../domain/catalogue.js';
import {itemAt} from '../../domain/lists.js';
import type {ShownGame} from '../games/presenter.js';
import {useSettings} from '../shell/contexts.js';
import {useComputation} from '../shell/use-computation.js';
import {ComingOdds} from './coming-odds.js';
import type {Story} from './log.js';
import type {Playback} from './playback.js';

/** Milliseconds between slices of work on the odds while the show is moving. */
const REST_WHILE_MOVING = 10;
/** Milliseconds. Blows with a shorter wind-up share an update, so the odds of most are never shown. */
const LEAST_WIND_UP = 100;

type Shown<Name extends GameName> = ShownGame<Name> & {
	readonly exact: ShownGame<Name>['odds'];
	/** To be called on every frame. */
	readonly lookAhead: (playback: Playback<Games[Name]>) => void;
};

/** What the panels show. For a moment their odds may be those of the beat before, which `exact` never are. */
export function useShownGame<Name extends GameName>({game, beats, landed}: Story<Name>, moving: boolean): Shown<Name> {
	const beat = beats[landed - 1];
	const view = beat?.after ?? itemAt(beats, 0).before;
	// A view that has had its full odds keeps them until the next blow lands.
	const [restedAt, setRestedAt] = useState<typeof view>();
	if (!moving && restedAt !== view) setRestedAt(view);
	const quick = moving && restedAt !== view;
	const [coming] = useState(() => new ComingOdds(game));
	const begin = useCallback(() => (quick ? coming.of(view) : oddsFor(game, view)), [coming, game, view, quick]);
	const isWanted = useSettings().odds;
	const {result, previous} = useComputation(isWanted ? begin : undefined, {
		rest: moving ? REST_WHILE_MOVING : undefined,
	});
	const lookAhead: Shown<Name>['lookAhead'] = playback => {
		if (isWanted && moving && playback.untilImpact > LEAST_WIND_UP) coming.prepare(playback.beat.after);
	};
	return {view, beat, odds: result ?? previous, exact: result, lookAhead};
}
