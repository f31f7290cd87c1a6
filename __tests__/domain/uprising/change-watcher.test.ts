import {ChangeWatcher} from '../../../source/domain/uprising/change-watcher.js';

test('tells each change once, and a change back as well', () => {
	const watcher = new ChangeWatcher({gold: 1, health: 9});
	expect(watcher.changesIn({gold: 1, health: 9})).toBeUndefined();
	expect(watcher.changesIn({gold: 1, health: 0})).toEqual({health: 0});
	expect(watcher.changesIn({gold: 1, health: 0})).toBeUndefined();
	expect(watcher.changesIn({gold: 2, health: 9})).toEqual({gold: 2, health: 9});
});
