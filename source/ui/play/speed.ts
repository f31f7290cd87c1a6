import type {Settings} from '../../storage/settings.js';

/** How much of the show passes in a unit of real time. */
export const RATES: Readonly<Record<Settings['speed'], number>> = {slow: 0.6, normal: 1, fast: 2.5, instant: Infinity};
