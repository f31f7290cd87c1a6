// Says what commander found wrong in one line, with the way to put it right.

import type {CommanderError} from 'commander';
import {quoted} from '../domain/text.js';
import {listed} from '../domain/words.js';
import {type CommandPlan, COMMANDS} from './commands.js';
import {UsageError} from './failures.js';
import type {Flag} from './flags.js';
import {npmCommandIn} from './invocation.js';
import type {Runtime} from './runtime.js';

const UNKNOWN_FLAG = /^error: unknown option '(?<typed>.*?)'(\n\(Did you mean (one of )?(?<similar>[^\n]*)\?\))?$/s;

export function usageErrorFor(
	{code, message}: CommanderError,
	commandLine: readonly string[],
	ownCommand: string,
): string {
	const last = flagNamed(commandLine.at(-1));
	if (code === 'commander.optionMissingArgument' && last) return valueMissing(last);
	// The first one named, since a game is also the operand of `resume`, `scores` and `simulate`.
	const [command] = commandLine.flatMap(word => COMMANDS.filter(plan => plan.name === word));
	const help = `see ${ownCommand} ${command ? `${command.name} ` : ''}--help`;
	const {typed, similar} = UNKNOWN_FLAG.exec(message)?.groups ?? {};
	if (typed === undefined) return `${message.replace(/^error: /, '')}; ${help}`;
	const [name = ''] = typed.split('=');
	const owners = COMMANDS.filter(plan => flagNamed(name, [plan]));
	if (owners.length === 0) return `there is no option ${quoted(name)}; ${similar ? `did you mean ${similar}?` : help}`;
	if (name !== typed && !flagNamed(name)?.value) return `${name} takes no value; write it alone`;
	if (command && owners.includes(command)) return `${name} comes too early; put it after ${command.name}`;
	const names = listed(
		owners.map(plan => plan.name),
		'or',
	);
	return command
		? `${command.name} has no option ${name}; use it with ${names}`
		: `${name} needs a command; put ${names} first`;
}

/** Commander would read `--seed --plain` as a seed. Whoever means that can write `--seed=--plain`. */
export function refuseSwallowedFlag(commandLine: readonly string[]): void {
	for (const [place, word] of commandLine.entries()) {
		const flag = flagNamed(word);
		const next = commandLine[place + 1];
		if (flag?.value && (next === '--help' || flagNamed(next))) throw new UsageError(valueMissing(flag));
	}
}

/** npm 10 and 11 take any flag before `--` for a setting of their own, and pass on only the other words. */
export function refuseFlagsKeptByNpm(commandLine: readonly string[], {env, command}: Runtime): void {
	if (!npmCommandIn(env)) return;
	const kept = flagsOf(COMMANDS).find(({name}) => {
		const isPassedOn = commandLine.some(word => word.split('=')[0] === `--${name}`);
		return env[`npm_config_${name.replaceAll('-', '_')}`] && !isPassedOn;
	});
	if (kept) throw new UsageError(`npm kept --${kept.name} for itself; put all arguments after: ${command}`);
}

function valueMissing({name, value = ''}: Flag): string {
	return `--${name} needs a value; write --${name} ${value.toUpperCase()}`;
}

function flagNamed(word: string | undefined, plans: readonly CommandPlan[] = COMMANDS): Flag | undefined {
	if (!word?.startsWith('--')) return undefined;
	return flagsOf(plans).find(flag => `--${flag.name}` === word);
}

function flagsOf(plans: readonly CommandPlan[]): Flag[] {
	return plans.flatMap(plan => Object.values(plan.flags).flat());
}
