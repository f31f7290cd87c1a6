import type {GameName} from '../../domain/catalogue.js';
import {itemAt} from '../../domain/lists.js';
import type {Setup} from '../../domain/recording.js';
import {Session} from '../../domain/session.js';
import {LONG_AFTER} from '../play/playback.js';
import type {Illustration} from './presenter.js';
import {PRESENTERS} from './presenters.js';

/** A game as it looks before anything has happened. */
export function openingOf<Name extends GameName>(setup: Setup<Name>): Illustration {
	const {scene} = PRESENTERS[setup.game];
	const {beats} = Session.begin(setup);
	const beat = itemAt(beats, 0);
	return {
		least: scene.least(beat.after),
		draw: (canvas, ambience) => scene.draw(canvas, {...ambience, beat, beats, elapsed: LONG_AFTER}),
	};
}
