// The rules, for Node itself, which runs no TypeScript from a package. A bundler takes source/domain/index.ts instead.
// They are compiled in memory at each import, because an install from git can run no build and may be read-only.
import {fileURLToPath} from 'node:url';
import {runInThisContext} from 'node:vm';
import {buildSync} from 'esbuild';

const {outputFiles} = buildSync({
	entryPoints: [fileURLToPath(new URL('../source/domain/index.ts', import.meta.url))],
	bundle: true,
	write: false,
	keepNames: true,
	target: 'node20.19',
	globalName: 'rules',
	// The tsconfig.json of the project around this package must not apply.
	tsconfigRaw: {compilerOptions: {verbatimModuleSyntax: true, useDefineForClassFields: true}},
});

export const {
	Archer,
	Arena,
	Barbarian,
	Citizen,
	Civilian,
	Clan,
	CupcakeMinion,
	CupcakeSingularity,
	encounter,
	Fighter,
	Knight,
	Player,
	playGame,
	SeededDice,
	World,
} = runInThisContext(`(() => {'use strict'; ${outputFiles[0].text}; return rules;})()`, 'crumbfall');
