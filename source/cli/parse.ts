import {Command, CommanderError} from 'commander';
import manifest from '../../package.json' with {type: 'json'};
import {quoted} from '../domain/text.js';
import {type CommandPlan, COMMANDS} from './commands.js';
import {oneOf, PLAIN, readDisplayOptions, SPEED} from './common-flags.js';
import {UsageError} from './failures.js';
import {addFlags, ParsedFlags} from './flags.js';
import type {Request} from './request.js';
import {refuseSwallowedFlag, usageErrorFor} from './usage-errors.js';

const EXAMPLES = [
	'                        the title screen',
	'knight --daily          the same road as everyone today',
	'arena --even --plain    a close fight, in plain text',
	'clans > war.txt         a whole war, written to a file',
	'simulate arena          how often does striking first win?',
	"clans --help            a command's own options",
];

/** Reads a command line without acting on it. Throws `UsageError`. Help and advice name `ownCommand`. */
export function parse(commandLine: readonly string[], ownCommand = 'crumbfall'): Request {
	refuseSwallowedFlag(commandLine);
	let text = '';
	const requests: Request[] = [];
	const program = new Command(ownCommand).exitOverride().configureOutput({
		writeOut: more => (text += more),
		writeErr: () => undefined,
		getOutHasColors: () => false,
	});
	describeProgram(program).action((words: string[]) => void requests.push(readBareCall(program, words)));
	for (const plan of COMMANDS) addCommand(program, plan, request => requests.push(request));
	try {
		program.parse(commandLine, {from: 'user'});
	} catch (error) {
		if (!(error instanceof CommanderError)) throw error;
		if (error.exitCode !== 0) throw new UsageError(usageErrorFor(error, commandLine, ownCommand));
	}
	return requests[0] ?? {kind: 'print', text};
}

function describeProgram(program: Command): Command {
	return addFlags(program, [PLAIN, SPEED])
		.description('A terminal combat game of clans, gladiators and sentient cupcakes.')
		.usage('[command] [options]')
		.version(manifest.version, '-V, --version', 'print the version')
		.helpOption('-h, --help', 'print this help')
		.configureHelp({subcommandTerm: command => `${command.name()} ${command.usage().replace(/ ?\[options]/, '')}`})
		.enablePositionalOptions()
		.passThroughOptions()
		.argument('[words...]')
		.addHelpText('after', examples(program, EXAMPLES))
		.addHelpText('after', '\nCRUMBFALL_HOME names the folder for saves, replays and settings.');
}

/** No command matched, so either none was given, or help was asked for, or the word is wrong. */
function readBareCall(program: Command, [word, topic]: readonly string[]): Request {
	if (word === undefined)
		return {kind: 'menu', display: readDisplayOptions(new ParsedFlags(program)), help: helpOf(program)};
	const names = COMMANDS.map(plan => plan.name);
	const meant = oneOf(names, word === 'help' ? topic : word, 'command');
	if (word !== 'help') throw new UsageError(`there is no command ${quoted(word)}; write it as ${meant ?? ''}`);
	return {kind: 'print', text: helpOf(program.commands.find(command => command.name() === meant) ?? program)};
}

/** `helpInformation` would leave out the examples. */
function helpOf(command: Command): string {
	let text = '';
	command.configureOutput({writeOut: more => (text += more)}).outputHelp();
	return text;
}

function addCommand(program: Command, plan: CommandPlan, onRequest: (request: Request) => void): void {
	const {name, summary, operands = [], flags} = plan;
	const command = program.command(name).description(summary).allowExcessArguments();
	command.usage([...operands.map(operand => operand.name), '[options]'].join(' '));
	// Optional for commander in any case, since the plan has better words for one that is missing.
	for (const operand of operands) command.argument(`[${operand.name.slice(1, -1)}]`, operand.help);
	for (const [heading, group] of Object.entries(flags)) addFlags(command, group, `${heading}:`);
	command
		.addHelpText(
			'after',
			examples(
				program,
				plan.examples.map(example => `${name} ${example}`),
			),
		)
		.action(() => {
			const excess = command.args[operands.length];
			if (excess !== undefined) {
				throw new UsageError(
					`${name} has no use for ${quoted(excess)}; drop it, or put quotes around a value with spaces`,
				);
			}
			// A flag before the command is checked even if the command has no use for it.
			readDisplayOptions(new ParsedFlags(program));
			onRequest(plan.read(new ParsedFlags(command), ...command.args));
		});
}

function examples(program: Command, calls: readonly string[]): string {
	return ['', 'Examples:', ...calls.map(call => `  ${program.name()} ${call}`.trimEnd())].join('\n');
}
