import {type Settings, SPEEDS} from '../../storage/settings.js';

type Speed = Settings['speed'];

/** How much of the show passes in a unit of real time. */
export const RATES: Readonly<Record<Speed, number>> = {slow: 0.6, normal: 1, fast: 2.5, instant: Infinity};

export function stepped(speed: Speed, by: 1 | -1): Speed {
	return SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed;
}
