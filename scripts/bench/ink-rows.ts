// Draws frames as Ink would by itself, one <Text> a row, and prints the milliseconds of CPU that each took.

import {Writable} from 'node:stream';
import {json} from 'node:stream/consumers';
import {Box, render, Text} from 'ink';
import {createElement, type ReactNode} from 'react';
import {cpuMilliseconds} from '../support/cpu.js';

const WARM_UP_FRAMES = 10;

const {columns, frames} = (await json(process.stdin)) as {columns: number; frames: string[][]};
const stdout = Object.assign(new Writable({write: (_chunk, _encoding, done) => done()}), {columns});
const treeOf = (rows: readonly string[]): ReactNode =>
	createElement(Box, {flexDirection: 'column'}, ...rows.map(row => createElement(Text, null, row)));

// Debug mode draws every frame, where Ink would otherwise drop some.
const ink = render(null, {stdout: stdout as unknown as NodeJS.WriteStream, debug: true, patchConsole: false});
for (const rows of frames.slice(0, WARM_UP_FRAMES)) ink.rerender(treeOf(rows));
const before = cpuMilliseconds();
for (const rows of frames.slice(WARM_UP_FRAMES)) ink.rerender(treeOf(rows));
const spent = cpuMilliseconds() - before;
ink.unmount();
console.log(String(spent / (frames.length - WARM_UP_FRAMES)));
