import {type ReactNode, useMemo} from 'react';
import {type GameName, RULES} from '../../../domain/catalogue.js';
import type {Setup} from '../../../domain/recording.js';
import type {Summary} from '../../../storage/store.js';
import {openingOf} from '../../games/opening.js';
import type {Extent} from '../../parts/panel.js';
import {Stage} from '../../parts/stage.js';

/** Neither the text nor the picture is squeezed into fewer rows. */
const LEAST_ROWS = 9;
/** Room for any game's opening, so that a list stays put as its cursor moves. */
const PICTURE_ROWS = 12;

type Props<Name extends GameName> = Extent & {
	/** Its options may be as short as a summary keeps them. */
	readonly setup: Pick<Summary<Name>, 'game' | 'seed' | 'options'>;
	/** The rows that the text could fill. */
	readonly wanted: number;
	/** The least that the picture takes, if it is shown. */
	readonly pictureRows?: number;
	readonly children: (height: number) => ReactNode;
};

/** Some text under the opening scene of a game, which takes the rows that would stand empty. */
export function Illustrated<Name extends GameName>(props: Props<Name>): ReactNode {
	const {setup, wanted, pictureRows = PICTURE_ROWS, width, height, children} = props;
	const {game, seed, options} = setup;
	const {least, draw} = useMemo(() => {
		// A knight from a pack is not among the defaults.
		const whole = RULES[game].shapes.options.safeParse({...RULES[game].defaults, ...options}).data;
		return openingOf({game, seed, options: whole ?? RULES[game].defaults});
	}, [game, seed, options]);
	const text = Math.min(wanted, Math.max(LEAST_ROWS, Math.floor(height / 2)));
	// On a small screen a long list matters more than the picture.
	const spare = height - (height < 3 * LEAST_ROWS ? wanted : text);
	const stage = spare < LEAST_ROWS ? 0 : Math.max(spare, pictureRows);
	return (
		<>
			{stage > 0 && <Stage width={width} height={stage} least={() => least} draw={draw} />}
			{children(height - stage)}
		</>
	);
}

/** Something to picture where there is no game of the player's. */
export function sampleOf<Name extends GameName>(game: Name): Setup<Name> {
	return {game, seed: 'records', options: RULES[game].defaults};
}
