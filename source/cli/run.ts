import {seedNotice} from '../narration/parting.js';
import {Dialogue, InputEnded} from '../plain/dialogue.js';
import {OutputClosed} from '../plain/output.js';
import {EXIT, type ExitCode, UsageError} from './failures.js';
import {parse} from './parse.js';
import type {Request} from './request.js';
import {type Context, type Runtime, usesFullScreen} from './runtime.js';
import {refuseFlagsKeptByNpm} from './usage-errors.js';

/** Carries out a command line. Whatever goes wrong becomes one line and an exit code. */
export async function run(commandLine: readonly string[], runtime: Runtime): Promise<ExitCode> {
	const dialogue = new Dialogue(runtime);
	runtime.onInterrupt(() => dialogue.interrupt());
	try {
		refuseFlagsKeptByNpm(commandLine, runtime);
		const code = await perform(parse(commandLine, runtime.command), {runtime, dialogue});
		await dialogue.out.flushed();
		return dialogue.interrupted ? EXIT.interrupted : code;
	} catch (error) {
		if (error instanceof InputEnded || (error instanceof OutputClosed && error.readerLeft)) {
			return dialogue.interrupted ? EXIT.interrupted : EXIT.done;
		}
		dialogue.aside.lines([`crumbfall: ${error instanceof Error ? error.message : String(error)}`]);
		return error instanceof UsageError ? EXIT.usageError : EXIT.failed;
	} finally {
		dialogue.close();
	}
}

/** Each command loads only the code that it needs. */
async function perform(request: Request, context: Context): Promise<ExitCode> {
	const {runtime, dialogue} = context;
	if ('packArguments' in request && request.packArguments) {
		const {packArguments, ...rest} = request;
		const {packedSetup} = await import('./packed-setup.js');
		return perform({...rest, setup: packedSetup(rest.setup, packArguments, context)}, context);
	}
	const notice = 'setup' in request ? seedNotice(request.setup) : undefined;
	const isFullScreen = 'display' in request && usesFullScreen(request.display, runtime);
	if (notice !== undefined && !isFullScreen) dialogue.aside.lines([notice]);
	switch (request.kind) {
		case 'print':
			dialogue.out.write(request.text);
			return EXIT.done;
		case 'menu':
			if (!dialogue.onTerminal) return perform({kind: 'print', text: request.help}, context);
			if (isFullScreen) await runtime.openFullScreen({kind: 'title', speed: request.display.speed});
			else await (await import('./menu.js')).showMenu(context, async call => perform(parse(call), context));
			return EXIT.done;
		case 'play':
		case 'resume': {
			const {display, ...launch} = request;
			if (!isFullScreen) {
				const {LineSession} = await import('./line-session.js');
				await new LineSession(request, context).run();
				return EXIT.done;
			}
			if (request.kind === 'resume' || request.record !== undefined) {
				(await import('./preflight.js')).preflight(request, context);
			}
			await runtime.openFullScreen({...launch, speed: display.speed, notice});
			return EXIT.done;
		}
		case 'replay':
			return (await import('./replay.js')).replay(request, context);
		case 'scores':
			(await import('./scores.js')).showScores(request, context);
			return EXIT.done;
		case 'simulate':
			return (await import('./simulate.js')).runSimulation(request, context);
		case 'pack':
			return performOnPack(request, context);
	}
}

async function performOnPack({task}: Request<'pack'>, context: Context): Promise<ExitCode> {
	switch (task.action) {
		case 'new':
			return (await import('./pack-new.js')).newPack(task, context);
		case 'check':
			return (await import('./pack-check.js')).checkPack(task, context);
		default:
			context.dialogue.out.write((await import('../packs/reference.js')).REFERENCES[task.action]());
			return EXIT.done;
	}
}
