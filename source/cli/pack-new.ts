import {lstatSync, writeFileSync} from 'node:fs';
import {dirname, parse} from 'node:path';
import inquirer from 'inquirer';
import {nameProblem, printable} from '../domain/text.js';
import {capitalised} from '../domain/words.js';
import {type Starter, starterPack, STARTERS, USUAL_STARTERS} from '../packs/starter.js';
import {isGivingUp} from '../plain/line-editor.js';
import {makeFolder} from '../storage/files.js';
import {causeOf, quietly} from '../storage/problems.js';
import {EXIT, type ExitCode} from './failures.js';
import {shellWord} from './invocation.js';
import type {PackFileTask} from './request.js';
import {type Context, type Runtime, suitsFullScreen} from './runtime.js';

type Wishes = {readonly name: string; readonly starters: readonly Starter[]};

export async function newPack({file, plain}: PackFileTask, {runtime, dialogue}: Context): Promise<ExitCode> {
	// Before any question, so that nobody answers in vain.
	if (quietly(() => lstatSync(file)))
		throw new Error(`${file} is there already, and is left as it is; give another name`);
	const usual = {name: nameFor(file), starters: USUAL_STARTERS};
	const wishes = !plain && suitsFullScreen(runtime) ? await askWishes(usual, runtime) : usual;
	if (!wishes) return EXIT.interrupted;
	try {
		makeFolder(dirname(file));
		writeFileSync(file, starterPack(wishes.name, wishes.starters), {flag: 'wx'});
	} catch (error) {
		throw new Error(`cannot write ${file}: ${causeOf(error)}`, {cause: error});
	}
	const path = shellWord(file, process.platform);
	const gifts = wishes.starters.flatMap(starter => STARTERS[starter].gift ?? []).map(id => ` --start-with ${id}`);
	dialogue.out.lines([
		`Wrote ${file}. Change it in any text editor, and then check it and play it:`,
		`  ${runtime.command} pack check ${path}`,
		`  ${runtime.command} uprising --pack ${path}${gifts.join('')}`,
	]);
	return EXIT.done;
}

function nameFor(file: string): string {
	const name = capitalised(
		parse(file)
			.name.replaceAll(/[-_\s]+/g, ' ')
			.trim(),
	);
	return nameProblem(name) === undefined ? name : 'My pack';
}

/** Nothing if the author gives up. */
async function askWishes(usual: Wishes, runtime: Runtime): Promise<Wishes | undefined> {
	const stop = new AbortController();
	runtime.onInterrupt(() => stop.abort());
	const ask = inquirer.createPromptModule({input: runtime.stdin, output: runtime.stdout, signal: stop.signal});
	const choices = (Object.keys(STARTERS) as Starter[]).map(value => ({
		name: capitalised(value),
		value,
		checked: usual.starters.includes(value),
	}));
	try {
		const {name, starters} = await ask<Wishes>([
			{
				type: 'input',
				name: 'name',
				message: 'What is the pack called?',
				default: usual.name,
				transformer: printable,
				validate: (answer: string) => nameProblem(answer) ?? true,
			},
			{type: 'checkbox', name: 'starters', message: 'What should it start with?', choices, required: true},
		]);
		return {name: name.trim(), starters};
	} catch (error) {
		if (isGivingUp(error)) return undefined;
		throw error;
	}
}
