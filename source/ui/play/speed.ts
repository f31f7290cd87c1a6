import {type Settings, SPEEDS} from '../../storage/settings.js';
import {useSettings} from '../shell/contexts.js';
import {useNavigation} from '../shell/navigation.js';

/** How much of the show passes in a unit of real time. */
export const RATES: Readonly<Record<Settings['speed'], number>> = {slow: 0.6, normal: 1, fast: 2.5, instant: Infinity};

/** Each goes one step along the speeds, and stops at the end. */
export function useSpeedKeys(): Readonly<Record<'faster' | 'slower', () => void>> {
	const {speed} = useSettings();
	const {setSpeed} = useNavigation();
	const step = (by: number) => (): void => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
	return {faster: step(1), slower: step(-1)};
}
