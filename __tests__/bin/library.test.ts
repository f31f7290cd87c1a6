import {execFileSync} from 'node:child_process';
import {expect, test} from '@jest/globals';
import * as source from '../../source/domain/index.js';

/** A package can import itself by name, through the same `exports` as its users. */
const inPlainNode = (type, code) =>
	JSON.parse(execFileSync(process.execPath, [`--input-type=${type}`, '-e', code], {encoding: 'utf8', stdio: 'pipe'}));

test.each([
	['module', "import * as library from 'crumbfall';"],
	['commonjs', "const library = require('crumbfall');"],
])('plain Node gets every export, under its own name, in a %s', (type, load) => {
	const names = inPlainNode(type, `${load} console.log(JSON.stringify(Object.values(library).map(({name}) => name)))`);
	expect(names.sort()).toEqual(Object.keys(source).sort());
});

test('plain Node plays the same game as the source', async () => {
	const adventure = `async ({Knight, SeededDice, playGame}) => {
		const [dice, events] = [new SeededDice('fig'), []];
		await playGame({ask: async () => 'y', tell: more => events.push(...more)}, new Knight('Ada', dice), dice);
		return events;
	}`;
	const events = inPlainNode('module', `console.log(JSON.stringify(await (${adventure})(await import('crumbfall'))))`);
	expect(events).toEqual(await eval(adventure)(source));
	expect(events.at(-1)).toEqual({type: 'fallen'});
});
