import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from '@jest/globals';
import {startGame, temporaryFolder} from '../support/terminal.js';

test('the title screen runs none of what is slow to load', async () => {
	const folder = temporaryFolder();
	const game = startGame([], {env: {NODE_V8_COVERAGE: folder}});
	await game.waitFor('enter confirm');
	game.press('q');
	await game.exited();
	const scripts = readdirSync(folder).flatMap(name => JSON.parse(readFileSync(join(folder, name), 'utf8')).result);
	// esbuild wraps each module in a function that is named by its path.
	const called = scripts.flatMap(({functions}) => functions.filter(({ranges}) => ranges[0].count > 0));
	const ran = [...scripts.map(({url}) => url), ...called.map(({functionName}) => functionName)];
	expect(ran.filter(name => name.endsWith('screens/title.tsx'))).toEqual(['source/ui/screens/title.tsx']);
	const slow =
		/undici|^node:(crypto|child_process)$|node_modules\/(string-width|inquirer|commander)\/|ui\/games\/presenters|(campaign|uprising)\/(shapes|rule-shapes)\.ts$/;
	expect(ran.filter(name => slow.test(name))).toEqual([]);
});
