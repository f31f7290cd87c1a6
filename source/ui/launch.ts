import type {GameName} from '../domain/catalogue.js';
import type {Recording, Setup} from '../domain/recording.js';
import type {Settings} from '../storage/settings.js';
import type {Origin} from '../storage/store.js';

/** What the full screen opens on. `speed` overrides the settings for this run, and `notice` is shown first. */
export type Launch = {readonly speed?: Settings['speed']; readonly notice?: string} & (
	| {readonly kind: 'title'}
	| {
			readonly kind: 'play';
			readonly setup: Setup;
			readonly origin: Origin;
			/** The name of a bot of that game, to watch it play. */
			readonly bot?: string;
			/** A path for the replay. */
			readonly record?: string;
	  }
	| {readonly kind: 'resume'; readonly game?: GameName; readonly record?: string}
	| {readonly kind: 'replay'; readonly recording: Recording}
);
