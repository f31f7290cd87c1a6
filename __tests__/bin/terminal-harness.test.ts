import {existsSync} from 'node:fs';
import {expect, test} from '@jest/globals';
import {startProgram, startShell, testOnPosix} from '../support/terminal.js';

const startScript = (script: string) => startProgram(process.execPath, ['-e', script]);

const ECHO = `
	process.stdin.setRawMode(true).on('data', bytes => console.log(JSON.stringify(String(bytes))));
	process.stdout.on('resize', () => console.log(process.stdout.getWindowSize().join('x')));
	console.log('\\x1b[?2004h\\x1b[?25l\\x1b[38;2;255;0;16m界 ready');`;

testOnPosix('keys, pastes, resizes and signals reach the program', async () => {
	const terminal = startScript(ECHO);
	await terminal.waitFor('ready');
	expect(terminal.screen.cells()[0][0]).toMatchObject({text: '界', width: 2, foreground: '#ff0010'});
	expect(terminal.screen.modes()).toMatchObject({cursorVisible: false, bracketedPaste: true});
	terminal.press('down', 'y', 'ctrl-c', 'enter');
	await terminal.waitFor(JSON.stringify('\x1b[By\x03\r'));
	terminal.paste('text');
	await terminal.waitFor(JSON.stringify('\x1b[200~text\x1b[201~'));
	terminal.resize(100, 30);
	await terminal.waitFor(/100x30/);
	terminal.hangUp();
	expect(await terminal.exited()).not.toEqual({code: 0, signal: 0});
	await terminal.close();
	expect(existsSync(terminal.home)).toBe(false);
});

test('a wait that fails shows the screen', async () => {
	const terminal = startScript('console.log("last words"); process.exitCode = 3');
	await expect(terminal.waitFor('never')).rejects.toThrow(/"never", but it ended with {"code":3.*last words/s);
});

testOnPosix('half a frame meets no expectation', async () => {
	const terminal = startScript(`process.stdout.write('\\x1b[?2026hhalf'); process.stdin.resume()`);
	await new Promise(resolve => terminal.onOutput(resolve));
	await terminal.screen.write('');
	await expect(terminal.waitFor('half', 1)).rejects.toThrow('1 ms passed');
});

testOnPosix('the shell has job control', async () => {
	const shell = await startShell();
	shell.type(`sh -c 'echo $((6 * 7)); exec cat'\r`);
	await shell.waitFor('42');
	shell.press('ctrl-z');
	expect(await shell.waitFor(/shell>$/)).toContain('Stopped');
});
