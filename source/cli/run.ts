import {Dialogue} from '../plain/dialogue.js';
import {EXIT, type ExitCode, WrongCall} from './failures.js';
import type {Host} from './host.js';
import {parse} from './parse.js';

/** Carries out a command line. It never throws. */
export async function run(commandLine: readonly string[], host: Host): Promise<ExitCode> {
	const dialogue = new Dialogue(host);
	try {
		const request = parse(commandLine);
		if (request.kind === 'print') dialogue.out.write(request.text);
		else if (request.kind === 'menu') await host.openFullScreen({kind: 'title', speed: request.manner.speed});
		else if (request.kind === 'play' || request.kind === 'resume') {
			await host.openFullScreen({...request, speed: request.manner.speed});
		} else throw new WrongCall(`${request.kind} is not available`);
		return EXIT.done;
	} catch (error) {
		dialogue.aside.lines([`crumbfall: ${error instanceof Error ? error.message : String(error)}`]);
		return error instanceof WrongCall ? EXIT.wrongCall : EXIT.failed;
	}
}
