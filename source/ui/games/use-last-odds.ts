import {useState} from 'react';

/** A seated game's odds take longer than a blow to work out, so the last ones stay up until there are new. */
export function useLastOdds<Odds>(odds: Odds | undefined): Odds | undefined {
	const [last, setLast] = useState(odds);
	if (odds !== undefined && odds !== last) setLast(odds);
	return odds ?? last;
}
