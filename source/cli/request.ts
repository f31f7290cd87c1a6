import type {GameName} from '../domain/catalogue.js';
import type {Setup} from '../domain/recording.js';
import type {Launch} from '../ui/launch.js';

/** How a game is to be shown. Without `plain` or `json`, the terminal decides. */
export type DisplayOptions = Pick<Launch, 'speed'> & {
	readonly plain: boolean;
	readonly json: boolean;
	readonly step: boolean;
};

/** The packs' files, and the followers and relics to start with, as they were typed. */
export type PackArguments = {readonly files: readonly string[]; readonly gifts: readonly string[]};

export type PackFileTask = {readonly action: 'new' | 'check'; readonly file: string; readonly plain: boolean};

type Requests = {
	print: {text: string};
	menu: {display: DisplayOptions; help: string};
	play: {display: DisplayOptions; packArguments?: PackArguments} & Omit<
		Extract<Launch, {kind: 'play'}>,
		'kind' | 'speed'
	>;
	resume: {display: DisplayOptions; game?: GameName; record?: string};
	replay: {display: DisplayOptions; file?: string; verify: boolean};
	scores: {game?: GameName; json: boolean};
	simulate: {setup: Setup; runs?: number; bot?: string; json: boolean; plain: boolean; packArguments?: PackArguments};
	pack: {task: {readonly action: 'ids' | 'schema'} | PackFileTask};
};

/** A command line that has been understood and checked. */
export type Request<Kind extends keyof Requests = keyof Requests> = {
	[Each in Kind]: Readonly<{kind: Each} & Requests[Each]>;
}[Kind];
