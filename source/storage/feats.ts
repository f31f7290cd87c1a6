// The Uprising's feats are not stored: they follow from the history.

import {RULES} from '../domain/catalogue.js';
import type {Setup} from '../domain/recording.js';
import {withheldAfter} from '../domain/uprising/feats.js';
import type {UprisingResult} from '../domain/uprising/shapes.js';
import type {Origin, Store} from './store.js';

/** The finished runs whose feats count, which are those with the built-in content. */
export function countedRuns(store: Pick<Store, 'history'>): UprisingResult[] {
	return store.history('uprising').flatMap(({options, result}) => (options.packs.length === 0 ? result : []));
}

/** A person's fresh run goes without what their feats have yet to bring. Any other is the same for everyone. */
export function withFeats(setup: Setup, origin: Origin, store: Pick<Store, 'history'>): Setup {
	const {options} = setup;
	if (!('withheld' in options)) return setup;
	if (origin !== 'fresh') return {...setup, options: {...options, withheld: []}};
	// The options may be those of a run that was saved under an older edition.
	const {content} = options.packs.length === 0 ? RULES.uprising.defaults : options;
	return {...setup, options: {...options, content, withheld: withheldAfter(countedRuns(store))}};
}
